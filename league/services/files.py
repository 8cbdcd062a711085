"""What people upload, made safe to keep. A file is known by its content, never by its name.

Reading one is slow, so doors do that before they call a service.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.conf import settings
from django.db.models import Exists, Model, OuterRef, QuerySet, Sum, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _
from filelock import FileLock

from league.errors import Refused
from league.models import League, SiteFile, Undo
from league.models.files import file_fields

MB = 2**20
MAX_PICTURE_BYTES, MAX_PDF_BYTES, MAX_LEAGUE_BYTES = 10 * MB, 5 * MB, 100 * MB
MAX_PIXELS = 60_000_000
MAX_SIDE = 10_000_000  # a decoder holds whole rows, at up to 8 bytes a pixel
PHOTO_SIDE, NOTICE_SIDE, EMBLEM_SIDE = 2000, 1600, 480
PDF_MARGIN = 1024  # readers look this far from the end for its mark


def photo(data: bytes) -> bytes:
    """Of a paper card."""
    return _reencoded(data, PHOTO_SIDE, field="photo")


def emblem(data: bytes) -> SiteFile:
    """A logo or a badge."""
    return SiteFile.of(_reencoded(data, EMBLEM_SIDE, is_drawn=True), "webp")


def attachment(data: bytes) -> SiteFile:
    """A picture, or a PDF, which is kept as it came and only ever sent as a download."""
    if not data.startswith(b"%PDF-"):
        unreadable = _("That is not a picture or a PDF that can be read. Use a JPEG, a PNG or a PDF.")
        return SiteFile.of(_reencoded(data, NOTICE_SIDE, unreadable=unreadable), "jpg")
    if len(data) > MAX_PDF_BYTES:
        raise Refused(_("That PDF is too large. The most is 5 MB."))
    if b"%%EOF" not in data[-PDF_MARGIN:]:
        raise Refused(_("That PDF is cut short or damaged. Save it again, and choose the new copy."))
    return SiteFile.of(data, "pdf")


def _reencoded(
    data: bytes, longest_side: int, *, is_drawn: bool = False, field: str | None = None, unreadable: str = ""
) -> bytes:
    """A new file of the pixels alone, so that the place, the camera and anything hidden are left behind."""
    # Only now: libvips is slow to load, and its threads would not survive a server's fork.
    from league import pictures

    too_large = Refused(_("That picture is too large. The most is 10 MB, or 60 megapixels."), field=field)
    if len(data) > MAX_PICTURE_BYTES:
        raise too_large
    try:
        width, height = pictures.size_of(data)
        if width * height > MAX_PIXELS:
            raise too_large
        if max(width, height) > MAX_SIDE:
            raise Refused(_("That picture is too long and thin."), field=field)
        # One at a time among all the web processes, as some formats can only be decoded whole.
        with FileLock(settings.DATA_DIR / "photo.lock"):
            return (pictures.as_webp if is_drawn else pictures.as_jpeg)(data, longest_side)
    except pictures.Unreadable as error:
        if b"<svg" in data[:4096]:
            unreadable = _("An SVG cannot be used, as it can hold a program. Save it as a PNG.")
        usual = _("That is not a picture that can be read. Use a JPEG or a PNG.")
        raise Refused(unreadable or usual, field=field) from error


@contextmanager
def following(row: Model, league: League) -> Iterator[None]:
    """Round the saving or deleting of a row: its new files are stored, and those it let go are deleted."""
    before = _stored_keys(row)
    new = {
        field.name: file
        for field in file_fields(row)
        if isinstance(file := field.get_cached_value(row, None), SiteFile) and file._state.adding
    }
    if new:
        _clear_away_unused(league)
    _check_room(league, new, but_for=before)
    for file in new.values():
        file.league = league
        file.save(force_insert=True)
    yield
    if before:
        SiteFile.objects.filter(pk__in=before - _stored_keys(row)).delete()


def _stored_keys(row: Model) -> set[str]:
    if not (names := [field.attname for field in file_fields(row)]) or row._state.adding:
        return set()
    stored = type(row)._default_manager.filter(pk=row.pk).values_list(*names)
    return {key for keys in stored for key in keys if key}


def _clear_away_unused(league: League) -> None:
    """A merge or a corrected import deletes a team, but leaves its badge for as long as it can be undone."""
    undoable = Undo.objects.in_time().filter(change__league=league).annotate(text=Cast("rows", TextField()))
    for key in _unused(league).values_list("pk", flat=True):
        if not undoable.filter(text__contains=key).exists():
            league.files.filter(pk=key).delete()


def _unused(league: League) -> QuerySet[SiteFile]:
    unused = league.files.all()
    for model in apps.get_models():
        for field in file_fields(model):
            unused = unused.exclude(Exists(model._default_manager.filter(**{field.name: OuterRef("pk")})))
    return unused


def _check_room(league: League, new: dict[str, SiteFile], *, but_for: set[str]) -> None:
    for name, file in new.items():
        used = league.files.exclude(pk__in=but_for).aggregate(size=Sum("size", default=0))["size"]
        if used + file.size > MAX_LEAGUE_BYTES:
            message = _(
                "A league has room for 100 MB of pictures and PDFs. Take down some old notices first."
            )
            raise Refused(message, field=name, code="full")
