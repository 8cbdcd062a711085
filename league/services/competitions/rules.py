"""A competition itself: its name, its card and its points."""

from collections.abc import Iterable, Mapping

from django.db.models import Q

from league.models import Competition, Fixture, Game, RemovedMatch, Result
from league.services.home_nights import following_nights
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def save_competition(*, competition: Competition, by: Actor) -> list[Fixture]:
    """Returns the matches that moved to a new night or time."""
    check_open(competition.season)
    before = Competition.objects.filter(pk=competition.pk).only("card_format", "name").first()
    with following_nights(competition, by=by) as moved:
        save(competition, by=by)
    if before and (renamed := before.card.sections_renamed_in(competition.card)):
        _rename_sections(competition, renamed, was_called=before.name)
    return moved


@write()
def save_competitions(*, competitions: Iterable[Competition], by: Actor) -> None:
    for competition in competitions:
        save_competition(competition=competition, by=by)


def _rename_sections(competition: Competition, renamed: Mapping[str, str], *, was_called: str) -> None:
    """Cards that were sent keep their place in a section's table, as do any whose removal may be undone."""
    season = competition.season
    removed = RemovedMatch.objects.filter(league=season.league_id, season=season.name, competition=was_called)
    sent = Result.objects.filter(Q(fixture__competition=competition) | Q(removed_match__in=removed))
    # A card of an older format may have a section of the new name already, and the two must stay apart.
    results = [
        result
        for result in sent.filter(sections__isnull=False).only("sections")
        if not any(each["name"] in renamed.values() for each in result.sections or ())
    ]
    for result in results:
        result.sections = [
            each | {"name": renamed.get(each["name"], each["name"])} for each in result.sections or ()
        ]
    Result.objects.bulk_update(results, ["sections"], batch_size=200)
    for old, new in renamed.items():
        Game.objects.filter(result__in=results, section=old).update(section=new)
        competition.adjustments.filter(section=old).update(section=new)
