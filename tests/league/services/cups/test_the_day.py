"""What an organiser with a full room must not get stuck on."""

from datetime import date
from decimal import Decimal

import pytest
from django.test import Client

from league.competition.matches import Outcome
from league.errors import Refused
from league.models import Entry, Event, Player, RemovedMatch
from league.queries.cups import room
from league.queries.cups.draws import ball_names
from league.queries.honours import honours
from league.queries.warnings import warnings_of
from league.services import competitions, cups
from league.services.results import Card
from tests import build
from tests.cups import beat, change, drawn, entry, event, finish_round, pair, send, to_play
from tests.desk import address, words
from tests.desk import send as on_the_desk

DAY = date(2026, 10, 3)
TAKEN_AWAY = Card(outcome=Outcome.UNPLAYED)


@pytest.fixture
def swiss(secretary):
    """After one round it stands A to H."""
    day = event(secretary, "swiss", "ABCDEFGH", day=DAY)
    pair(day)
    for match, losers in zip(day.competition.fixtures.order_by("table"), (10, 20, 30, 40), strict=True):
        send(match, f"100-{losers}")
    for match in day.competition.fixtures.order_by("table"):
        assert match.away.name == "EFGH"["ABCD".index(match.home.name)]
    build.settle()
    return day


def finals(swiss, by, first=1, places=4, **settings):
    cup = event(by, "knockout", [], day=DAY, **settings)
    cups.qualify(event=cup, sources=[swiss.competition], first=first, places=places, by=by)
    return cup


def entered(cup):
    return "".join(cup.competition.entries.order_by("seed").values_list("name", flat=True))


def stale(cup):
    return [str(each) for each in warnings_of(cup.competition.season) if each.code == "stale_qualifier"]


def test_a_band_goes_into_a_knockout_of_its_own(swiss, secretary):
    plate = finals(swiss, secretary, first=5)
    assert (entered(finals(swiss, secretary)), entered(plate), stale(plate)) == ("ABCD", "HGFE", [])
    send(swiss.competition.fixtures.get(table=4), "40-100")
    assert "for being in places 5 to 8" in stale(plate)[1]


def test_whoever_was_level_and_not_chosen_goes_into_the_next_band(secretary):
    day = event(secretary, "swiss", "ABCDEF", day=DAY)
    pair(day)
    finish_round(day)
    top = event(secretary, "knockout", [])
    chosen = [entry(day, name).team_id for name in "AC"]
    cups.qualify(event=top, sources=[day.competition], places=2, chosen=chosen, by=secretary)
    assert entered(finals(day, secretary, first=3, places=4))[0] == "B"


def test_settled_answers_at_the_cut_are_kept(secretary, desk):
    cup = event(secretary, "knockout", "ABCD")
    cups.make_groups(event=cup, count=2, by=secretary)
    for group in cup.groups.all():
        finish_round(group, "150-150")
    teams = dict(Entry.objects.values_list("name", "team"))
    typed = {"sources": [group.pk for group in cup.groups.all()], "places": 1}
    page = desk.post(address("desk-cup-qualify", cup), typed | {"chosen": [teams[name] for name in "ABC"]})
    boxes = page.context["form"]["chosen"]
    assert {box.choice_label for box in boxes if box.data["selected"]} == set("ABC")
    assert "Group B" in boxes.errors[0]
    assert "Group A" not in boxes.errors[0]


@pytest.mark.parametrize("played", [0, 1])
def test_the_qualifiers_are_taken_again_after_a_correction(swiss, secretary, desk, played):
    cup = finals(swiss, secretary)
    cups.draw_round(event=cup, number=1, by=secretary)
    beat(cup, *["BC"] * played)
    send(swiss.competition.fixtures.get(table=4), "40-100")
    assert "Take the qualifiers again" in words(desk.get(address("desk-cup", cup)))
    again = address("desk-cup-qualify", cup) + "?again"
    typed = desk.get(again).context["form"].initial
    said = words(desk.post(again, typed, follow=True))
    assert (entered(cup), stale(cup)) == ("ABCH", [])
    assert to_play(cup) == ["A v H"] * played
    assert ("in the draw" if played else "ready to draw") in said


def test_a_walkover_stands_once_the_next_round_is_paired(secretary):
    day = event(secretary, "swiss", "ABCD")
    pair(day)
    change(day, "A", has_left=True)
    finish_round(day)
    pair(day)
    change(day, "A", has_left=False)
    assert (build.points(day.competition)["C"], room.Room(day).playing.number) == (1, 2)
    finish_round(day)
    pair(day, allow_repeats=True)
    assert "A" in "".join(drawn(day, 3))


