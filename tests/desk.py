"""A secretary at the desk, who says yes to every question."""

import re
from html import unescape
from typing import NamedTuple

from django.urls import reverse


class Visit(NamedTuple):
    questions: str  # the text of every page that asked first
    page: object  # the last

    @property
    def is_done(self):
        return bool(self.page.redirect_chain) and "notice error" not in self.page.text

    @property
    def was_warned(self):
        return "on the to-do list:" in self.questions


def address(route, *rows):
    return reverse(route, args=["vale", *(getattr(row, "pk", row) for row in rows)])


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", page.text)).split())


def confirmation(page):
    return (asked := re.search(r'name="confirm" value="(\w+)"', page.text)) and asked[1]


def send(client, route, *rows, **typed):
    return send_to(client, address(route, *rows), typed)


def send_to(client, url, typed):
    questions, page = [], client.post(url, typed, follow=True)
    while not page.redirect_chain and (yes := confirmation(page)):
        assert len(questions) < 2, "it asks and asks"
        questions.append(words(page))
        page = client.post(url, typed | {"confirm": yes}, follow=True)
    assert page.status_code == 200
    return Visit(" ".join(questions), page)
