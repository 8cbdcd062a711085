"""Columns that hold the score in one section of a card, such as "Darts H" and "Darts A"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from league.competition.matches import Side
from league.sheets import cells
from league.sheets.columns.contents import Sample, is_number, is_score
from league.sheets.headings import AWAY, GOALS, HOME, MATCHES, POINTS, squashed
from league.sheets.rows import Row
from league.sheets.scores import PAIR
from league.sheets.section_names import are_kinds_of_game, is_pub_game, section_key, split_number
from league.sheets.tables import Columns

# Given out from left to right. Each column's heading says which section it is of, and which side.
SECTION_FIELDS = tuple(f"section_{number}" for number in range(1, 129))
MOST_COLUMNS = 200

# As Matador writes them, so that a section can have any name.
IN_FULL = re.compile(r"(?P<side>home|away) (?P<measure>score|games): (?P<name>.+)", re.IGNORECASE)
WORD = re.compile(r"[A-Z][a-z]+(?=[A-Z]|\d)|[^\W_]+(?:['’][^\W_]+)?|&")
SIDE_WORDS = {Side.HOME: re.compile(f"{HOME}|h|for"), Side.AWAY: re.compile(f"{AWAY}|a|v|against")}
IDLE_WORD = re.compile(f"{GOALS}|games?|won|legs?|team")
# These come in pairs too, and some even add up to the score. The only name with figures is 5s and 3s.
NO_SECTION = re.compile(
    r"(?!\b[35]['’]?s\b)\d"
    r"|\b(?:half|halb|halftime|ht|ft|full|quarter|period|innings|time|extra|a?et|ot|pen|agg|bonus|handicap"
    rf"|total|overall|odds|rating|rank|seed|elo|id|no|number|{POINTS})\w{{0,6}}\b",
    re.IGNORECASE,
)
NAMED_SCORE = re.compile(r"([^\W\d_][^\d:=,;/|]{0,59}?)[ :=]+([\d½.]+ ?[-–—:] ?[\d½.]*[\d½])[ ,;/|&\n]*")


class Heading(NamedTuple):
    section: str
    side: Side | None = None
    measure: str = "score"
    game: str = ""  # Its number, if the column is of one game and not of the whole section.


def section_heading(section: str, side: Side, measure: str) -> str:
    return f"{side.title()} {measure}: {section}"


@lru_cache(1024)
def read_heading(text: str) -> Heading:
    if found := IN_FULL.fullmatch(text):
        return Heading(found["name"], Side(found["side"].lower()), found["measure"].lower())
    words, side = WORD.findall(text[:100]), None
    while words and IDLE_WORD.fullmatch(squashed(words[-1])):
        words.pop()
    for index in (-1, 0):
        if words and not side:
            side = next((s for s, word in SIDE_WORDS.items() if word.fullmatch(squashed(words[index]))), None)
            if side:
                del words[index]
    name, game = split_number(" ".join(word for word in words if not IDLE_WORD.fullmatch(squashed(word))))
    return Heading(name, side, game=game)


@lru_cache(4096)
def named_scores(cell: str) -> tuple[tuple[str, str], ...]:
    """Each name and score of "Darts: 5-2, Dominoes: 1-4". Nothing if the cell says anything else."""
    if (
        not cell[:1].isalpha()
        or len(cell) > cells.LONGEST_VALUE
        or is_score(cell)
        or NAMED_SCORE.sub("", cell)
    ):
        return ()
    found = tuple((name.strip(), score) for name, score in NAMED_SCORE.findall(cell))
    return () if any(NO_SECTION.search(name) for name, _ in found) else found


def by_section(headings: Sequence[str], columns: Iterable[int]) -> dict[str, Columns]:
    """For each section, its columns as the fields of a row: `score`, or `home_score` and `away_score`."""
    found: dict[str, Columns] = defaultdict(dict)
    spellings: dict[str, str] = {}
    name = ""
    for column in sorted(columns):
        text = headings[column] if column < len(headings) else ""
        if not text and found.get(name) == {"score": column - 1}:  # One heading is merged over the two.
            found[name] = {"home_score": column - 1, "away_score": column}
            continue
        heading = read_heading(text)
        name = spellings.setdefault(section_key(heading.section), heading.section)
        if not heading.side and found[name].keys() == {"score"}:
            found[name] = {"home_score": found[name]["score"], "away_score": column}
        else:
            found[name].setdefault(f"{heading.side}_{heading.measure}" if heading.side else "score", column)
    return found


def section_columns(headings: Sequence[str], sample: Sample, taken: Iterable[int]) -> dict[str, Columns]:
    """Those that may be sections. `are_sections` says whether they are."""
    free = sorted(set(range(min(len(headings) + 1, MOST_COLUMNS))).difference(taken))
    texts = [*headings, ""]
    if in_full := [column for column in free if IN_FULL.fullmatch(texts[column])]:
        return by_section(headings, in_full)
    named = [column for column in free if _may_name_a_section(texts[column])]
    merged = [
        column + 1
        for column in named
        if column + 1 in free and not texts[column + 1] and not read_heading(texts[column]).side
        if sample.holds(column, is_number)
    ]
    found = by_section(headings, named + merged)
    return {name: its for name, its in found.items() if _hold_scores(name, its, sample)}


def _may_name_a_section(text: str) -> bool:
    heading = read_heading(text)
    is_unknown = not MATCHES.knows(text) and not NO_SECTION.search(heading.section)
    is_usual = is_pub_game(heading.section) or are_kinds_of_game([heading.section])
    return bool(heading.section) and not heading.game and (is_usual or is_unknown)


def _hold_scores(name: str, columns: Columns, sample: Sample) -> bool:
    if not any(map(sample.values, columns.values())):  # Nothing has been played yet.
        return is_pub_game(name) and name.lower() != "pool"
    if columns.keys() == {"score"}:
        return bool(sample.scores([columns["score"]])) and (
            is_pub_game(name) or sample.holds(columns["score"], PAIR.fullmatch)
        )
    # A pub game with figures for one side only is still a section, so that its faulty cells are named.
    enough = any if is_pub_game(name) else all
    return len(columns) == 2 and enough(sample.holds(column, is_number) for column in columns.values())


def may_be_of_a_section(heading: str) -> bool:
    """By its side or its game, though it was not read as one."""
    its = read_heading(heading)
    is_other = bool(NO_SECTION.search(re.sub(r"\d", "", its.section)))
    return is_pub_game(its.section) or bool(its.side and its.section and not is_other)


def are_sections(
    found: dict[str, Columns], headings: Sequence[str], total: Columns, sample: Sample
) -> dict[str, Columns]:
    """Pub games are. Other names are if there are several, and they add up to any total."""
    if any(IN_FULL.fullmatch(headings[min(its.values())]) for its in found.values()):
        return found
    games = {name: its for name, its in found.items() if is_pub_game(name)}
    totals = [(row, score) for row in sample.rows if (score := _score(row, total))]
    if not totals:
        return found if len(found) > 1 else games
    agreeing = sum(_sum(row, found.values()) == score for row, score in totals)
    return found if len(found) > 1 and 2 * agreeing > len(totals) else games


def _score(row: Row, columns: Columns) -> list[Decimal]:
    pair = PAIR.fullmatch(cells.simplified(row.cell(columns.get("score"))))
    written = pair.groups() if pair else [row.cell(columns.get(f"{side}_score")) for side in Side]
    figures = [figure for figure in map(cells.number, written) if figure is not None]
    return figures if len(figures) == 2 else []


def _sum(row: Row, sections: Iterable[Columns]) -> list[Decimal]:
    scores = filter(None, (_score(row, columns) for columns in sections))
    return [sum(side, Decimal(0)) for side in zip(*scores, strict=True)]
