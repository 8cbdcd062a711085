"""No English is left unmarked: in any branch of a template, or on any page that a crawl reaches."""

import re
from collections import Counter
from html import unescape

import pytest
from django.apps import apps
from django.db import transaction
from django.template.defaultfilters import truncatechars
from django.test import Client
from django.urls import Resolver404, resolve
from django.utils import translation

from league import demo, languages
from league.models import Change, Fixture, User
from league.models.leagues import time_zones
from league.prose import prose
from league.services import leagues
from tests import build
from tests.everything import AWKWARD, Everything, routes
from tests.languages import made_up
from tests.languages.made_up import Texts
from tests.strict_templates import TEMPLATES

SAME_EVERYWHERE = (
    r"\b(Matador|Excel|Zip|ZIP|CSV|JSON|QR|UTC|GMT|BST|xlsx|csv|ics)\b"
    r"|https?://\S+|\S+@\S+|([A-Z]+ )?\([A-Z]{3}\)"  # addresses, and currencies' codes
)
# The columns that hold what somebody typed.
TYPED = ("name", "title", "text", "about", "address", "description", "intro", "label", "note", "partner")
TYPED += ("contact_name", "first_name", "username", "reason")
NOT_TYPED = {(Change, "about"), (Fixture, "reason")}
# What `Everything` typed that is in none of them: in a record, in a file, and part of a player's name.
IN_FILES = ("A's name", "B's name", "C's name", "D's name", "A: team", "New team", "script")
OF_A_ROUTE = 3


def english_in(html, typed=None):
    for text in Texts(re.sub("<foreignObject.*?</foreignObject>", "", html)).found:  # a chart's split names
        text = " ".join(text.split())
        left = re.sub(SAME_EVERYWHERE, " ", typed.sub(" ", text) if typed else text)
        if re.search("[A-Za-z]{2}", left):
            yield " ".join(left.split())[:120]


def test_english_is_found_wherever_a_person_would_meet_it():
    html = '<p title="One">Two<code>deal</code><b data-lost="Three went." data-kind="pair">Ann, Matador'
    assert list(english_in(html, re.compile("Ann"))) == ["One", "Two", "Three went."]


def test_no_template_has_words_of_its_own():
    tags = r"(?s)\{% blocktranslate.*?endblocktranslate %\}|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}"
    names = r"\{% block (body_class|on_results) %\}[\w-]+"  # these go into attributes
    found = {}
    for file in TEMPLATES.rglob("*.html"):
        html = re.sub(tags, " ", re.sub(names, "", file.read_text()))
        are_attributes = "<" not in html and '="' in html  # for another template's element
        found[file.relative_to(TEMPLATES).as_posix()] = list(
            english_in(f"<p {html}>" if are_attributes else html)
        )
    assert len(found) > 150
    assert [f"{name}: {words}" for name, words in found.items() if words] == []


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    made_up.write_catalogue(folder := tmp_path_factory.mktemp("locale"))
    return folder


@pytest.fixture
def _made_up(locale, settings, monkeypatch):
    settings.LOCALE_PATHS = [locale]
    monkeypatch.setitem(languages.NAMES, made_up.CODE, "ｍａｄｅ ｕｐ")
    found = leagues.found_league

    def in_it(*, league, **more):
        league.language = made_up.CODE
        return found(league=league, **more)

    monkeypatch.setattr(leagues, "found_league", in_it)
    with translation.override(made_up.CODE):
        yield


def as_pages_show(text):
    words = prose(text).words
    return words, truncatechars(words, 140), truncatechars(words, 200), *Texts(prose(text).html).found


def what_was_typed():
    texts = {AWKWARD, *IN_FILES, *languages.NAMES.values(), *(name for _zone, name in time_zones())}
    for model in apps.get_app_config("league").get_models():
        for field in model._meta.concrete_fields:
            if field.name in TYPED and (model, field.name) not in NOT_TYPED:
                texts.update(model._base_manager.values_list(field.name, flat=True))
    texts |= {part for text in texts for part in as_pages_show(text)}
    texts = {" ".join(text.split()) for text in texts if re.search("[A-Za-z]{2}", text)}
    return re.compile("|".join(map(re.escape, sorted(texts, key=len, reverse=True))))


def crawl(client, starts):
    """A few pages of each route, and what each of their forms says if it is sent empty."""
    client.cookies[languages.COOKIE] = made_up.CODE
    waiting, seen, counts = list(starts), set(), Counter()
    while waiting:
        if (path := waiting.pop(0)) in seen or path.startswith(("/api/", "/admin/", "/sign-out/")):
            continue
        seen.add(path)
        try:
            route = resolve(path.partition("?")[0])
        except Resolver404:
            continue
        kind = route.view_name, route.kwargs.get("name"), "/competitions/" in path and route.kwargs.get("pk")
        counts[kind] += 1
        if counts[kind] > OF_A_ROUTE:
            continue
        page = client.get(path, follow=True)
        if page["Content-Type"].startswith("text/html"):
            yield route.view_name, page.text
            waiting += map(unescape, re.findall(r'href="(/[^"#]*)', page.text))
            if counts[kind] == 1 and re.search(r'<form(?![^>]*action=)[^>]*method="post"', page.text):
                with transaction.atomic():
                    yield f"{route.view_name}, sent", client.post(path, follow=True).text
                    transaction.set_rollback(True)


def assert_no_english(pages, least):
    typed, found, visited = what_was_typed(), {}, set()
    for route, html in pages:
        visited.add(route)
        for text in english_in(html, typed):
            found.setdefault(text, route)
    assert not found, "\n".join(f"{route}: {text}" for text, route in found.items())
    assert len(visited) >= least


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.slow
@pytest.mark.usefixtures("_made_up", "db")
def test_no_route_has_unmarked_english():
    secretary = build.league("vale")
    everything = Everything(secretary)
    starts = [everything.address(path) for name, path, _view in routes()]
    User.objects.update(is_staff=True)
    clients = (Client(), build.phone(everything.match.home), signed_in(secretary.user))
    assert_no_english((page for client in clients for page in crawl(client, starts)), least=200)


@pytest.mark.slow
@pytest.mark.usefixtures("_made_up", "db")
def test_a_season_in_play_has_no_unmarked_english():
    demo.prepare()
    build.settle()
    operator = User.objects.create_superuser("operator")
    assert_no_english(crawl(signed_in(operator), ["/leagues/demo/"]), least=120)
