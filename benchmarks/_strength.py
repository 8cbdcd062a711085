"""How often each computer player beats a weaker one. It takes many minutes, so it runs only when named."""

import time
from typing import NamedTuple

from games.players.series import Series, rules_for_sides, usable_cores

RULE_SETS = ("matador", "team-matador", "draw", "block")
SEED = 1


class Match(NamedTuple):
    levels: tuple[str, str]
    games: int
    goal: float


MATCHES = (
    Match(("medium", "easy"), 1000, 0.85),
    Match(("hard", "medium"), 400, 0.55),
    Match(("hard", "easy"), 100, 0.90),
)


def main() -> None:
    print(f"Games to the usual target between two sides, seed {SEED}, with 95% intervals")
    for match in MATCHES:
        print("\n{} against {}: {:,} games, goal {:.0%}".format(*match.levels, match.games, match.goal))
        for name in RULE_SETS:
            print(f"{name:<14}{_result(name, match)}", flush=True)


def _result(name: str, match: Match) -> str:
    start = time.monotonic()
    *_, tally = Series(rules_for_sides(name, 2, {}), match.levels, SEED).play(match.games, usable_cores())
    rate, (low, high) = tally.wins[0] / tally.games, tally.interval(0)
    verdict = "met" if rate >= match.goal else "missed"
    return f"{rate:>7.1%}  {low:.1%} to {high:>6.1%}  {verdict:<6}{time.monotonic() - start:>6,.0f} s"


if __name__ == "__main__":
    main()
