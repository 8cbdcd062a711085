"""Small pieces of plain English."""

from collections.abc import Iterable

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[object], most: int = 6) -> str:
    names = [str(thing) for thing in things]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def in_weeks(weeks: Iterable[int]) -> str:
    ordered = sorted(weeks)
    return f"in {'week' if len(ordered) == 1 else 'weeks'} {listed(ordered)}"
