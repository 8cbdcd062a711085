"""Merging two entries for one person."""

from datetime import date, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.dates import written_date
from league.errors import Refused
from league.models import Appearance, Entry, Player, Registration, Team
from league.models.changes import Kind
from league.queries.losses import counted
from league.queries.squads import last_card_for, likeliest, rival_spells
from league.services import changes
from league.services.people.players import rename_in_pairs
from league.services.transaction import Actor, write


@write()
def merge_players(*, keep: Player, duplicate: Player, by: Actor, team: Team | None = None) -> list[str]:
    """Returns what that did, in sentences. No card is rewritten: its seats point to the entry that is kept.

    Where the two are registered with different teams, `team` is the one that they are with now.
    """
    if keep == duplicate:
        raise Refused(_("Choose two different entries."), field="duplicate")
    together = Appearance.objects.filter(player=keep, game__appearances__player=duplicate).exists()
    if together or keep.member_of.filter(members=duplicate).exists():
        raise Refused(
            _("These two have sat at the same table, so they are different people."), field="duplicate"
        )

    if Entry.objects.filter(team__members=keep, competition__entries__team__members=duplicate).exists():
        raise Refused(_("Both are entered in the same event. Take one out of it first."), field="duplicate")

    games = duplicate.appearances.filter(game__in=by.league.games.counting()).count()
    said = [
        _("%(other)s becomes part of %(keep)s. This cannot be undone.") % {"other": duplicate, "keep": keep}
    ]
    said += counted((games, ngettext("%d game follows.", "%d games follow.", games)))
    said += [_choose(*spells, team, by.league.today()) for spells in rival_spells(keep, duplicate)]
    duplicate.appearances.update(player=keep)
    duplicate.captain_of.update(captain=keep)
    duplicate.changes.update(player=keep)
    duplicate.emails.update(player=keep)
    keep.member_of.add(*duplicate.member_of.all())
    for spell in duplicate.registrations.all():
        _adopt(spell, keep)
    keep.email, keep.phone = keep.email or duplicate.email, keep.phone or duplicate.phone
    keep.save()
    was = duplicate.name
    Player.objects.filter(pk=duplicate.pk).delete()
    rename_in_pairs(keep, was)
    changes.record(Kind.PLAYER_MERGED, keep, by=by)
    return said


def _choose(ours: Registration, theirs: Registration, team: Team | None, today: date) -> str:
    """One spell goes on. The other ends, but not before their last card for its team."""
    stays = next((spell for spell in (ours, theirs) if spell.team == team), None) or likeliest(ours, theirs)
    ends = theirs if stays is ours else ours
    about: dict[str, object] = {"season": stays.season, "team": stays.team, "other": ends.team}
    if stays.is_approved and not ends.is_approved:  # a signing that nobody has approved is no transfer
        ends.delete()
        return _("In %(season)s they stay with %(team)s. The signing for %(other)s is refused.") % about
    moved = stays.starts_on and stays.starts_on - timedelta(days=1)
    ends.ends_on = max(filter(None, [last_card_for(ends), moved]), default=today)
    ends.ends_on = max(ends.ends_on, ends.starts_on or date.min)
    ends.save()
    about["day"] = written_date(ends.ends_on, "j F Y")
    return _("In %(season)s they are with %(team)s. Their spell with %(other)s ends on %(day)s.") % about


def _adopt(spell: Registration, keep: Player) -> None:
    """Two spells with one team become one."""
    same = keep.registrations.filter(season=spell.season_id, ends_on=None).first()
    if same and spell.ends_on is None:
        same.starts_on = same.starts_on and spell.starts_on and min(same.starts_on, spell.starts_on)
        same.signed_on = same.signed_on and spell.signed_on and min(same.signed_on, spell.signed_on)
        same.is_approved = same.is_approved or spell.is_approved
        same.is_exception = same.is_exception or spell.is_exception
        same.save()
    else:
        spell.player = keep
        spell.save()
