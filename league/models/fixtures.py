from collections.abc import Sequence
from datetime import date, tzinfo
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Case, F, Q, When
from django.db.models.functions import Coalesce, TruncDate
from django.urls import reverse
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from league.competition import reasons
from league.competition.brackets import Feed
from league.competition.cards import CardFormat
from league.competition.matches import Outcome, Side
from league.models.clubs import Club
from league.models.competitions import Competition, Entry, Format
from league.models.fields import FOUR_DIGITS, REASON_LENGTH, one_of
from league.models.leagues import League
from league.models.results import SIDES, Result, Status, Step
from league.models.rounds import Round


class State(models.TextChoices):
    ARRANGED = "arranged", _("Arranged")
    POSTPONED = "postponed", _("Postponed")
    BYE = "bye", _("Bye")


_ON_SECOND_NIGHT = Q(first_leg__isnull=False) & (
    Q(round__has_two_legs=True) | Q(round__second_night__isnull=False)
)
_ROUNDS_NIGHT = Case(When(_ON_SECOND_NIGHT, then="round__second_night"), default="round__night")
_ANY_OTHER_DAY = "round__play_by", "competition__event__day"


def played_by(entries: models.QuerySet[Entry] | Sequence[int]) -> Q:
    as_partner = Q(home_partner__in=entries) | Q(away_partner__in=entries)
    return Q(home__in=entries) | Q(away__in=entries) | as_partner


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def of(self, league: League) -> "FixtureQuerySet":
        return self.filter(competition__season__league=league)

    def in_open_seasons(self) -> "FixtureQuerySet":
        return self.filter(competition__season__is_closed=False)

    def involving(self, team_id: int) -> "FixtureQuerySet":
        return self.filter(played_by(Entry.objects.filter(team_id=team_id)))

    def to_play(self) -> "FixtureQuerySet":
        """Matches with no result that counts, between two sides that are still in."""
        return self.filter(result=None, home__withdrawal="", away__withdrawal="")

    def without_card(self) -> "FixtureQuerySet":
        """Nothing has been sent, or it was taken away."""
        return self.filter(Q(latest=None) | Q(latest__outcome=Outcome.UNPLAYED))

    def unanswered(self) -> "FixtureQuerySet":
        """One captain's card waits for the other's answer. It may only add to a result that counts."""
        return self.filter(latest__status=Status.SUBMITTED, home__withdrawal="", away__withdrawal="")

    def wanted(self) -> "FixtureQuerySet":
        """Without the matches that a tie may not need. Until it does, each is a bye with no sides."""
        return self.exclude(state=State.BYE, home=None, tie__isnull=False)

    def with_history(self) -> "FixtureQuerySet":
        """A result was sent at some time."""
        return self.filter(pk__in=Result.objects.exclude(step=Step.NEW_SIDES).values("fixture"))

    def for_listing(self) -> "FixtureQuerySet":
        return self.select_related(
            "home", "away", "venue", "round", "result", "latest", "home_partner", "away_partner"
        )

    def by_night(self, *first: Any) -> "FixtureQuerySet":
        """Each has its `night`: its own date, or else its round's, or else the day that its result came."""
        night = Coalesce(
            TruncDate("starts_at"), _ROUNDS_NIGHT, *_ANY_OTHER_DAY, TruncDate("result__created_at")
        )
        return self.annotate(night=night).order_by(
            *first,
            F("night").asc(nulls_last=True),
            F("round__number").asc(nulls_last=True),
            "state",
            F("starts_at").asc(nulls_last=True),
            "table",
            "id",
        )

    def with_due_day(self, zone: tzinfo) -> "FixtureQuerySet":
        """Each has `due_on`: the day that it is on, or else the last day to play it. It may have neither."""
        night = Case(When(~Q(state=State.POSTPONED), then=_ROUNDS_NIGHT))
        return self.annotate(due_on=Coalesce(TruncDate("starts_at", tzinfo=zone), night, *_ANY_OTHER_DAY))

    def in_order_of_play(self) -> "FixtureQuerySet":
        """As a table takes them. Left alone, the two databases would put the undated at opposite ends."""
        return self.order_by(
            F("round__number").asc(nulls_last=True), F("starts_at").asc(nulls_last=True), "id"
        )

    def in_full(self) -> "FixtureQuerySet":
        return self.for_listing().select_related("competition__season__league")


