"""All that an outside program can rely on. Each subject `has` some things, and `needs` some of its caller."""

import argparse
import inspect
import re
from importlib import import_module

import yaml
from celery import current_app
from django.core.management import get_commands, load_command_class

from league import cli
from tests.everything import routes
from tests.processes import ROOT

# Beside `games`, the names that the docs show and those that the first migration imports.
PYTHON_NAMES = {
    "league.competition.scheduling": (
        "Club Division Match NoSchedule Problem Quality Team match_nights schedule"
    ),
    "league.models.leagues": "time_zones",
    "league.models.scoring": "default_tiebreaks validate_card_format validate_tiebreaks",
    "league.sheets": "DayOrderNeeded SheetError read_players read_results read_teams write_csv write_xlsx",
    "league.sheets.names": "KnownNames name_key",
}
PYTHON_DOCS = ("python.md", "scheduling.md", "spreadsheets.md")


def interface():
    subjects = dict([*_pages(), *_api(), *_commands(), *_python(), *_operation()])
    return {name: {"has": sorted(has), "needs": sorted(needs)} for name, (has, needs) in subjects.items()}


def breaks(released, today):
    """How a program written against `released` could fail today."""
    for subject, was in released.items():
        if subject not in today:
            yield f"{subject} is gone"
            continue
        yield from (f"{subject} has lost {lost}" for lost in set(was["has"]) - set(today[subject]["has"]))
        for needed in set(today[subject]["needs"]) - set(was["needs"]):
            within = needed.rpartition(".")[0]
            if not within or within in was["has"]:  # a new, optional object may need what it likes
                yield f"{subject} now needs {needed}"


def _pages():
    yield "pages", ({re.sub(r"<[^>]*>", "<>", path) for _, path, _ in routes()}, ())


def _api():
    """From the kept schema, which another test holds to the code."""
    schema = yaml.load((ROOT / "docs/openapi.yaml").read_text(), yaml.CSafeLoader)
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            has, needs = set(), set()
            for parameter in operation.get("parameters", ()):
                _walk(parameter["schema"], f"?{parameter['name']}", schema, has, needs)
                if parameter.get("required"):
                    needs.add(f"?{parameter['name']}")
            for content in operation.get("requestBody", {}).get("content", {}).values():
                _walk(content["schema"], "body", schema, has, needs)
            for status, reply in operation["responses"].items():
                has.add(status)
                for content in reply.get("content", {}).values() if status.startswith("2") else ():
                    _walk(content["schema"], status, schema, has, set())
            yield f"{method.upper()} {path}", (has, needs)


def _walk(node, name, schema, has, needs):
    """Adds a value's name, type, choices and fields."""
    if "$ref" in node:
        node = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
    has.add(name)
    has.update(f"{name}={choice}" for choice in node.get("enum", ()) if len(node["enum"]) < 50)
    has.update([f"{name}:{node['type']}"] if "type" in node else [])
    for part in [*node.get("allOf", ()), *node.get("oneOf", ()), *filter(None, [node.get("items")])]:
        _walk(part, name, schema, has, needs)
    for field, child in node.get("properties", {}).items():
        if name.startswith("body") and child.get("readOnly"):
            continue
        _walk(child, f"{name}.{field}", schema, has, needs)
        if field in node.get("required", ()):
            needs.add(f"{name}.{field}")


def _commands():
    commands = {name: import_module(f"league.cli.{name}") for name in cli.COMMANDS}
    commands |= {n: load_command_class(app, n) for n, app in get_commands().items() if app == "league"}
    for name, command in commands.items():
        command.add_arguments(parser := argparse.ArgumentParser())
        has, needs = set(), set()
        for action in parser._actions:
            for flag in action.option_strings or [
                f"argument {parser._get_positional_actions().index(action)}"
            ]:
                has.update([flag, *(f"{flag}={choice}" for choice in action.choices or ())])
                needs.update([flag] if action.required else [])
        yield f"matador {name}", (has, needs)


def _python():
    """Of a class, only what the docs show is public."""
    docs = "".join((ROOT / "docs" / page).read_text() for page in PYTHON_DOCS)
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", docs))
    public = {"games": import_module("games").__all__} | {m: n.split() for m, n in PYTHON_NAMES.items()}
    for module, names in public.items():
        for name in set(names) & set(dir(import_module(module))):
            thing = getattr(import_module(module), name)
            if not inspect.isclass(thing):
                yield f"{module}.{name}", _signature(thing)
                continue
            has, needs = _signature(thing if f"{name}(" in code else None)
            for member in _members(thing) & set(re.findall(r"\w+", code)):
                has.add(f"attribute {member}")
                if inspect.isfunction(method := getattr(thing, member, None)):
                    yield f"{module}.{name}.{member}", _signature(method)
            yield f"{module}.{name}", (has, needs)


def _members(kind):
    own = [each for each in kind.__mro__ if each.__module__.startswith(("games", "league"))]
    declared = {name for each in own for name in (*vars(each), *inspect.get_annotations(each))}
    return {name for name in declared | _signature(kind)[0] if not name.startswith("_")}


def _signature(thing):
    is_ours = getattr(thing, "__module__", "").startswith(("games", "league"))
    try:
        parameters = list(inspect.signature(thing).parameters.values()) if is_ours else []
    except (TypeError, ValueError):  # it is not called, or has a built-in's arguments
        parameters = []
    has = {p.name for p in parameters}
    has |= {f"{p.name} is argument {n}" for n, p in enumerate(parameters) if p.kind < p.KEYWORD_ONLY}
    gathers = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return has, {p.name for p in parameters if p.default is p.empty and p.kind not in gathers}


def _operation():
    """What a deployment names: settings, and the tasks that may be waiting in its broker."""
    import_module("league.tasks")
    settings = re.findall(r'setting\(\s*"(\w+)"', (ROOT / "matador/settings.py").read_text())
    yield "settings", (settings, ())
    yield "tasks", ({name for name in current_app.tasks if not name.startswith("celery.")}, ())
