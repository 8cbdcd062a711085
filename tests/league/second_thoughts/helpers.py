from league.models import Season
from league.queries.warnings import warnings_of_all
from league.services import imports
from tests import build

API = "/api/v1/leagues/vale"


def codes():
    return [warning.code for warning in warnings_of_all(Season.objects.all())]


def planned(by, text, **choices):
    choices = imports.Choices(**choices)
    return imports.plan_import(_read(text, choices), choices, by=by).preview


def load(by, text, **choices):
    choices = imports.Choices(**choices)
    plan, stored = imports.import_file(contents=_read(text, choices), choices=choices, by=by)
    assert stored, plan.preview.problems
    build.settle()
    return plan.preview


def undo_last(api):
    change = next(row for row in api.get(f"{API}/changes/").data["results"] if row["can_be_undone"])
    return api.post(f"{API}/changes/{change['id']}/undo/")


def _read(file, choices):
    return imports.read(file.encode() if isinstance(file, str) else file, choices)
