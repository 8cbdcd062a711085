"""What an email says. That is worked out when it is sent, and is nothing if its occasion has passed."""

from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.signing import BadSignature, Signer
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from league.models import Email, Fixture, League, Player, StoppedAddress, User
from league.queries import letters, team_news
from league.queries.team_news import Item

STOP_SALT = "matador.stop-mail"


class Words(NamedTuple):
    subject: str
    body: str
    headers: dict[str, str]


def words_of(email: Email) -> Words | None:
    if email.user:
        return _new_password(email.user, email.address)
    captain = email.player
    if (
        captain is None
        or captain.email != email.address
        or letters.has_stopped(captain.league, email.address)
    ):
        return None
    items = _reminder(email) if email.fixture_id else _news(email, captain)
    return _to_captain(items, captain) if items else None


def news_occasion(first_change: int, last_change: int) -> str:
    return f"news {first_change} {last_change}"


def stop_token(league: League, address: str) -> str:
    return Signer(salt=STOP_SALT, sep=".").sign(f"{league.pk}-{StoppedAddress.digest_of(address)}")


def address_to_stop(token: str) -> StoppedAddress | None:
    """Not stored. None if Matador did not make the link."""
    try:
        league_id, digest = Signer(salt=STOP_SALT, sep=".").unsign(token).split("-")
    except BadSignature:
        return None
    league = League.objects.filter(pk=league_id).first()
    return StoppedAddress(league=league, digest=digest) if league else None


def _reminder(email: Email) -> list[Item]:
    due = letters.reminders(Fixture.objects.filter(pk=email.fixture_id or 0))
    ours = (each for each in due if (each.occasion, each.captain.email) == (email.occasion, email.address))
    return [Item(each.text, frozenset(), each.fixture) for each in ours][:1]


def _news(email: Email, captain: Player) -> list[Item]:
    league, ids = captain.league, email.occasion.split()[1:]
    if not league.mails_news:
        return []
    changes = list(team_news.changes_of(league).filter(pk__range=ids))
    return team_news.news_in(changes, league, list(captain.captain_of.values_list("pk", flat=True)))


def _to_captain(items: list[Item], captain: Player) -> Words:
    league, matches = captain.league, {item.fixture for item in items}
    only = items[0].fixture if len(matches) == 1 else None
    has_page = only and only.home and only.away
    route, *ids = ("captain-match", only.pk) if only and has_page else ("captain-matches",)
    page = settings.SITE_URL + reverse(route, args=[league.slug, *ids])
    stop = settings.SITE_URL + reverse("stop-mail", args=[stop_token(league, captain.email)])
    about = only or _("news of your matches")
    paragraphs = [
        *(item.text for item in items),
        _("On the phone where you opened your private link:") + f"\n{page}",
        _("To stop these emails:") + f"\n{stop}",
    ]
    return Words(
        " ".join(f"{league}: {about}".split()),
        "\n\n".join(paragraphs) + "\n",
        {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    )


def _new_password(user: User, address: str) -> Words | None:
    """None if the account has been closed, or has another address, since it was asked for."""
    if not user.is_active or user.email != address:
        return None
    link = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    advice = _(
        "To choose a new password, open this link. If you did not ask for one, there is nothing to do."
    )
    page = settings.SITE_URL + reverse("password_reset_confirm", args=link)
    return Words(_("A new password for Matador"), f"{advice}\n\n{page}\n", {})
