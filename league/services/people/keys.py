"""API tokens and private links."""

import secrets
from base64 import b32encode
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import AccessKey, Competition, Role, Team
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check
from league.services.transaction import Actor, write

# Lets a log, or a scanner of leaked secrets, know one when it sees it.
PREFIX = "mtd_"
INVITATION_LASTS = timedelta(days=14)

ROLES = {
    AccessKey.Kind.TOKEN: tuple(Role),
    AccessKey.Kind.LINK: (Role.CAPTAIN, Role.SCORER),
    AccessKey.Kind.INVITATION: (Role.SECRETARY, Role.ASSISTANT),
}


@write()
def issue_key(
    *,
    role: Role,
    by: Actor,
    kind: AccessKey.Kind = AccessKey.Kind.TOKEN,
    label: str = "",
    team: Team | None = None,
    competition: Competition | None = None,
    occasion: str | None = None,
) -> tuple[AccessKey, str]:
    """Returns the key and its secret, which is not stored. Asking twice on one `occasion` makes one key."""
    if role not in ROLES[kind]:
        raise Refused(
            _("That kind of key is for: %(roles)s.") % {"roles": ", ".join(ROLES[kind])}, field="role"
        )
    if (role == Role.SCORER) != (competition is not None):
        raise Refused(
            _("A scorer's key is for one competition, and no other key has one."), field="competition"
        )
    if (role == Role.CAPTAIN) != (team is not None):
        raise Refused(_("A captain's key is for one team, and no other key has a team."), field="team")
    seed = repr(
        (
            occasion or secrets.token_hex(),
            by.league.pk,
            kind,
            role,
            team and team.pk,
            competition and competition.pk,
        )
    )
    # Letters and digits only: a chat app leaves any other last character out of the link.
    secret = (
        PREFIX
        + b32encode(salted_hmac("matador.key", seed, algorithm="sha256").digest()[:20]).decode().lower()
    )
    if issued := AccessKey.objects.filter(digest=AccessKey.digest_of(secret)).first():
        return issued, secret
    key = AccessKey(league=by.league, kind=kind, role=role, label=label, team=team, competition=competition)
    key.digest = AccessKey.digest_of(secret)
    key.expires_at = timezone.now() + INVITATION_LASTS if kind == AccessKey.Kind.INVITATION else None
    check(key)
    key.save()
    changes.record(Kind.KEY_ISSUED, key, key_kind=key.kind, name=key, by=by)
    return key, secret


@write()
def revoke_key(*, key: AccessKey, by: Actor) -> None:
    if AccessKey.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=timezone.now()):
        changes.record(Kind.KEY_REVOKED, key, key_kind=key.kind, name=key, by=by)
