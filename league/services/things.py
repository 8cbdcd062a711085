"""What a refusal calls a kind of row."""

from django.db.models import Model
from django.utils.translation import pgettext_lazy

NAMES = {
    "accesskey": pgettext_lazy("kind of row", "access key"),
    "adjustment": pgettext_lazy("kind of row", "adjustment"),
    "blockeddate": pgettext_lazy("kind of row", "blocked date"),
    "change": pgettext_lazy("kind of row", "change"),
    "club": pgettext_lazy("kind of row", "pub"),
    "competition": pgettext_lazy("kind of row", "competition"),
    "entry": pgettext_lazy("kind of row", "entry"),
    "entryform": pgettext_lazy("kind of row", "entry form"),
    "entryrequest": pgettext_lazy("kind of row", "entry request"),
    "event": pgettext_lazy("kind of row", "event"),
    "fee": pgettext_lazy("kind of row", "fee"),
    "fixture": pgettext_lazy("kind of row", "fixture"),
    "game": pgettext_lazy("kind of row", "game"),
    "importedstart": pgettext_lazy("kind of row", "imported start"),
    "job": pgettext_lazy("kind of row", "job"),
    "league": pgettext_lazy("kind of row", "league"),
    "lineup": pgettext_lazy("kind of row", "lineup"),
    "membership": pgettext_lazy("kind of row", "membership"),
    "notice": pgettext_lazy("kind of row", "notice"),
    "page": pgettext_lazy("kind of row", "page"),
    "player": pgettext_lazy("kind of row", "player"),
    "registration": pgettext_lazy("kind of row", "registration"),
    "removedmatch": pgettext_lazy("kind of row", "removed match"),
    "result": pgettext_lazy("kind of row", "result"),
    "round": pgettext_lazy("kind of row", "round"),
    "season": pgettext_lazy("kind of row", "season"),
    "slip": pgettext_lazy("kind of row", "slip"),
    "spelling": pgettext_lazy("kind of row", "spelling"),
    "sponsor": pgettext_lazy("kind of row", "sponsor"),
    "team": pgettext_lazy("kind of row", "team"),
    "upload": pgettext_lazy("kind of row", "upload"),
    "user": pgettext_lazy("kind of row", "user"),
    "webhook": pgettext_lazy("kind of row", "webhook"),
}


def thing(model: type[Model]) -> str:
    return str(NAMES.get(str(model._meta.model_name), model._meta.verbose_name))
