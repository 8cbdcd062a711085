"""Forgetting a person who asks to be."""

from collections.abc import Collection, Container
from itertools import groupby

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Change, Job, Photo, Player, Result, Undo
from league.models.changes import Kind
from league.queries.mentions import Mention, mentions_of
from league.queries.person_in_text import Name, replaced
from league.services import changes
from league.services.people.entry_requests import forget_requests, requests_naming
from league.services.people.players import rename_in_pairs
from league.services.transaction import Actor, write


@write()
def erase_player(*, player: Player, by: Actor, clear: Collection[str] | None = None) -> None:
    """Remove the name and contact details. The games stay, so every table stands.

    `clear` has the ids of the mentions to clear. With none given, it is the likely ones in texts.
    """
    was, name, mentions = player.name, Name(player), mentions_of(player)
    chosen = {m for m in mentions if (m.is_likely and m.text if clear is None else m.id in clear)}
    if unknown := set(clear or ()) - {mention.id for mention in mentions}:
        raise Refused(
            _("There is no mention “%(id)s” of them. Look again.") % {"id": min(unknown)}, field="clear"
        )
    requests = requests_naming(player, chosen)
    player.name = _("Former player %(number)d") % {"number": player.pk}
    player.email, player.phone, player.is_archived = "", "", True
    player.save()
    player.captain_of.update(captain=None)
    player.emails.all().delete()
    rename_in_pairs(player, was)
    for photo in (mention for mention in chosen if not mention.text):
        _delete_photo(photo.pk)
    _remove_from_log(
        player, name, _clear_texts([each for each in mentions if each.text], chosen, player.name)
    )
    forget_requests(requests)
    # Each of these keeps a copy of other rows, and may hold their details too.
    by.league.jobs.filter(kind=Job.Kind.PAIR, state__in=[Job.State.DONE, Job.State.FAILED]).delete()
    by.league.uploads.all().delete()
    Undo.objects.filter(change__league=by.league).delete()
    changes.record(Kind.PLAYER_ERASED, player, by=by)


def _delete_photo(result_id: int) -> None:
    photo = Result.objects.values_list("photo", flat=True).get(pk=result_id)
    Result.objects.filter(photo=photo).update(photo=None)
    Photo.objects.filter(pk=photo or 0).delete()


def _clear_texts(mentions: list[Mention], chosen: Container[Mention], stand_in: str) -> dict[str, str]:
    """Returns what each text has become, for its copies in the log."""
    now = {}
    for (model, pk, field, text), its in groupby(mentions, lambda m: (m.model, m.pk, m.field, m.text)):
        cleared = replaced(text, [mention.found for mention in its if mention in chosen], stand_in)
        if text not in now or cleared != text:
            now[text] = cleared
        if cleared != text and model is not Change:
            longest = getattr(model._meta.get_field(field), "max_length", None)
            model._default_manager.filter(pk=pk).update(**{field: cleared[:longest]})
    return now


def _remove_from_log(player: Player, name: Name, reasons: dict[str, str]) -> None:
    """A line that names a team is left, unless a pair or a single of theirs may be meant."""
    is_a_team = name.is_in_a_teams_name and not player.member_of.exists()

    def without_name(text: str) -> str:
        return replaced(
            text, [found for found in name.found_in(text) if found.is_whole and not is_a_team], player.name
        )

    reworded = [change for change in player.league.changes.iterator() if change.reword(without_name, reasons)]
    Change.objects.bulk_update(reworded, ["summary", "data"], batch_size=500)
