"""The columns that a list of results has only where its cards need them: games won, and sections."""

from collections.abc import Iterator, Sequence
from typing import Any

from league.competition.cards import CardFormat
from league.competition.matches import Pair, Section, Side
from league.models import Competition, Result
from league.sheets.columns.sections import section_heading
from league.sheets.seasons import heading
from league.sheets.writing import Cell


def has_games_apart(card: CardFormat) -> bool:
    """From its score. Where a match is one game, the games won are only the matches won again."""
    return card.adds_scores and (len(card.lines) > 1 or bool(card.first_to))


class Details:
    def __init__(self, competitions: Sequence[Competition]) -> None:
        cards = [competition.card for competition in competitions]
        sent = Result.objects.filter(counts_for__competition__in=competitions, sections__isnull=False)
        stored: Any = sent.order_by("pk").values_list("sections", flat=True)
        names = [name for card in cards for name in card.sections]
        # A card that was sent may be in sections that its format no longer has.
        self._sections = list(dict.fromkeys([*names, *(each["name"] for its in stored for each in its)]))
        self._has_games = any(map(has_games_apart, cards))

    @property
    def headings(self) -> list[str]:
        measures = ("score", "games") if self._has_games else ("score",)
        return [
            *(heading(f"{side}_games") for side in Side if self._has_games),
            *(section_heading(name, side, m) for name in self._sections for m in measures for side in Side),
        ]

    def of(self, result: Result | None) -> Iterator[Cell]:
        if self._sections or self._has_games:
            for pair in self._pairs(result):
                yield from pair if pair else (None, None)

    def _pairs(self, result: Result | None) -> Iterator[Pair | None]:
        match = result and result.as_match(Side.HOME, Side.AWAY)
        if self._has_games:
            yield _known(match.games) if match else None
        sent: dict[str, Section] = {each.name: each for each in match.sections} if match else {}
        for section in map(sent.get, self._sections):
            yield (section.home_score, section.away_score) if section else None
            if self._has_games:
                yield _known(section.games) if section else None


def _known(games: Pair | None) -> Pair | None:
    return games if games and any(games) else None
