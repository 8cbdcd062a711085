"""The names of a card's sections, as files write them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from league.sheets.headings import PUB_GAME, squashed
from league.sheets.names import name_key

SHORT_FOR = {
    "dart": "darts",
    "doms": "dominoes",
    "domino": "dominoes",
    "dominos": "dominoes",
    "crib": "cribbage",
}
IS_A_PUB_GAME = re.compile(PUB_GAME)
IS_A_KIND_OF_GAME = re.compile(r"singles?|pairs?|doubles?|triples?|trebles?|fours")
NUMBERED = re.compile(r"(?P<name>\D*?[^\W\d_])[\W_]*(?:(?:game|leg|no)\W*)?(?P<number>\d\d?)", re.IGNORECASE)


@lru_cache(1024)
def section_key(name: str) -> str:
    """The same for "Dominoes" and "doms"."""
    return SHORT_FOR.get(squashed(name)) or name_key(name)


@lru_cache(1024)
def is_pub_game(name: str) -> bool:
    return len(name) < 20 and bool(IS_A_PUB_GAME.fullmatch(squashed(name)))


def are_kinds_of_game(names: Iterable[str]) -> bool:
    """Singles and pairs are set out apart on many a card that is one match all the same."""
    return all(IS_A_KIND_OF_GAME.fullmatch(squashed(name)) for name in names)


@lru_cache(1024)
def split_number(label: str) -> tuple[str, str]:
    """From "Darts 3" to its section and its game. Any other name keeps its number, as "Session 2" does."""
    found = NUMBERED.fullmatch(label[:80])
    is_a_game = found and (is_pub_game(found["name"]) or are_kinds_of_game([found["name"]]))
    return (found["name"], found["number"]) if found and is_a_game else (label, "")
