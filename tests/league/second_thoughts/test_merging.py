import pytest

from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import Adjustment, Club, Competition, Fee, Result, Team
from league.services import competitions, cups, fixtures, merging, seasons
from tests import build, public
from tests import cups as build_cups
from tests.desk import address, send
from tests.league.second_thoughts.helpers import API, codes, load, undo_last
from tests.league.views.desk.test_setting_up import SETUP

SHEET = "Date,Home,Away,Score\n2026-10-01,{},Bell,5-4\n2026-10-08,Bell,Rose,3-6\n"


def teams(*names):
    return (Team.objects.get(name=name) for name in names)


def merge(by, keep="Rose", duplicate="Rsoe"):
    keep, duplicate = teams(keep, duplicate)
    return merging.merge_teams(keep=keep, duplicate=duplicate, by=by)


@pytest.mark.parametrize("door", ["desk", "api"])
def test_results_players_fees_and_links_follow_and_the_spelling_is_remembered(door, desk, api, secretary):
    load(secretary, SHEET.format("Rsoe"))
    rose, rsoe = teams("Rose", "Rsoe")
    division, slip = Competition.objects.get(), rsoe.entries.get()
    (ann,), phone = build.squad(slip, "Ann"), build.phone(slip)
    Fee.objects.create(season=division.season, team=rsoe, description="Entry", amount=5)

    if door == "desk":
        assert (
            "1 result follows. 1 player follows."
            in send(desk, "desk-merge-team", rsoe, keep=rose.pk).questions
        )
    else:
        assert api.post(f"{API}/teams/{rose.pk}/merge/", {"duplicate": rsoe.pk}).data["name"] == "Rose"

    assert (build.points(division), codes()) == ({"Rose": 4, "Bell": 0}, [])
    assert (rose.registrations.get().player_id, rose.fees.count(), Team.objects.count()) == (ann, 1, 2)
    assert "Rose" in phone.get(address("captain-matches")).text
    assert "Merged the team Rsoe into Rose" in desk.get(address("desk-log")).text
    assert load(secretary, SHEET.format("RSOE")).steps == 0


def test_a_preview_in_the_api_stores_nothing(api, secretary):
    load(secretary, SHEET.format("Rsoe"))
    rose, rsoe = teams("Rose", "Rsoe")
    reply = api.post(f"{API}/teams/{rose.pk}/merge/?preview=true", {"duplicate": rsoe.pk})
    assert ("1 result follows." in reply.data["effects"], reply.data["warnings"]) == (True, [])
    refused = [
        api.post(f"{API}/teams/{rose.pk}/merge/?preview=perhaps", {"duplicate": rsoe.pk}),
        api.delete(f"{API}/teams/{rsoe.pk}/?preview=true"),
    ]
    assert [each.data["errors"][0]["attr"] for each in refused] == ["preview"] * 2
    assert Team.objects.filter(is_archived=False).count() == 3


@pytest.mark.parametrize(
    ("score", "points", "left"),
    [("5-4", 4, []), ("6-3", 6, ["double_booked", "extra_meeting", "over_capacity"])],
)
def test_a_match_under_both_spellings_counts_once_unless_the_two_differ(secretary, score, points, left):
    load(secretary, SHEET.format("Rsoe"))
    load(secretary, SHEET.format("Rose").replace("5-4", score), replace_all=False)
    merge(secretary)
    assert (build.points(Competition.objects.get())["Rose"], sorted(set(codes()))) == (points, left)
    assert Result.objects.count() == 3


def test_a_misspelt_result_lands_in_the_published_fixture(secretary):
    division = build.division(secretary, "Rose", "Bell", "Ship", "Swan")
    listed = build.match(division, "Rose", "Bell")
    load(secretary, f"Date,Home,Away,Score\n{listed.day},Rsoe,Bell,5-4\n")
    assert "1 match would then be listed twice, and is kept once." in merge(secretary)
    played = build.match(division, "Rose", "Bell")
    assert (str(played.result), played.round, played.venue, codes()) == (
        "5–4",
        listed.round,
        listed.venue,
        [],
    )


def test_a_pub_that_was_guessed_from_the_slip_goes_too(secretary):
    build.division(secretary, "Rose", build.team(secretary, "Rsoe", pub="Rsoe"), "Bell", "Ship")
    merge(secretary)
    assert (Club.objects.filter(name="Rsoe").exists(), "extra_meeting" in codes()) == (False, False)


