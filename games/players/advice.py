"""The known advice on how to play, each piece a small rule that measures one merit of a choice."""

from collections.abc import Callable
from math import fsum, inf
from typing import NamedTuple

from games.players.choices import Choice
from games.players.knowledge import Knowledge
from games.players.playout import playouts_for, tips
from games.players.stakes import pips_count, point_worth
from games.tiles import TileSet, pips_in
from games.translation import gettext_noop


def win_the_game(known: Knowledge, choice: Choice) -> float:
    return max(choice.scores) >= known.view.rules.target > max(known.view.scores)


def take_points(known: Knowledge, choice: Choice) -> float:
    return (sum(choice.scores) - sum(known.view.scores)) * point_worth(known.view.rules)


def give_no_points(known: Knowledge, choice: Choice) -> float:
    """Less than nothing, by what the next opponent can expect from its best reply."""
    rules = known.view.rules
    if not rules.in_play:
        return 0
    scoring = playouts_for(rules).scoring_tiles(known.unseen, tips(choice.line))
    expected, better, chance = 0.0, 0, 1.0
    for points in sorted(scoring, reverse=True):
        better |= scoring[points]
        before, chance = chance, known.chance_of_none(known.opponent, better)
        expected += points * (before - chance)
    return -expected * point_worth(rules)


def shed_heavy_tiles(known: Knowledge, choice: Choice) -> float:
    return choice.play.tile.pips if pips_count(known.view.rules) else 0


def shed_doubles(known: Knowledge, choice: Choice) -> float:
    tile = choice.play.tile
    return tile.is_double and not tile.bit & known.view.rules.join.matadors


def keep_a_spread(known: Knowledge, choice: Choice) -> float:
    """The share of the numbers that the rack could still answer without a matador."""
    fits, rack = known.view.rules.join.fits, _plain(known, choice.rack)
    return sum(bool(rack & fitting) for fitting in fits) / len(fits)


def keep_a_run(known: Knowledge, choice: Choice) -> float:
    """Each end that the rack could follow counts, and a second tile for it counts half."""
    fits, rack = known.view.rules.join.fits, _plain(known, choice.rack)
    return fsum((0, 1, 1.5)[min(2, (rack & fits[end]).bit_count())] for end in set(choice.ends))


def count_the_tiles(known: Knowledge, choice: Choice) -> float:
    return _cost_of_being_stuck(known, choice) * known.chance_by_counting(known.opponent, choice.fitting)


def steer_to_weak_numbers(known: Knowledge, choice: Choice) -> float:
    """How much likelier the next opponent is to be stuck, given what it drew or passed on, and who led."""
    seat, tiles = known.opponent, choice.fitting
    likelier = known.chance_of_none(seat, tiles) - known.chance_by_counting(seat, tiles)
    return _cost_of_being_stuck(known, choice) * likelier


def make_both_ends_the_same(known: Knowledge, choice: Choice) -> float:
    left, right = choice.ends
    return left == right and bool(choice.rack & choice.fitting)


def keep_matadors(known: Knowledge, choice: Choice) -> float:
    matadors = known.view.rules.join.matadors
    return bool(choice.rack & matadors and not choice.play.tile.bit & matadors)


def open_a_blank(known: Knowledge, choice: Choice) -> float:
    """For each blank end, how much likelier this seat is to hold a matador than the next opponent."""
    matadors = known.view.rules.join.matadors
    if not matadors or known.view.rules.blind:
        return 0
    theirs = 1 - known.chance_of_none(known.opponent, matadors)
    return choice.ends.count(0) * (bool(choice.rack & matadors) - theirs)


def let_partner_play(known: Knowledge, choice: Choice) -> float:
    if known.partner is None or known.view.rules.blind:
        return 0
    return 1 - known.chance_of_none(known.partner, choice.fitting)


def block_when_lighter(known: Knowledge, choice: Choice) -> float:
    """On a line that nobody can play on, the pips by which this side expects to be the lightest."""
    view, rules = known.view, known.view.rules
    if choice.fitting & (choice.rack | known.unseen) or rules.blind or not rules.blocked_award:
        return 0
    average = pips_in(known.unseen) / known.unseen.bit_count()
    pips = [0.0] * rules.sides
    for seat, places in enumerate(known.places):
        draws = view.drawable if seat == known.opponent else 0
        pips[rules.side_of(seat)] += (len(places) + draws) * average
    own = pips.pop(rules.side_of(view.seat)) + pips_in(choice.rack)
    return min(pips) - own


def spare_them_discards(known: Knowledge, choice: Choice) -> float:
    """In Blind a tile that does not fit is thrown away, which brings its seat nearer to going out."""
    if not known.view.rules.blind:
        return 0
    return (known.unseen & choice.fitting).bit_count() / known.unseen.bit_count()


def _plain(known: Knowledge, tiles: TileSet) -> TileSet:
    return tiles & ~known.view.rules.join.matadors


def _cost_of_being_stuck(known: Knowledge, choice: Choice) -> float:
    """A turn, or if more the tiles that would be drawn before one fitted."""
    if known.view.rules.blind:
        return 0
    draws = (known.unseen.bit_count() + 1) / ((known.unseen & choice.fitting).bit_count() + 1)
    return max(1, min(draws, known.view.drawable) / 2)


class Advice(NamedTuple):
    """A rule, the pips that one unit of its merit is worth, and how a hint puts it."""

    merit: Callable[[Knowledge, Choice], float]
    weight: float
    reason: str
    holds_above: float = 0
    """The merit that a choice must pass for the reason to be true of it."""


ADVICE = (
    Advice(win_the_game, 1000, gettext_noop("It scores the points that win the game.")),
    Advice(take_points, 1, gettext_noop("It scores points straight away.")),
    Advice(give_no_points, 0.6, gettext_noop("It leaves your opponent less to score in reply."), -inf),
    Advice(
        shed_heavy_tiles,
        0.6,
        gettext_noop("It sheds a heavy tile, which would count against you at the end."),
        5,
    ),
    Advice(
        shed_doubles, 2, gettext_noop("It gets rid of a double, which is the hardest kind of tile to place.")
    ),
    Advice(
        keep_a_spread,
        6,
        gettext_noop("It keeps a spread of numbers in your rack, so you are less likely to be stuck."),
    ),
    Advice(keep_a_run, 0.7, gettext_noop("It leaves an end that you can play on again.")),
    Advice(
        count_the_tiles, 8, gettext_noop("Few of the tiles that you have not seen will fit these ends."), 0.15
    ),
    Advice(
        steer_to_weak_numbers,
        7,
        gettext_noop(
            "Going by the lead, draws and passes so far, your opponent is short of what these ends need."
        ),
        0.05,
    ),
    Advice(
        make_both_ends_the_same,
        1,
        gettext_noop("It makes both ends the same, on a number that you can follow."),
    ),
    Advice(keep_matadors, 10, gettext_noop("It keeps a matador in your rack for when nothing else fits.")),
    Advice(
        open_a_blank,
        2,
        gettext_noop(
            "It leaves a blank, which takes only a matador: you hold one, and your opponent may not."
        ),
    ),
    Advice(
        let_partner_play,
        5,
        gettext_noop("It leaves ends that your partner is likelier to be able to play on."),
    ),
    Advice(
        block_when_lighter,
        0.6,
        gettext_noop("It blocks the hand while your side seems to hold the fewest pips."),
    ),
    Advice(
        spare_them_discards,
        16,
        gettext_noop("It leaves ends that many tiles fit, so your opponent should discard fewer."),
    ),
)
