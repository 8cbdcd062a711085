"""Forgetting a person who asks to be."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Change, Job, Photo, Player, Result, Undo
from league.models.changes import Kind
from league.queries.mentions import Mention, Name, mentions_of
from league.services import changes
from league.services.people.players import rename_in_pairs
from league.services.transaction import Actor, write


@write()
def erase_player(*, player: Player, by: Actor, clear: Collection[str] | None = None) -> None:
    """Remove the name and contact details. The games stay, so every table stands.

    `clear` has the ids of the mentions to clear. With none given, it is each text that has their whole name.
    """
    was, name, mentions = player.name, Name(player), mentions_of(player)
    chosen = [m for m in mentions if (m.is_likely and m.text if clear is None else m.id in clear)]
    if unknown := set(clear or ()) - {mention.id for mention in mentions}:
        raise Refused(
            _("There is no mention “%(id)s” of them. Look again.") % {"id": min(unknown)}, field="clear"
        )
    player.name = _("Former player %(number)d") % {"number": player.pk}
    player.email, player.phone, player.is_archived = "", "", True
    player.save()
    player.captain_of.update(captain=None)
    player.emails.all().delete()
    rename_in_pairs(player, was)
    for mention in chosen:
        _clear(mention, name, player.name)
    _remove_from_log(player, name, cleared={mention.text for mention in chosen})
    # Each of these keeps a copy of other rows, and may hold their details too.
    by.league.jobs.filter(kind=Job.Kind.PAIR, state__in=[Job.State.DONE, Job.State.FAILED]).delete()
    by.league.uploads.all().delete()
    Undo.objects.filter(change__league=by.league).delete()
    changes.record(Kind.PLAYER_ERASED, player, by=by)


def _clear(mention: Mention, name: Name, stand_in: str) -> None:
    """The one way in which a revision is ever altered."""
    row = mention.model._default_manager.filter(pk=mention.pk)
    if mention.field == "photo":
        photo = row.values_list("photo", flat=True).get()
        Result.objects.filter(photo=photo).update(photo=None)
        Photo.objects.filter(pk=photo).delete()
    else:
        longest = getattr(mention.model._meta.get_field(mention.field), "max_length", None)
        row.update(**{mention.field: name.replaced(mention.text, stand_in)[:longest]})


def _remove_from_log(player: Player, name: Name, cleared: set[str]) -> None:
    def without_name(text: str) -> str:
        return name.replaced(text, player.name, whole=not any(each and each in text for each in cleared))

    reworded = [change for change in player.league.changes.iterator() if change.reword(without_name)]
    Change.objects.bulk_update(reworded, ["summary", "data"], batch_size=500)
