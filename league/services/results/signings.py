"""Players who are new on a card."""

from collections.abc import Sequence

from league.competition.matches import Side
from league.models import Appearance, Fixture, Registration
from league.models.changes import Kind
from league.queries.cards import positions_in
from league.services import people
from league.services.results.cards import Newcomer
from league.services.results.revisions import Draft
from league.services.transaction import Actor


def sign(newcomer: Newcomer, side: Side, fixture: Fixture, by: Actor) -> int:
    """They join that side's squad. Returns their id."""
    entry, today = fixture.entry(side), by.league.today()
    assert entry is not None
    season, since = fixture.competition.season, min(fixture.day or today, today)
    return people.sign_player(
        name=newcomer.name, team=entry.team, season=season, starts_on=since, on_card_of=fixture, by=by
    ).player_id


def drop_replaced(stored: Sequence[Draft], by: Actor) -> None:
    """A name that was signed on a card, and then corrected there, no longer waits for approval."""
    for draft in (each for each in stored if each.card.games and each.fixture.latest_id):
        signed_here = Registration.objects.filter(
            is_approved=False,
            player__changes__kind=Kind.PLAYER_SIGNED,
            player__changes__about__fixture__0=draft.fixture.pk,
        )
        for spell in signed_here.select_related("player", "season", "team"):
            if _is_replaced(spell, draft):
                people.drop_signing(registration=spell, by=by)


def _is_replaced(spell: Registration, draft: Draft) -> bool:
    fixture = Fixture.objects.for_listing().get(pk=draft.fixture.pk)
    side = fixture.side_of(spell.team_id)
    standing = filter(None, [fixture.result, fixture.latest, *positions_in(fixture).open_cards.values()])
    outdated = fixture.revisions.exclude(pk__in=[result.pk for result in standing])
    in_use = Appearance.objects.filter(player=spell.player).exclude(game__result__in=outdated)
    return side is not None and any(game.players(side) for game in draft.card.games) and not in_use.exists()
