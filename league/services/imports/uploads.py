"""Spreadsheets sent to the desk or the API. Each reading of one, and the import itself, is a job."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from league import sheets
from league.errors import Refused
from league.models import Job, League, Upload
from league.models.fields import NAME_LENGTH
from league.services import background
from league.services.imports import memory
from league.services.imports.choices import Choices
from league.services.imports.plan import Plan
from league.services.imports.preview import Preview
from league.services.imports.steps import Contents, import_file, plan_import
from league.services.imports.undoing import check_undoable, undo_import
from league.services.transaction import Actor, write
from league.sheets.limits import check_bytes
from league.sheets.names import tidy

KEPT_FOR = timedelta(days=30)
# The share of an import that is done when the file is opened, read, planned and stored.
OPENED, READ, PLANNED, STORED = 0.02, 0.15, 0.4, 0.9


def uploads_of(league: League) -> QuerySet[Upload]:
    return Upload.objects.filter(league=league).defer("content").select_related("job")


@write()
def receive(*, name: str, content: bytes, choices: Choices, by: Actor, at_once: bool = False) -> Upload:
    """Start on a preview, or with `at_once` on the import. Near misses are taken as they were last time."""
    try:
        check_bytes(len(content))
    except sheets.SheetError as error:
        raise Refused(str(error), field="file", code="too_large") from error
    upload = Upload.objects.create(league=by.league, name=tidy(name)[:NAME_LENGTH], content=content)
    _start(upload, memory.with_earlier_names(choices, by.league), by, store=at_once)
    return upload


def import_at_once(
    *,
    name: str,
    contents: Contents,
    choices: Choices,
    by: Actor,
    afterwards: Callable[[Plan], None] | None = None,
) -> tuple[Plan, bool]:
    """For the command line, which has read the file itself. The desk lists it like any other."""
    choices = memory.with_earlier_names(choices, by.league)
    upload = Upload(league=by.league, name=tidy(name)[-NAME_LENGTH:], choices=asdict(choices))
    planned = plan_import(contents, choices, by=by)
    return _import(upload=upload, contents=contents, planned=planned, afterwards=afterwards, by=by)


@write()
def _import(*, upload: Upload, planned: Plan, by: Actor, **how: Any) -> tuple[Plan, bool]:
    """`import_file`, whose other arguments are `how`, and the upload's note of it, as one write."""
    plan, stored = import_file(choices=Choices(**upload.choices), planned=planned, by=by, **how)
    if stored:
        _finish(upload, plan)
    return plan, stored


def _finish(upload: Upload, plan: Plan) -> None:
    """The file's cells may hold contact details, and are no longer needed."""
    upload.preview = plan.preview.as_json() | {"first_rows": []}
    upload.content, upload.is_imported, upload.change = b"", True, plan.logged
    upload.save()
    memory.remember_columns(upload, plan.choices, plan.preview.headings)


@write()
def reconsider(*, upload: Upload, choices: Choices, by: Actor) -> None:
    """Make the preview again, with other choices."""
    _refresh(upload)
    if upload.is_imported:
        raise Refused(
            _("This file has been imported already. To import it anew, send it again."), code="imported"
        )
    _start(upload, choices, by, store=False)


@write()
def confirm(*, upload: Upload, basis: str, by: Actor) -> None:
    """Import what the preview of this `basis` showed. If that no longer holds, there is a new preview."""
    _refresh(upload)
    if upload.is_undone:
        raise Refused(
            _("This import has been undone. To import the file anew, send it again."), code="undone"
        )
    if upload.is_imported or (upload.state == Upload.State.WORKING and _is_storing(upload.job)):
        return
    if upload.state != Upload.State.READY:
        raise Refused(_("The file is still being read, or has problems to put right."), code="not_ready")
    _start(upload, Choices(**upload.choices), by, store=True, basis=basis)


