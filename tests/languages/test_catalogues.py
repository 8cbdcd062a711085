"""Every marked message is translated, with the same placeholders, and what is shipped is up to date."""

import ast
import re

import pytest
from babel.messages import Message

from league import dates, languages
from translations.catalogues import catalogue_of, files_of
from translations.extracting import KEYWORDS, PACKAGES, ROOT, marked
from translations.faults import fault_of, faults_in, forms


@pytest.fixture(scope="module")
def messages():
    return marked()


@pytest.mark.parametrize("language", languages.NAMES)
def test_a_language_is_whole_and_compiled(language, messages):
    catalogue = catalogue_of(language, messages)
    assert len(catalogue) > 3000
    assert list(faults_in(catalogue)) == []
    files = files_of(language, catalogue)
    assert [path for path in files if path.read_bytes() != files[path]] == [], "Run `make messages`."


def test_no_message_is_marked_inside_an_f_string_where_it_would_not_be_found():
    hidden = [
        f"{file}:{call.lineno}"
        for package in PACKAGES
        for file in (ROOT / package).rglob("*.py")
        for text in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(text, ast.FormattedValue)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS
    ]
    assert hidden == []


def test_a_venue_is_always_a_pub_so_that_its_word_can_be_swapped(messages):
    for message in list(catalogue_of("es", messages))[1:]:
        english = re.sub(r"%\(\w+\)", "", " ".join(forms(message.id)))
        spanish = re.sub(r"%\(\w+\)", "", " ".join(forms(message.string)))
        if message.context != "word for a venue":
            assert not re.search(r"(?i)\bpubs? (or|and) club", english), english
            assert not re.search(r"(?i)\b(pubs?|club(es)?)\b", spanish), spanish


@pytest.mark.parametrize(
    ("english", "spanish", "fault"),
    [
        ("%(team)s won", "Ganó %(team)s", None),
        (("One tile", "%(count)d tiles"), ("%(count)d ficha", "%(count)d fichas"), None),
        ("Won", "", "not translated"),
        (("%d tile", "%d tiles"), ("%d ficha", ""), "not translated"),
        ("%(team)s won", "Ganó %(equipo)s", "placeholders"),
        ("%(team)s won", "Ganó", "placeholders"),
        ("%(team)s won", "Ganó %(team)d", "placeholders"),
        ("%(team)s won", "Ganó %(team)s al 100 %", "placeholders"),
        ("{count} sent", "{cuenta} enviados", "placeholders"),
        ("<b>Won</b>", "<b>Ganó", "tags"),
    ],
)
def test_a_fault_is_found(english, spanish, fault):
    found = fault_of(Message(english, spanish))
    assert fault in found if fault else found is None


def test_every_form_of_date_is_one_that_is_translated():
    sources = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "league").rglob("*.py")]
    form = r"""(?:\|date:|now_written |written_date\([^"\n]*, )"([^"]+)\""""
    used = {found for file in sources for found in re.findall(form, file.read_text(encoding="utf-8"))}
    assert len(used) > 10
    assert {each for each in used if re.search("[FMDl]", each) and " " in each} <= dates.FORMS.keys()
