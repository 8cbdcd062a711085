"""Undoing what an import did to matches and their results."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from league import languages
from league.models import Fixture, Lineup, RemovedMatch, Result, Slip
from league.models.results import Step
from league.queries.uses import in_use
from league.services import discarding, results
from league.services.imports.undoing.kept import KeptJournal, Note
from league.services.imports.undoing.left_alone import LeftAlone
from league.services.results import chunks
from league.services.transaction import Actor

OUT_OF_ITS_BRACKET = {"home_from": None, "away_from": None, "first_leg": None, "tie": None}


class Matches:
    """Those that are `overtaken` are left whole: one with a later card, its cup, and what it replaced."""

    def __init__(self, journal: KeptJournal, left: LeftAlone, by: Actor) -> None:
        self._journal, self._by, self._added = journal, by, journal.added(Fixture).keys()
        self._as_added, self.overtaken = journal.added_and_still_there(Fixture)
        self._find_overtaken()
        left.changed(Fixture, self.overtaken)
        self.overtaken |= {old for old, new in journal.replaced.items() if new in self.overtaken}

    def keep_replacements_of(self, blocked: Sequence[Note]) -> None:
        """A match that cannot come back leaves the one in its place, or the result would be lost."""
        self.overtaken |= {self._journal.replaced[note.pk] for note in blocked if note.model is Fixture}

    def wind_back_cards(self) -> None:
        revisions: dict[int, int] = {}
        for ids in chunks(list(self._journal.cards.keys() - self._added - self.overtaken)):
            # A bracket changes its own sides back.
            fixtures = list(Fixture.objects.filter(pk__in=ids).exclude(latest__step=Step.NEW_SIDES).in_full())
            self._wind_back(fixtures)
            revisions.update(
                Fixture.objects.filter(pk__in=[f.pk for f in fixtures]).values_list("pk", "latest")
            )
        self._journal.hand_back_to_earlier_ones(revisions)

    def remove_added(self) -> None:
        spare = self._as_added - self.overtaken
        with languages.speaking_as(self._by.league):  # it is stored
            reason = _("The import that added it was undone")
        for ids in chunks(list(spare)):
            Fixture.objects.filter(pk__in=ids).exclude(competition__event=None).update(**OUT_OF_ITS_BRACKET)
        for ids in chunks(list(spare - in_use(Fixture, spare, dict.fromkeys([Lineup, Slip], Q(pk__gt=0))))):
            discarding.remove_with_history(Fixture.objects.filter(pk__in=ids), reason, self._by)

    def bring_back_revisions(self) -> None:
        """To the matches that the import removed, and that are back."""
        ours = RemovedMatch.objects.filter(pk__in=self._journal.added(RemovedMatch))
        for removed in ours.filter(number__in=Fixture.objects.values("pk")):
            removed.revisions.update(fixture=removed.number, removed_match=None)
            removed.delete()

    def _find_overtaken(self) -> None:
        altered = (note.pk for note in self._journal.altered if note.model is Fixture)
        entered = Slip.objects.filter(fixture__competition__season__league=self._by.league)
        since = entered.exclude(pk__in=self._journal.added(Slip)).values_list("fixture", flat=True)
        self.overtaken |= self._added & set(since)
        cups = defaultdict(set)
        for ids in chunks(list({*self._added, *self._journal.cards, *altered})):
            for fixture in Fixture.objects.filter(pk__in=ids).select_related("latest", "competition__event"):
                if self._has_a_later_card(fixture):
                    self.overtaken.add(fixture.pk)
                if hasattr(fixture.competition, "event"):
                    cups[fixture.competition_id].add(fixture.pk)
        for cup, ties in cups.items():
            if (ties & self.overtaken & self._added) or self._has_moved_on(cup):
                self.overtaken |= ties

    def _has_a_later_card(self, fixture: Fixture) -> bool:
        if latest := self._journal.cards.get(fixture.pk):
            return fixture.latest_id != latest.after
        return fixture.pk in self._added and fixture.latest is not None and not fixture.latest.is_blank

    def _has_moved_on(self, cup: int) -> bool:
        """Whether a tie that follows from others has been played since."""
        later = Fixture.objects.filter(
            competition=cup, result__created_at__gt=self._journal.change.created_at
        )
        ties = later.exclude(home_from=None, away_from=None).values_list("pk", flat=True)
        return any(pk not in self._journal.cards or pk in self.overtaken for pk in ties)

    def _wind_back(self, fixtures: Sequence[Fixture]) -> None:
        wanted = {fixture: self._journal.cards[fixture.pk].before for fixture in fixtures}
        earlier = Result.objects.prefetch_related("games__appearances").in_bulk(filter(None, wanted.values()))
        matches = [(fixture, earlier.get(revision)) for fixture, revision in wanted.items()]
        with languages.speaking_as(self._by.league):
            reason = _("The import was undone")
        results.wind_back(matches, reason, by=self._by)
        # Taking a result away may have postponed its match.
        Fixture.objects.bulk_update(fixtures, ["state"], batch_size=200)
