"""The warnings that an import would add to its season, found without storing any of it."""

from django.utils.translation import ngettext

from league.competition.checks import added, warnings_in
from league.competition.checks.facts import Season
from league.competition.matches import Match, Outcome
from league.models import Entry, Fixture
from league.queries.facts import Facts, key_of
from league.services import people
from league.services.imports.plan import Plan
from league.sheets import Place, SheetProblem

MOST_SHOWN = 20


def foresee_warnings(plan: Plan) -> None:
    facts = Facts.stored(plan.league, plan.season)
    before = warnings_in(facts.season)

    for row in (*plan.competitions.values(), *plan.rows()):
        facts.suppose(row)
    for row, links in plan.links:
        if gone := links.get("took_over_from"):
            entries = facts.season.entries
            entries[key_of(row)] = entries[key_of(row)]._replace(took_over_from_id=key_of(gone))
    _move_house(plan, facts.season)
    _fold_series(plan, facts.season)
    for fixture in plan.removed[Fixture]:
        facts.season.fixtures.pop(fixture.pk, None)
    for entry in plan.removed[Entry]:
        del facts.season.entries[entry.pk]
    facts.read_other_seasons()
    facts.read_positions(_results(plan, facts.season))

    new = added(before, warnings_in(facts.season))
    for warning in new[:MOST_SHOWN]:
        first, *rest = [plan.places[pk] for pk in warning.ids("fixture") if pk in plan.places] or [Place()]
        plan.preview.warnings.append(SheetProblem(f"{warning} {warning.mend}", first, tuple(rest)))
    if more := len(new[MOST_SHOWN:]):
        message = ngettext(
            "There is %(count)d more warning like these. The to-do list will have it.",
            "There are %(count)d more warnings like these. The to-do list will have them.",
            more,
        )
        plan.preview.warnings.append(SheetProblem(message % {"count": more}))


def _fold_series(plan: Plan, season: Season) -> None:
    """As `Facts.read` does: one that is played at one sitting takes up the night as one match does."""
    new = {id(row): key_of(links["first_leg"]) for row, links in plan.links if links.get("first_leg")}
    for leg in plan.rows():
        if isinstance(leg, Fixture) and (leg.number_in_series or 0) > 1:
            first = season.fixtures.get(new.get(id(leg)) or leg.first_leg_id or 0)
            if first and (later := season.fixtures.get(key_of(leg))) and later.day == first.day:
                del season.fixtures[later.id]


def _move_house(plan: Plan, season: Season) -> None:
    for entry, old_club in plan.moved_house:
        new_club = key_of(entry.club) if entry.club else None
        for pk in (
            people.home_matches_to_come(entry, old_club).values_list("pk", flat=True) if entry.pk else ()
        ):
            if pk in season.fixtures:
                season.fixtures[pk] = season.fixtures[pk]._replace(venue=new_club)


def _results(plan: Plan, season: Season) -> dict[int, Match[int]]:
    """The file's, by fixture. Each fixture is told its outcome, too."""
    results = {}
    for draft in plan.drafts:
        pk, card = key_of(draft.fixture), draft.card
        if pk not in season.fixtures:  # a series at one sitting is there as its first match alone
            continue
        outcome = "" if card.outcome is Outcome.UNPLAYED else card.outcome
        fixture = season.fixtures[pk] = season.fixtures[pk]._replace(outcome=outcome)
        if fixture.competition in season.positions and fixture.home:
            results[pk] = card.as_match(fixture.home, fixture.away)
    return results
