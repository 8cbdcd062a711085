from league.models import Fixture, Team
from league.services import imports, undoing

HEAD = "Date,Home,Away,Score"
WEEKS = [
    *("2026-10-01,Bell,Crown,5-4", "2026-10-01,Ship,Plough,6-3"),
    *("2026-10-08,Crown,Ship,7-2", "2026-10-08,Plough,Bell,1-8"),
    *("2026-10-15,Bell,Ship,9-0", "2026-10-15,Crown,Plough,4-5"),
]


def sheet(*rows, head=HEAD):
    return "\n".join([head, *rows])


RIGHT = sheet(*WEEKS)


def load(by, data, **chosen):
    choices = imports.Choices(**chosen)
    contents = imports.read(data.encode() if isinstance(data, str) else data, choices)
    plan, stored = imports.import_file(contents=contents, choices=choices, by=by)
    assert stored, plan.preview.problems
    return plan.preview


def undo_import(by, *, back=0):
    change = by.league.changes.filter(kind="import.stored", undo__isnull=False)[back]
    return undoing.undo(change=change, by=by)[1:]


def said(preview):
    return "\n".join(map(str, preview.all_warnings))


def matches(league):
    """Each as a row of a sheet."""
    fixtures = Fixture.objects.of(league).in_full()
    scores = ((f, str(f.result or "postponed" * f.is_postponed).replace("–", "-")) for f in fixtures)
    return sorted(f"{f.day or ''},{f.home},{f.away or ''},{score}" for f, score in scores)


def teams(league):
    return sorted(Team.objects.filter(league=league).values_list("name", flat=True))
