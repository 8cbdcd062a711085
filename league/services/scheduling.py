"""A season's fixtures: worked out as a job, shown as a preview, and then published."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.competition.scheduling import NoSchedule, schedule
from league.errors import Refused
from league.models import Competition, Fixture, Job, Round, Season
from league.models.competitions import Format
from league.models.fixtures import State
from league.services import jobs, tables
from league.services.competitions import discard
from league.services.timetable import Timetable
from league.services.writing import Actor, check_open, log, write


@write()
def plan_schedule(
    *, season: Season, by: Actor, divisions: Sequence[Competition] = (), seed: int = 1, publish: bool = False
) -> Job:
    """For every division of the season unless some are given. Nothing changes until it is published."""
    check_open(season)
    chosen = divisions or season.competitions.filter(format=Format.LEAGUE, event=None)
    if not chosen:
        raise Refused(_("This season has no divisions yet. Add one, with its teams, first."))
    for division in chosen:
        if division.season_id != season.pk or division.format != Format.LEAGUE or hasattr(division, "event"):
            raise Refused(
                _("%(name)s is not a division of this season.") % {"name": division}, field="divisions"
            )
    arguments = {"season": season.pk, "divisions": [d.pk for d in chosen], "seed": seed, "publish": publish}
    return jobs.start_job(Job.Kind.SCHEDULE, arguments, by=by)


def work_out_schedule(job: Job, report: jobs.Report) -> dict[str, Any]:
    timetable = _timetable(job)
    try:
        found = schedule(timetable.problem, seed=job.arguments["seed"], progress=report)
    except NoSchedule as impossible:
        raise Refused(_in_dates(impossible, timetable)) from impossible
    kept = set(timetable.problem.fixed)
    games = [(match.week, match.home, match.away) for match in found.matches if match not in kept]
    byes = [(bye.week, bye.team, None) for bye in found.byes if bye.week >= timetable.problem.first_week]
    outcome = {
        "basis": timetable.digest,
        "quality": found.quality.sentences,
        "kept": len(kept),
        "published": False,
        "fixtures": _dated([*games, *byes], timetable),
        "staying": _dated(
            [(match.week, match.home, match.away) for match in timetable.problem.fixed], timetable
        ),
    }
    if job.arguments["publish"]:
        _publish(job=job, outcome=outcome, by=jobs.author_of(job))
    return outcome | {"published": job.arguments["publish"]}


def _in_dates(impossible: NoSchedule, timetable: Timetable) -> str:
    """The scheduler counts weeks, but what a secretary sets is a date."""
    if not impossible.weeks or impossible.weeks > len(timetable.nights):
        return str(impossible)
    about = {"weeks": impossible.weeks, "day": date_format(timetable.nights[impossible.weeks - 1], "j F Y")}
    return f"{impossible} " + _("For %(weeks)d weeks, set the season to end by %(day)s.") % about


def _dated(matches: list[tuple[int, Any, Any]], timetable: Timetable) -> list[dict[str, Any]]:
    return [
        {"week": week, "night": timetable.nights[week - 1].isoformat(), "home": home, "away": away}
        for week, home, away in sorted(matches, key=lambda match: match[0])
    ]


@write()
def publish_schedule(*, job: Job, by: Actor) -> None:
    job.refresh_from_db()
    if job.kind != Job.Kind.SCHEDULE or job.state != Job.State.DONE:
        raise Refused(_("There are no fixtures to publish yet."))
    if not job.outcome["published"]:
        _publish(job=job, outcome=job.outcome, by=by)
        job.outcome["published"] = True
        job.save(update_fields=["outcome"])


def _timetable(job: Job) -> Timetable:
    season = Season.objects.get(pk=job.arguments["season"])
    return Timetable(season, list(season.competitions.filter(pk__in=job.arguments["divisions"])))


@write()
def _publish(*, job: Job, outcome: dict[str, Any], by: Actor) -> None:
    timetable = _timetable(job)
    check_open(timetable.season)
    if timetable.digest != outcome["basis"]:
        raise Refused(
            _("Teams, dates or results have changed since this preview. Work it out again."),
            code="out_of_date",
        )
    # A match that only moves keeps its id, so links to it and calendar events still work.
    spare: dict[tuple[int | None, int | None], list[int]] = defaultdict(list)
    for fixture in timetable.movable:
        if not fixture.latest_id:  # a form that was opened before its sides changed must not work again
            spare[fixture.home_id, fixture.away_id].append(fixture.pk)
    weeks: dict[tuple[int, int], Round] = {}
    fixtures = []
    for planned in outcome["fixtures"]:
        home, night = timetable.entries[planned["home"]], date.fromisoformat(planned["night"])
        week = (home.competition_id, planned["week"])
        if week not in weeks:
            weeks[week] = Round.objects.update_or_create(
                competition_id=home.competition_id, number=planned["week"], defaults={"night": night}
            )[0]
        ids = spare[home.pk, planned["away"]]
        fixtures.append(
            Fixture(
                pk=ids.pop(0) if ids else None,
                competition_id=home.competition_id,
                round=weeks[week],
                state=State.ARRANGED if planned["away"] else State.BYE,
                home=home,
                away_id=planned["away"],
                venue_id=home.club_id if planned["away"] else None,
                starts_at=timetable.season.start_on(night),
            )
        )
    discard(Fixture.objects.filter(pk__in=[fixture.pk for fixture in timetable.movable]))
    Fixture.objects.bulk_create(fixtures)
    Round.objects.filter(competition__in=timetable.divisions, fixtures=None).delete()
    names = ", ".join(division.name for division in timetable.divisions)
    log(_("Published the fixtures of %(divisions)s") % {"divisions": names}, by=by)
    tables.mark_stale([division.pk for division in timetable.divisions])
