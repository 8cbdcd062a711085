"""Where ortools cannot be loaded, whoever asks for fixtures is told why."""

from types import SimpleNamespace

import pytest
from django.urls import reverse

from league import cli
from league.competition.scheduling import solver
from league.models import Club, Entry, Job, Team
from league.services import fixtures
from tests import build

NO_DLL = ImportError("DLL load failed while importing cp_model_helper")


def break_solver(monkeypatch, platform, error):
    def load(name):
        raise error

    monkeypatch.setattr(solver, "import_module", load)
    monkeypatch.setattr(solver, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("platform", "error", "remedy"),
    [
        ("win32", NO_DLL, "Visual C++"),
        ("win32", FileNotFoundError("Could not find module 'abseil_dll.dll'"), "Visual C++"),
        ("win32", ModuleNotFoundError("No module named 'ortools'"), "requirements again"),
        ("linux", ImportError("libstdc++.so.6: cannot open shared object file"), "requirements again"),
    ],
)
def test_the_command_names_the_cause(monkeypatch, tmp_path, capsys, platform, error, remedy):
    break_solver(monkeypatch, platform, error)
    (teams := tmp_path / "teams.csv").write_text("team,club\nA,Crown\nB,Crown\nC,Bell\nD,Bell\n")
    assert cli.run("schedule", [str(teams)]) == 1
    said = capsys.readouterr().err
    assert (remedy in said, str(error) in said) == (True, True)


def test_the_desk_and_the_api_name_it_at_the_first_attempt(monkeypatch, secretary, division, desk):
    break_solver(monkeypatch, "win32", NO_DLL)
    crown = Club.objects.create(league=secretary.league, name="Shared", capacity=1)
    Team.objects.filter(name__in="AB").update(club=crown)
    Entry.objects.filter(team__name__in="AB").update(club=crown)
    job = fixtures.plan_schedule(season=division.season, by=secretary)
    build.settle()
    job.refresh_from_db()
    assert (job.state, job.attempts, "Visual C++" in job.error) == (Job.State.FAILED, 1, True)
    assert "Visual C++" in desk.get(reverse("desk-preview", args=["vale", job.pk])).text
    assert (
        "Visual C++"
        in build.api(secretary.league).get(f"/api/v1/leagues/vale/jobs/{job.pk}/").json()["error"]
    )
