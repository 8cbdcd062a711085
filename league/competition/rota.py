"""Which places in a side's line-up usually play in which games."""

from collections import Counter

from league.competition.cards import CardFormat
from league.competition.matches import Side


def line_up_size(card: CardFormat) -> int:
    """As stated; or else as small as its limits allow; or, with no limits, a player for every seat."""
    has_limits = card.max_appearances or card.limits
    return card.team_size or (card.fewest_players if has_limits else card.seats)


def _regulars(card: CardFormat) -> int:
    """A team of eight for three pairs is six and two substitutes: eight cannot share the games evenly."""
    size, fewest = line_up_size(card), card.fewest_players
    has_limits = card.max_appearances or card.limits
    is_uneven = size < card.seats and card.seats % size
    return fewest if has_limits and is_uneven and card.seats % fewest == 0 else size


def rota(card: CardFormat, side: Side) -> list[tuple[int, ...]]:
    """For each line, its places, from 0. Any that no line has are the substitutes'.

    Players take their turns in order. Where the card is square, as with three pairs and nine games, the
    away side moves on one table each time round, so that all play all.
    """
    size, kinds = _regulars(card), {line.players for line in card.lines}
    tables = size // min(kinds) if len(kinds) == 1 else 0
    moves_on = side is Side.AWAY and len(card.lines) == tables**2
    places, taken = [], 0
    for index, line in enumerate(card.lines):
        shift = line.players * (index // tables) if moves_on else 0
        places.append(tuple((taken + shift + seat) % size for seat in range(line.players)))
        taken += line.players
    return _within_limits(card, size) if card.limits and not _keeps_limits(card, places) else places


def _keeps_limits(card: CardFormat, places: list[tuple[int, ...]]) -> bool:
    turns = Counter(
        (line.section, line.players, place)
        for line, seats in zip(card.lines, places, strict=True)
        for place in seats
    )
    return all(
        count <= card.limits.get(players, count) for (_section, players, _place), count in turns.items()
    )


def _within_limits(card: CardFormat, size: int) -> list[tuple[int, ...]]:
    """For a card that mixes its kinds of game up: deal out all of one kind, and then the next."""
    places, taken = {}, 0
    for index, line in sorted(enumerate(card.lines), key=lambda each: (each[1].section, each[1].players)):
        places[index] = tuple((taken + seat) % size for seat in range(line.players))
        taken += line.players
    return [places[index] for index in sorted(places)]
