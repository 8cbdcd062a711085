"""Keeping each competition's stored table in step with its results."""

import logging
from collections.abc import Iterator

from django.db.models import F, Q
from django.utils import timezone

from league.broker import Message, Queue
from league.models import Standings
from league.models.competitions import Format
from league.outages import is_outage
from league.queries.tables import TableInputs
from league.services.write_queue import queue_to_write

logger = logging.getLogger(__name__)


def stale_tables() -> Iterator[Message]:
    """And those that are yet to be announced, which the same task sees to."""
    is_stale = Q(stale_since__isnull=False, failures__lt=Standings.MAX_FAILURES)
    due = Standings.objects.filter(is_stale | Q(news_since__isnull=False))
    return map(rebuilding, due.order_by(F("stale_since").asc(nulls_last=True)).values_list("pk", flat=True))


def rebuilding(competition_id: int) -> Message:
    return Message(Queue.QUICK, "rebuild_table", (competition_id,))


def rebuild_table(competition_id: int) -> None:
    """Store a fresh table, unless a write came meanwhile: that write has asked for a fresher one."""
    stale = Standings.objects.filter(pk=competition_id, built__lt=F("wanted"))
    table = stale.select_related("competition").defer("rows", "sections").first()
    if table is None:
        return
    unchanged = stale.filter(wanted=table.wanted)
    try:
        inputs = TableInputs(table.competition)
        rows, sections = inputs.table(), inputs.section_tables()
    except Exception as error:
        if is_outage(error):
            raise  # which is no fault of this table's
        logger.exception("Could not work out the table of competition %s", competition_id)
        unchanged.update(failures=F("failures") + 1)
    else:
        is_news = table.competition.format != Format.KNOCKOUT
        marks = {"stale_since": None, "failures": 0, "news_since": timezone.now() if is_news else None}
        with queue_to_write():
            unchanged.update(rows=rows, sections=sections, built=table.wanted, **marks)
