import pytest

from league import cli

HEADER = "round,home,away,home_score,away_score\n"
ONE_ROUND = HEADER + "1,Ann,Bob,200,90\n1,Cy,Di,210,150\n1,Ed,,,\n"


@pytest.fixture
def pair(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "file.csv").write_text(text)
        status = cli.run("pair", [str(tmp_path / "file.csv"), "--format", "csv", *options])
        printed = capsys.readouterr()
        return printed.err if status else printed.out.splitlines()[1:]

    return run


def test_a_bye_counts_as_a_win_and_the_next_goes_to_the_lowest(pair):
    assert pair(ONE_ROUND) == ["1,Ann,Cy", "2,Ed,Di", ",Bob,"]


def test_entrants_can_leave_and_join(pair, tmp_path):
    (tmp_path / "late.csv").write_text("team\nFlo\n")
    rows = pair(ONE_ROUND, "--without", "ann", "--without", "Bob", "--entrants", str(tmp_path / "late.csv"))
    assert rows == ["1,Ed,Cy", "2,Di,Flo"]
    assert "no entrant “Zed”" in pair(ONE_ROUND, "--without", "Zed")


def test_missing_results_are_named(pair):
    assert "Cy v Di" in pair(HEADER + "1,Ann,Bob,200,90\n1,Cy,Di,,\n")


def test_a_rematch_is_made_only_if_it_is_allowed(pair):
    played = HEADER + "1,Ann,Bob,200,90\n"
    assert "Bob v Ann is a rematch" in pair(played)
    assert pair(played, "--allow-repeats") == ["1,Bob,Ann"]


def test_a_first_round_is_seeded_or_drawn_from_a_list(pair):
    listed = "team,club\nAnn,Ship\nBob,Bell\nCy,Ship\nDi,Bell\n"
    assert pair(listed, "--first-round", "seeded") == ["1,Ann,Cy", "2,Bob,Di"]
    assert "1,Ann,Cy" not in pair(listed, "--first-round", "seeded", "--clubs-apart")
    draws = [tuple(pair(listed, "--first-round", "drawn", "--seed", seed)) for seed in "1123"]
    assert draws[0] == draws[1]
    assert len(set(draws)) > 1
