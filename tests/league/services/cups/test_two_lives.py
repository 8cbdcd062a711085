from datetime import date

import pytest

from league.competition.matches import Outcome, Side
from league.errors import Refused
from league.models import Competition
from league.queries.cups import room
from league.queries.cups.brackets import Bracket
from league.queries.cups.draws import ball_names
from league.queries.honours import honours
from league.services import cups
from league.services.results import Card, Submission
from league.services.standings import LaterTiesPlayed
from tests import build
from tests.cups import beat, change, drawn, event, send, to_play
from tests.desk import words


@pytest.fixture
def cup(secretary):
    made = event(secretary, "knockout", "ABCD", lives=2)
    cups.draw_round(event=made, number=1, by=secretary)
    return made


def podium(cup):
    places = Bracket(Competition.objects.get(pk=cup.pk)).podium
    return places and [str(entry) for entry in places[:3]]


def up_to_the_final(cup):
    """A is unbeaten, and B has come back through the losers."""
    beat(cup, "AD", "CB", "BD", "AC", "BC")


def test_its_rounds_are_named_in_the_order_of_play(cup):
    assert list(map(str, cup.competition.rounds.all())) == [
        *("Winners' round 1", "Losers' round 1", "Winners' final", "Losers' round 2"),
        *("Final", "Final, played again"),
    ]


def test_the_unbeaten_side_needs_one_final(cup, league):
    up_to_the_final(cup)
    assert (to_play(cup), podium(cup)) == (["A v B"], None)
    beat(cup, "AB")
    assert (to_play(cup), podium(cup)) == ([], ["A", "B", "C"])
    [honour] = honours(league, [cup.competition.season])[0].honours
    assert (honour.winners[0].name, honour.runners_up[0].name) == ("A", "B")
    assert cup.competition.fixtures.wanted().count() == 6


def test_the_final_is_played_again_if_they_lose_it(cup, league):
    up_to_the_final(cup)
    beat(cup, "BA")
    assert (to_play(cup), podium(cup)) == (["A v B"], None)
    assert honours(league, [cup.competition.season])[0].honours[0].winners == []
    beat(cup, "BA")
    assert podium(cup) == ["B", "A", "C"]


def test_the_second_final_can_be_called_off_until_it_is_played(cup, secretary):
    up_to_the_final(cup)
    beat(cup, "BA")
    for replays, after in ((False, ["B", "A", "C"]), (True, None)):
        cup.replays_final = replays
        cups.save_event(event=cup, by=secretary)
        assert podium(cup) == after
    beat(cup, "AB")
    cup.replays_final = False
    with pytest.raises(LaterTiesPlayed):
        cups.save_event(event=cup, by=secretary)


def test_two_entrants_meet_up_to_three_times(secretary):
    cup = event(secretary, "knockout", "AB", lives=2, is_seeded=False)
    cups.draw_round(event=cup, number=1, by=secretary)
    beat(cup, "AB", "BA", "AB")
    assert podium(cup) == ["A", "B", "None"]


def test_a_correction_shows_what_it_overtakes_on_both_sides(cup, secretary):
    beat(cup, "AD", "CB", "BD", "AC")
    first = cup.competition.fixtures.get(tie=1)
    sent = Submission(first.pk, first.revision, build.score("100-200"), "Wrong way round")
    with pytest.raises(LaterTiesPlayed) as played:
        cups.correct_tie(submission=sent, undo=[], by=secretary)
    assert list(map(str, played.value.fixtures)) == ["D v B", "A v C"]
    cups.correct_tie(submission=sent, undo=[each.pk for each in played.value.fixtures], by=secretary)
    assert to_play(cup) == ["A v B", "D v C"]


def test_a_walkover_costs_one_life_and_a_double_forfeit_both(cup):
    first, second = cup.competition.fixtures.filter(round__number=1)
    send(first, Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY))
    send(second, Card(outcome=Outcome.BOTH_FORFEIT))
    assert to_play(cup) == ["D v A"]


def test_somebody_who_withdraws_loses_on_both_sides_and_may_come_back_with_one_life(cup):
    change(cup, "A", has_left=True)
    beat(cup, "CB", "DC")
    assert to_play(cup) == ["B v C"]
    change(cup, "A", has_left=False)
    assert to_play(cup) == ["A v B"]
    assert str(cup.competition.fixtures.get(tie=1).result) == "Walkover"


def test_drawn_afresh_the_losers_do_not_meet_again_while_they_need_not(secretary):
    cup, met = event(secretary, "knockout", [f"P{n}" for n in range(16)], lives=2, is_seeded=False), []
    for number in range(1, 7):
        cups.draw_round(event=cup, number=number, by=secretary)
        for match in room.outstanding(cup.competition):
            met.append(frozenset([match.home, match.away]))
            send(match, "200-100")
    assert len(set(met)) == len(met) == 8 + 4 + 4 + 4 + 2 + 3


def test_the_losers_draw_can_be_typed_in_and_undone_with_what_rests_on_it(secretary):
    cup = event(secretary, "knockout", "ABCDEFG", lives=2, is_seeded=False)
    cups.draw_round(event=cup, number=1, ties=[(1, 2), (3, 4), (5, 6)], by=secretary)
    beat(cup, "AB", "CD", "EF")
    assert ball_names(cup, 2) == ["B", "D", "F"]
    cups.draw_round(event=cup, number=2, ties=[(3, 1)], by=secretary)
    assert drawn(cup, 2) == ["F v B", "D: bye"]
    for number in (3, 4):
        cups.draw_round(event=cup, number=number, by=secretary)
    cups.undo_draw(event=cup, number=2, by=secretary)
    assert [bool(drawn(cup, number)) for number in (1, 2, 3, 4)] == [True, False, True, False]


def test_a_seeded_draw_is_made_once_and_undone_whole(cup, secretary):
    cups.draw_round(event=cup, number=1, by=secretary)
    assert cup.competition.fixtures.count() == 7
    with pytest.raises(Refused, match="undone whole"):
        cups.undo_draw(event=cup, number=3, by=secretary)
    cups.undo_draw(event=cup, number=1, by=secretary)
    assert not cup.competition.fixtures.exists()


@pytest.mark.parametrize(
    ("kind", "more", "why"), [("swiss", {}, "Only a knockout"), ("knockout", {"has_plate": True}, "play on")]
)
def test_what_cannot_go_with_two_lives(secretary, kind, more, why):
    with pytest.raises(Refused, match=why):
        event(secretary, kind, "AB", lives=2, **more)


def test_its_page_the_tv_and_the_paper_show_both_sides(secretary, client):
    cup = event(secretary, "knockout", "ABCD", lives=2, day=date(2026, 10, 3))
    cups.draw_round(event=cup, number=1, by=secretary)
    beat(cup, "AD", "CB")
    page = cup.competition.get_absolute_url()
    for address in (page, f"{page}print/fixtures/"):
        shown = words(client.get(address))
        assert (
            shown.rindex("Winners' side") < shown.rindex("Losers' side") < shown.index("Final, played again")
        )
        assert "Tie 1 · loser to tie 3" in shown
    tv = words(client.get(f"{page}tv/"))
    assert "Unbeaten 2 A C One life left 2 B D" in tv
    assert "D B Losers' round 1" in tv