def test_a_closed_season_keeps_its_name_and_its_table(api, secretary):
    load(secretary, "Date,Home,Away,Score\n2025-10-02,Old Rose,Bell,5-4\n")
    old = Competition.objects.get()
    seasons.set_closed(season=old.season, closed=True, by=secretary)
    build.division(secretary, "Rose", "Ship")
    before = public.everything(secretary.league)
    merge(secretary, duplicate="Old Rose")
    assert build.rows(old)[0]["team"] == {"id": next(teams("Rose")).pk, "name": "Old Rose"}
    assert undo_last(api).status_code == 200
    assert public.everything(secretary.league) == before


def test_what_cannot_be_one_team_is_refused_with_the_reason(division, secretary):
    build.play(division, "A 5-4 B")
    cups.draw_round(event=build_cups.event(secretary, "knockout", "CD", "squad"), number=1, by=secretary)
    build_cups.event(secretary, "knockout", ["Ann"])
    for names, why in {
        "AA": "two different",
        "AB": "A v B has a result",
        "CD": "in the draw",
        ("A", "Ann"): "a single",
    }.items():
        with pytest.raises(Refused, match=why):
            merge(secretary, *names)
    assert (division.entries.count(), division.fixtures.count()) == (4, 12)


@pytest.mark.parametrize("door", ["desk", "api"])
def test_a_division_imported_twice_under_two_names_becomes_one(door, desk, api, secretary):
    load(secretary, SHEET.format("Rose"), division="Division 1")
    load(
        secretary,
        SHEET.format("Rose") + "2026-10-15,Ship,Bell,9-0\n",
        division="Top",
        same_as={"Top": "Top"},
        replace_all=False,
    )
    keep, duplicate = Competition.objects.all()
    assert "two_divisions" in codes()
    if door == "desk":
        assert (
            "2 matches would then be listed twice"
            in send(desk, "desk-merge-division", duplicate, keep=keep.pk).questions
        )
    else:
        api.post(f"{API}/competitions/{keep.pk}/merge/", {"duplicate": duplicate.pk})
    assert build.points(Competition.objects.get()) == {"Rose": 4, "Ship": 2, "Bell": 0}
    assert codes() == []
    assert load(secretary, SHEET.format("Rose"), division="Top").steps == 0


def test_a_division_merges_only_with_its_like(division, secretary):
    cup = build_cups.event(secretary, "knockout", "CD", "squad").competition
    build.season(secretary, "Next", starts_on=division.season.starts_on.replace(year=2027))
    for other in (division, cup, build.division(secretary, "X", "Y", fixtures=False)):
        with pytest.raises(Refused):
            merging.merge_divisions(keep=division, duplicate=other, by=secretary)


@pytest.mark.parametrize(
    ("took_over", "withdrawal", "said"), [(True, "", "has not."), (False, "award", "has withdrawn")]
)
def test_a_withdrawal_is_settled_and_said(division, secretary, took_over, withdrawal, said):
    gone, again = division.entries.get(name="A"), build.team(secretary, "A Inn")
    competitions.withdraw(entry=gone, treatment=Withdrawal.AWARD, by=secretary)
    if took_over:
        fixtures.take_over(competition=division, team=again, instead_of=gone, by=secretary)
    else:
        competitions.enter_teams(competition=division, teams=[again], by=secretary)
    assert said in " ".join(merge(secretary, "A", "A Inn"))
    assert (division.entries.get(name="A").withdrawal, codes()) == (withdrawal, [])


def test_what_both_were_charged_is_charged_once_and_said(secretary):
    division = build.division(secretary, "Rose", "Rsoe", "Bell")
    for entry, paid_on in zip(
        division.entries.exclude(name="Bell"), (None, division.season.starts_on), strict=True
    ):
        Fee.objects.create(
            season=division.season, team=entry.team, description="Entry", amount=5, paid_on=paid_on
        )
        competitions.adjust(adjustment=Adjustment(entry=entry, points=-1, reason="Late"), by=secretary)
    said = " ".join(merge(secretary))
    assert ("“Entry”. It is charged once" in said, "“Late” against them. It is kept once" in said) == (
        True,
        True,
    )
    assert (Fee.objects.get().paid_on, build.points(division)["Rose"]) == (division.season.starts_on, -1)


def test_an_old_workbook_and_a_new_set_up_do_not_bring_the_slip_back(api, desk, secretary):
    load(secretary, SHEET.format("Rsoe"))
    division = Competition.objects.get()
    book = api.get(f"{API}/seasons/{division.season_id}/season.xlsx").content
    merge(secretary)
    load(secretary, book)
    assert build.points(division) == {"Rose": 4, "Bell": 0}
    send(desk, "desk-setup", **SETUP | {"teams": "Rsoe\nBell", "starts_on": "2027-09-30", "blank_dates": ""})
    assert (Team.objects.count(), next(teams("Rose")).entries.count()) == (2, 2)
