"""The texts and photos that may name a person, for a secretary to look over before they are forgotten."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import F, Model, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league import models
from league.dates import written_date
from league.models import Change, League, Player, Result
from league.models.fixtures import played_by
from league.queries.person_in_text import Found, Name

AROUND = 60  # letters shown on each side of a name

# Whatever people type freely: the model, the way to its league, its texts and what to call it.
TEXTS: list[tuple[type[Model], str, tuple[str, ...], Any]] = [
    (models.Adjustment, "entry__competition__season__league", ("reason",), gettext_lazy("Under a table")),
    (models.Notice, "league", ("title", "text"), gettext_lazy("In a notice")),
    (models.Page, "league", ("title", "text"), gettext_lazy("On a page of the site")),
    (models.Sponsor, "league", ("name",), gettext_lazy("In a sponsor's name")),
    (models.RuleBook, "league", ("text",), gettext_lazy("In an edition of the rule book")),
    (models.League, "pk", ("about",), gettext_lazy("In the line about the league")),
    (models.Fixture, "competition__season__league", ("reason",), gettext_lazy("In the reason for a pairing")),
    (Result, "fixture__competition__season__league", ("reason",), gettext_lazy("In a match's history")),
    (Result, "removed_match__league", ("reason",), gettext_lazy("In a removed match's history")),
    (models.RemovedMatch, "league", ("home", "away", "reason"), gettext_lazy("On a removed match")),
    (models.BlockedDate, "season__league", ("reason",), gettext_lazy("On a date kept free")),
    (models.Fee, "season__league", ("description",), gettext_lazy("On a fee or a fine")),
    (models.AccessKey, "league", ("label",), gettext_lazy("On a token or an invitation")),
    (models.EntryForm, "season__league", ("intro",), gettext_lazy("On an entry form")),
    (
        models.EntryRequest,
        "form__season__league",
        ("name", "partner", "contact_name"),
        gettext_lazy("In a request to enter, whose contact details go too"),
    ),
    (models.EntryRequest, "form__season__league", ("note",), gettext_lazy("In a note on a request to enter")),
]


class Mention(NamedTuple):
    """One place in one text, or a photo."""

    model: type[Model]
    pk: int
    field: str
    where: str
    is_likely: bool  # it is a whole name that is theirs alone, or of a card that they are on
    text: str = ""
    found: Found = Found(0, 0, False)

    @property
    def id(self) -> str:
        return f"{self.model._meta.model_name}-{self.pk}-{self.field}-{self.found.start}"

    @property
    def parts(self) -> tuple[str, str, str]:
        """The words before the name, the name as it is written, and the words after it."""
        start, end, _is_whole = self.found
        before = "…" * (start > AROUND) + self.text[max(0, start - AROUND) : start]
        return (
            before,
            self.text[start:end],
            self.text[end : end + AROUND] + "…" * (end + AROUND < len(self.text)),
        )

    @property
    def excerpt(self) -> str:
        return "".join(self.parts)


def mentions_of(player: Player) -> list[Mention]:
    name = Name(player)
    is_theirs_alone = not name.has_namesake and not name.is_in_a_teams_name
    in_texts = (
        Mention(model, pk, field, str(where), found.is_whole and is_theirs_alone, text, found)
        for model, pk, field, where, text in _texts(player.league)
        for found in name.found_in(text)
    )
    return [*in_texts, *_photos(player)]


def _texts(league: League) -> Iterator[tuple[type[Model], int, str, Any, str]]:
    seen = {""}
    for model, way, fields, where in TEXTS:
        for field in fields:
            written = model._default_manager.filter(**{way: league.pk}).exclude(**{field: ""})
            for pk, text in written.order_by("pk").values_list("pk", field):
                seen.add(text)
                yield model, pk, field, where, text
    # The log copies reasons, and keeps those of what has since been taken back.
    for pk, data in league.changes.filter(data__has_any_keys=Change.REASONS).values_list("pk", "data"):
        for field in Change.REASONS:
            if (text := data.get(field) or "") not in seen:
                seen.add(text)
                yield Change, pk, field, _("In the log"), text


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
                    "day": written_date(result.created_at, "j F Y"),
                }
                where = _("A photo of the card of %(match)s, sent on %(day)s") % about
                yield Mention(Result, result.pk, "photo", where, is_likely)
