from decimal import Decimal

from league.competition.matches import Match, Outcome


def results(*lines):
    """Matches written as "A 5-4 B", "A v B" (not played yet) or "A bye"."""
    return [match(*line.split()) for line in lines]


def match(home, score, away=None):
    if score == "bye":
        return Match(home, None)
    if score == "v":
        return Match(home, away, outcome=Outcome.UNPLAYED)
    return Match(home, away, *map(Decimal, score.split("-")))
