"""A match across tables. Each table's game is entered by itself, and the last one makes the result."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from league.competition.matches import Outcome, Side
from league.errors import Refused, Stale
from league.models import Fixture, Role, Slip
from league.models.changes import Kind
from league.queries.cups.slips import TableGame, games_at_tables
from league.services import changes, results
from league.services.cups.correcting import correct_tie
from league.services.results import Card, CardGame, Effect, Reply, Submission
from league.services.transaction import Actor, write


@dataclass(frozen=True, kw_only=True)
class SentSlip:
    fixture_id: int
    revision: int  # the match's, as its author saw it
    line: int
    game: CardGame | None  # None takes the table's result away
    replaces: bool = False  # whether its author saw that the table had a result
    decider: Side | None = None
    reason: str = ""
    may_omit_reason: bool = False


class SlipReply(NamedTuple):
    effect: Effect
    table: int
    to_come: int  # of the match's tables
    match: Reply | None = None  # if that changed its result
    is_taken_away: bool = False


@write(Role.SCORER, Role.ASSISTANT)
def enter_slip(*, sent: SentSlip, by: Actor, undo: Collection[int] = ()) -> SlipReply:
    """`undo` is as for `correct_tie`."""
    fixture = results.load_fixtures([sent.fixture_id], by)[sent.fixture_id]
    results.side_of(by, fixture)
    tables = {each.number: each for each in games_at_tables(fixture)}
    if (here := tables.get(sent.line)) is None:
        raise Refused(_("That game has no table of its own. Enter the whole match."), field="line")
    before = {number: _game_on(each.slip) for number, each in tables.items() if each.slip}
    game = sent.game and _checked(sent.game, here, fixture)
    after = {number: its for number, its in (before | {sent.line: game}).items() if its}
    is_same_decider = not (sent.decider and fixture.result) or sent.decider == fixture.result.decider
    if after == before and is_same_decider:
        return SlipReply(Effect.NOTHING, here.table, len(tables) - len(after))
    results.check_current(fixture, sent.revision)
    if here.slip and not sent.replaces:
        message = _("Table %(table)d has a result already: %(score)s. Check it and try again.")
        raise Stale(message % {"table": here.table, "score": here.slip}, revision=fixture.revision)
    reply = None
    if len(after) == len(tables) or len(before) == len(tables):
        card = _card(fixture, after, sent) if game else Card(outcome=Outcome.UNPLAYED)
        whole = Submission(
            fixture.pk, fixture.revision, card, sent.reason, may_omit_reason=sent.may_omit_reason
        )
        reply = correct_tie(submission=whole, undo=undo, by=by)
    fixture.slips.all().delete()
    if len(after) < len(tables):
        revision = reply.result.revision if reply and reply.result else fixture.revision
        Slip.objects.bulk_create(each.as_slip(fixture, revision) for each in after.values())
    if reply is None:
        score = game.as_slip(fixture) if game else _("no result")
        changes.record(Kind.TABLE_ENTERED, fixture, match=fixture, table=here.table, score=score, by=by)
    return SlipReply(Effect.STORED, here.table, len(tables) - len(after), reply, game is None)


def _checked(game: CardGame, here: TableGame, fixture: Fixture) -> CardGame:
    """With only what a slip holds."""
    adds_scores = fixture.card.adds_scores
    game = results.checked_game(
        replace(game, line=here.number), here.line, players=(), may_be_cut_short=adds_scores
    )
    if adds_scores and not game.scores and not game.conceded:
        raise Refused(_("Give the score: here it counts towards the match."), field="home_score")
    return _game_on(game.as_slip(fixture))


def _card(fixture: Fixture, games: dict[int, CardGame], sent: SentSlip) -> Card:
    """A correction keeps the other games whole, and this one's players."""
    stored = {game.line: game for game in Card.of(fixture.latest).games} if fixture.latest else {}
    ours = games[sent.line]
    if was := stored.get(sent.line):
        ours = replace(ours, home_players=was.home_players, away_players=was.away_players)
    whole = games | stored | {sent.line: ours}
    return Card(games=tuple(whole[number] for number in sorted(games)), decider=sent.decider)


def _game_on(slip: Slip) -> CardGame:
    return CardGame(
        line=slip.line,
        home_score=slip.home_score,
        away_score=slip.away_score,
        winner=Side(slip.winner) if slip.winner else None,
        drawn=not slip.winner,
        conceded=slip.is_conceded,
    )
