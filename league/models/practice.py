"""What visitors leave behind. It belongs to no league, and is cleared away once nobody comes back to it."""

from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import Rules, rules_for
from league.models.fields import NAME_LENGTH


class Passing(models.Model):
    """Its id cannot be guessed, so having its address is what gives the right to it."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    used_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True


class PracticeGame(Passing):
    """The seed gives every deal, and so must never be shown. The moves are everybody's, in the notation."""

    rule_set = models.CharField(max_length=NAME_LENGTH)
    seats = models.PositiveSmallIntegerField()
    target = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=10)
    seed = models.CharField(max_length=32)
    moves = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.rule_set} to {self.target}"

    def get_absolute_url(self) -> str:
        return reverse("practice-table", args=[self.pk])

    @property
    def rules(self) -> Rules:
        return rules_for(self.rule_set, self.seats, {"Target": str(self.target)})


class PastedRecord(Passing):
    """A record exactly as it was sent, faults and all, kept so that each of its moves has an address."""

    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("pasted-replay", args=[self.pk])