def test_a_withdrawal_undone_within_its_round_leaves_the_match_to_play(secretary):
    day = event(secretary, "swiss", "ABCD")
    pair(day)
    change(day, "A", has_left=True)
    change(day, "A", has_left=False)
    assert to_play(day) == ["A v C", "B v D"]


def test_the_printed_draw_names_its_rounds_and_a_double_forfeit(secretary, client):
    cup = event(secretary, "knockout", "ABCD", is_seeded=False)
    cups.draw_round(event=cup, number=1, ties=[(1, 2), (3, 4)], by=secretary)
    send(cup.competition.fixtures.get(tie=1), Card(outcome=Outcome.BOTH_FORFEIT))
    sheet = words(client.get(address("print-fixtures", cup)))
    assert "Semi-finals A B Tie 1 Both sides forfeited C D Tie 2 Final" in sheet
    assert ball_names(cup, 2)[0] == "A bye: no side comes from tie 1"


def test_rounds_and_groups_follow_the_day(swiss, secretary):
    cup = event(secretary, "knockout", "WXYZ", day=DAY)
    cups.make_groups(event=cup, count=2, by=secretary)
    for each in (swiss, cup):
        each.day = date(2026, 10, 17)
        cups.save_event(event=each, by=secretary)
    assert set(Event.objects.values_list("day", "competition__rounds__night")) - {(cup.day, None)} == {
        (cup.day, cup.day)
    }


def test_matches_already_played_name_those_who_played(secretary, client):
    day = event(secretary, "swiss", ["Ann & Bob", "Cy & Di"], "pair")
    pair(day)
    finish_round(day)
    ann = Player.objects.get(name="Ann")
    cups.replace_partner(entry=entry(day, "Ann & Bob"), leaving=ann, joining="Zoe", by=secretary)
    pair(day, allow_repeats=True)
    assert (drawn(day, 1), drawn(day, 2)) == (["Ann & Bob v Cy & Di"], ["Cy & Di v Zoe & Bob"])
    first = day.competition.fixtures.get(round__number=1)
    assert "Zoe" not in words(client.get(first.get_absolute_url()))
    assert "Ann & Bob 200–100" in words(client.get(address("fixtures", day)))
    assert client.get(f"/api/v1/leagues/vale/fixtures/{first.pk}/").json()["home"]["name"] == "Ann & Bob"


@pytest.fixture
def grouped(secretary):
    cup = event(secretary, "knockout", "ABCDEFG", day=DAY)
    cups.make_groups(event=cup, count=2, by=secretary)
    return cup


def test_a_latecomer_joins_the_smallest_group(grouped, secretary, desk):
    for _twice in range(2):
        cups.add_entrants(event=grouped, pasted="H", by=secretary)
    assert [group.competition.fixtures.count() for group in grouped.groups.all()] == [6, 6]
    assert [group.competition.rounds.count() for group in grouped.groups.all()] == [3, 3]
    assert [match.table for match in room.Room(grouped).fixtures] == [1, 2, 3, 4]
    assert "8 entrants" in words(desk.get(address("desk-cup-entrants", grouped)))
    with pytest.raises(Refused, match="The groups come first"):
        cups.draw_round(event=grouped, number=1, by=secretary)


def test_groups_are_undone_once_their_results_are_taken_away(grouped, secretary):
    match = room.Room(grouped).fixtures[0]
    send(match, "200-100")
    with pytest.raises(Refused, match="must be taken away first"):
        cups.undo_groups(event=grouped, by=secretary)
    send(match, TAKEN_AWAY)
    cups.undo_groups(event=grouped, by=secretary)
    assert (grouped.competition.entries.count(), Event.objects.count(), RemovedMatch.objects.count()) == (
        7,
        1,
        1,
    )


def test_the_room_follows_the_day_into_its_finals(swiss, secretary, client):
    scorer = Client()
    scorer.post("/leagues/vale/link/", {"link": cups.appoint_scorer(event=swiss, by=secretary)})
    for first in (1, 5):
        cups.draw_round(event=finals(swiss, secretary, first), number=1, by=secretary)
    assert [(match.table, str(match)) for match in room.Room(swiss).fixtures] == [
        *((1, "A v D"), (2, "B v C"), (3, "H v E"), (4, "G v F"))
    ]
    assert "Table 3 H E" in words(client.get(address("find-table", swiss) + "?name=h"))
    _just_finished, semi_final = scorer.get(address("scorer", swiss) + "?table=2").context["there"]
    scorer.post(
        address("scorer-match", swiss, semi_final),
        {"revision": 0, "home_score": 100, "away_score": 50, "outcome": "played"},
    )
    assert room.matches(swiss).get(home__name="B", away__name="C").result.score == "100–50"


