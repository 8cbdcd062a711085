"""What makes a translation unfit to ship."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

NAMED = re.compile(r"%\(\w+\)[-.\d]*[a-z]|\{\w+\}")
# These take their meaning from their order.
IN_ORDER = re.compile(r"%(?!\()[a-z%]?|\{\}|<[^>]*>")


def forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's singular and its plurals, or its only form."""
    return [words or ""] if words is None or isinstance(words, str) else list(words)


def faults_in(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := fault_of(message)):
            yield f"{forms(message.id)[0]!r} {fault}"


def fault_of(message: Message) -> str | None:
    english, translated = forms(message.id), forms(message.string)
    if message.fuzzy or not all(translated):
        return "is not translated"
    given = {name for form in english for name in NAMED.findall(form)}
    for number, form in enumerate(translated):
        model = english[min(number, len(english) - 1)]
        if not set(NAMED.findall(model)) <= set(NAMED.findall(form)) <= given:
            return "has other placeholders in its translation"
        if IN_ORDER.findall(model) != IN_ORDER.findall(form):
            return "has other placeholders or tags in its translation"
    return None
