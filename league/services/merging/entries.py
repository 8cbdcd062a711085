"""What both merges do: two entries become one, and a match that is then listed twice is listed once."""

from collections import defaultdict
from collections.abc import Collection
from math import ceil

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.errors import Refused
from league.models import Competition, Entry, Fixture
from league.queries.losses import counted
from league.services.discarding import remove_with_history
from league.services.results import Card
from league.services.transaction import Actor


def fold(duplicate: Entry, into: Entry, by: Actor) -> list[str]:
    """No card is rewritten: its fixture points to the entry that is kept. Returns what is worth a word."""
    between = Fixture.objects.filter(Q(home=duplicate, away=into) | Q(home=into, away=duplicate))
    if played := next((fixture for fixture in between.in_full() if fixture.has_card), None):
        message = _(
            "%(match)s has a result, so they are two teams. If they are one, remove that match first."
        )
        raise Refused(message % {"match": played}, field="duplicate")
    remove_with_history(between, _("Its two sides were merged"), by)
    duplicate.home_fixtures.update(home=into)
    duplicate.away_fixtures.update(away=into)
    said = _settle_withdrawal(duplicate, into)
    had = set(into.adjustments.values_list("points", "reason", "section"))
    for adjustment in duplicate.adjustments.all():
        if (adjustment.points, adjustment.reason, adjustment.section) in had:
            said.append(
                _("Both have “%(reason)s” against them. It is kept once.") % {"reason": adjustment.reason}
            )
            adjustment.delete()
    duplicate.adjustments.update(entry=into)
    Entry.objects.filter(took_over_from=duplicate).exclude(pk=into.pk).update(took_over_from=into)
    if None in (into.joined_after, duplicate.joined_after):
        Entry.objects.filter(pk=into.pk).update(joined_after=None)
    Entry.objects.filter(pk=duplicate.pk).delete()
    return said


def _settle_withdrawal(duplicate: Entry, into: Entry) -> list[str]:
    """The entry that is kept stays as it is, unless it left only to come back under the other name."""
    if duplicate.withdrawal == into.withdrawal:
        return []
    if duplicate.took_over_from_id == into.pk:
        into.withdrawal = duplicate.withdrawal
        into.save(update_fields=["withdrawal"])
    about = {"team": into, "division": into.competition, "treatment": into.get_withdrawal_display()}
    if into.withdrawal:
        return [_("The merged team, %(team)s, has withdrawn from %(division)s. %(treatment)s.") % about]
    return [_("One of the two had withdrawn from %(division)s. The merged team, %(team)s, has not.") % about]


def drop_twins(competition: Competition, incoming: Collection[int], by: Actor) -> list[str]:
    """Of the `incoming` fixtures and those that were there, keeps one of each pair that says the same.

    Two results that differ are both kept, for the secretary to choose.
    """
    alike = defaultdict(list)
    for fixture in competition.fixtures.in_full():
        alike[fixture.home_id, fixture.away_id].append(fixture)
    dropped: list[Fixture] = []
    for fixtures in alike.values():
        ours = [fixture for fixture in fixtures if fixture.pk not in incoming]
        spare = len(fixtures) - ceil(competition.meetings / 2)
        for new in (fixture for fixture in fixtures if fixture.pk in incoming):
            twins = (old for old in ours if _are_one_match(old, new, has_too_many=spare > 0))
            if old := min(twins, key=lambda old: old.day != new.day, default=None):
                ours.remove(old)
                dropped.append(_keep_one(old, new))
                spare -= 1
    twice = Fixture.objects.filter(pk__in=[fixture.pk for fixture in dropped])
    remove_with_history(twice, _("It was listed twice"), by)
    count = sum(not fixture.is_bye for fixture in dropped)
    words = ngettext(
        "%d match would then be listed twice, and is kept once.",
        "%d matches would then be listed twice, and are kept once.",
        count,
    )
    return counted((count, words))


def _are_one_match(old: Fixture, new: Fixture, *, has_too_many: bool) -> bool:
    same_night = old.day is not None and old.day == new.day
    if old.is_bye:
        return same_night or (old.round_id is not None and old.round_id == new.round_id)
    if not (old.has_card and new.has_card):
        return same_night or has_too_many
    if not old.result or not new.result or old.pending or new.pending:
        return False
    is_undated = None in (old.day, new.day)
    same_score = Card.of(old.result, with_games=False) == Card.of(new.result, with_games=False)
    return same_score and (same_night or (is_undated and has_too_many))


def _keep_one(old: Fixture, new: Fixture) -> Fixture:
    """Whichever says more stays, and the other fills its blanks. Returns that other."""
    kept, dropped = (new, old) if _detail(new) > _detail(old) else (old, new)
    kept.round, kept.venue = old.round or new.round, kept.venue or dropped.venue
    if not kept.starts_at and not kept.is_postponed:
        kept.starts_at = dropped.starts_at
    kept.save(update_fields=["round", "venue", "starts_at"])
    return dropped


def _detail(fixture: Fixture) -> tuple[bool, bool]:
    return fixture.has_card, bool(fixture.result and fixture.result.games.exists())
