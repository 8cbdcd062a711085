"""What goes with a division or a season that is removed, for a secretary to read first."""

from django.db.models import QuerySet
from django.utils.translation import ngettext

from league.models import Adjustment, Competition, Entry, Fixture


def lost_with(competitions: QuerySet[Competition]) -> list[str]:
    fixtures = Fixture.objects.filter(competition__in=competitions, away__isnull=False)
    matches, played = fixtures.count(), fixtures.with_history().count()
    adjustments = Adjustment.objects.filter(entry__competition__in=competitions).count()
    qualifiers = (
        Entry.objects.filter(came_from__in=competitions).exclude(competition__in=competitions).count()
    )
    return counted(
        (matches, ngettext("%d match goes.", "%d matches go.", matches)),
        (
            played,
            ngettext(
                "%d match has a result, which stops counting. Its history is kept, for secretaries only.",
                "%d matches have results, which stop counting. Their history is kept, for secretaries only.",
                played,
            ),
        ),
        (
            adjustments,
            ngettext("%d penalty or play-off goes.", "%d penalties and play-offs go.", adjustments),
        ),
        (
            qualifiers,
            ngettext(
                "%d team that qualified from it stays in its cup.",
                "%d teams that qualified from it stay in their cup.",
                qualifiers,
            ),
        ),
    )


def counted(*sentences: tuple[int, str]) -> list[str]:
    """Those whose number is not nought, with it filled in."""
    return [words % number for number, words in sentences if number]
