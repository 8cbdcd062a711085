"""A season's workbook carries every kind of cup, and never spoils one that has moved on."""

from dataclasses import replace
from datetime import date

import pytest

from league import sheets
from league.competition.matches import Side
from league.models import Competition, Event, Fixture, Slip
from league.queries.cups import room
from league.queries.cups.brackets import Bracket
from league.queries.cups.slips import games_at_tables
from league.queries.exports.season import SeasonSheets
from league.services import cups, imports
from league.services.results import CardGame, Submission
from league.services.standings import LaterTiesPlayed
from tests import build
from tests.cups import beat, drawn, entry, event, finish_round, organiser, pair, send, to_play, winner
from tests.league.imports.helpers import load, said, undo_import
from tests.league.imports.test_round_trips import download

PAIRS = ["Ann & Bob", "Cy & Di", "Eve & Flo", "Gil & Hal"]
TEAMS = ["A (Swan)", "B (Bell)", "C (Ship)", "D (Crown)"]


def workbook(cup):
    return sheets.write_xlsx(SeasonSheets(cup.competition.season).all())


def state(cup):
    matches = Fixture.objects.filter(competition=cup.pk).in_full().order_by("round__number", "id")
    return [
        (
            *(str(f.round), str(f), f.tie, f.leg, f.state, f.day, f.table_name, f.takes_losers, f.loser_at),
            *(str(f.result), f.result and f.result.decider, [str(g.slip) for g in games_at_tables(f)]),
        )
        for f in matches
    ]


def copy_of(cup):
    book, other = workbook(cup), build.league("copy")
    assert said(load(other, book)) == ""
    copy = Event.objects.get(competition__season__league=other.league, competition__name=cup.competition.name)
    assert state(copy) == state(cup)
    for again in (load(other, book), load(organiser(cup), book)):
        assert (again.steps, again.conflicts, said(again)) == (0, [], "")
    return copy


def knockout(by, names="ABCD", entrants_are="single", first=None, **settings):
    cup = event(by, "knockout", names, entrants_are, **settings)
    if first:
        cups.plan_rounds(event=cup, entrants=len(names), by=by)
        arrange(cup, **first)
    cups.draw_round(event=cup, number=1, by=by)
    return cup


def arrange(cup, **how):
    first = cup.competition.rounds.first()
    vars(first).update(how)
    cups.arrange_round(changed=first, by=organiser(cup))


def play(cup, matches=99):
    """The away side always wins, so that a final with two lives is played again."""
    for _ in range(matches):
        undrawn = cup.competition.rounds.filter(fixtures=None)
        while not to_play(cup) and (due := undrawn.first()):
            cups.draw_round(event=cup, number=due.number, by=organiser(cup))
        for match in room.outstanding(Competition.objects.get(pk=cup.pk))[:1]:
            send(match, "50-100")


def champion(cup):
    return Bracket(Competition.objects.get(pk=cup.pk)).podium.winner.name


@pytest.mark.parametrize("played", [0, 4, 9])
@pytest.mark.parametrize("is_seeded", [True, False])
def test_two_lives_come_back_whole_and_play_on(secretary, is_seeded, played):
    cup = knockout(secretary, "ABCDE", lives=2, is_seeded=is_seeded, day=date(2026, 10, 3))
    play(cup, played)
    copy = copy_of(cup)
    play(copy, 9 - played)
    assert champion(copy)
    assert copy.competition.fixtures.exclude(result=None).count() == 9


@pytest.mark.parametrize("second_night", [None, date(2026, 11, 9)])
@pytest.mark.parametrize("best_of", [3, 5])
def test_so_does_a_series(secretary, best_of, second_night):
    how = {"best_of": best_of, "night": date(2026, 11, 2), "second_night": second_night}
    cup = knockout(secretary, TEAMS[:2], "squad", how)
    send(cup.competition.fixtures.get(first_leg=None), "5-4")
    copy = copy_of(cup)
    for match in range(2, best_of + 1):
        leg = copy.competition.fixtures.get(number_in_series=match)
        send(leg, "5-4" if (leg.home.name == "A") == (match % 2 == 1) else "4-5")
    assert champion(copy) == "A"
    load(secretary, workbook(copy))
    assert state(cup) == state(copy)


def test_so_does_a_decider(secretary, client):
    cup = knockout(secretary, TEAMS[:2], "squad", {"has_two_legs": True})
    first, second = cup.competition.fixtures.order_by("id")
    send(first, "5-4")
    send(second, replace(build.score("5-4"), decider=Side.HOME))
    assert winner(copy_of(cup), 1) == "B"
    listed = load(secretary, download(client, cup.competition, "fixtures.csv"))
    assert (listed.steps, listed.conflicts) == (0, [])


def enter(cup, table, line):
    match = cup.competition.fixtures.get(table=table)
    game = CardGame(line=line, home_score=200, away_score=50)
    sent = cups.SentSlip(fixture_id=match.pk, revision=match.revision, line=line, game=game)
    cups.enter_slip(sent=sent, by=organiser(cup))


