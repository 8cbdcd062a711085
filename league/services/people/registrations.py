"""Who plays for which team, and from when. No card is ever rewritten by any of this."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.utils.translation import gettext as _

from league.errors import Forbidden, Refused
from league.models import Fixture, Player, Registration, Role, Season, Team
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check, save
from league.services.transaction import Actor, check_open, write
from league.sheets.names import name_key


@write()
def register(
    *,
    player: Player,
    team: Team,
    season: Season,
    by: Actor,
    starts_on: date | None = None,
    signed_on: date | None = None,
) -> Registration:
    """A spell with another team ends the day before. With no date, it is for the whole season.

    They sign today, however early the spell starts, unless `signed_on` says otherwise. Changing the dates
    of a spell with the same team, or carrying on from it as when a transfer is taken back, is no new signing.
    """
    check_open(season)
    _check_is_squad(team)
    start, day = starts_on or date.min, _day_of_signing(signed_on, by)
    spells = player.registrations.filter(season=season)
    if same := spells.filter(team=team, ends_on=None).on(start).first():
        return _dated(same, signed_on, by)
    new = Registration(player=player, team=team, season=season, starts_on=starts_on, signed_on=day)
    eve = starts_on - timedelta(days=1) if starts_on else start
    if earlier := spells.filter(team=team).exclude(ends_on__lt=eve).first():
        new.signed_on, new.is_exception = signed_on or earlier.signed_on, earlier.is_exception
    for spell in spells.exclude(ends_on__lt=start):
        if (spell.starts_on or date.min) < start:
            spell.ends_on = start - timedelta(days=1)
            spell.save()
        else:
            spell.delete()
    new.save()
    changes.record(Kind.PLAYER_REGISTERED, player, new, team=team, since=starts_on, by=by)
    return new


@write(Role.CAPTAIN, Role.ASSISTANT)
def sign_player(
    *,
    name: str,
    team: Team,
    season: Season,
    by: Actor,
    starts_on: date | None = None,
    signed_on: date | None = None,
    on_card_of: Fixture | None = None,
) -> Registration:
    """Register someone new. Only a secretary's signing needs no approval. Signing a name twice signs it once.

    Somebody new on a card signed on the night, which is when their spell starts, however late it was sent.
    """
    check_open(season)
    if not (by.is_secretary or by.team_id == team.pk or (by.settles_results and on_card_of)):
        raise Forbidden(_("You can sign players for your own team only."))
    _check_is_squad(team)
    day = starts_on if on_card_of else _day_of_signing(signed_on, by)
    for spell in team.registrations.filter(season=season, ends_on=None).select_related("player"):
        if name_key(spell.player.name) == name_key(name):
            return _dated(spell, signed_on, by)
    player = Player(league=by.league, name=name)
    check(player)
    player.save()
    changes.record(Kind.PLAYER_SIGNED, player, *filter(None, [on_card_of]), team=team, by=by)
    return Registration.objects.create(
        player=player,
        team=team,
        season=season,
        starts_on=starts_on,
        signed_on=day,
        is_approved=by.is_secretary,
    )


@write(Role.CAPTAIN, Role.SCORER, Role.ASSISTANT)
def drop_signing(*, registration: Registration, by: Actor) -> None:
    """For a name that was a slip. The player is put away, not deleted: an outdated card still has them."""
    player = registration.player
    if Registration.objects.filter(pk=registration.pk, is_approved=False).delete()[0]:
        Player.objects.filter(pk=player.pk, registrations=None).update(is_archived=True)
        changes.record(Kind.PLAYER_RELEASED, player, registration, team=registration.team, by=by)


@write()
def sign_players(
    *,
    names: Iterable[str],
    team: Team,
    season: Season,
    starts_on: date | None,
    by: Actor,
    signed_on: date | None = None,
) -> list[Registration]:
    return [
        sign_player(name=name, team=team, season=season, starts_on=starts_on, signed_on=signed_on, by=by)
        for name in names
    ]


@write()
def name_captain(
    *, name: str, phone: str, email: str, team: Team, season: Season, by: Actor
) -> list[Registration]:
    """Details that are not given stay as they were. Returns their spell, if they are a new captain."""
    captain, signed = team.captain, []
    if captain is None or name_key(captain.name) != name_key(name):
        signed = [sign_player(name=name, team=team, season=season, by=by)]
        captain = signed[0].player
    captain.phone, captain.email = phone or captain.phone, email or captain.email
    save(captain, by=by)
    team.captain = captain
    save(team, by=by)
    return signed


@write()
def approve(*, registration: Registration, by: Actor) -> None:
    check_open(registration.season)
    if Registration.objects.filter(pk=registration.pk, is_approved=False).update(is_approved=True):
        changes.record(Kind.PLAYER_APPROVED, registration.player, registration, team=registration.team, by=by)


@write()
def release(*, registration: Registration, by: Actor, ends_on: date | None = None) -> None:
    """End a spell on a date. With no date, it is as if it had never been."""
    check_open(registration.season)
    if ends_on is None:
        Registration.objects.filter(pk=registration.pk).delete()
    elif ends_on < (registration.starts_on or date.min) or ends_on > (registration.ends_on or date.max):
        raise Refused(_("They were not with the team on that day."), field="ends_on")
    else:
        registration.ends_on = ends_on
        registration.save()
    changes.record(Kind.PLAYER_RELEASED, registration.player, registration, team=registration.team, by=by)


def _day_of_signing(given: date | None, by: Actor) -> date:
    if given and not by.is_secretary:
        raise Forbidden(_("Only a secretary can say when a player signed."))
    if given and given > by.league.today():
        raise Refused(_("That day has not come yet."), field="signed_on")
    return given or by.league.today()


def _dated(spell: Registration, signed_on: date | None, by: Actor) -> Registration:
    """Signing somebody again, with the day, corrects it."""
    if signed_on and signed_on != spell.signed_on:
        spell.signed_on = signed_on
        spell.save()
        changes.record(Kind.SIGNING_DATED, spell.player, spell, team=spell.team, since=signed_on, by=by)
    return spell


def _check_is_squad(team: Team) -> None:
    if team.kind != Team.Kind.SQUAD:
        raise Refused(_("A pair or a single has no squad to register with."), field="team")