@write()
def start_undoing(*, upload: Upload, by: Actor) -> None:
    _refresh(upload)
    if not upload.is_imported:
        raise Refused(_("This file has not been imported, so there is nothing to undo."), code="not_imported")
    if upload.state != Upload.State.IMPORTED:
        return
    if upload.change is None and not upload.preview["added"] and not upload.preview["changed"]:
        upload.is_undone = True  # It changed nothing.
    else:
        check_undoable(upload.change)
        upload.job = background.start_job(Job.Kind.UNDO_IMPORT, {"upload": upload.pk}, by=by)
    upload.save(update_fields=["job", "is_undone"])


def work_out_undoing(job: Job, _report: background.Report) -> dict[str, Any]:
    _undo(job=job, by=background.author_of(job))
    return _outcome(job)


@write()
def _undo(*, job: Job, by: Actor) -> None:
    upload = uploads_of(job.league).filter(job=job, is_undone=False).first()
    if upload and upload.change:
        undo_import(change=upload.change, by=by)
        background.finish(job, _outcome(job))


def forget_old_uploads() -> None:
    old = Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        old.delete()


def work_out_upload(job: Job, report: background.Report) -> dict[str, Any]:
    if upload := _awaiting(job).first():
        choices, by = Choices(**upload.choices), background.author_of(job)
        report(OPENED)
        try:
            contents = memory.read_as_before(bytes(upload.content), choices, by.league)
        except sheets.SheetError as error:
            _awaiting(job).update(preview=_unreadable(error, choices).as_json())
        else:
            report(READ)
            planned = plan_import(contents, choices, by=by)
            report(PLANNED)
            if _is_storing(job):
                _store(job=job, contents=contents, planned=planned, report=report, by=by)
            else:
                _awaiting(job).update(preview=planned.preview.as_json())
    return _outcome(job)


@write()
def _store(*, job: Job, contents: Contents, planned: Plan, report: background.Report, by: Actor) -> None:
    if (upload := _awaiting(job).defer("content").first()) is None:
        return
    plan, stored = _import(
        upload=upload,
        contents=contents,
        planned=planned,
        basis=job.arguments["basis"],
        report=lambda done: report(PLANNED + (STORED - PLANNED) * done),
        by=by,
    )
    if stored:
        background.finish(job, _outcome(job))
        return
    if not plan.preview.problems:
        message = _("Nothing was imported, as the league changed after the preview. This is the new one.")
        plan.preview.warnings.insert(0, sheets.SheetProblem(message))
    _awaiting(job).update(preview=plan.preview.as_json())


def _outcome(job: Job) -> dict[str, Any]:
    return {"upload": job.arguments["upload"]}


def _awaiting(job: Job) -> QuerySet[Upload]:
    """Empty if a later job has taken over, or if this one has run before."""
    return Upload.objects.filter(job=job, is_imported=False)


def _is_storing(job: Job | None) -> bool:
    return bool(job and job.arguments.get("store"))


def _refresh(upload: Upload) -> None:
    upload.refresh_from_db(fields=["job", "choices", "preview", "is_imported", "is_undone", "change"])


def _start(upload: Upload, choices: Choices, by: Actor, *, store: bool, basis: str = "") -> None:
    # Naming the job before it makes this one distinct from any that is still under way.
    arguments = {"upload": upload.pk, "after": upload.job_id, "store": store, "basis": basis}
    upload.choices, upload.job = asdict(choices), background.start_job(Job.Kind.IMPORT, arguments, by=by)
    upload.save(update_fields=["choices", "job"])


def _unreadable(error: sheets.SheetError, choices: Choices) -> Preview:
    preview = Preview(choices.kind)
    preview.problems += error.problems
    preview.columns, preview.headings = error.columns, error.headings
    preview.first_rows, preview.needs_columns = error.first_rows, isinstance(error, sheets.ColumnsNeeded)
    preview.needs_day_order = isinstance(error, sheets.DayOrderNeeded)
    return preview
