"""Games against the computer, and records pasted in to be replayed.

Neither belongs to a league, so there is no author and no league's lock. Each write is one statement, made
after the computer has done its thinking.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random
from typing import TypeVar

from django.utils import timezone
from django.utils.translation import gettext as _

import games
from league.errors import Refused
from league.models import PastedRecord, PracticeGame

VISITOR = 0
NEXT_HAND = "Hand"

KEPT_FOR = timedelta(days=7)
IN_USE_FOR = timedelta(minutes=15)
MAX_GAMES = 5000
MAX_RECORDS = 300  # each may be a megabyte

Row = TypeVar("Row", PracticeGame, PastedRecord)


@dataclass(frozen=True)
class Sitting:
    """A practice game worked out from its seed. `moments` are this hand's deal and what each move made."""

    seed: str
    hand: int
    moments: tuple[games.Game, ...]
    moves: tuple[str, ...] = ()

    @property
    def game(self) -> games.Game:
        return self.moments[-1]

    def after(self, written: str) -> "Sitting":
        """Raises `Refused`, in words that give away no tile."""
        game, moves = self.game, (*self.moves, written)
        if written == NEXT_HAND and game.turn is None and game.winner is None:
            dealt = game.next_hand(_shuffler(self.seed, self.hand + 1))
            return Sitting(self.seed, self.hand + 1, (dealt,), moves)
        for move in game.legal_moves():
            if str(move) == written:
                return replace(self, moments=(*self.moments, game.play(move)), moves=moves)
        raise Refused(_("That move is not allowed now. The game stands as it was."), code="illegal")


def start_game(*, rules: games.Rules, level: str) -> PracticeGame:
    _make_room(PracticeGame, MAX_GAMES)
    row = PracticeGame(
        rule_set=rules.name, seats=rules.seats, target=rules.target, level=level, seed=secrets.token_hex(16)
    )
    row.moves = _computer_replies(resume(row), level).moves
    row.save()
    return row


def resume(row: PracticeGame) -> Sitting:
    """Nothing is thought out again: the computer's moves are stored with the visitor's."""
    sitting = Sitting(row.seed, 1, (games.deal(row.rules, _shuffler(row.seed, 1)),))
    for written in row.moves:
        sitting = sitting.after(written)
    return sitting


def make_move(*, row: PracticeGame, move: str, revision: int) -> Sitting:
    """The visitor's move, or `NEXT_HAND`, and the replies to it. A draw goes on until a tile fits."""
    stale = Refused(_("The game had already moved on. This is how it stands now."), code="stale")
    if revision != row.revision:
        raise stale
    sitting = resume(row).after(move)
    while move == str(games.Draw(VISITOR)) and sitting.game.legal_moves() == (games.Draw(VISITOR),):
        sitting = sitting.after(move)
    sitting = _computer_replies(sitting, row.level)
    unchanged = PracticeGame.objects.filter(pk=row.pk, revision=revision)
    if not unchanged.update(moves=sitting.moves, revision=revision + 1, used_at=timezone.now()):
        raise stale
    row.moves, row.revision = sitting.moves, revision + 1
    return sitting


def keep_record(*, content: bytes) -> PastedRecord:
    _make_room(PastedRecord, MAX_RECORDS)
    return PastedRecord.objects.create(content=content)


def clear_abandoned() -> None:
    """For the sweep. It writes nothing unless there is something to clear."""
    kinds: Iterable[type[PracticeGame | PastedRecord]] = (PracticeGame, PastedRecord)
    for kind in kinds:
        abandoned = kind.objects.filter(used_at__lt=timezone.now() - KEPT_FOR)
        if abandoned.exists():
            abandoned.delete()


def _make_room(kind: type[Row], limit: int) -> None:
    """The longest idle make way, but a flood of newcomers never ends a game that is being played."""
    clear_abandoned()
    excess = kind.objects.count() - limit + 1
    if excess <= 0:
        return
    idle = kind.objects.filter(used_at__lt=timezone.now() - IN_USE_FOR).order_by("used_at")
    cleared, _kinds = idle.filter(pk__in=list(idle.values_list("pk", flat=True)[:excess])).delete()
    if cleared < excess:
        raise Refused(_("Every table is taken just now. Try again in a few minutes."), code="full")


def _shuffler(seed: str, hand: int) -> Random:
    return Random(f"{seed} hand {hand}")


def _computer_replies(sitting: Sitting, level: str) -> Sitting:
    rng = Random(f"{sitting.seed} move {len(sitting.moves)}")
    while (seat := sitting.game.turn) is not None and seat != VISITOR:
        sitting = sitting.after(str(games.LEVELS[level](sitting.game.view(seat), rng)))
    return sitting
