"""What an import added goes, and what it changed returns. Later work is listed, and left."""

import pytest
from django.core.management import call_command

from league import backups, demo, models
from league.errors import Refused
from league.models import Competition, Entry, Fixture, Player, RemovedMatch, Result, Season, Team, Upload
from league.queries import exports
from league.queries.cards import positions_in
from league.services import imports, merging, people, results
from league.services.cups import draw_round
from league.services.results import Card
from tests import build, cups
from tests.desk import address
from tests.league.imports.helpers import RIGHT, WEEKS, load, matches, sheet, teams, undo_import
from tests.public import every_page

CARDS = sheet(
    *("2026-10-01,Bell,Crown,1,Ann,Di,1-0", "2026-10-01,Bell,Crown,2,Bob,Di,1-0"),
    *("2026-10-22,Bell,Fox,1,Ann,Gus,0-1", "2026-10-22,Bell,Fox,2,Bob,Gus,1-0"),
    head="Date,Home,Away,Game,Home player,Away player,Score",
)
FILES = {
    "new results": (sheet("2026-10-22,Crown,Bell,5-4", "2026-10-22,Fox,Ship,1-8"), {}),
    "a corrected score and date": (RIGHT.replace("01,Bell,Crown,5-4", "02,Bell,Crown,1-8"), {}),
    "a result taken back": (RIGHT.replace("5-4", "postponed"), {}),
    "a corrected name": (RIGHT.replace("Plough", "Plougher"), {}),
    "sides turned round": (RIGHT.replace("Bell,Crown,5-4", "Crown,Bell,4-5"), {}),
    "a new division": ("Division,Home,Away,Score\nDivision 2,Fox,Swan,5-4", {}),
    "a new season": (RIGHT.replace("2026", "2027"), {"season": "2027"}),
    "cards": (CARDS, {}),
    "teams": (
        "Team,Division,Club,Capacity\nBell,Division 1,The Inn,2\nFox,Division 2,The Inn,",
        {"kind": "teams"},
    ),
    "players": (
        "Name,Team,Phone\nAnn,Ship,0123456\nZed,Bell,",
        {"kind": "players", "same_as": {"Ann (Ship)": "Ann (Bell)"}},
    ),
}
TABLES = (
    models.Club,
    Team,
    Player,
    Season,
    Competition,
    Entry,
    models.Round,
    models.Registration,
    models.Adjustment,
)


def stored():
    return {model: list(model.objects.order_by("pk").values()) for model in TABLES}


@pytest.mark.parametrize(("text", "choices"), FILES.values(), ids=FILES)
def test_import_then_undo_leaves_every_public_page_as_it_was(secretary, league, text, choices):
    load(secretary, f"{RIGHT}\n2027-03-04,Bell,Plough,")
    build.squad(Entry.objects.get(name="Bell"), "Ann")
    pages, rows = every_page(league), stored()
    assert load(secretary, text, **choices).steps
    assert undo_import(secretary) == []
    assert stored() == rows
    assert every_page(league) == pages


def test_a_card_that_was_overwritten_comes_back_at_the_same_addresses(secretary, league):
    load(secretary, CARDS)
    pages = every_page(league)
    load(secretary, sheet("2026-10-01,Bell,Crown,1-1"))
    undo_import(secretary)
    assert every_page(league) == pages


def test_the_first_import_of_all_leaves_an_empty_league_and_no_result_is_deleted(secretary, league):
    pages, rows = every_page(league), stored()
    load(secretary, CARDS)
    undo_import(secretary)
    assert (stored(), every_page(league)) == (rows, pages)
    assert Result.objects.count() == RemovedMatch.objects.count() == 2


def test_imports_are_undone_one_after_another(secretary, league):
    states = []
    for text in (RIGHT.replace("Ship,Plough", "Ship,Plouhg"), RIGHT.replace("5-4", "1-8"), RIGHT, CARDS):
        states.append((matches(league), teams(league)))
        load(secretary, text)
    for state in reversed(states):
        assert undo_import(secretary) == []
        assert (matches(league), teams(league)) == state


def test_it_can_be_imported_again_and_is_undone_only_once(secretary, league):
    load(secretary, sheet(*(row[:-3] for row in WEEKS)))
    load(secretary, RIGHT)
    change = league.changes.first()
    undo_import(secretary)
    with pytest.raises(Refused, match="undone already"):
        imports.undo_import(change=change, by=secretary)
    assert (load(secretary, RIGHT).conflicts, matches(league)) == ([], sorted(WEEKS))


def test_what_somebody_has_changed_since_is_listed_and_left(secretary, league):
    load(secretary, RIGHT)
    build.play(Competition.objects.get(), "Bell 1-8 Crown")
    ship = Team.objects.get(name="Ship")
    ship.name = "Old Ship"
    people.save_team(team=ship, by=secretary)
    left = undo_import(secretary)
    assert (matches(league), teams(league)) == (["2026-10-01,Bell,Crown,1-8"], ["Bell", "Crown", "Old Ship"])
    assert "Fixtures changed since, and left: Bell v Crown." in left
    assert "Teams changed since, and left: Old Ship." in left
    assert "Teams kept, as something that stays needs them: Bell; Crown." in left


def test_a_later_imports_work_is_left_too(secretary, league):
    load(secretary, RIGHT)
    load(secretary, sheet(WEEKS[0].replace("5-4", "2-7")))
    undo_import(secretary, back=1)
    assert matches(league) == ["2026-10-01,Bell,Crown,2-7"]


