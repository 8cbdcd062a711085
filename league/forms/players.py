"""Choosing a player from a list in which two may share a name."""

from typing import Any

from django import forms
from django.db.models import Prefetch, QuerySet

from league.models import League, Player, Registration


def with_teams(players: QuerySet[Player], league: League) -> QuerySet[Player]:
    """Each player's `spells` in the current season, so that namesakes can be told apart."""
    spells = Registration.objects.filter(season=league.current_season(), ends_on=None).select_related("team")
    return players.prefetch_related(Prefetch("registrations", spells, to_attr="spells"))


def _label(player: Player) -> str:
    return " · ".join([player.name, *(spell.team.name for spell in getattr(player, "spells", ()))])


class PlayerChoice(forms.ModelChoiceField[Player]):
    def __init__(self, **options: Any) -> None:
        super().__init__(Player.objects.none(), **options)

    def label_from_instance(self, obj: Player) -> str:
        return _label(obj)


class PlayerChoices(forms.ModelMultipleChoiceField[Player]):
    def __init__(self, **options: Any) -> None:
        super().__init__(Player.objects.none(), widget=forms.CheckboxSelectMultiple, **options)

    def label_from_instance(self, obj: Player) -> str:
        return _label(obj)
