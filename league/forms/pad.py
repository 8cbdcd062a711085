"""What the score pad must know of a game's rules, to check a hand when there is no signal."""

import json

import games
from games.outcomes import seats_that_count
from games.referee.sheet import most_pips
from games.words import SEATS


def pad_for(rules: games.Rules) -> str:
    """As JSON. `counted` has, for each way that a hand can end, the seats whose pips the score needs."""
    endings: dict[str, int | None] = {SEATS[seat]: seat for seat in range(rules.seats)}
    endings |= {} if rules.blind else {"blocked": None}
    counted = {name: [SEATS[seat] for seat in seats_that_count(rules, out)] for name, out in endings.items()}
    return json.dumps(
        {
            "header": games.Record(rules, ("",) * rules.seats).text(),
            "scoresInPlay": rules.in_play is not None,
            "counted": counted,
            "mostPips": [most_pips(rules, racks) for racks in range(1, rules.seats + 1)],
        }
    )