@pytest.fixture
def across(secretary):
    """One match has both its tables in, and the other has one."""
    swiss = event(secretary, "swiss", "ABCD", "squad", table_each_game=True)
    cups.across_tables(swiss.competition, 2, "partnership")
    cups.save_event(event=swiss, by=secretary)
    pair(swiss)
    for table, line in ((1, 1), (1, 2), (3, 2)):
        enter(swiss, table, line)
    return swiss


def test_so_do_slips(across):
    copy = copy_of(across)
    enter(copy, 3, 1)
    assert copy.competition.fixtures.get(table=3).result.score == "400–100"
    pair(copy)
    assert len(drawn(copy, 2)) == 2


def test_slips_for_a_match_that_is_here_are_not_dropped_unsaid(across, secretary):
    book = workbook(across)
    Slip.objects.all().delete()
    assert "tables' results were left out" in said(load(secretary, book))


def test_undoing_takes_the_files_slips_but_not_a_scorers(across):
    copy, book = copy_of(across), workbook(across)
    other = organiser(copy)
    undo_import(other)
    assert not other.league.seasons.exists()
    Slip.objects.all().delete()
    load(other, workbook(across))
    copy = Event.objects.get(competition__season__league=other.league)
    enter(copy, 3, 2)
    undo_import(other)
    assert (len(state(copy)), load(other, book).counts) == (2, {})


def change_partner(cup):
    ours = entry(cup, "Ann & Bob")
    cups.replace_partner(
        entry=ours, leaving=ours.team.members.get(name="Bob"), joining="Zed", by=organiser(cup)
    )


def test_a_match_keeps_the_pair_that_played_it(secretary, client):
    cup = knockout(secretary, PAIRS, "pair")
    finish_round(cup)
    older = workbook(cup)
    change_partner(cup)
    copy = copy_of(cup)
    assert (drawn(copy, 1)[0], to_play(copy)) == ("Ann & Bob v Gil & Hal", ["Ann & Zed v Cy & Di"])
    [earlier] = entry(copy, "Ann & Zed").earlier_pairs.values()
    assert sorted(map(str, earlier.members.all())) == ["Ann", "Bob"]
    for file in (older, download(client, cup.competition, "fixtures.csv")):
        assert load(secretary, file).steps == 0
    undo_import(organiser(copy))
    assert not copy.competition.season.league.teams.exists()


def test_a_bye_keeps_its_worth(secretary):
    swiss = event(secretary, "swiss", "ABC")
    swiss.competition.bye_points, swiss.competition.bye_score = 0, 120
    cups.save_event(event=swiss, by=secretary)
    pair(swiss)
    finish_round(swiss, "100-50")
    copy = copy_of(swiss)
    ours, theirs = ([row | {"team": None} for row in build.rows(each.competition)] for each in (swiss, copy))
    assert (ours, copy.competition.bye_score) == (theirs, 120)


@pytest.mark.parametrize("is_seeded", [True, False])
@pytest.mark.parametrize("lives", [1, 2])
def test_an_older_workbook_changes_nothing_and_a_newer_catches_up(secretary, lives, is_seeded):
    cup = knockout(secretary, "ABCDE", lives=lives, is_seeded=is_seeded)
    play(cup, 1)
    older, copy = workbook(cup), copy_of(cup)
    before = state(copy)
    play(cup, 9)
    assert load(secretary, older).steps == 0
    load(organiser(copy), workbook(cup))
    assert state(copy) == state(cup)
    undo_import(organiser(copy))
    assert state(copy) == before


def test_an_older_workbook_asks_before_it_takes_back_a_correction(secretary):
    cup = knockout(secretary)
    beat(cup, "AD", "BC", "AB")
    older, was = workbook(cup), state(cup)
    first, final = (cup.competition.fixtures.get(tie=tie) for tie in (1, 3))
    sent = Submission(first.pk, first.revision, build.score("100-200"), "Wrong way round")
    cups.correct_tie(submission=sent, undo=[final.pk], by=secretary)
    preview = load(secretary, older)
    assert (preview.steps, len(preview.conflicts), to_play(cup)) == (0, 1, ["D v B"])
    assert "other sides are through" in said(preview)
    for _ in range(2):
        load(secretary, older, overwrite_all=True)
    assert state(cup) == was


def test_it_cannot_overtake_a_tie_that_was_played_since(secretary):
    cup = knockout(secretary)
    beat(cup, "AD", "BC")
    older = workbook(cup)
    send(cup.competition.fixtures.get(tie=1), "100-200")
    beat(cup, "DB")
    with pytest.raises(LaterTiesPlayed):
        load(secretary, older, overwrite_all=True)


def test_an_older_workbook_brings_back_a_draw_that_was_undone(secretary):
    cup = knockout(secretary, lives=2)
    older, was = workbook(cup), state(cup)
    cups.undo_draw(event=cup, number=1, by=secretary)
    load(secretary, older)
    assert state(cup) == was


