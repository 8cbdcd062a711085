"""Something for the demo's secretary: a dispute, a postponement, a penalty, fees and a notice."""

from decimal import Decimal
from random import Random

import games
from league.models import AccessKey, Adjustment, Fee, Fixture, Notice, Page, Role, Season, Sponsor
from league.services import competitions, fixtures, people, publishing, results, seasons
from league.services.transaction import Actor

RULE_BOOK = """\
These rules are invented, like the rest of the demonstration.

## Matches

1. Matches start at 20:30 on Thursdays.
2. Each team fields three pairs, and each pair plays each of the other team's.
3. The home captain sends the card that night, and the away captain confirms it.
4. The ladies play darts and dominoes at 20:00 on Mondays. Nobody plays two singles, or two pairs, in either.

## Promotion

Two teams go up, and two go down.
"""
HOW_TO_JOIN = """\
This page is invented, and so are the sponsors below it.

1. Find six players and a pub that will have you on Thursdays.
2. Come to the meeting in August, at the Pipley Institute.
3. Pay the entry fee before your first match.
"""


def fill(season: Season, by: Actor, rng: Random) -> None:
    second = Fixture.objects.filter(competition__season=season, competition__tier=2).in_full()
    disputed, late = second.exclude(result=None).reverse()[:2]
    assert disputed.away is not None
    assert late.home is not None
    key, _secret = people.issue_key(
        role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=disputed.away.team, by=by
    )
    captain = Actor.with_key(key)
    results.dispute_result(fixture=disputed, revision=1, reason="Game 4 had the wrong pair", by=captain)
    people.sign_player(name="Gwen Oldroyd", team=disputed.away.team, season=season, by=captain)
    fixtures.postpone(fixture=second.to_play()[1], by=by)
    penalty = Adjustment(entry=late.home, points=Decimal(-1), reason="Card sent a week late")
    competitions.adjust(adjustment=penalty, by=by)

    entry_fees = [
        Fee(season=season, team=team, description="Entry fee", amount=15) for team in by.league.teams.all()
    ]
    for fee in entry_fees[2:]:
        fee.paid_on = season.starts_on
    seasons.save_fees(fees=entry_fees, by=by)

    record = games.play_game(games.rules_for("five-up-matador", 3), [games.random_player] * 3, rng)
    players = rng.sample(list(by.league.players.all()), 3)
    results.record_friendly(players=players, played_on=season.starts_on, record=record.text(), by=by)

    notice = Notice(
        league=by.league, title="Presentation night", text="At the Pipley Institute, after the last match."
    )
    publishing.save_notice(notice=notice, by=by)
    publishing.save_page(page=Page(league=by.league, title="How to join", text=HOW_TO_JOIN), by=by)
    for name in ("Pipley Brewery", "Boneyard Taxis"):
        publishing.save_sponsor(sponsor=Sponsor(league=by.league, name=name), by=by)
    publishing.write_rule_book(text=RULE_BOOK, revision=0, by=by)
