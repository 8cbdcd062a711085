"""The cards that have been sent for a match, what stands against them, and when one will count."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from league.competition.matches import Outcome, Side
from league.models import Fixture, Game, League, Result
from league.models.results import Status, Step
from league.queries.match_lists import midnight


@dataclass
class Positions:
    """What each party to a match says. A party is a side, or None for the secretaries."""

    # Each captain's last card, since the result was last taken away.
    cards: dict[Side, Result] = field(default_factory=dict)
    # Those of them that have been neither confirmed nor overruled.
    open_cards: dict[Side, Result] = field(default_factory=dict)
    # Disputes that were raised in words. Each is a revision with a reason and a copy of the card.
    objections: dict[Side | None, Result] = field(default_factory=dict)
    # The revision with which each last confirmed somebody else's card.
    confirmed_at: dict[Side | None, int] = field(default_factory=dict)

    def has_open(self, side: Side) -> bool:
        """Whether that side has anything to take back."""
        return side in self.open_cards or side in self.objections

    def follow(self, result: Result, party: Side | None) -> None:
        if result.step == Step.WITHDRAWN and party:
            self.withdraw(party)
            if result.outcome == Outcome.UNPLAYED:
                return  # an objection outlasts the card, or taking that back would be a way to end it
        elif result.outcome == Outcome.UNPLAYED:
            self.cards.clear()
        elif result.step == Step.CONFIRMED:
            self.confirmed_at[party] = result.revision
        elif result.step == Step.DISPUTED:
            self.objections[party] = result
        elif result.step == Step.ENTERED and result.side:
            self.cards[Side(result.side)] = self.open_cards[Side(result.side)] = result
        if result.status != Status.DISPUTED:
            self.objections.clear()
        if result.is_confirmed:
            self.open_cards.clear()

    def withdraw(self, side: Side) -> None:
        self.objections.pop(side, None)
        if self.open_cards.pop(side, None):
            del self.cards[side]


def positions_in(fixture: Fixture, *, up_to: int | None = None) -> Positions:
    """As they are, or as they were at a revision."""
    positions, last = Positions(), fixture.revision if up_to is None else up_to
    revisions = fixture.revisions.filter(revision__lte=last).select_related("key__team", "user")
    for result in revisions if last else ():
        positions.follow(result, party_of(result, fixture))
    return positions


def party_of(result: Result, fixture: Fixture) -> Side | None:
    """Who made a revision, which is not always whose card it holds."""
    return fixture.side_of(result.key.team_id) if result.key else None


def counts_at(fixture: Fixture) -> datetime | None:
    """When the card that waits will count, if nobody answers it. None if it will not."""
    card = fixture.pending
    if card is None or card.status != Status.SUBMITTED or fixture.withdrawn:
        return None
    return would_count_at(fixture, fixture.league, card.created_at, is_claim=card.awarded_to == card.side)


def would_count_at(fixture: Fixture, league: League, sent_at: datetime, *, is_claim: bool) -> datetime | None:
    """Nobody has failed to turn up before the match starts, so a claim to a walkover waits for that."""
    if league.confirmation == League.Confirmation.NEEDED or (is_claim and fixture.is_postponed):
        return None
    is_automatic = league.confirmation == League.Confirmation.AUTOMATIC
    start = fixture.starts_at if is_automatic else None
    if is_claim:
        start = fixture.starts_at or end_of_play_by(fixture)
    return max(sent_at, start or sent_at) + timedelta(days=league.confirm_after_days if is_automatic else 0)


def end_of_play_by(fixture: Fixture) -> datetime | None:
    return midnight(fixture.league, fixture.play_by + timedelta(days=1)) if fixture.play_by else None


def games_of(result: Result | None) -> list[Game]:
    return list(result.games.prefetch_related("appearances__player")) if result else []
