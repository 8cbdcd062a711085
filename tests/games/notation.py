"""Short ways to write a record in a test."""

import games

NAMES = ("Ann", "Ben", "Cy", "Di")


def written(rules, *hands, seats=None, **options):
    """Each hand is one line of statements. Options are keywords: `five_up="yes"`."""
    seats = seats or min(games.RULE_SETS[rules].seats)
    header = [f"{key.replace('_', ' ').capitalize()}: {value}" for key, value in options.items()]
    header += [f"{seat}: {name}" for seat, name in zip("ABCD"[:seats], NAMES, strict=False)]
    return "\n".join([f"Rules: {rules}", *header, *(f"Hand\n{hand}" for hand in hands)]) + "\n"


def dealt(*racks):
    return "".join(f"deal {seat} {rack}; " for seat, rack in zip("ABCD", racks, strict=False))


def judged(rules, *hands, **options):
    """The verdict. The `Tiles` option follows from the first deal line, so that racks can be short."""
    if hands and hands[0].startswith("deal") and "blind" not in rules:
        options.setdefault("tiles", len(hands[0].split(";")[0].split()) - 2)
    return games.replay(written(rules, *hands, **options))


def valid(rules, *hands, **options):
    verdict = judged(rules, *hands, **options)
    assert verdict.error is None
    return verdict


def scores(rules, *hands, **options):
    return valid(rules, *hands, **options).scores


def ends(rules, *hands, **options):
    return [hand.end for hand in valid(rules, *hands, **options).hands]


def open_ends(rules, hand, **options):
    return valid(rules, hand, **options).hands[0].closing.ends


def code(rules, *hands, **options):
    """The error's code, or None for a valid record."""
    error = judged(rules, *hands, **options).error
    return error and error.code


def message(rules, *hands, **options):
    return judged(rules, *hands, **options).error.message
