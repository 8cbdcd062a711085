from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from league.management.base import LeagueCommand
from league.models import User
from league.services import people


class Command(LeagueCommand):
    help = "Print a one-time sign-in link, for the operator or for a secretary who has lost their password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", help="default: the operator")

    def handle(self, *args: Any, email: str | None, **options: Any) -> None:
        user = (
            User.objects.filter(username__iexact=email, is_active=True).first()
            if email
            else people.operator()
        )
        if user is None:
            raise CommandError(f"Nobody signs in as {email}.")
        self.stdout.write((settings.SITE_URL or "http://127.0.0.1:8000") + people.sign_in_path(user))