def drawn_again(by):
    cup = event(by, "knockout", "ABCD", is_seeded=False)
    cups.draw_round(event=cup, number=1, ties=[(1, 2), (3, 4)], by=by)
    yield cup
    cups.undo_draw(event=cup, number=1, by=by)
    cups.draw_round(event=cup, number=1, ties=[(1, 3), (2, 4)], by=by)


def planned_again(by):
    cup = event(by, "knockout", "ABCD")
    cups.plan_rounds(event=cup, entrants=8, by=by)
    yield cup
    cups.draw_round(event=cup, number=1, by=by)


def given_two_lives(by):
    yield (cup := event(by, "knockout", "ABCD"))
    cup.lives = 2
    cups.save_event(event=cup, by=by)
    cups.draw_round(event=cup, number=1, by=by)


def made_a_series(by):
    yield (cup := knockout(by))
    arrange(cup, best_of=3)


def entrant_replaced(by):
    yield (cup := knockout(by))
    cups.replace_entrant(entry=entry(cup, "A"), team="Z", by=by)


def partner_replaced_before_playing(by):
    yield (cup := event(by, "swiss", PAIRS, "pair"))
    change_partner(cup)


def paired_again(by):
    swiss = event(by, "swiss", "ABCD")
    pair(swiss)
    yield swiss
    cups.swap_entrants(event=swiss, one=entry(swiss, "A"), other=entry(swiss, "B"), by=by)


def put_into_groups(by):
    yield (cup := event(by, "knockout", "ABCDEF"))
    cups.make_groups(event=cup, count=2, by=by)


def groups_undone(by):
    cup = event(by, "knockout", "ABCDEF")
    cups.make_groups(event=cup, count=2, by=by)
    yield cup
    cups.undo_groups(event=cup, by=by)


@pytest.mark.parametrize(
    "story",
    [
        *(drawn_again, planned_again, given_two_lives, made_a_series, entrant_replaced),
        *(partner_replaced_before_playing, paired_again, put_into_groups, groups_undone),
    ],
)
def test_a_workbook_of_another_draw_is_refused_but_makes_a_new_season(secretary, story):
    [(cup, older)] = [(cup, workbook(cup)) for cup in story(secretary)]
    choices = imports.Choices()
    [problem] = imports.plan_import(imports.read(older, choices), choices, by=secretary).preview.problems
    assert f"{cup} has other entrants, rounds or another draw" in problem.message
    load(secretary, older, season="Again")


def test_groups_come_back_whole_and_their_finals_catch_up(secretary):
    cup = event(secretary, "knockout", "ABCDEF")
    cups.make_groups(event=cup, count=2, by=secretary)
    older, copy = workbook(cup), copy_of(cup)
    for group in cup.groups.all():
        for n, match in enumerate(group.competition.fixtures.exclude(away=None)):
            send(match, f"200-{10 * n}")
    cups.qualify(event=cup, sources=[group.competition for group in cup.groups.all()], places=1, by=secretary)
    play(cup, 1)
    assert load(secretary, older).steps == 0
    load(organiser(copy), workbook(cup))
    assert state(copy) == state(cup)


def test_a_list_of_results_can_have_a_series_at_one_sitting(secretary):
    cup = knockout(secretary, TEAMS[:2], "squad", {"best_of": 3, "night": date(2026, 11, 2)})
    rows = "Division,Date,Home,Away,Score", *[f"{cup},2026-11-02,A,B,5-4"] * 2
    load(secretary, "\n".join(rows))
    assert champion(cup) == "A"


def test_a_cup_that_has_played_on_is_still_a_cup_when_its_import_is_undone(secretary):
    copy = copy_of(knockout(secretary, PAIRS, "pair", lives=2, is_seeded=False))
    play(copy, 1)
    undo_import(organiser(copy))
    copy = Event.objects.get(pk=copy.pk)
    play(copy, 6)
    assert entry(copy, champion(copy)).team.members.count() == 2


@pytest.mark.parametrize(
    ("column", "cell", "why"),
    [("Line", 3, "no game 3"), ("Away score", None, "score"), ("Is conceded", "yes", "no score")],
)
def test_a_slip_that_could_not_be_entered_is_refused(across, column, cell, why):
    book = {name: list(rows) for name, rows in SeasonSheets(across.competition.season).all().items()}
    book["Games"][-1][book["Games"][0].index(column)] = cell
    with pytest.raises(AssertionError, match=why):
        load(build.league("copy"), sheets.write_xlsx(book))


def test_a_pubs_details_travel_with_its_teams(secretary):
    build.division(secretary, "A", "B", fixtures=False)
    details = {"address": "1 High St", "phone": "+44 1632 960123", "map_link": "https://map.example/?q=1"}
    secretary.league.clubs.update(**details)
    book, other = sheets.write_xlsx(SeasonSheets(secretary.league.seasons.get()).all()), build.league("copy")
    load(other, book)
    assert list(other.league.clubs.values(*details)) == [details] * 2
    assert load(other, book).steps == 0
