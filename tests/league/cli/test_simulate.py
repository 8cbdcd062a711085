import json
import subprocess
import sys
from itertools import islice

import pytest

from games.players.series import Series
from league import cli

QUICK = "--rules block --players medium,easy --games 6 --option Target=30 --jobs 1"


@pytest.fixture
def simulate(capsys):
    return lambda arguments: (cli.run("simulate", arguments.split()), *capsys.readouterr())


def test_json_counts_the_wins_of_each_side_as_listed(simulate):
    status, out, err = simulate("--players easy,medium,easy --games 12 --jobs 1 --json")
    result = json.loads(out)
    assert (status, err, result["games"], sum(result["wins"])) == (0, "", 12, 12)
    assert max(result["wins"]) == result["wins"][1]
    assert result["hands"] > 12
    assert result["intervals"][1][0] < result["rates"][1] < result["intervals"][1][1]


def test_a_seed_repeats_the_games(simulate):
    first, again, other = (json.loads(simulate(f"{QUICK} --json --seed {seed}")[1]) for seed in (1, 1, 2))
    assert first == again
    assert first["hands"] != other["hands"]


def test_text_gives_the_rates_with_their_intervals(simulate):
    assert simulate("--rules block --players medium,medium --games 4 --jobs 1")[1].splitlines()[1:] == [
        "player  wins  percent  low  high",
        "medium     2       50   15    85",
        "medium     2       50   15    85",
        "Low and high are the ends of a 95% interval for the percentage.",
    ]


def test_progress_is_shown_on_a_terminal(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Played 5 of 6" in simulate(QUICK)[2]


def test_ctrl_c_keeps_the_games_played_so_far(simulate, monkeypatch):
    def interrupted(*arguments, play=Series.play):
        yield from islice(play(*arguments), 2)
        raise KeyboardInterrupt

    monkeypatch.setattr(Series, "play", interrupted)
    status, out, err = simulate(f"{QUICK} --json")
    assert (status, json.loads(out)["games"], err) == (130, 2, "Warning: Stopped after 2 of the 6 games.\n")


def test_a_game_that_never_reaches_its_target_is_nobodys_win(simulate):
    _, out, err = simulate(
        "--rules block --players easy,easy --games 1 --option Tiles=1 --option Target=99999 --json"
    )
    assert (json.loads(out)["wins"], json.loads(out)["unfinished"]) == ([0, 0], 1)
    assert "Nobody had won 1 of the games after 500 hands" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players hard,expert", "There is no player “expert”. Choose from easy, medium, hard."),
        ("--players hard", "has 2, 3 or 4 sides: name one player for each, not 1."),
        (
            "--players hard,easy,hard,easy --rules team-matador",
            "has 2 sides: name one player for each, not 4.",
        ),
        ("--players hard,easy --rules chess", "There is no rule set “chess”."),
        ("--players hard,easy --games 0", "--games must be from 1 to 1,000,000, not 0."),
        ("--players hard,easy --jobs 0", "--jobs must be 1 or more, not 0."),
        ("--players hard,easy --option Target", "Write an option as KEY=VALUE"),
        ("--players hard,easy --option Target=many", "Target must be a whole number"),
        ("--players hard,easy,easy --option Teams=yes", "Teams needs 4 seats, not 3."),
        ("--players hard,easy --rules block --option Blind=yes", "Blind does not apply to Block."),
    ],
)
def test_a_mistake_gets_one_clear_message(simulate, arguments, message):
    status, out, err = simulate(arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_it_runs_on_all_cores_without_django():
    script = "import sys, matador.cli; sys.modules['django'] = None; sys.exit(matador.cli.main())"
    command = [sys.executable, "-c", script, "simulate", "--players", "easy,easy", "--games", "4", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["games"] == 4
