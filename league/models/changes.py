"""The league's log. A line is stored as a kind, some ids and a little data, and put into words when read."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from django.apps import apps
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import Outcome
from league.dates import written_date
from league.models.access import AccessKey, Authored, Role
from league.models.competitions import WITHDRAWALS
from league.models.fields import in_points
from league.models.leagues import League
from league.models.results import OUTCOMES, Step
from league.models.uploads import import_summary

_RESULT = _("%(step)s: %(match)s, %(result)s")
_DELETED = _("Deleted: %(name)s")

UNDO_WITHIN = timedelta(days=30)


class Kind(models.TextChoices):
    """Each with its sentence. A kind that has been released keeps its name, and needs no more data."""

    UNTYPED = "log.line", "%(summary)s"

    RESULT_SENT = "result.sent", _RESULT
    RESULT_CONFIRMED = "result.confirmed", _RESULT
    RESULT_DISPUTED = "result.disputed", _RESULT
    RESULT_REMOVED = "result.removed", _RESULT
    RESULT_WITHDRAWN = "result.withdrawn", _("Took back their card or dispute: %(match)s")
    FRIENDLY_ADDED = "friendly.added", _("Recorded a friendly: %(game)s")
    FRIENDLY_DELETED = "friendly.deleted", _("Removed a friendly: %(game)s")
    IMPORT_STORED = "import.stored", _("Imported into %(season)s. %(counts)s")

    FIXTURE_ADDED = "fixture.added", _("Added the match %(match)s to %(competition)s")
    FIXTURE_REMOVED = "fixture.removed", _("Removed from %(competition)s: %(match)s")
    FIXTURE_DATED = "fixture.dated", _("%(match)s was played on %(when)s")
    FIXTURE_MOVED = "fixture.moved", _("Rearranged %(match)s for %(when)s")
    FIXTURE_POSTPONED = "fixture.postponed", _("Postponed: %(match)s")
    FIXTURE_SWAPPED = "fixture.swapped", _("Swapped home and away: %(matches)s")
    DATE_PROPOSED = "fixture.date_proposed", _("Proposed %(when)s for %(match)s")
    DATE_DECLINED = "fixture.date_declined", _("Said no to %(when)s for %(match)s")
    DATE_DROPPED = "fixture.date_dropped", _("Dropped the new date for %(match)s")
    SCHEDULE_PUBLISHED = "schedule.published", _("Published the fixtures of %(divisions)s")
    SCHEDULE_MOVED = "schedule.moved", _("Moved %(count)d matches by %(days)d days")
    SCHEDULE_NEW_NIGHT = (
        "schedule.new_night",
        _("Moved %(count)d matches to the new night or time of %(name)s"),
    )
    SCHEDULE_NEW_VENUE = "schedule.new_venue", _("Moved %(count)d matches to the new pub of %(name)s")
    SCHEDULE_PUT_BACK = "schedule.put_back", _("Put %(count)d matches back by a week")

    SEASON_ADDED = "season.added", _("Added the season %(name)s")
    SEASON_SET_UP = "season.set_up", _("Set up the season %(name)s")
    SEASON_DELETED = "season.deleted", _("Removed the season %(name)s")
    SEASON_CHANGED = "season.changed", _("Changed the season %(name)s: %(fields)s")
    SEASON_CLOSED = "season.closed", _("Closed the season %(name)s")
    SEASON_REOPENED = "season.reopened", _("Reopened the season %(name)s")
    BLOCKED_DATE_ADDED = "blockeddate.added", _("Added the blocked date %(name)s")
    BLOCKED_DATE_CHANGED = "blockeddate.changed", _("Changed the blocked date %(name)s: %(fields)s")
    BLOCKED_DATE_DELETED = "blockeddate.deleted", _("Freed the date %(name)s")
    FEE_ADDED = "fee.added", _("Added the fee %(name)s")
    FEE_CHANGED = "fee.changed", _("Changed the fee %(name)s: %(fields)s")
    FEE_DELETED = "fee.deleted", _("Removed the fee %(name)s")

    COMPETITION_ADDED = "competition.added", _("Added the competition %(name)s")
    COMPETITION_CHANGED = "competition.changed", _("Changed the competition %(name)s: %(fields)s")
    COMPETITION_DELETED = "competition.deleted", _DELETED
    COMPETITION_MERGED = "competition.merged", _("Merged %(other)s into %(name)s")
    ENTRY_ADDED = "entry.added", _("Entered in %(competition)s: %(teams)s")
    ENTRY_CHANGED = "entry.changed", _("Changed the entry %(name)s: %(fields)s")
    ENTRY_DELETED = "entry.deleted", _("Took %(team)s out of %(competition)s")
    ENTRY_WITHDRAWN = "entry.withdrawn", _("%(team)s withdrew from %(competition)s. %(treatment)s.")
    ENTRY_REINSTATED = "entry.reinstated", _("%(team)s is back in %(competition)s")
    ENTRY_TOOK_OVER = "entry.took_over", _("%(team)s took over from %(other)s")
    ENTRY_TOOK_THE_BYE = "entry.took_the_bye", _("%(team)s took over from the bye")
    PARTNER_REPLACED = "entry.partner_replaced", _("%(event)s: %(was)s became %(now)s")
    ENTRANT_REPLACED = "entry.replaced", _("%(event)s: %(now)s took the place of %(was)s")
    CHECKED_IN = "entry.checked_in", _("%(event)s: %(count)d checked in")
    CHECKED_OUT = "entry.checked_out", _("%(event)s: %(count)d checked out")
    POINTS_ADJUSTED = "adjustment.added", _("%(team)s, %(points)s: %(why)s")
    POINTS_TAKEN_BACK = "adjustment.deleted", _("Taken back: %(team)s, %(points)s: %(why)s")
    PLACE_GIVEN = "playoff.added", _("%(team)s placed %(place)d among level teams: %(why)s")
    PLACE_TAKEN_BACK = "playoff.deleted", _("Taken back: %(team)s's place among level teams: %(why)s")

    EVENT_ADDED = "event.added", _("Added the event %(name)s")
    EVENT_CHANGED = "event.changed", _("Changed the event %(name)s: %(fields)s")
    EVENT_SEEDED = "event.seeded", _("%(event)s: seeded by rating")
    EVENT_GROUPED = "event.grouped", _("%(event)s: the entrants were put into groups")
    EVENT_QUALIFIED = "event.qualified", _("%(event)s: the top %(places)d of %(sources)s went through")
    BAND_QUALIFIED = (
        "event.band_qualified",
        _("%(event)s: places %(first)d to %(last)d of %(sources)s went through"),
    )
    GROUPS_UNDONE = "event.groups_undone", _("%(event)s: the groups were undone")
    GROUP_JOINED = "event.group_joined", _("%(team)s joined %(group)s")
    ROUNDS_PLANNED = "event.planned", _("%(event)s: rounds planned for %(count)d entrants")
    EVENT_FINISHED = "event.finished", _("%(event)s is finished")
    EVENT_REOPENED = "event.reopened", _("%(event)s goes on")
    TABLE_ENTERED = "table.entered", _("%(match)s, table %(table)d: %(score)s")
    ROUND_CHANGED = "round.changed", _("Changed the round %(name)s: %(fields)s")
    ROUND_DRAWN = "round.drawn", _("%(event)s: %(round)s drawn")
    ROUND_PAIRED = "round.paired", _("%(event)s: %(round)s paired")
    ROUND_UNDONE = "round.undone", _("%(event)s: the draw of %(round)s undone")
    PLACES_SWAPPED = "round.places_swapped", _("%(event)s, %(round)s: %(one)s and %(other)s changed places")
    CLOCK_STARTED = "round.clock_started", _("%(event)s, %(round)s: clock started")
    CLOCK_STOPPED = "round.clock_stopped", _("%(event)s, %(round)s: clock stopped")

    ENTRY_FORM_ADDED = "entryform.added", _("Made an entry form for %(name)s")
    ENTRY_FORM_CHANGED = "entryform.changed", _("Changed the entry form of %(name)s: %(fields)s")
    ENTRY_FORM_DELETED = "entryform.deleted", _("Removed the entry form of %(name)s, with its requests")
    REQUEST_ADDED = "entryrequest.added", _("%(name)s: request %(number)d to enter came in")
    REQUEST_CORRECTED = "entryrequest.corrected", _("%(name)s: corrected request %(number)d to enter")
    REQUEST_ACCEPTED = "entryrequest.accepted", _("%(name)s: accepted request %(number)d to enter")
    REQUEST_PUT_BACK = "entryrequest.put_back", _("%(name)s: request %(number)d to enter waits again")
    REQUESTS_DECLINED = "entryrequest.declined", _("%(name)s: declined %(count)d of the requests to enter")
    REQUESTS_DELETED = "entryrequest.deleted", _("%(name)s: deleted %(count)d of the requests to enter")

    CLUB_ADDED = "club.added", _("Added the pub %(name)s")
    CLUB_CHANGED = "club.changed", _("Changed the pub %(name)s: %(fields)s")
    CLUB_DELETED = "club.deleted", _DELETED
    TEAM_ADDED = "team.added", _("Added the team %(name)s")
    TEAM_CHANGED = "team.changed", _("Changed the team %(name)s: %(fields)s")
    TEAM_DELETED = "team.deleted", _DELETED
    TEAM_MERGED = "team.merged", _("Merged the team %(other)s into %(name)s")
    CAPTAIN_KEPT = "team.captain_kept", _("Stays captain of %(team)s")
    PLAYER_ADDED = "player.added", _("Added to the league")
    PLAYER_CHANGED = "player.changed", _("Changed: %(fields)s")
    PLAYER_DELETED = "player.deleted", _("Deleted: a player")
    PLAYER_MERGED = "player.merged", _("A second entry was merged into this one")
    PLAYER_ERASED = "player.erased", _("Their name and details were removed")
    PLAYER_SIGNED = "registration.signed", _("Signed for %(team)s")
    PLAYER_REGISTERED = "registration.added", _("Registered with %(team)s from %(since)s")
    PLAYER_APPROVED = "registration.approved", _("Approved for %(team)s")
    EXCEPTION_ALLOWED = "registration.exception_allowed", _("Allowed for %(team)s, as an exception")
    EXCEPTION_ENDED = "registration.exception_ended", _("No longer an exception for %(team)s")
    SIGNING_DATED = "registration.dated", _("The signing for %(team)s is dated %(since)s")
    FLAGS_LET_STAND = "flags.let_stand", _("Checked the players in %(match)s, and let the card stand")
    PLAYER_RELEASED = "registration.ended", _("No longer registered with %(team)s")

    UNDONE = "change.undone", _("Undone: %(what)s")

    LEAGUE_ADDED = "league.added", _("Started the league")
    LEAGUE_CHANGED = "league.changed", _("Changed the league %(name)s: %(fields)s")
    INVITATION_ACCEPTED = "membership.accepted", _("Joined as a secretary")
    ASSISTANT_JOINED = "membership.assistant_joined", _("Joined as an assistant")
    ROLE_GIVEN = "membership.given", _("%(name)s was given the role: %(role)s")
    ROLE_TAKEN = "membership.removed", _("%(name)s no longer has the role: %(role)s")
    KEY_ISSUED = "key.issued", _("%(key_kind)s made: %(name)s")
    KEY_REVOKED = "key.revoked", _("%(key_kind)s revoked: %(name)s")
    NOTICE_ADDED = "notice.added", _("Added the notice %(name)s")
    NOTICE_CHANGED = "notice.changed", _("Changed the notice %(name)s: %(fields)s")
    NOTICE_DELETED = "notice.deleted", _("Took down the notice %(name)s")
    PAGE_ADDED = "page.added", _("Added the page %(name)s")
    PAGE_CHANGED = "page.changed", _("Changed the page %(name)s: %(fields)s")
    PAGE_DELETED = "page.deleted", _("Removed the page %(name)s")
    SPONSOR_ADDED = "sponsor.added", _("Added the sponsor %(name)s")
    SPONSOR_CHANGED = "sponsor.changed", _("Changed the sponsor %(name)s: %(fields)s")
    SPONSOR_DELETED = "sponsor.deleted", _("Removed the sponsor %(name)s")
    RULE_BOOK_CHANGED = "rulebook.changed", _("Changed the rule book")
    WEBHOOK_ADDED = "webhook.added", _("Added a webhook to %(name)s")
    WEBHOOK_CHANGED = "webhook.changed", _("Changed the webhook to %(name)s: %(fields)s")
    WEBHOOK_DELETED = "webhook.deleted", _("Removed the webhook to %(name)s")

    # What followed from another change. These are left out of the log.
    TABLE_REBUILT = "table.rebuilt", _("A table was worked out again")
    TIES_CHANGED = "bracket.changed", _("Who is through has changed")
    DETAILS_CHANGED = "details.changed", _("A name, an address or the season has changed")

    @property
    def subject(self) -> str:
        return self.value.partition(".")[0]


def _result(result: dict[str, str]) -> object:
    if result["outcome"] != Outcome.PLAYED:
        return dict(OUTCOMES)[result["outcome"]]
    return f"{result['score']} ({result['detail']})" if "detail" in result else result["score"]


def _since(day: str | None) -> str:
    return written_date(date.fromisoformat(day)) if day else gettext("the start of the season")


# Data under these names are codes. Any other is a name or a number, as it was at the time.
IN_WORDS: dict[str, Callable[[Any], object]] = {
    "counts": import_summary,
    "key_kind": lambda kind: AccessKey.Kind(kind).label,
    "points": lambda points: points and in_points(Decimal(points)),
    "result": _result,
    "role": lambda role: Role(role).label,
    "since": _since,
    "step": lambda step: Step(step).label,
    "treatment": dict(WITHDRAWALS).get,
    "when": lambda start: written_date(datetime.fromisoformat(start), "l j F Y, H:i"),
}


class ChangeQuerySet(models.QuerySet["Change"]):
    def last_id(self) -> int:
        """Of one league's. While it stays the same, nothing has been written there."""
        return self.order_by("-id").values_list("pk", flat=True).first() or 0

    def for_reading(self) -> "ChangeQuerySet":
        """Each says whether it `can_be_undone`."""
        undo = Undo.objects.in_time().filter(pk=models.OuterRef("pk"))
        return self.select_related("user", "key__team", "player").annotate(can_be_undone=models.Exists(undo))


