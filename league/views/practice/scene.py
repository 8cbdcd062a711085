"""The practice table as the visitor sees it. Other racks reach the page only once the hand is over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games import Game, Rules
from league.services.practice import VISITOR, Sitting
from league.views.practice.board import (
    Board,
    Score,
    Seat,
    board_of,
    ends_in_words,
    lead_of,
    scores_of,
    side_names,
)
from league.views.practice.choosing import Choosing, choosing
from league.views.practice.commentary import Remark, remarks_on
from league.views.practice.reckoning import Reckoning, pips_held, reckon_position


@dataclass(frozen=True)
class Scene:
    """`news` is the end of the `log`, from the visitor's last move on. Each line is a name and a remark."""

    hand: int
    scores: list[Score]
    boneyard: int | None
    seats: list[Seat]
    board: Board
    ends: str
    log: list[tuple[str, str]]
    news: list[tuple[str, str]]
    choosing: Choosing | None
    reckoning: Reckoning | None
    result: str


def seat_names(rules: Rules) -> list[str]:
    across = _("Partner") if rules.teams else _("North")
    others = {2: [_("Computer")], 3: [_("West"), _("East")], 4: [_("West"), across, _("East")]}
    return [_("You"), *others[rules.seats]]


def scene_of(sitting: Sitting, *, pick: str = "") -> Scene:
    game = sitting.game
    rules, view, names = game.rules, game.view(VISITOR), seat_names(game.rules)
    moves = [seen.move for seen in view.history]
    remarks = remarks_on(moves, (moment.position for moment in sitting.moments))
    own = [index for index, remark in enumerate(remarks) if remark.seat == VISITOR]
    news = remarks[own[-1] if own else 0 :]
    choice = None if game.outcome else choosing(view, pick)
    return Scene(
        hand=sitting.hand,
        scores=scores_of(rules, names, view.scores),
        boneyard=view.drawable if rules.stuck == "draw" else None,
        seats=[_seat(game, seat, name, news) for seat, name in enumerate(names)],
        ends=ends_in_words(view.line),
        board=board_of(
            rules,
            view.line,
            lead=lead_of(moves),
            beats={remark.laid: beat for beat, remark in enumerate(news) if remark.laid},
            is_open=choice is not None,
            offered=choice.offered if choice else None,
        ),
        log=[(names[remark.seat], remark.text) for remark in remarks],
        news=[(names[remark.seat], remark.text) for remark in news],
        choosing=choice,
        reckoning=reckon_position(rules, names, game.position) if game.outcome else None,
        result=_result(game, names),
    )


def _seat(game: Game, seat: int, name: str, news: Sequence[Remark]) -> Seat:
    position = game.position
    said = {beat: remark.brief for beat, remark in enumerate(news) if remark.seat == seat}
    latest = " ".join(list(said.values())[-2:])  # a turn is at most some draws and a tile
    face_down = Seat(name, hidden=position.held[seat], said=latest, beat=max(said, default=0))
    if not game.outcome:
        return face_down
    return replace(face_down, tiles=position.rack(seat), hidden=0, pips=pips_held(position)[seat])


def _result(game: Game, names: Sequence[str]) -> str:
    if game.winner is None:
        return ""
    if game.winner == game.rules.side_of(VISITOR):
        return _("You won the game!")
    return _("%(side)s won the game.") % {"side": side_names(game.rules, names)[game.winner]}
