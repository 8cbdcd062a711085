"""Django renders a name that it cannot find, or cannot call, as nothing. In tests that is a fault.

Looking into None is allowed, as in `fixture.result.score`. So is a name that the template lists as one
that it may not be given: `{# optional: linked, week #}`.
"""

import inspect
import re
from functools import cache
from pathlib import Path

from django.template.base import Node, Variable, VariableDoesNotExist

TEMPLATES = Path(__file__).parents[1] / "templates"


class Nothing(str):
    """Empty, as `string_if_invalid` usually is, but it can be told from any other empty string."""


NOTHING = Nothing()


def watch(monkeypatch, folder=TEMPLATES):
    """Returns a list, which gains a line for each fault. Raising would not do: `{% if %}` swallows errors."""
    faults, look_up = [], Variable._resolve_lookup

    def report(path, context):
        node, name = _being_rendered(), ".".join(path)
        if node is None or not Path(node.origin.name).is_relative_to(folder):
            return
        was_handed_nothing = context.get(path[0]) is NOTHING
        if not was_handed_nothing and name not in optional_names(node.origin.name):
            faults.append(f"{node.origin.template_name}, line {node.token.lineno}: {name}")

    def watched(variable, context):
        try:
            value = look_up(variable, context)
        except VariableDoesNotExist as error:
            missing, owner = error.params
            if owner is not None:
                depth = variable.lookups.index(missing) + (owner is not NOTHING)
                report(variable.lookups[: depth or 1], context)
            raise
        if value is NOTHING:
            report(variable.lookups, context)
        return value

    monkeypatch.setattr(Variable, "_resolve_lookup", watched)
    return faults


@cache
def optional_names(path):
    listed = re.findall(r"\{# optional: (.*?) #\}", Path(path).read_text())
    return {name for names in listed for name in names.split(", ")}


def _being_rendered():
    frame = inspect.currentframe()
    while frame and frame.f_code is not Node.render_annotated.__code__:
        frame = frame.f_back
    return frame and frame.f_locals["self"]
