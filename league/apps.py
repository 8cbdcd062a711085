from django.apps import AppConfig

from league import long_lists


class LeagueConfig(AppConfig):
    name = "league"

    def ready(self) -> None:
        long_lists.teach_lookups()
