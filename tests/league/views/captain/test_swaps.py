"""A form that was begun before home and away were swapped."""

from django.urls import reverse

import games
from league.services import fixtures
from tests import build
from tests.build import fresh
from tests.league.views.captain.helpers import FIVE_FOUR, page_of


def test_a_card_begun_before_a_swap_comes_back_with_each_teams_own_part(fixture, phone, secretary):
    [ann] = build.squad(fixture.home, "Ann")
    begun = FIVE_FOUR | {"sides": phone.get(page_of(fixture)).context["form"]["sides"].value(), "home_0": ann}
    begun |= {
        "game1_0_record": build.HOME_WIN + "Score: 205 31",
        "game2_0_home_score": 200,
        "game2_0_away_score": 9,
    }
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)

    form = phone.post(page_of(fixture), begun).context["form"]
    assert (list(form.errors), fresh(fixture).has_card) == (["__all__"], False)
    verdict = games.replay(form["game1_0_record"].value())
    assert (verdict.valid, verdict.scores, verdict.names[1]) == (True, (31, 205), "A's name")

    phone.post(page_of(fixture), form.data.dict())
    card = fresh(fixture).latest
    assert (card.score, card.games.all()[0].sides[1], card.games.all()[1].scores) == ("4–5", "Ann", [9, 200])


def test_after_a_swap_each_game_keeps_its_players_though_the_rotas_differ(fixture, phone, secretary):
    ours, theirs = build.squad(fixture.home, *"abcdef"), build.squad(fixture.away, *"uvwxyz")
    picks = {f"home_{n}": pk for n, pk in enumerate(ours)} | {f"away_{n}": pk for n, pk in enumerate(theirs)}
    begun = FIVE_FOUR | picks | {"sides": f"{fixture.home_id}-{fixture.away_id}"}
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    phone.post(page_of(fixture), phone.post(page_of(fixture), begun).context["form"].data.dict())
    tables = [" v ".join(game.sides) for game in fresh(fixture).latest.games.all()]
    assert (tables[3], tables[8]) == ("w & x v a & b", "w & x v e & f")


def test_the_desks_score_is_turned_round_too(fixture, desk, secretary):
    typed = {"revision": 0, "sides": f"{fixture.home_id}-{fixture.away_id}", "outcome": "awarded home"}
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    form = desk.post(
        f"/leagues/vale/desk/matches/{fixture.pk}/", typed | {"home_score": 7, "away_score": 2}
    ).context["form"]
    assert [form[name].value() for name in ("home_score", "away_score", "outcome")] == [
        "2",
        "7",
        "awarded away",
    ]


def test_and_so_is_a_row_of_the_weeks_results(fixture, desk, secretary):
    row = {"revision": 0, "sides": f"{fixture.home_id}-{fixture.away_id}", "home_score": 7, "away_score": 2}
    week = reverse("desk-week", args=["vale", fixture.day])
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    refused = desk.post(week, {f"{fixture.pk}.{name}": value for name, value in row.items()})
    assert ("swapped" in refused.text, fresh(fixture).has_card) == (True, False)
    desk.post(week, refused.context["form"].data.dict())
    assert fresh(fixture).result.score == "2–7"
