"""Games of two to four players, outside any fixture."""

from collections.abc import Sequence
from datetime import date

from django.utils.translation import gettext as _

import games
from league.competition.numbers import MAX_SCORE
from league.errors import Refused
from league.models import Appearance, Game, Player
from league.models.changes import Kind
from league.services import changes
from league.services.results.records import Refereed, legal_record, refereed
from league.services.transaction import Actor, write


def record_friendly(
    *,
    players: Sequence[Player],
    played_on: date,
    by: Actor,
    record: str = "",
    rules: str = "",
    scores: Sequence[int] = (),
    winner: int | None = None,
) -> Game:
    """`players` are in seat order. Give a record; or the rule set, with the scores or the winning side."""
    return _record(
        players=players,
        played_on=played_on,
        record=refereed(record),  # before the lock
        rules=rules,
        scores=scores,
        winner=winner,
        by=by,
    )


@write()
def _record(
    *,
    players: Sequence[Player],
    played_on: date,
    record: Refereed,
    rules: str,
    scores: Sequence[int],
    winner: int | None,
    by: Actor,
) -> Game:
    if len(set(players)) < len(players):
        raise Refused(_("The same player is in two seats."), field="players")
    if record:
        _check_record(legal_record(record), len(players), scores)
        table, scores = record.rules, record.scores
    else:
        table = _rules(rules, len(players))
    game = Game.objects.create(
        league=by.league,
        played_on=played_on,
        rules=table.name,
        a_side=table.seats // table.sides,
        scores=list(scores),
        winner=_winner(table, scores, winner),
        record=record,
        hands=list(record.hands),
    )
    Appearance.objects.bulk_create(
        Appearance(game=game, player=player, seat=seat, side=table.side_of(seat))
        for seat, player in enumerate(players)
    )
    changes.record(Kind.FRIENDLY_ADDED, game, game=game, by=by)
    return game


@write()
def remove_friendly(*, game: Game, by: Actor) -> None:
    if game.result_id:
        raise Refused(_("This game is on a match's card. Correct the match instead."))
    if Game.objects.filter(pk=game.pk).delete()[0]:
        changes.record(Kind.FRIENDLY_DELETED, game, game=game, by=by)


def _rules(name: str, seats: int) -> games.Rules:
    if not name:
        raise Refused(_("Choose the game, or paste its record."), field="rules", code="required")
    try:
        return games.rules_for(name, seats)
    except games.BadRules as error:
        raise Refused(str(error), field="rules") from error


def _check_record(record: Refereed, seats: int, scores: Sequence[int]) -> None:
    about = {"seats": record.rules.seats, "score": "–".join(map(str, record.scores))}
    if record.rules.seats != seats:
        raise Refused(_("The record has %(seats)d seats. Choose a player for each.") % about, field="players")
    if not record.is_finished:
        raise Refused(_("The game is not over: it stands at %(score)s.") % about, field="record")
    if scores and tuple(scores) != record.scores:
        raise Refused(_("The referee makes the score %(score)s.") % about, field="scores", code="wrong_score")


def _winner(table: games.Rules, scores: Sequence[int], said: int | None) -> int:
    about = {"sides": table.sides, "most": MAX_SCORE}
    if not scores and said is not None and 0 <= said < table.sides:
        return said
    if len(scores) != table.sides or not all(0 <= score <= MAX_SCORE for score in scores):
        raise Refused(
            _("Give %(sides)d scores, one for each side, from 0 to %(most)s.") % about, field="scores"
        )
    if list(scores).count(max(scores)) > 1:
        raise Refused(_("The top scores are level, so nobody has won yet."), field="scores")
    if said not in (None, scores.index(max(scores))):
        raise Refused(_("The winner does not match the score."), field="winner")
    return scores.index(max(scores))