class Log(models.Manager["Change"]):
    """What somebody did. What followed from that is only for the feed, and for captains' news."""

    LEFT_OUT = (Kind.TABLE_REBUILT, Kind.TIES_CHANGED, Kind.DETAILS_CHANGED)

    def get_queryset(self) -> models.QuerySet["Change"]:
        return super().get_queryset().exclude(kind__in=self.LEFT_OUT)


class Change(Authored):
    """One about a player points to them instead of naming them, so that their name can be removed."""

    REASONS = ("why", "reason")  # the data that somebody typed

    league = models.ForeignKey(League, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=40, default=Kind.UNTYPED.value)
    about = models.JSONField(default=dict, help_text="The ids of its rows, by model.")
    data = models.JSONField(default=dict)
    player = models.ForeignKey("Player", models.SET_NULL, null=True, blank=True, related_name="changes")
    summary = models.TextField(blank=True, help_text="The sentence of a line from before there were kinds.")

    objects = Log.from_queryset(ChangeQuerySet)()
    with_what_followed = models.Manager["Change"]()

    class Meta(Authored.Meta):
        ordering = ["-id"]
        indexes = [
            models.Index(fields=["league", "kind"], name="changes_by_kind"),
            models.Index(fields=["league", "id"], name="changes_in_order"),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.sentence}" if self.player else self.sentence

    @property
    def sentence(self) -> str:
        sentence = str(Kind(self.kind).label) % (self.words | {"summary": self.summary})
        return f"{sentence} ({reason})" if (reason := self.data.get("reason")) else sentence

    @property
    def words(self) -> dict[str, Any]:
        """Its data, ready to go into a sentence."""
        words = {name: IN_WORDS[name](v) if name in IN_WORDS else v for name, v in self.data.items()}
        return words | ({"fields": self._field_labels(self.data["fields"])} if "fields" in words else {})

    @property
    def fixture_id(self) -> int | None:
        """The match, if it is about one in particular."""
        return self.about["fixture"][0] if Kind(self.kind).subject in ("fixture", "result") else None

    @property
    def competition_ids(self) -> list[int]:
        return self.ids_of("competition")

    def ids_of(self, model: str) -> list[int]:
        return list(self.about.get(model, ()))

    def reword(self, edit: Callable[[str], str], reasons: Mapping[str, str]) -> bool:
        """Edit each text but the codes, and any of these `reasons` as given. Says whether any differed."""
        before = self.summary, self.data
        texts = {name: v for name, v in self.data.items() if isinstance(v, str) and name not in IN_WORDS}
        given = {name: reasons[texts[name]] for name in self.REASONS if texts.get(name) in reasons}
        self.summary = edit(self.summary)
        self.data = self.data | {name: edit(text) for name, text in texts.items()} | given
        return (self.summary, self.data) != before

    def _field_labels(self, names: list[str]) -> str:
        fields = apps.get_model("league", Kind(self.kind).subject)._meta.concrete_fields
        labels = {field.name: str(field.verbose_name) for field in fields}
        return ", ".join(labels.get(name, name) for name in names)


class UndoQuerySet(models.QuerySet["Undo"]):
    def in_time(self) -> "UndoQuerySet":
        return self.filter(change__created_at__gte=timezone.now() - UNDO_WITHIN)


class Undo(models.Model):
    """The rows that a sweeping change added, altered or deleted, as they were before it and after."""

    change = models.OneToOneField(Change, models.CASCADE, primary_key=True, related_name="undo")
    rows = models.JSONField()  # an import keeps its journal here
    seasons = models.JSONField(help_text="By id, whether each that it reached was closed.")

    objects = UndoQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.change)
