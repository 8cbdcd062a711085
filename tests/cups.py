"""Cups and tournament days for tests, built through the services."""

from league.models import Competition, Event, Job
from league.queries.cups import room
from league.queries.cups.brackets import Bracket
from league.services import cups, results
from league.services.transaction import Actor
from tests import build


def event(by, kind, names, entrants_are="single", **settings):
    """Seeded in the order of `names` unless it is told otherwise."""
    season = by.league.current_season() or build.season(by)
    rules = cups.usual_rules(season, f"{kind} {season.competitions.count()}", kind, entrants_are)
    made = Event(competition=rules, entrants=entrants_are, **{"is_seeded": True, **settings})
    cups.save_event(event=made, by=by)
    cups.add_entrants(event=made, pasted="\n".join(names), by=by)
    return made


def organiser(cup):
    return Actor(cup.competition.season.league)


def entry(cup, name):
    return cup.competition.entries.get(name=name)


def change(cup, name, **changes):
    cups.change_entrant(entry=entry(cup, name), by=organiser(cup), **changes)


def pair(cup, **options):
    """Pairs the next round, and returns the job's outcome."""
    number = cup.competition.rounds.count() + 1
    job = cups.pair_round(event=cup, number=number, by=organiser(cup), **options)
    build.settle()
    return Job.objects.get(pk=job.pk).outcome


def drawn(cup, number):
    return [
        str(f) for f in cup.competition.fixtures.filter(round__number=number).for_listing().order_by("id")
    ]


def send(fixture, card):
    fixture = build.fresh(fixture)
    card = build.score(card) if isinstance(card, str) else card
    results.record_result(
        fixture=fixture, card=card, revision=fixture.revision, reason="Checked", by=Actor(fixture.league)
    )


def finish_round(cup, score="200-100"):
    due = [
        results.Submission(f.pk, f.revision, build.score(score)) for f in room.outstanding(cup.competition)
    ]
    results.record_results(submissions=due, by=organiser(cup))


def winner(cup, number):
    """Of a round with one tie."""
    bracket = Bracket(cup.competition)
    tie = cup.competition.fixtures.get(round__number=number, first_leg=None)
    return str(bracket.entry(bracket.progress[tie.pk].winner))


def to_play(cup):
    return list(map(str, room.outstanding(Competition.objects.get(pk=cup.pk))))


def beat(cup, *ties):
    """Each is two entrants with names of one letter, the winner first."""
    for won, lost in ties:
        waiting = room.outstanding(Competition.objects.get(pk=cup.pk))
        match = next(each for each in waiting if {each.home.name, each.away.name} == {won, lost})
        send(match, "200-100" if match.home.name == won else "100-200")
