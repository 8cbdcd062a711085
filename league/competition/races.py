"""A match that goes on, at several tables, until one side has a set score."""

from league.competition.cards import CardFormat


def highest_score(card: CardFormat) -> int:
    """A side was one short of winning, and then every table finished the game that it had begun."""
    assert card.first_to
    tables = len(card.lines)
    if card.adds_scores:  # what is added may be hands, one at a time, or points by the dozen
        return card.first_to - 1 + max(tables, card.first_to // 4)
    return card.first_to - 1 + tables * (1 + card.shutout_bonus)


def highest_for_both(card: CardFormat) -> int:
    """Both were one short, and shared those last games. A decider may then take either one further."""
    assert card.first_to
    if card.adds_scores:
        return highest_score(card)
    return card.first_to - 1 + len(card.lines) // 2 * (1 + card.shutout_bonus)


def most_games(card: CardFormat) -> int:
    """In a race that counts games, at all its tables."""
    return 2 * highest_score(card)
