"""What a schedule's job worked out, for its preview."""

from collections import defaultdict
from datetime import date
from itertools import groupby
from typing import Any

from league.models import Entry, Job
from league.queries.match_lists import monday_of


def planned_weeks(job: Job) -> list[dict[str, Any]]:
    entries = (
        Entry.objects.filter(competition__in=job.arguments["divisions"])
        .select_related("competition")
        .in_bulk()
    )
    new = job.outcome.get("fixtures", [])
    beside = [
        kept | {"stays": True}
        for kept in job.outcome.get("staying", [])
        if new
        and monday_of(date.fromisoformat(kept["night"])) >= monday_of(date.fromisoformat(new[0]["night"]))
    ]
    planned = sorted(new + beside, key=lambda fixture: (fixture["night"], fixture["week"]))
    return [
        {
            "number": number,
            "night": date.fromisoformat(night),
            "matches": sorted(
                (
                    {"home": entries[f["home"]], "away": entries.get(f["away"]), "stays": "stays" in f}
                    for f in run
                    if f["home"] in entries
                ),
                key=lambda match: (match["home"].competition.tier or 0, match["home"].competition_id),
            ),
        }
        for (number, night), run in groupby(planned, lambda fixture: (fixture["week"], fixture["night"]))
    ]


def shared_pubs(job: Job) -> dict[str, list[str]]:
    teams = defaultdict(list)
    playing = Entry.objects.filter(competition__in=job.arguments["divisions"], withdrawal="")
    for pub, team in playing.exclude(club=None).values_list("club__name", "name"):
        teams[pub].append(team)
    return {pub: names for pub, names in teams.items() if len(names) > 1}
