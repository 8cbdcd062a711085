"""Small pieces of English for messages."""

from collections.abc import Iterable

SEATS = "ABCD"

_LONGEST_QUOTE = 40


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def one_line(text: str) -> str:
    """Without line breaks, or anything else that a terminal or a database would act on or refuse."""
    if not text.isprintable():
        text = "".join(" " if _is_control(character) else character for character in text)
    return " ".join(text.split())


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"


def shortened(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"
