"""Checking one game of a card, and working out from its deepest detail who won."""

from collections.abc import Container
from dataclasses import replace

from django.utils.translation import gettext as _

import games
from league.competition.cards import KINDS, Line
from league.competition.matches import ahead
from league.competition.numbers import MAX_SCORE
from league.errors import Refused
from league.services.results.cards import CardGame, Seat
from league.services.results.records import Refereed, legal_record


def checked_game(
    game: CardGame, line: Line | None, *, players: Container[Seat], may_be_cut_short: bool
) -> CardGame:
    """`line` is None on an open card. `may_be_cut_short` lets a game stand short of its target."""
    _check_players(game, line, players)
    if line:
        game = replace(game, rules=line.rules or line.name, section=line.section, a_side=line.players)
    else:
        named = max(len(game.home_players), len(game.away_players))
        game = replace(game, rules="", section="", a_side=named or None)
    if game.conceded:
        if not game.winner or game.record or game.scores:
            raise Refused(_("A conceded game has a winner, and no score."), field="winner")
        return game
    if game.record:
        game = _refereed(game, line, may_be_cut_short=may_be_cut_short)
    if game.home_score is not None or game.away_score is not None:
        return _scored(game, line.refereed if line else None, may_be_cut_short=may_be_cut_short)
    if bool(game.winner) == game.drawn:
        raise Refused(_("Say who won, or give the score."), field="winner")
    if game.drawn and line and line.refereed and not may_be_cut_short:
        raise Refused(_("A game of %(game)s cannot be drawn.") % {"game": line.title}, field="winner")
    return game


def _record_of(line: Line | None, text: str) -> Refereed:
    """A record that is legal and is a game of this line."""
    if line and not line.refereed:
        message = _("The referee does not know %(game)s. Give the winner or the score.") % {"game": line.name}
        raise Refused(message, field="record")
    record = legal_record(text)
    if line and line.refereed and not record.rules.plays_as(line.refereed):
        about = {"played": describe(record.rules), "wanted": describe(line.refereed)}
        raise Refused(_("The record is of %(played)s, but this game is %(wanted)s.") % about, field="record")
    if record.rules.sides != 2:
        raise Refused(_("A game on a card has two sides."), field="record")
    return record


def describe(rules: games.Rules) -> str:
    options = [f"{key}: {value}" for key, value in rules.changed_options().items() if key != "Target"]
    about = {"game": rules.title, "seats": rules.seats, "target": rules.target}
    return _("%(game)s for %(seats)d, to %(target)d") % about + (
        f" ({', '.join(options)})" if options else ""
    )


def _check_players(game: CardGame, line: Line | None, players: Container[Seat]) -> None:
    seated: set[Seat] = set()
    for field, side in (("home_players", game.home_players), ("away_players", game.away_players)):
        if len(side) > (line.players if line else max(KINDS)):
            raise Refused(_("There are too many players on one side."), field=field)
        for player in side:
            if isinstance(player, int) and player not in players:
                raise Refused(_("There is no player %(id)s in this league.") % {"id": player}, field=field)
            if player in seated:
                raise Refused(_("The same player is in two seats."), field=field)
            seated.add(player)


def _refereed(game: CardGame, line: Line | None, *, may_be_cut_short: bool) -> CardGame:
    record = _record_of(line, game.record)
    home, away = record.scores
    about = {"home": home, "away": away, "target": record.rules.target}
    if not record.is_finished and not may_be_cut_short:
        message = _(
            "The game is not over: it stands at %(home)d–%(away)d of %(target)d. "
            "Finish it, or take its hands out and give just the winner."
        )
        raise Refused(message % about, field="record")
    if game.home_score not in (None, home) or game.away_score not in (None, away):
        raise Refused(
            _("The referee makes the score %(home)d–%(away)d.") % about,
            field="home_score",
            code="wrong_score",
        )
    rules = game.rules or record.rules.name
    return replace(game, rules=rules, home_score=home, away_score=away, record=record)


def _scored(game: CardGame, rules: games.Rules | None, *, may_be_cut_short: bool) -> CardGame:
    for field, score in (("home_score", game.home_score), ("away_score", game.away_score)):
        if score is None:
            raise Refused(_("Give both scores, or neither."), field=field)
        if not 0 <= score <= MAX_SCORE:
            raise Refused(_("A score is from 0 to %(most)s.") % {"most": MAX_SCORE}, field=field)
    home, away = game.scores or (0, 0)
    winner = ahead(home, away)
    if game.winner not in (None, winner) or (game.drawn and winner):
        raise Refused(_("The winner does not match the score."), field="winner")
    if rules:
        about = {"target": rules.target}
        if rules.rule_set.exact_target and max(home, away) > rules.target:
            raise Refused(_("This game ends at exactly %(target)d.") % about, field="home_score")
        if not may_be_cut_short and (max(home, away) < rules.target or not winner):
            message = _(
                "Nobody has won: the game is to %(target)d. Check the score, or give just the winner."
            )
            raise Refused(message % about, field="home_score")
    return replace(game, winner=winner, drawn=not winner and not game.record)
