"""When two spellings are one name, and when they only might be."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count

LOOK_ALIKES = str.maketrans(
    dict.fromkeys("‘’‚‛`´ʼʹ′", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200c\u200d\ufe0f", "")
)
INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
# Letters whose marks Unicode does not count as accents.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "&": " and ", "'": ""}
)
ACCENTS = re.compile(r"[\u0300-\u036f]")
IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")
WORD = re.compile(r"\d+|[^\W\d_]+")
# As in "Bell (H)", "[2] Bell" and "Bell*".
MARKED = re.compile(r"(?P<name>[^*].*?) ?(?P<mark>\([^()]{1,12}\)|\[[^][]{1,12}\]|[*†]+)")
MARKED_IN_FRONT = re.compile(r"(?P<mark>\([^()]{1,12}\)|\[[^][]{1,12}\]|[*†]+) ?(?P<name>[^*]+)")
# What tells apart the teams of one club.
MARKER = re.compile(r"\d+|[a-z]|[ivx]{2,4}|north|south|east|west|men|women|one|two")


def tidy(name: str) -> str:
    """As it should be shown: single spaces, and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", name)).split())


def storable(text: str) -> str:
    """Without what PostgreSQL refuses, or UTF-8 cannot hold."""
    return UNSTORABLE.sub("", text)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for names that differ only in case, spaces or the kind of apostrophe or dash."""
    return IDLE_SPACE.sub("", _folded(name))


def plain_text(text: str) -> str:
    """What is searched and put in order: the words, with no case, accents or punctuation."""
    letters = ACCENTS.sub("", unicodedata.normalize("NFKD", _folded(text))).translate(PLAIN_LETTERS)
    return re.sub(r"\W+", " ", letters).strip()


plain_name = lru_cache(maxsize=20_000)(plain_text)


@lru_cache(maxsize=4096)
def loose_key(name: str) -> tuple[tuple[str, ...], str]:
    """Also the same whatever the accents and punctuation, and with or without "The"."""
    return _outline(name)


def split_mark(name: str) -> tuple[str, str]:
    """The name without any mark before or after it, and that mark in lower case, without its brackets."""
    found = MARKED.fullmatch(name) or MARKED_IN_FRONT.fullmatch(name)
    return (found["name"], found["mark"].strip("()[] .").lower() or "*") if found else (name, "")


def usual_spellings(names: Iterable[str], key: Callable[[str], str] = name_key) -> dict[str, str]:
    """For each spelling, the most frequent one of the same name. The earliest wins a tie."""
    counts = Counter(names)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    keys = {name: key(name) for name in counts}
    for name, uses in counts.items():
        spellings[keys[name]][tidy(name)] += uses
    return {name: spellings[its_key].most_common(1)[0][0] for name, its_key in keys.items()}


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """For names by id, a label for each: the second Ann Lee is "Ann Lee (2)"."""
    keys = {number: name_key(name) for number, name in names.items()}
    real, used, labels = set(keys.values()), set(), {}
    for number, name in sorted(names.items()):
        label, endings = name, count(2)
        while (key := name_key(label)) in used or (label != name and key in real):
            label = f"{name} ({next(endings)})"
        used.add(key)
        labels[number] = label
    return labels


class KnownNames:
    """Names to look among for one that was mistyped."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._alike: defaultdict[tuple[tuple[str, ...], int], dict[str, list[str]]] = defaultdict(dict)
        self._by_bare_name: defaultdict[str, list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        markers, letters = _outline(name)
        self._alike[markers, len(letters)].setdefault(letters, []).append(name)
        self._by_bare_name[name_key(split_mark(name)[0])].append(name)

    def near_misses(self, name: str) -> list[str]:
        """The known names that `name` may be a slip for, nearest first, and never `name` itself."""
        near = [*self._but_for_a_mark(name), *(known for _, known in sorted(self._within_reach(name)))]
        return [known for known in dict.fromkeys(near) if name_key(known) != name_key(name)]

    def _but_for_a_mark(self, name: str) -> list[str]:
        """Two names with a mark each, such as "Crown (A)" and "Crown (B)", are meant to differ."""
        bare, mark = split_mark(name)
        alike = self._by_bare_name.get(name_key(bare), ())
        return [known for known in alike if not (mark and split_mark(known)[1])]

    def _within_reach(self, name: str) -> Iterator[tuple[float, str]]:
        markers, letters = _outline(name)
        for length in range(len(letters) - 2, len(letters) + 3):
            slips = _slips_allowed(max(length, len(letters)))
            if abs(length - len(letters)) <= slips and (known := self._alike.get((markers, length))):
                for other, distance in _nearest(letters, list(known), slips):
                    yield from ((distance, spelling) for spelling in known[other])


def _nearest(letters: str, choices: list[str], slips: int) -> Iterator[tuple[str, float]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(letters, choices, scorer=OSA.distance, score_cutoff=slips, limit=5)
    return ((choice, distance) for choice, distance, _ in found)


def _slips_allowed(length: int) -> int:
    return 0 if length < 5 else 1 if length < 13 else 2


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", tidy(name).translate(LOOK_ALIKES)).casefold().split())


def _outline(name: str) -> tuple[tuple[str, ...], str]:
    """The markers that must agree, and the other letters, without accents, punctuation or "The"."""
    text = unicodedata.normalize("NFKD", _folded(name).removeprefix("the ").replace("&", " and "))
    words = WORD.findall("".join(c for c in text if c != "'" and not unicodedata.combining(c))) or [text]
    markers = tuple(word.lstrip("0") for word in words if MARKER.fullmatch(word))
    return markers, "".join(word for word in words if not MARKER.fullmatch(word))
