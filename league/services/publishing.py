"""Notices and the rule book."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Notice, RuleBook
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check, save
from league.services.transaction import Actor, write


class Overtaken(Refused):
    """Someone else saved the rule book after the author opened it."""


@write()
def save_notice(*, notice: Notice, by: Actor) -> None:
    if notice.pk is None:
        notice.posted_on = by.league.today()
    save(notice, by=by)


@write()
def remove_notice(*, notice: Notice, by: Actor) -> None:
    if Notice.objects.filter(pk=notice.pk).delete()[0]:
        changes.record(Kind.NOTICE_DELETED, notice, name=notice, by=by)


@write()
def write_rule_book(*, text: str, revision: int, by: Actor) -> RuleBook:
    """`revision` is the one that the author started from. The same text again changes nothing."""
    current = RuleBook.of(by.league)
    text = text.replace("\r\n", "\n").strip()
    if text == current.text:
        return current
    if revision != current.revision:
        raise Overtaken(_("Someone else has changed the rule book since you opened it."), code="stale")
    edition = RuleBook(league=by.league, revision=revision + 1, text=text, written_on=by.league.today())
    check(edition)
    edition.save()
    changes.record(Kind.RULE_BOOK_CHANGED, edition, by=by)
    return edition
