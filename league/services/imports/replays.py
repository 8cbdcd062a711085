"""A row that says "postponed", and the row lower down on which that match is played, are one match."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from statistics import median_low

from django.utils.translation import gettext as _

from league.models.fixtures import State
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan

MOST_MEETINGS = 50  # Sides that meet more often are in no league, and each row is a match.


def without_replayed(meetings: Sequence[Meeting], plan: Plan) -> list[Meeting]:
    """The replay stands for both, in the week that the match belongs to."""
    pairs: dict[int, dict[tuple[int, int], list[Meeting]]] = defaultdict(lambda: defaultdict(list))
    called_off = {id(meeting.competition) for meeting in meetings if meeting.state is State.POSTPONED}
    for meeting in meetings:
        if id(meeting.competition) in called_off and meeting.away:
            pairs[id(meeting.competition)][id(meeting.home), id(meeting.away)].append(meeting)
    gone: set[Meeting] = set()
    for its_pairs in pairs.values():
        usual = median_low(
            sum(row.state is not State.POSTPONED for row in rows) for rows in its_pairs.values()
        )
        for rows in (rows for rows in its_pairs.values() if len(rows) <= MOST_MEETINGS):
            spare = len(rows) - max(usual, ceil(rows[0].competition.meetings / 2))
            for postponed in [row for row in rows if row.state is State.POSTPONED]:
                others = [row for row in rows if row not in gone]
                if replay := _replay(postponed, others, has_too_many=spare > 0):
                    replay.round, spare = postponed.round or replay.round, spare - 1
                    gone.add(postponed)
                    message = _("This postponed match is listed again. The two rows were read as one match.")
                    plan.preview.doubt(postponed.place, message)
    return [meeting for meeting in meetings if meeting not in gone]


def _replay(postponed: Meeting, rows: list[Meeting], *, has_too_many: bool) -> Meeting | None:
    """One in the same week is surely it. Another is only if the sides would otherwise meet too often."""
    below = rows[rows.index(postponed) + 1 :]
    others = [
        row for row in rows if row is not postponed and (row.state is not State.POSTPONED or row in below)
    ]
    if same_week := [row for row in others if row.round and row.round == postponed.round]:
        return same_week[-1]
    later = [row for row in others if not (row.date and postponed.date) or row.date >= postponed.date]
    likeliest = sorted(later or others, key=lambda row: row.round is not None)
    return likeliest[0] if has_too_many and likeliest else None
