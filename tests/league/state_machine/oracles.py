"""What should be, worked out the plain way from the rows, with none of the product's queries or checks."""

from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import combinations

from league.competition.matches import Match, Outcome, Side
from league.competition.standings import standings
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Entry, Fixture, Result


def table_from_nothing(division):
    """Reads only the revisions, and none of the pointers or marks that the services keep."""
    confirmed = {r.fixture_id: r for r in Result.objects.filter(status="confirmed").order_by("revision")}
    played = []
    for fixture in division.fixtures.exclude(away=None).in_order_of_play():
        match = Match(fixture.home_id, fixture.away_id, outcome=Outcome.UNPLAYED)
        if r := confirmed.get(fixture.pk):
            scores = (r.home_score or Decimal(0), r.away_score or Decimal(0))
            match = Match(
                match.home, match.away, *scores, Outcome(r.outcome), r.awarded_to and Side(r.awarded_to)
            )
        played.append(match)
    entries = {entry.pk: entry for entry in division.entries.prefetch_related("adjustments")}
    table = standings(
        after_withdrawals(
            played, {pk: Withdrawal(e.withdrawal) for pk, e in entries.items() if e.withdrawal}
        ),
        teams=[pk for pk, entry in entries.items() if entry.withdrawal != "void"],
        scheme=division.scheme,
        adjustments={pk: sum(a.points for a in entry.adjustments.all()) for pk, entry in entries.items()},
    )
    return [(row.position, entries[row.team].name, row.points, row.scored, row.against) for row in table]


def inconsistencies(season):
    """Each as its code, and the names or ids that its warning must give."""
    fixtures = list(Fixture.objects.filter(competition__season=season).in_full())
    found = _on_nights(fixtures)
    for fixture in fixtures:
        is_listed = not fixture.is_bye and (fixture.result or not fixture.withdrawn)
        if is_listed and fixture.day and not date(2026, 8, 1) < fixture.day < date(2027, 9, 1):
            found.add(("outside_season", "fixture", fixture.pk))
    playing = Entry.objects.filter(competition__season=season, competition__event=None, withdrawal="")
    for one, other in combinations(playing, 2):
        if one.team_id == other.team_id:
            found.add(("two_divisions", "division", one.competition_id))
    for division in season.competitions.filter(event=None):
        found |= _meetings(division, [f for f in fixtures if f.competition == division and f.away])
    for entry in Entry.objects.filter(competition__season=season, came_from__isnull=False):
        rows = [row for row in entry.came_from.standings.rows if not row["withdrawn"]]
        top = [row["team"]["id"] for row in rows if row["position"] == rows[0]["position"]]
        if entry.came_from.entries.filter(team=entry.team).exists() and entry.team_id not in top:
            found.add(("stale_qualifier", "cup", entry.competition_id))
    return found


def _on_nights(fixtures):
    called_off = ("walkover", "both_forfeit", "void")
    on = [
        f for f in fixtures if f.day and not f.withdrawn and not (f.result and f.result.outcome in called_off)
    ]
    found = set()
    for one, other in combinations(on, 2):
        kinds = one.is_bye + other.is_bye
        share_a_team = {e.team_id for e in one.entries} & {e.team_id for e in other.entries}
        if (
            one.day == other.day
            and share_a_team
            and (not kinds or (kinds == 1 and one.competition == other.competition))
        ):
            found |= {("double_booked", "fixture", each.pk) for each in (one, other)}
    hosted = Counter((f.venue, f.day) for f in on if f.venue and not f.is_bye)
    return found | {
        ("over_capacity", "club", pub.pk) for (pub, _), count in hosted.items() if count > pub.capacity
    }


def _meetings(division, fixtures):
    """Teams meet twice. One that took another's place has its matches too, unless they are void."""
    entries, found = list(division.entries.order_by("-id")), set()

    def holder(entry):
        heir = next((each for each in entries if each.took_over_from_id == entry.pk), None)
        return holder(heir) if heir and entry.withdrawal in ("award", "first_half") else entry

    for one, other in combinations(entries if fixtures else (), 2):
        met = [f for f in fixtures if {holder(f.home), holder(f.away)} == {one, other}]
        hosts = Counter(holder(f.home) for f in met if not (f.result and f.result.outcome == "void"))
        if "void" not in (one.withdrawal, other.withdrawal) and max(hosts.values(), default=0) > 1:
            found.add(("extra_meeting", "division", division.pk))
        if len(met) < 2 and not one.withdrawal and not other.withdrawal:
            found.add(("missing_meeting", "division", division.pk))
    return found
