"""The rounds of a Swiss or a mixer."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from league.competition import mixer, reasons, swiss
from league.errors import Refused
from league.languages import in_english
from league.models import Entry, Event, Fixture, Job, Round
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.cups.days import tables_of_others
from league.queries.cups.events import basis_of_pairing, events_of, present
from league.queries.cups.places import give_tables
from league.queries.tables import work_out_table
from league.services import background, changes
from league.services.cups import events
from league.services.cups.removing import remove_fixtures
from league.services.transaction import Actor, check_open, write

SEATS = ("home", "home_partner", "away", "away_partner")
MOST_ATTEMPTS = 5


@dataclass(frozen=True)
class Plan:
    """A round that is not yet stored."""

    event: Event
    round: Round
    fixtures: list[Fixture]
    repeats: list[str]

    @property
    def outcome(self) -> dict[str, Any]:
        return {"round": self.round.number, "paired": True, "repeats": self.repeats}


@write()
def pair_round(*, event: Event, number: int, by: Actor, allow_repeats: bool = False) -> Job:
    """The round is named by its number, so that asking for it twice cannot make two."""
    if not event.is_paired:
        raise Refused(_("Only a Swiss or a mixer is paired round by round."))
    if not event.competition.rounds.filter(number=number).exists():
        _ready_to_play(event, number)
    arguments = {"competition": event.pk, "round": number, "allow_repeats": allow_repeats}
    return background.start_job(Job.Kind.PAIR, arguments, by=by)


def work_out_pairing(job: Job, report: background.Report) -> dict[str, Any]:
    """If it takes `repeats` that were not allowed, nothing is paired, and the organiser chooses.

    The round is worked out with no lock, and again if what it rests on changes meanwhile.
    """
    by, number = background.author_of(job), job.arguments["round"]
    for _attempt in range(MOST_ATTEMPTS):
        basis = basis_of_pairing(job.arguments["competition"])  # first, so that no later change is missed
        event = events_of(by.league).filter(pk=job.arguments["competition"]).first()
        if event is None:
            raise Refused(_("The event has been deleted."))
        if event.competition.rounds.filter(number=number).exists():
            return {"round": number, "paired": True, "repeats": []}
        try:
            plan = _plan(event, number, report)
        except (Refused, KeyError):
            if basis == basis_of_pairing(event.pk):
                raise
            continue  # It was read half before a write, and half after.
        if plan.repeats and not job.arguments["allow_repeats"]:
            if basis == basis_of_pairing(event.pk):
                return plan.outcome | {"paired": False}
        elif _store(job=job, plan=plan, basis=basis, by=by):
            return plan.outcome
    raise Refused(_("The entrants or their results kept changing, so nothing was paired. Pair it again."))


def _plan(event: Event, number: int, report: background.Report) -> Plan:
    competition = event.competition
    entries = _ready_to_play(event, number)
    report(0.1)
    new = Round(competition=competition, number=number, night=event.day or competition.season.league.today())
    if competition.format == Format.MIXER:
        fixtures, repeats = _mix(new, entries), list[str]()
    else:
        fixtures, repeats = _swiss(new, entries, event)
    for fixture in fixtures:
        fixture.competition = competition
    give_tables([fixture for fixture in fixtures if not fixture.is_bye], event, tables_of_others(event))
    report(0.9)
    return Plan(event, new, fixtures, repeats)


@write()
def _store(*, job: Job, plan: Plan, basis: str, by: Actor) -> bool:
    """False if the plan no longer holds."""
    event, new, competition = plan.event, plan.round, plan.event.competition
    if basis != basis_of_pairing(event.pk):
        return False
    check_open(competition.season)
    new.save()
    for fixture in plan.fixtures:
        fixture.round = new
    Fixture.objects.bulk_create(plan.fixtures)
    new.sat_out.set(competition.entries.filter(sits_out=True))
    competition.entries.filter(sits_out=True).update(sits_out=False)
    changes.record(Kind.ROUND_PAIRED, new, event=event, round=new, by=by)
    background.finish(job, plan.outcome)
    return True


def _ready_to_play(event: Event, number: int) -> list[Entry]:
    competition = event.competition
    check_open(competition.season)
    if number != (next_number := competition.rounds.count() + 1):
        raise Refused(_("The next round is round %(number)d.") % {"number": next_number}, field="round")
    if event.is_finished:
        raise Refused(_("It has been finished. Reopen it to play another round."), code="finished")
    events.check_results_are_in(competition)
    entries, least = present(event), mixer.SEATS if competition.format == Format.MIXER else 2
    if len(entries) < least:
        message = _("A round needs %(least)d entrants, and %(here)d are ready. Add some, or check them in.")
        raise Refused(message % {"least": least, "here": len(entries)}, code="too_few")
    return entries


def _swiss(new: Round, entries: list[Entry], event: Event) -> tuple[list[Fixture], list[str]]:
    if new.number == 1 and not event.is_seeded:
        new.draw_seed = events.new_seed()
        entries = events.shuffled(entries, new.draw_seed)
    rows = {row["team"]["id"]: row for row in work_out_table(event.competition)}
    entrants = [
        swiss.Entrant(e, Decimal(str(rows[e.team_id]["points"])), e.club_id if event.clubs_apart else None)
        for e in sorted(entries, key=lambda entry: rows[entry.team_id]["position"])
    ]
    everyone = event.competition.entries.in_bulk()
    met = event.competition.fixtures.values_list("home", "away")
    history = swiss.History((everyone[home], everyone.get(away)) for home, away in met)
    first = reasons.AT_RANDOM if new.draw_seed is not None else reasons.HALVES
    fixtures, repeats = [], []
    for pairing in swiss.pair_round(entrants, history):
        with in_english():  # for its figures
            fixture = Fixture(home=pairing.home.team, reason=first if new.number == 1 else pairing.reason)
        if pairing.away:
            fixture.away = pairing.away.team
        else:
            fixture.state = State.BYE
        fixtures.append(fixture)
        if pairing.repeats:
            repeats.append(str(fixture))
    return fixtures, repeats


def _mix(new: Round, entries: list[Entry]) -> list[Fixture]:
    first = new.competition.rounds.first()
    new.draw_seed = first.draw_seed if first and first.draw_seed is not None else events.new_seed()
    players = {entry.pk: entry for entry in events.shuffled(entries, new.draw_seed)}
    played = new.competition.fixtures.exclude(away=None).values_list(*SEATS)
    history: mixer.History[int] = mixer.History([((a, b), (c, d)) for a, b, c, d in played])
    mixed = mixer.mix(list(players), history, new.number)
    fixtures = [
        Fixture(
            reason=history.reason(table),
            **{seat: players[pk] for seat, pk in zip(SEATS, (*table[0], *table[1]), strict=True)},
        )
        for table in mixed.tables
    ]
    return fixtures + [
        Fixture(home=players[pk], state=State.BYE, reason=reasons.SITS_OUT) for pk in mixed.sitting_out
    ]


@write()
def undo_round(*, event: Event, number: int, by: Actor) -> None:
    check_open(event.competition.season)
    if not event.is_paired:
        raise Refused(_("A group's rounds go together. Undo the groups instead."))
    rounds = event.competition.rounds
    if (doomed := rounds.filter(number=number).first()) is None:
        return
    if rounds.filter(number__gt=number).exists():
        raise Refused(_("Only the latest round can be undone."), field="round")
    remove_fixtures(doomed.fixtures.all(), by)
    events.finish(event=event, is_finished=False, by=by)
    doomed.sat_out.update(sits_out=True)
    rounds.filter(pk=doomed.pk).delete()
    changes.record(Kind.ROUND_UNDONE, doomed, event=event, round=doomed, by=by)