class Fixture(models.Model):
    """A bye has a home side only. In a bracket, a side is empty until the tie that feeds it is decided."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="fixtures")
    round = models.ForeignKey(Round, models.PROTECT, null=True, blank=True, related_name="fixtures")
    state = models.CharField(max_length=12, choices=State, default=State.ARRANGED)

    home = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="home_fixtures")
    away = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="away_fixtures")
    home_partner = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="+")
    away_partner = models.ForeignKey(Entry, models.PROTECT, null=True, blank=True, related_name="+")
    home_from = models.ForeignKey("self", models.RESTRICT, null=True, blank=True, related_name="feeds_home")
    away_from = models.ForeignKey("self", models.RESTRICT, null=True, blank=True, related_name="feeds_away")
    takes_losers = models.BooleanField(
        default=False, help_text="Of the ties that feed it, not their winners."
    )
    loser_at = models.CharField(
        max_length=4,
        choices=SIDES,
        blank=True,
        help_text="Where one side alone is the loser of an earlier tie.",
    )
    tie = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Its number in a knockout.", validators=FOUR_DIGITS
    )
    first_leg = models.ForeignKey("self", models.RESTRICT, null=True, blank=True, related_name="later_legs")
    number_in_series = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(5)]
    )

    venue = models.ForeignKey(Club, models.PROTECT, null=True, blank=True, related_name="fixtures")
    table = models.PositiveSmallIntegerField(null=True, blank=True, validators=FOUR_DIGITS)
    last_table = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="Where each game has a table of its own, the last game's.",
        validators=FOUR_DIGITS,
    )
    reason = models.CharField(max_length=REASON_LENGTH, blank=True, help_text="Why these sides meet.")
    starts_at = models.DateTimeField(null=True, blank=True)
    is_rearranged = models.BooleanField(default=False, help_text="Somebody chose its date, or its home.")
    proposed_start = models.DateTimeField(null=True, blank=True)
    proposed_by = models.CharField(max_length=4, choices=SIDES, blank=True)

    # The last confirmed revision, which alone counts; and the last of any status.
    result = models.OneToOneField(
        Result, models.PROTECT, null=True, editable=False, related_name="counts_for"
    )
    latest = models.OneToOneField(
        Result, models.PROTECT, null=True, editable=False, related_name="latest_for"
    )

    objects = FixtureQuerySet.as_manager()

    class Meta:
        ordering = [F("starts_at").asc(nulls_last=True), "id"]
        indexes = [models.Index(fields=["competition", "starts_at"], name="fixtures_by_date")]
        constraints = [
            models.UniqueConstraint(
                fields=["competition", "tie"], condition=Q(first_leg=None), name="one_tie_a_number"
            ),
            models.CheckConstraint(condition=one_of("state", State), name="fixture_state"),
            models.CheckConstraint(condition=~Q(home=F("away")), name="a_team_cannot_play_itself"),
            models.CheckConstraint(
                condition=~Q(state="bye") | Q(away=None, result=None), name="a_bye_has_no_opponent_or_score"
            ),
        ]

    def __str__(self) -> str:
        if self.is_spare:
            return gettext("A match that may not be needed")
        if self.is_bye:
            words = gettext("%(team)s: bye") if self.tie is None else pgettext("in a cup", "%(team)s: bye")
            return words % {"team": self.home_name}
        return gettext("%(home)s v %(away)s") % {"home": self.home_name, "away": self.away_name}

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.league.slug, self.pk])

    @property
    def league(self) -> League:
        return self.competition.season.league

    @property
    def home_name(self) -> str:
        return self._name(self.home, self.home_partner)

    @property
    def away_name(self) -> str:
        return self._name(self.away, self.away_partner)

    def _name(self, entry: Entry | None, partner: Entry | None) -> str:
        if entry is None:
            return gettext("Nobody") if self.is_bye else gettext("To be decided")
        return f"{entry} & {partner}" if partner else str(entry.earlier_pairs.get(self.pk, entry))

    @property
    def leg(self) -> int:
        """Its place in its tie, from 1."""
        return self.number_in_series or (2 if self.first_leg_id else 1)

    @property
    def reason_in_words(self) -> str:
        return reasons.translated(self.reason)

    @property
    def leg_name(self) -> str:
        """Empty where a tie is one match."""
        if self.number_in_series:
            return gettext("match %(number)d") % {"number": self.number_in_series}
        if self.first_leg_id:
            return gettext("second leg")
        return gettext("first leg") if self.round and self.round.has_two_legs else ""

    @property
    def tables(self) -> range:
        """In the room."""
        return range(self.table, (self.last_table or self.table) + 1) if self.table else range(0)

    @property
    def table_name(self) -> str:
        return f"{self.table}–{self.last_table}" if self.last_table else str(self.table or "")

    def feed(self, side: Side) -> Feed | None:
        """Where that side comes from, if it is an earlier tie."""
        earlier = self.home_from_id if side is Side.HOME else self.away_from_id
        return Feed(earlier, self.takes_losers or self.loser_at == side) if earlier else None

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in (self.home, self.home_partner, self.away, self.away_partner) if entry]

    @property
    def has_card(self) -> bool:
        """Whether a result has been sent, confirmed or not, and not taken away."""
        return self.latest is not None and self.latest.outcome != Outcome.UNPLAYED

    @property
    def revision(self) -> int:
        return self.latest.revision if self.latest else 0

    @property
    def is_bye(self) -> bool:
        return self.state == State.BYE

    @property
    def is_spare(self) -> bool:
        """It is not one of those that are `wanted`."""
        return self.is_bye and self.home_id is None and self.tie is not None

    @property
    def is_postponed(self) -> bool:
        return self.state == State.POSTPONED

    @property
    def pending(self) -> Result | None:
        """The latest revision, if it still waits for someone's answer."""
        return self.latest if self.latest and not self.latest.is_confirmed else None

    @property
    def is_disputed(self) -> bool:
        return self.latest is not None and self.latest.status == Status.DISPUTED

    @property
    def withdrawn(self) -> Entry | None:
        home, away = self.home, self.away
        return home if home and home.withdrawal else away if away and away.withdrawal else None

    @property
    def is_off(self) -> bool:
        """It needs no table on its night."""
        return bool(self.withdrawn or (self.result and self.result.outcome == Outcome.WALKOVER))

    @property
    def usual_day(self) -> date | None:
        """When its week would have it played: on the home side's night. A bye is on the week's own."""
        if not self.round:
            return None
        night = self.round.night_of(self.leg)
        if night and self.home and not self.is_bye:
            return self.competition.home_day(self.home.team, night)
        return night

    @property
    def day(self) -> date | None:
        return self.starts_at.astimezone(self.league.zone).date() if self.starts_at else None

    @property
    def occasion(self) -> str:
        """What sets a match of a cup or a tournament apart from a league night's."""
        if self.competition.format == Format.LEAGUE and self.competition.tier is not None:
            return ""
        if self.round:
            self.round.competition = self.competition  # which its name depends on
        return " · ".join(str(part) for part in (self.competition, self.round, self.leg_name) if part)

    @property
    def play_by(self) -> date | None:
        return self.round.play_by if self.round else None

    @property
    def card(self) -> CardFormat:
        if self.round and self.round.card_format:
            return CardFormat.from_json(self.round.card_format)
        return self.competition.card

    def entry(self, side: Side) -> Entry | None:
        return self.home if side is Side.HOME else self.away

    def side_of(self, team_id: int | None) -> Side | None:
        return next((side for side in Side if (entry := self.entry(side)) and entry.team_id == team_id), None)
