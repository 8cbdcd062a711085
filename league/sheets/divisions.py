"""The names of divisions, and of what is not the league at all."""

import re
from functools import lru_cache

from league.sheets.names import name_key, plain_text

DIVISION_CAPTION = re.compile(
    r"(?:div(?:isi[oó]n)?\.?|group|grupo|section|pool)"
    r" +(?:\d+[a-z]?|[a-z]|[ivx]+|one|two|three|four|five|six)"
    r"|(?:premier|first|second|third|fourth|fifth|\d\w\w|north|south|east|west) +(?:division|section)"
    r"|(?:primera|segunda|tercera|cuarta|quinta|\d\.?ª) +divisi[oó]n",
    re.IGNORECASE,
)
THE_WORD_DIVISION = re.compile(r"the|div|division|divisao|divisione|divisie")
NUMBERS = (
    "one first i primera",
    "two second ii segunda",
    "three third iii tercera",
    "four fourth iv cuarta",
    "five fifth v quinta",
    "six sixth vi",
    "seven seventh vii",
    "eight eighth viii",
    "nine ninth ix",
    "ten tenth x",
)
FIGURES = {word: str(figure) for figure, words in enumerate(NUMBERS, 1) for word in words.split()}
WORD = re.compile(r"0*(\d+)(?:st|nd|rd|th)?|([^\W\d]+)")

CUP_OR_FRIENDLY = (
    r"cups?|trophy|shield|plate|knock ?outs?|k ?o|friendl(?:y|ies)|exhibition|pre ?season|practice"
    r"|copa|taca|coppa|coupe|\w*pokal|beker|amistosos?|amichevole|amical|freundschaft\w*|testspiel"
)
SAYS_ASIDE = re.compile(rf"\b(?:{CUP_OR_FRIENDLY})\b")
IS_ASIDE = re.compile(
    rf"(?P<title>(?:\w+ ){{0,2}}?)(?:(?:{CUP_OR_FRIENDLY}) )*(?:{CUP_OR_FRIENDLY})"
    r"(?: (?:match|game|tie|result|fixture)e?s?| (?:round |r)?\d+|(?: \w+)? ?finals?)?"
)
IS_A_SENTENCE = re.compile(r"\b(?:no|not|for|to|of|in|due|\w+ the)\b")
ENDS_AS_A_DIVISION = re.compile(r"\b(?:div|division|league)(?: \w| \d+| one| two| three)?$")
THE_LEAGUE = re.compile(r"l|lge?|league(?: match| game)?|liga|regular(?: season)?|championnat|campionato")


@lru_cache(1024)
def division_key(name: str) -> str:
    """The same for "Division 1", "Div. One", "1st Division" and "1"."""
    name = re.sub(r"(?i)^d ?(?=\d)|(?<=\d)\.?ª", "", name)
    words = (figure or FIGURES.get(word, word) for figure, word in WORD.findall(plain_text(name)))
    return " ".join(word for word in words if not THE_WORD_DIVISION.fullmatch(word)) or name_key(name)


@lru_cache(1024)
def says_aside(cell: str) -> bool:
    """Whether a match's kind, division or round makes it a cup tie or a friendly."""
    words = plain_text(cell)
    return bool(SAYS_ASIDE.search(words)) and not ENDS_AS_A_DIVISION.search(words)


@lru_cache(1024)
def is_aside(cell: str) -> bool:
    """The same of a note or a caption, which must say nothing else."""
    found = IS_ASIDE.fullmatch(plain_text(cell)) if len(cell) < 60 else None
    return found is not None and not IS_A_SENTENCE.search(found["title"])


@lru_cache(1024)
def is_the_league(cell: str) -> bool:
    return bool(THE_LEAGUE.fullmatch(plain_text(cell)))
