"""A name that a template gets wrong fails the tests, whether or not any of them reaches that line."""

import re
from datetime import date
from pathlib import Path

import django
import pytest
from django.template import Context, Engine, engines
from django.utils import translation

from tests import strict_templates
from tests.strict_templates import NOTHING, TEMPLATES


class Line:
    title, result = "Pairs", None

    def scores(self, side):
        raise AssertionError("A template cannot pass a side")

    def delete(self):
        raise AssertionError("A template may not call this")

    delete.alters_data = True


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("{{ lin }}", "lin"),
        ("{{ line.titel }}", "line.titel"),
        ("{% if line.scores %}{% endif %}", "line.scores"),
        ("{% if not line.scores.home %}{% endif %}", "line.scores"),
        ("{% if 1 == line.delete %}{% endif %}", "line.delete"),
        ("{% for game in games %}{% endfor %}", "games"),
        ("{# optional: line #}{{ line.titel }}", "line.titel"),
        ("{# optional: week #}{{ week.night }}", None),
        ("{{ line.title }}{{ line.result.score }}", None),
        ("{% with score=line.result.score %}{{ score }}{{ score.home }}{% endwith %}", None),
    ],
)
def test_a_name_that_is_unknown_or_cannot_be_called_is_a_fault(monkeypatch, tmp_path, source, name):
    faults = strict_templates.watch(monkeypatch, tmp_path)
    (tmp_path / "page.html").write_text(source)
    Engine([tmp_path], string_if_invalid=NOTHING).get_template("page.html").render(Context({"line": Line()}))
    assert faults == ([f"page.html, line 1: {name}"] if name else [])


def names_in(source):
    """Those that it looks up, and those that it gives a value."""
    tags = " ".join(re.findall(r"\{\{.*?\}\}|\{%.*?%\}", source))
    tags = re.sub(r"\"[^\"]*\"|'[^']*'", "", tags)
    loops = ",".join(re.findall(r"\bfor ([\w, ]+?) in ", tags))
    given = {*re.findall(r"(\w+)=", tags), *re.findall(r"\bas (\w+)", tags), *re.findall(r"\w+", loops)}
    return set(re.findall(r"\b[a-z]\w*", re.sub(r"\{% (end)?block \w+", "", tags))), given


def words_in(*folders):
    files = (file for folder in folders for file in folder.rglob("*.py"))
    return {word for file in files for word in re.findall(r"\w+", file.read_text())}


def test_every_name_in_a_template_is_one_that_the_code_has():
    djangos = [Path(django.__file__).parent / name for name in ("core", "forms", "template", "templatetags")]
    known = words_in(*djangos, *(TEMPLATES.parent / package for package in ("api", "games", "league")))
    known |= {"htmx_script", "level_tag", "validlink", "theme"}  # other apps', and one from a query string
    templates = {file: names_in(file.read_text()) for file in TEMPLATES.rglob("*.*")}
    known = known.union(*(given for _, given in templates.values()))
    known |= {f"end{word}" for word in known} | {f"get_{word}_display" for word in known}
    unknown = {file.name: used - known for file, (used, _) in templates.items() if used - known}
    assert len(templates) > 100
    assert unknown == {}


def test_what_is_remembered_follows_the_language_and_never_a_variable():
    source = (
        '{% translate "Monday" %} {% translate word %} {% translate "March"|add:end %} {{ day|date:"F" }}'
    )
    drawn, page = [], engines["django"].from_string(source)
    for language, word, end in (("en-gb", "Friday", "!"), ("es", "Friday", "?"), ("es", "Sunday", ".")):
        with translation.override(language):
            drawn.append(page.render({"word": word, "end": end, "day": date(2026, 5, 1)}).lower())
    assert drawn == ["monday friday march! may", "lunes viernes marzo? mayo", "lunes domingo marzo. mayo"]
