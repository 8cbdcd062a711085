from argparse import ArgumentParser
from typing import Any

from league.management.base import LeagueCommand, league_called
from league.models import Role
from league.services.people import issue_key
from league.services.transaction import Actor


class Command(LeagueCommand):
    help = "Print a new secretary's API token for a league."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", help="the league's short name, as in its web address")

    def handle(self, *args: Any, league: str, **options: Any) -> None:
        _, secret = issue_key(
            role=Role.SECRETARY, label="Command-line token", by=Actor(league_called(league))
        )
        self.stdout.write(secret)