def test_a_date_moved_since_stays_while_the_result_goes(secretary, league):
    load(secretary, sheet("2026-10-01,Bell,Crown,"))
    load(secretary, sheet("2026-10-02,Bell,Crown,5-4"))
    Fixture.objects.update(starts_at="2026-11-05T20:30Z")
    assert undo_import(secretary) == ["Fixtures changed since, and left: Bell v Crown."]
    assert matches(league) == ["2026-11-05,Bell,Crown,"]


def test_a_replaced_row_stays_gone_if_the_one_in_its_place_stays(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    load(secretary, RIGHT)
    build.play(Competition.objects.get(), "Ship 5-4 Plough")
    undo_import(secretary)
    assert (len(matches(league)), teams(league)) == (6, ["Bell", "Crown", "Plough", "Ship"])


def test_a_name_that_has_been_taken_since_is_not_put_back(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    load(secretary, RIGHT)
    people.save_team(team=Team(league=league, name="Plouhg"), by=secretary)
    blocked = [line for line in undo_import(secretary) if "not put back" in line]
    assert [line.rpartition(": ")[2] for line in blocked] == ["Plouhg.", "Plouhg.", "Ship v Plouhg."]
    assert matches(league) == sorted(WEEKS)


def test_captains_cards_that_the_file_overruled_wait_again(secretary, division, fixture):
    for entry, score in ((fixture.home, (5, 4)), (fixture.away, (4, 5))):
        fixture.refresh_from_db()
        card = Card(home_score=score[0], away_score=score[1])
        results.record_result(fixture=fixture, card=card, revision=fixture.revision, by=build.captain(entry))
    load(secretary, "Home,Away,Score\nA,B,9-0", overwrite_all=True)
    undo_import(secretary)
    fixture.refresh_from_db()
    assert (fixture.result, fixture.is_disputed) == (None, True)
    assert {side: str(card) for side, card in positions_in(fixture).open_cards.items()} == {
        "home": "5–4",
        "away": "4–5",
    }


def test_undoing_the_earlier_import_first_does_not_bring_its_slip_back(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    load(secretary, RIGHT)
    undo_import(secretary, back=1)
    undo_import(secretary)
    assert (matches(league), "Plouhg" in teams(league)) == ([], False)


def test_a_merge_of_its_teams_leaves_its_results_its_own(secretary, league):
    load(secretary, RIGHT.replace("Ship,Plough", "Ship,Plow"))
    merging.merge_teams(
        keep=Team.objects.get(name="Plough"), duplicate=Team.objects.get(name="Plow"), by=secretary
    )
    assert (undo_import(secretary), matches(league), teams(league)) == ([], [], [])


@pytest.mark.parametrize("is_final_played", [False, True])
def test_a_cups_results_are_left_once_a_later_tie_has_been_played(secretary, is_final_played):
    build.season(secretary)
    event = cups.event(secretary, "knockout", "ABCD", "squad")
    draw_round(event=event, number=1, by=secretary)
    ties = event.competition.fixtures.in_full()
    rows = (f"{tie.home},{tie.away},5-4,{event.competition}" for tie in ties.filter(home_from=None))
    load(secretary, sheet(*rows, head="Home,Away,Score,Competition"))
    if is_final_played:
        cups.send(ties.get(home_from__isnull=False), "6-3")
    assert bool(undo_import(secretary)) == is_final_played
    assert ties.exclude(result=None).count() == 3 * is_final_played
    assert ties.exclude(home=None).count() == 2 + is_final_played


def test_an_import_is_undone_after_a_backup_and_a_restore(transactional_db, tmp_path):
    by = build.league("vale")
    load(by, RIGHT.replace("Ship,Plough", "Ship,Plouhg"))
    before = matches(by.league), teams(by.league)
    load(by, RIGHT)
    backups.back_up(tmp_path / "saved.zip")
    backups.restore(tmp_path / "saved.zip", overwrite=True)
    assert (undo_import(by), (matches(by.league), teams(by.league))) == ([], before)
    assert (undo_import(by), teams(by.league)) == ([], [])


def test_a_closed_season_is_not_touched(secretary):
    load(secretary, RIGHT)
    Season.objects.update(is_closed=True)
    with pytest.raises(Refused, match="is closed"):
        undo_import(secretary)


def test_the_commands_scoring_options_are_undone_with_it(secretary, league, tmp_path):
    load(secretary, RIGHT)
    rows = stored()
    (file := tmp_path / "results.csv").write_text(RIGHT)
    call_command(
        "import", str(file), "--league", "vale", "--win", "3", "--adjust", "Bell=-2", "--void", "Ship"
    )
    assert (league.uploads.get().name, undo_import(secretary), stored()) == ("results.csv", [], rows)


@pytest.mark.slow
def test_a_workbook_with_cups_is_undone_whole(db):
    demo.prepare()
    other = build.league("dale")
    rows = stored()
    for season in Season.objects.filter(league__slug=demo.SLUG):
        load(other, exports.EXPORTS[Season]["season"].writers["xlsx"](season))
        assert undo_import(other) == []
        assert stored() == rows


def test_the_desk_undoes_a_large_import_as_a_job(client, secretary, monkeypatch):
    monkeypatch.setattr(Upload, "MOST_UNDONE_AT_ONCE", 5)
    client.force_login(secretary.user)
    imports.receive(
        name="a.csv", content=RIGHT.encode(), choices=imports.Choices(), at_once=True, by=secretary
    )
    build.settle()
    upload = Upload.objects.get()
    assert "listed afterwards" in client.get(address("desk-undo", upload.change_id)).text

    assert "Undoing an import" in client.post(address("desk-undo", upload.change_id), follow=True).text

    assert len(matches(secretary.league)) == 6
    build.settle()
    assert (matches(secretary.league), Upload.objects.get().state) == ([], "undone")
