"""The rules that a player can break, and how a breach is put into words."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple, TypeVar

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from league.dates import written_date
from league.models import Player

Key = TypeVar("Key")


class Rule(TextChoices):
    REGISTERED = "registered", _("%(player)s was not registered with %(team)s on %(day)s.")
    APPROVED = "approved", _("%(player)s's signing for %(team)s is waiting for approval.")
    IN_TIME = "in_time", _("%(player)s signed for %(team)s on %(signed)s; the last date was %(last)s.")
    SQUAD = (
        "squad",
        _("%(player)s is number %(place)d in the squad of %(team)s; the most allowed is %(most)d."),
    )
    GAMES = "games", _("%(player)s played in %(played)d games; the most allowed is %(most)d.")
    KIND = "kind", _("%(player)s played in %(played)d games of %(kind)s; the most allowed is %(most)d.")
    KIND_IN_SECTION = (
        "kind_in_section",
        _("%(player)s played in %(played)d games of %(kind)s in %(section)s; the most allowed is %(most)d."),
    )


class Breach(NamedTuple):
    player: int
    rule: Rule
    about: dict[str, object]  # the rest of its sentence
    where: str = ""  # tells apart a player's breaches of one rule on one card

    @property
    def key(self) -> str:
        return f"{self.player}-{self.rule}-{self.where}"


class Flag(NamedTuple):
    key: str  # the same for as long as that player breaks that rule
    sentence: str


def worded(found: Mapping[Key, Sequence[Breach]]) -> dict[Key, list[Flag]]:
    """Leaves out whatever has no breach."""
    names = Player.objects.only("name").in_bulk({each.player for its in found.values() for each in its})
    written = cache(lambda day: written_date(day, "j F"))

    def flag(breach: Breach) -> Flag:
        about = {name: written(v) if isinstance(v, date) else v for name, v in breach.about.items()}
        sentence = breach.rule.label % (about | {"player": names.get(breach.player)})
        return Flag(breach.key, sentence)

    return {key: list(map(flag, breaches)) for key, breaches in found.items() if breaches}
