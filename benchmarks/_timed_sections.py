"""The measurements of `sections`, made inside an install by `matador shell`."""

from dataclasses import replace
from functools import partial
from statistics import mean
from typing import Any

from benchmarks._leagues import NINE_PAIRS, before_the_night, history
from benchmarks._timed_ageing import CLIENT, WEEKS, cpu, send_card
from league import threads

LINES = (replace(line, section=f"Section {n // 3 + 1}") for n, line in enumerate(NINE_PAIRS.lines))
FORMATS = {"plain": NINE_PAIRS, "sections": replace(NINE_PAIRS, lines=tuple(LINES))}


def measure() -> None:
    nights = [before_the_night(slug, history(slug, 1, WEEKS, card)) for slug, card in FORMATS.items()]
    threads.finish_due_work()
    # Turn about, so that a noisy moment costs both the same.
    pairs = [
        [cpu(partial(_card_and_tables, slug, match)) for slug, match in zip(FORMATS, both, strict=True)]
        for both in zip(*(night["matches"] for night in nights), strict=True)
    ]
    plain, in_sections = (1000 * mean(column) for column in zip(*pairs[1:], strict=True))
    print(f"Nine games sent and confirmed, and every table read: the mean CPU time of {len(pairs) - 1}")
    print(f"  plain {plain:.0f} ms, in three sections {in_sections:.0f} ms: {in_sections / plain:.2f} times")


def _card_and_tables(slug: str, match: dict[str, Any]) -> None:
    send_card(slug, match)
    path = f"/api/v1/leagues/{slug}/competitions/{match['competition']}/standings/"
    for section in ("", *FORMATS[slug].sections):
        table = CLIENT.get(path, {"section": section}, headers={"Host": "localhost"}).json()
        assert table["rows"]
        assert not table["stale"]
