"""A whole record as it was written, before any of it is judged."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from games.faults import Fault, Illegal
from games.reading.grammar import canonical_moves, read_statement, unreadable
from games.reading.header import HEADER_LINE, Header, WrittenScore, given_twice, is_score, read_score
from games.reading.text import lines_of, text_of
from games.record import MAX_HANDS
from games.rules import Rules
from games.statements import Statement
from games.translation import gettext as _
from games.words import SEATS, quoted

_NEW_HAND = re.compile(r"hand\s*+(?:[0-9]{1,9}\s*+)?:?", re.IGNORECASE)


class WrittenHand(NamedTuple):
    line: int
    statements: list[Statement]
    lines: list[int]
    """The line of each statement."""


@dataclass
class Transcript:
    """Reading stops at a `fault`. What came before is kept, as it may hold an earlier one."""

    rules: Rules | None = None
    names: tuple[str, ...] = ()
    hands: list[WrittenHand] = field(default_factory=list)
    score: WrittenScore | None = None
    fault: Fault | None = None
    guessed_encoding: str | None = None


def read(source: str | bytes, encoding: str | None = None) -> Transcript:
    transcript = Transcript()
    try:
        text, transcript.guessed_encoding = text_of(source, encoding)
        lines = lines_of(text)
        _read_hands(transcript, lines, start=_read_header(transcript, lines))
    except Illegal as illegal:
        transcript.fault = Fault(illegal.code, len(transcript.hands) or None, illegal.line, illegal.message)
        if len(transcript.hands) > MAX_HANDS:
            transcript.hands.clear()
    return transcript


def rules_in(canonical: str) -> Rules:
    """From the header of a legal record in its canonical form. Its hands are not read."""
    transcript = read(canonical.partition("\n\n")[0])
    if transcript.rules is None:
        raise ValueError(str(transcript.fault))
    return transcript.rules


def _read_header(transcript: Transcript, lines: list[str]) -> int:
    """Returns how many lines the header takes."""
    header, taken = Header(), 0
    for number, text in enumerate(map(str.strip, lines), start=1):
        if found := HEADER_LINE.match(text):
            if is_score(found[1]):
                _set_score(transcript, found[2], number)
            else:
                header.add(found[1], found[2], number)
        elif statements := _split(text):
            if _NEW_HAND.fullmatch(statements[0]):
                break
            raise _before_first_hand(statements[0], number)
        taken = number
    transcript.rules, transcript.names = header.close()
    return taken


def _read_hands(transcript: Transcript, lines: list[str], start: int) -> None:
    """Most lines are one move in its canonical spelling, and those are looked up, not parsed."""
    seats, hands = len(transcript.names), transcript.hands
    moves = canonical_moves(seats)
    statements: list[Statement] = []
    numbers: list[int] = []
    rest = enumerate(lines[start:], start=start + 1)
    for number, line in rest:
        if move := moves.get(line):
            statements.append(move)
            numbers.append(number)
            continue
        texts = _split(line)
        for index, text in enumerate(texts):
            if statement := moves.get(text) or read_statement(text, seats, number):
                statements.append(statement)
                numbers.append(number)
            elif _NEW_HAND.fullmatch(text):
                hands.append(WrittenHand(number, statements := [], numbers := []))
                if len(hands) > MAX_HANDS:
                    message = _("A record may have %(most)s hands at most.") % {"most": MAX_HANDS}
                    raise Illegal("syntax", message, number)
            else:
                _read_last_line(transcript, text, number)
                _check_nothing_follows([(number, ";".join(texts[index + 1 :])), *rest])


def _check_nothing_follows(lines: list[tuple[int, str]]) -> None:
    for number, line in lines:
        if _split(line):
            raise Illegal("syntax", _("Nothing may follow the Score line."), number)


def _split(line: str) -> list[str]:
    if "#" not in line and ";" not in line:
        return [text] if (text := line.strip()) else []
    return [text for part in line.partition("#")[0].split(";") if (text := part.strip())]


def _read_last_line(transcript: Transcript, text: str, line: int) -> None:
    found = HEADER_LINE.match(text)
    if not found:
        raise unreadable(text, line)
    if not is_score(found[1]):
        message = _("%(text)s looks like a header line, and those go before the first hand.")
        raise Illegal("syntax", message % {"text": quoted(text)}, line)
    _set_score(transcript, found[2], line)


def _set_score(transcript: Transcript, value: str, line: int) -> None:
    if transcript.score:
        raise given_twice("Score", transcript.score.line, line)
    transcript.score = read_score(value, line)


def _before_first_hand(text: str, line: int) -> Illegal:
    if read_statement(text, len(SEATS), line):
        message = _("%(text)s is not in a hand. Put a line “Hand” before it.")
    else:
        message = _("%(text)s cannot be read. A header line is like “Rules: matador” or “A: Ann”.")
    return Illegal("syntax", message % {"text": quoted(text)}, line)
