import codecs
from random import Random

import pytest

import games
from tests.games.notation import written

CANONICAL = """\
Rules: five-up-matador
Round up: yes
A: Zoë
B: Team #1; reserves

Hand 1
scored A 10
out B
pips A 12

Hand 2
A 6-4
B R3-2
A draw
A draw 5-5
A R5-5

Score: 20 15
"""
TYPED = """\
# Tuesday; table 2
  RULES :  Five Up Matador
b:Team #1; reserves
ROUND-UP: Yes
Target: 100
a :   Zoë

hand;scored  a 10 ; OUT b;; Pips A 12  # late start
\tHand 2:
a 6|4 ;b r 2 : 3
A  DRAW;A draw 5/5
A\u00a05–5
score: 20, 15
"""


def test_a_record_is_read_as_people_type_it_and_written_in_one_form():
    assert games.replay(TYPED).record.text() == CANONICAL


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_a_file_is_read_however_it_was_saved(mark, encoding, newline):
    assert games.replay(mark + TYPED.replace("\n", newline).encode(encoding)).record.text() == CANONICAL


def test_the_canonical_form_sorts_racks_and_writes_every_pass_but_those_of_the_block():
    hand = "deal B 4-4 5-5 1-0; deal A 2-6 6-6 3-3; A 6-6; A 2-6; B pass; A pass"
    text = games.replay(written("block", hand, tiles=3)).record.text()
    assert text.endswith("deal A 6-6 6-2 3-3\ndeal B 5-5 4-4 1-0\nA 6-6\nB pass\nA R6-2\n")


def test_names_can_be_taken_out_and_put_back():
    record = games.replay(CANONICAL).record
    nameless = games.replay(record.without_names().text())
    assert "\nA:\nB:\n" in record.without_names().text()
    assert (nameless.names, nameless.side_names) == (("", ""), ("A", "B"))
    assert nameless.record.with_names(["Zoë", "Team #1; reserves"]) == record
    with pytest.raises(ValueError, match="2 seats, not 1"):
        record.with_names(["Zoë"])


def test_a_name_cannot_add_a_line_to_a_record():
    record = games.replay(CANONICAL).record.with_names(["Ann\nTarget: 5", "Ben\x00\x1b\ud800"])
    assert games.replay(record.text()).names == ("Ann Target: 5", "Ben")


def test_seats_with_the_same_name_are_told_apart():
    assert games.replay("Rules: block\nA: Jo\nB: Jo").side_names == ("Jo (A)", "Jo (B)")


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "bad_rules", None),
        ("A: Ann\nB: Ben", "bad_rules", None),
        ("Rules: block", "bad_rules", 1),
        ("Rules: picador\nwhat?", "bad_rules", 1),
        ("Rules: matador\nA:\nC:", "bad_rules", 3),
        ("Rules: matador\nA:\nB:\nC:\nD:\nE:", "bad_rules", 6),
        ("Rules: block\nA:\nA:", "syntax", 3),
        ("Rules: block\nA:\nB:\nA 6-4", "syntax", 4),
        ("Rules: block\nA:\nB:\nHand\nTarget: 50", "syntax", 5),
        ("Rules: block\nA:\nB:\nHand\nScore: 0 0\nA 6-4", "syntax", 6),
        ("Rules: block\nA:\nB:\nScore: 0 0\nHand\nScore: 0 0", "syntax", 6),
        ("Rules: block\nA:\nB:\nScore: lots", "syntax", 4),
        ("Rules: block\nA:\nB:\nScore: 0", "wrong_score", 4),
        ("Rules: block\nA:\nB:\nScore:" + " 0" * 5000, "wrong_score", 4),
        ("Rules: block\nA:\nB:\nHand\nout A\npips B -3", "syntax", 6),
        ("Rules: block\nA:\nB:\nHand\nout A\npips B " + "9" * 5000, "syntax", 6),
        ("Rules: block\nA: \x0c\u2028\nB:\nHand\nA ٦-٤", "syntax", 5),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_fault_in_the_writing_is_reported_at_its_line(text, code, line):
    error = games.replay(text).error
    assert (error.code, error.line) == (code, line)
    assert len(error.message) < 300


def test_a_record_may_have_a_megabyte_and_no_more():
    full = (written("block") + "#").ljust(games.MAX_BYTES, "x")
    assert games.replay(full).valid
    for longer in (full + "x", full[:-1] + "é", full.encode() + b"x"):
        assert "larger than 1 MB" in games.replay(longer).error.message


def test_a_record_may_have_five_hundred_hands_and_past_that_none_is_refereed():
    tie = "blocked; pips A 4; pips B 4"
    assert len(games.replay(written("matador", *[tie] * 500)).record.hands) == 500
    verdict = games.replay(written("matador", "A 9-9", *[tie] * 500))
    assert (verdict.error.code, verdict.hands) == ("syntax", ())


def test_any_bytes_give_a_verdict():
    rng = Random(5)
    for _ in range(500):
        start = rng.choice(
            [b"", b"\0", codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE, written("draw", "").encode()]
        )
        error = games.replay(start + rng.randbytes(40) + b"\n?").error
        assert error.code in ("syntax", "bad_rules")
        assert error.message.encode()


def test_a_workbook_is_named_as_no_text_file():
    assert "not a text file" in str(games.replay(b"PK\x03\x04\x14\x00: x").error)


def test_a_guess_at_the_encoding_is_named_and_can_be_overruled():
    record = "Rules: block\nA: José\nB: Paweł\nHand\nblocked; pips A 3; pips B 5\n"
    assert games.replay(record.encode()).guessed_encoding is None
    assert games.replay(record.encode("cp1250")).guessed_encoding == "cp1252"
    assert games.replay(record.encode("cp1250"), encoding="cp1250").names == ("José", "Paweł")
    assert "no encoding called" in games.replay(record.encode(), encoding="klingon").error.message
