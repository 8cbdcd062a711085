"""Notices, pages, sponsors and the rule book."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Notice, Page, RuleBook, Sponsor
from league.models.changes import Kind
from league.services import changes, files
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
def save_page(*, page: Page, by: Actor) -> None:
    _check_room(page, _("A league can have %(most)d pages. Remove one, or join two together."))
    save(page, by=by)


@write()
def save_sponsor(*, sponsor: Sponsor, by: Actor) -> None:
    _check_room(sponsor, _("A league can have %(most)d sponsors. Remove one first."))
    save(sponsor, by=by)


def _check_room(row: Page | Sponsor, message: str) -> None:
    if row.pk is None and type(row).objects.filter(league=row.league).count() >= row.MOST:
        raise Refused(message % {"most": row.MOST}, code="full")


@write()
def take_down(*, row: Notice | Page | Sponsor, by: Actor) -> None:
    with files.following(row, by.league):
        type(row).objects.filter(pk=row.pk).delete()
    changes.record(Kind(f"{row._meta.model_name}.deleted"), row, name=row, by=by)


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
