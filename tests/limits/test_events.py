from django.urls import reverse

from league import cli
from tests import cups
from tests.limits.helpers import crowded


def open_pages(desk, event, *names):
    for name in names:
        assert desk.get(reverse(name, args=["vale", event.pk]), follow=True).status_code == 200, name


def test_a_swiss_takes_2000_entrants(secretary, call, desk):
    swiss = crowded(secretary, "swiss", 1999, needs_check_in=True)
    cup = f"cups/{swiss.pk}"
    entered = [entrant["id"] for entrant in call("post", f"{cup}/enter/", pasted="Last")]
    assert len(entered) == 2000
    assert "room for 2000" in call.refusal("post", f"{cup}/enter/", pasted="Too late")
    assert all(entrant["is_checked_in"] for entrant in call("post", f"{cup}/check-in/", entries=entered))
    assert sorted(entrant["seed"] for entrant in call("post", f"{cup}/seed/")) == list(range(1, 2001))
    assert cups.pair(swiss)["paired"]
    assert len(call("post", f"{cup}/swap/", one=entered[0], other=entered[1])) == 1000
    open_pages(desk, swiss, "table", "fixtures", "tv", "desk-cup-entrants")
    assert len(call("get", f"competitions/{swiss.pk}/standings/")["rows"]) == 2000
    assert call("post", f"{cup}/undo/", round=1) == []
    call("delete", f"{cup}/", 204)


def test_2000_entrants_can_be_pasted_at_once(secretary, call):
    crowded(secretary, "knockout", 2000)
    enter = f"cups/{cups.event(secretary, 'swiss', []).pk}/enter/"
    names = [f"Player {n}" for n in range(2001)]
    assert "room for 2000" in call.refusal("post", enter, pasted="\n".join(names))
    assert len(call("post", enter, pasted="\n".join(["Name", *names[:2000]]))) == 2000


def test_a_knockout_takes_2000_entrants(secretary, call, desk):
    knockout = crowded(secretary, "knockout", 2000)
    assert "room for 2000" in call.refusal("post", f"cups/{knockout.pk}/enter/", pasted="Too late")
    assert len(call("post", f"cups/{knockout.pk}/draw/", round=1)) == 2047
    open_pages(desk, knockout, "table")
    assert call("post", f"cups/{knockout.pk}/undo/", round=1) == []


def test_a_mixer_takes_400(secretary, call):
    mixer = crowded(secretary, "mixer", 399)
    assert len(call("post", f"cups/{mixer.pk}/enter/", pasted="Last")) == 400
    assert "room for 400" in call.refusal("post", f"cups/{mixer.pk}/enter/", pasted="Too late")
    cups.pair(mixer)
    assert len(call("get", f"cups/{mixer.pk}/pairings/")) == 100


def test_there_can_be_26_groups(secretary, call):
    groups = f"cups/{crowded(secretary, 'knockout', 54).pk}/groups/"
    assert "26" in call.refusal("post", groups, count=27)
    assert call("post", groups, count=26)[-1]["name"].endswith("Group Z")


def test_a_group_takes_20(secretary, call):
    cup = crowded(secretary, "knockout", 21)
    assert "from 2 to 10 groups" in call.refusal("post", f"cups/{cup.pk}/groups/", count=1)
    cups.change(cup, "Player 0", has_left=True)
    [group] = call("post", f"cups/{cup.pk}/groups/", count=1)
    assert len(call("get", f"cups/{group['id']}/pairings/")) == 190


def test_256_can_qualify_from_a_table(secretary, call):
    swiss, cup = crowded(secretary, "swiss", 256), cups.event(secretary, "knockout", [])
    cups.pair(swiss)
    cups.finish_round(swiss)
    assert "256" in call.refusal("post", f"cups/{cup.pk}/qualify/", sources=[swiss.pk], places=257)
    assert len(call("post", f"cups/{cup.pk}/qualify/", sources=[swiss.pk], places=256)) == 256


def test_the_clock_runs_for_600_minutes(secretary, call):
    cups.pair(swiss := cups.event(secretary, "swiss", "AB"))
    call("post", f"cups/{swiss.pk}/clock/", 204, minutes=600)
    assert "600" in call.refusal("post", f"cups/{swiss.pk}/clock/", minutes=601)


def test_the_pair_command_takes_2000_entrants(tmp_path, capsys):
    def pair(count):
        (file := tmp_path / "entrants.csv").write_text("team\n" + "".join(f"P{n}\n" for n in range(count)))
        return cli.run("pair", [str(file), "--first-round", "seeded", "--format", "csv"]), capsys.readouterr()

    status, said = pair(2000)
    assert (status, len(said.out.splitlines())) == (0, 1001)
    assert "2 to 2,000 entrants" in pair(2001)[1].err
