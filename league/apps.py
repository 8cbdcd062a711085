from django.apps import AppConfig
from django.utils import translation

from games.translation import translate_with
from league import long_lists


class LeagueConfig(AppConfig):
    name = "league"

    def ready(self) -> None:
        long_lists.teach_lookups()
        translate_with(translation)  # which follows each thread's language
