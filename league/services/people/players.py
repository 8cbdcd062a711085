"""Players: their details, merging two entries for one person, and removing a person."""

import re
from datetime import date, timedelta

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Appearance, Change, Entry, Job, Player, Registration
from league.models.changes import Kind
from league.services import changes
from league.services.rows import save
from league.services.transaction import Actor, write


@write()
def save_player(*, player: Player, by: Actor) -> None:
    was = Player.objects.filter(pk=player.pk).values_list("name", flat=True).first()
    save(player, by=by)
    if was and was != player.name:
        _rename_in_pairs(player, was)


@write()
def merge_players(*, keep: Player, duplicate: Player, by: Actor) -> None:
    """No card is rewritten: its seats just point to the entry that is kept."""
    if keep == duplicate:
        raise Refused(_("Choose two different entries."), field="duplicate")
    together = Appearance.objects.filter(player=keep, game__appearances__player=duplicate).exists()
    if together or keep.member_of.filter(members=duplicate).exists():
        raise Refused(
            _("These two have sat at the same table, so they are different people."), field="duplicate"
        )

    if Entry.objects.filter(team__members=keep, competition__entries__team__members=duplicate).exists():
        raise Refused(_("Both are entered in the same event. Take one out of it first."), field="duplicate")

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
    _rename_in_pairs(keep, was)
    changes.record(Kind.PLAYER_MERGED, keep, by=by)


@write()
def erase_player(*, player: Player, by: Actor) -> None:
    """Remove the name and contact details. The games stay, so every table stands."""
    was = player.name
    player.name = _("Former player %(number)d") % {"number": player.pk}
    player.email, player.phone, player.is_archived = "", "", True
    player.save()
    player.captain_of.update(captain=None)
    player.emails.all().delete()
    _rename_in_pairs(player, was)
    _remove_from_log(player, was)
    by.league.jobs.filter(kind=Job.Kind.PAIR, state__in=[Job.State.DONE, Job.State.FAILED]).delete()
    by.league.uploads.all().delete()  # a spreadsheet that was sent in may hold their details too
    changes.record(Kind.PLAYER_ERASED, player, by=by)


def _adopt(spell: Registration, keep: Player) -> None:
    """Where both entries were registered to the season's end, the earlier spell ends as the later begins."""
    current = keep.registrations.filter(season=spell.season_id, ends_on=None).first()
    spell.player = keep
    if current and spell.ends_on is None and spell.is_approved != current.is_approved:
        # A signing that nobody has approved is no transfer: they stay with the team that they had.
        if current.is_approved:
            return
        current.delete()
    elif current and spell.ends_on is None:
        earlier, later = sorted((spell, current), key=lambda each: each.starts_on or date.min)
        if (
            later.starts_on is None
            or later.starts_on == earlier.starts_on
            or later.team_id == earlier.team_id
        ):
            current.starts_on = earlier.starts_on
            current.save()
            return
        earlier.ends_on = later.starts_on - timedelta(days=1)
        current.save()
    spell.save()


def _rename_in_pairs(player: Player, was: str) -> None:
    """A pair or a single goes by its players' names, in old tables too: it is still the same person."""
    for team in player.member_of.all():
        team.name = _renamed(team.name, was, player.name)
        team.save()
    for entry in Entry.objects.filter(team__members=player):
        entry.name = _renamed(entry.name, was, player.name)
        entry.save()


def _renamed(pair: str, was: str, now: str) -> str:
    return " & ".join(now if name == was else name for name in pair.split(" & "))


def _remove_from_log(player: Player, was: str) -> None:
    """Somebody else's longer name is matched first, and left: removing Pat spares Pat Smith."""
    longer = player.league.players.filter(name__contains=was).exclude(name=was).values_list("name", flat=True)
    names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, [*longer, was]))})(?!\w)")

    def without_name(text: str) -> str:
        return names.sub(lambda found: player.name if found[0] == was else found[0], text)

    reworded = [change for change in player.league.changes.iterator() if change.reword(without_name)]
    Change.objects.bulk_update(reworded, ["summary", "data"], batch_size=500)