def test_the_finals_are_offered_a_third_place_and_the_same_day(secretary, desk):
    day = event(secretary, "swiss", "AB")
    pair(day)
    form = desk.get(address("desk-new-cup") + f"?after={day.pk}").context["form"]
    assert "has_third_place" in form.fields
    assert form.initial["day"] == day.competition.rounds.get().night


def test_the_tv_ends_on_the_final(secretary, client):
    cup = event(secretary, "knockout", "ABCD", day=DAY, has_third_place=True)
    cups.draw_round(event=cup, number=1, by=secretary)
    beat(cup, "AD", "BC", "AB", "CD")
    tv = words(client.get(address("tv", cup)))
    assert (
        "won by A Table 1 A 200 B 100 Final Table 2 D 100 C 200 Third place Won by A Second B Third C" in tv
    )


def test_an_entrant_is_replaced_after_other_ties_are_played(secretary, desk):
    cup = event(secretary, "knockout", "ABCD")
    cups.draw_round(event=cup, number=1, by=secretary)
    beat(cup, "AD")
    assert "There is a result for" in words(
        on_the_desk(desk, "desk-cup-replace", cup, entry(cup, "A"), team="Zoe").page
    )
    assert "already" in words(on_the_desk(desk, "desk-cup-replace", cup, entry(cup, "C"), team="D").page)
    assert on_the_desk(desk, "desk-cup-replace", cup, entry(cup, "C"), team="Zoe").is_done
    assert to_play(cup) == ["B v Zoe"]
    assert cup.competition.fixtures.get(tie=2).revision == 1


@pytest.mark.parametrize(
    ("points", "score", "row"),
    [
        (None, None, (1, 1, 0, 50)),
        ("0.5", None, (0.5, 0, 0, 0)),
        (None, 70, (1, 1, 70, 70)),
        (0, 0, (0, 0, 0, 0)),
    ],
)
def test_a_byes_worth(secretary, points, score, row):
    day = event(secretary, "swiss", "ABC")
    rules = day.competition
    rules.bye_points, rules.bye_score = (None if n is None else Decimal(n) for n in (points, score))
    competitions.save_competition(competition=rules, by=secretary)
    pair(day)
    build.settle()
    [bye] = (each for each in build.rows(rules) if each["played"])
    assert (bye["points"], bye["won"], bye["for"], bye["effectiveness"]) == row


def test_a_round_is_undone_once_a_mistaken_result_is_taken_away(secretary):
    day = event(secretary, "swiss", "AB")
    pair(day)
    finish_round(day)
    send(day.competition.fixtures.get(), TAKEN_AWAY)
    cups.undo_round(event=day, number=1, by=secretary)
    assert (day.competition.rounds.count(), RemovedMatch.objects.get().revisions.count()) == (0, 2)


def test_those_who_never_came_are_last(secretary):
    day = event(secretary, "swiss", "ABC", needs_check_in=True)
    cups.check_in(event=day, entries=[entry(day, "B"), entry(day, "C")], by=secretary)
    pair(day)
    finish_round(day)
    build.settle()
    assert [(row["position"], row["team"]["name"]) for row in build.rows(day.competition)] == [
        (1, "B"),
        (2, "C"),
        (3, "A"),
    ]


def test_a_swiss_is_finished_and_reopened(swiss, secretary, desk, in_week_one):
    def champions():
        return [
            team.name for team in honours(secretary.league, [swiss.competition.season])[0].honours[0].winners
        ]

    assert champions() == []
    assert on_the_desk(desk, "desk-cup-finish", swiss).is_done
    assert champions() == ["A"]
    with pytest.raises(Refused, match="Reopen it"):
        pair(swiss)
    on_the_desk(desk, "desk-cup-finish", swiss, reopen="")
    pair(swiss)
    with pytest.raises(Refused, match="still missing"):
        cups.finish(event=swiss, by=secretary)


def test_nothing_to_nothing_is_asked_about(swiss, desk):
    match = swiss.competition.fixtures.first()
    typed = {"revision": 1, "home_score": 0, "away_score": 0, "outcome": "played", "reason": "Slip"}
    assert "At 0–0, nothing was scored" in words(desk.post(address("scorer-match", swiss, match), typed))


def test_a_typed_draw_takes_and_for_an_ampersand(secretary, desk):
    cup = event(secretary, "knockout", ["Ann & Bob", "Cy & Di"], "pair")
    assert on_the_desk(desk, "desk-cup-type-in", cup, 1, ties="Di AND Cy v Ann and Bob").is_done
    assert drawn(cup, 1) == ["Cy & Di v Ann & Bob"]
