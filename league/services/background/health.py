"""The mark that shows background work to be alive."""

from django.utils import timezone

from league.models import Pulse


def beat() -> None:
    """Called by the sweep, so one mark shows that beat, the broker and a worker are all alive."""
    if not Pulse.objects.update(at=timezone.now()):
        Pulse.objects.get_or_create(pk=1)
