"""The texts and photos that may name a person, for a secretary to look over before they are forgotten."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import F, Model, Q
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league import models
from league.models import Player, Result
from league.models.fixtures import played_by
from league.sheets.names import plain_name

# O'Brien is one word, and so is the Ann of "Ann's".
WORD = re.compile(r"[\w\u0300-\u036f]+(?:['’](?!s\b)[\w\u0300-\u036f]+)*")
SHORTEST_WORD = 3
AROUND = 60  # letters shown on each side of a name

# Whatever people type freely: the model, the way to its league, its texts and what to call it.
TEXTS: list[tuple[type[Model], str, tuple[str, ...], Any]] = [
    (models.Adjustment, "entry__competition__season__league", ("reason",), gettext_lazy("Under a table")),
    (models.Notice, "league", ("title", "text"), gettext_lazy("In a notice")),
    (models.RuleBook, "league", ("text",), gettext_lazy("In an edition of the rule book")),
    (models.League, "pk", ("about",), gettext_lazy("In the line about the league")),
    (models.Fixture, "competition__season__league", ("reason",), gettext_lazy("In the reason for a pairing")),
    (Result, "fixture__competition__season__league", ("reason",), gettext_lazy("In a match's history")),
    (Result, "removed_match__league", ("reason",), gettext_lazy("In a removed match's history")),
    (models.RemovedMatch, "league", ("home", "away", "reason"), gettext_lazy("On a removed match")),
    (models.BlockedDate, "season__league", ("reason",), gettext_lazy("On a date kept free")),
    (models.Fee, "season__league", ("description",), gettext_lazy("On a fee or a fine")),
    (models.AccessKey, "league", ("label",), gettext_lazy("On a token or an invitation")),
]


class Mention(NamedTuple):
    model: type[Model]
    pk: int
    field: str  # "photo" for a result's photo
    where: str
    text: str  # empty for a photo
    excerpt: str
    is_likely: bool  # it has the whole name, or is of a card that they are on

    @property
    def id(self) -> str:
        return f"{self.model._meta.model_name}-{self.pk}-{self.field}"


class Name:
    """Finds a person in a text by any word of their name, whatever its case or accents."""

    def __init__(self, player: Player) -> None:
        self.words = _words(player.name)
        others = player.league.players.exclude(pk=player.pk).values_list("name", flat=True)
        sharing = [words for words in map(_words, set(others)) if set(self.words) & set(words)]
        self.has_namesake = self.words in sharing
        # Pat Smith is not Pat, nor Pat Jones.
        self._others = [words for words in sharing if not _starts_of(words, self.words)]

    def found_in(self, text: str, *, whole: bool = False) -> list[tuple[int, int]]:
        """Where each mention starts and ends."""
        found = list(WORD.finditer(text))
        words = _words(text)
        taken = {
            at + n for other in self._others for at in _starts_of(other, words) for n in range(len(other))
        }
        spans: list[tuple[int, int]] = []
        runs = [range(at, at + len(self.words)) for at in _starts_of(self.words, words)]
        if not whole:
            parts = {word for word in self.words if len(word) >= SHORTEST_WORD}
            runs += [range(at, at + 1) for at, word in enumerate(words) if word in parts]
        for run in runs:
            if not taken.issuperset(run):
                taken.update(run)
                spans.append((found[run[0]].start(), found[run[-1]].end()))
        return sorted(spans)

    def replaced(self, text: str, stand_in: str, *, whole: bool = False) -> str:
        for start, end in reversed(self.found_in(text, whole=whole)):
            text = text[:start] + stand_in + text[end:]
        return text


def _words(text: str) -> list[str]:
    return list(map(plain_name, WORD.findall(text)))


def _starts_of(part: list[str], words: list[str]) -> list[int]:
    return [at for at, word in enumerate(words) if part[:1] == [word] and words[at : at + len(part)] == part]


def mentions_of(player: Player) -> list[Mention]:
    return [*_texts(player), *_photos(player)]


def _texts(player: Player) -> Iterator[Mention]:
    name = Name(player)
    for model, way, fields, where in TEXTS:
        for field in fields:
            written = model._default_manager.filter(**{way: player.league_id}).exclude(**{field: ""})
            for pk, text in written.order_by("pk").values_list("pk", field):
                if spans := name.found_in(text):
                    is_likely = not name.has_namesake and bool(name.found_in(text, whole=True))
                    yield Mention(model, pk, field, str(where), text, _excerpt(text, spans), is_likely)


def _excerpt(text: str, spans: list[tuple[int, int]]) -> str:
    """Each mention, with the words around it."""
    parts: list[list[int]] = []
    for start, end in spans:
        if parts and start - AROUND <= parts[-1][1]:
            parts[-1][1] = end + AROUND
        else:
            parts.append([max(0, start - AROUND), end + AROUND])
    shown = " … ".join(text[start:end] for start, end in parts)
    return "…" * (parts[0][0] > 0) + shown + "…" * (parts[-1][1] < len(text))


def _photos(player: Player) -> Iterator[Mention]:
    """Of the cards that they are on, and of any other of a team that they were with."""
    seated = Result.objects.filter(games__appearances__player=player)
    on_card = Q(fixture__in=seated.values("fixture")) | Q(removed_match__in=seated.values("removed_match"))
    entries = models.Entry.objects.filter(
        Q(team__members=player)
        | Q(team__registrations__player=player, team__registrations__season=F("competition__season"))
    )
    of_team = Q(fixture__in=models.Fixture.objects.filter(played_by(entries)))
    seen = set()
    for which, is_likely in ((on_card, True), (of_team, False)):
        for result in Result.objects.filter(which).exclude(photo=None).order_by("pk"):
            if result.photo_id not in seen:
                seen.add(result.photo_id)
                about = {
                    "match": result.fixture or result.removed_match,
                    "day": date_format(result.created_at, "j F Y"),
                }
                where = _("A photo of the card of %(match)s, sent on %(day)s") % about
                yield Mention(Result, result.pk, "photo", where, "", "", is_likely)
