from base64 import b64encode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from league.errors import Refused
from league.models import Photo
from league.services import files
from tests import build
from tests.league.views.captain.helpers import page_of, raced


def card_format(lines, best_of):
    return {"lines": [{"rules": "team-matador", "best_of": best_of}] * lines}


@pytest.fixture
def longest(secretary):
    """A match of 40 games, each the best of 9."""
    return build.match(build.division(secretary, "A", "B", card_format=card_format(40, 9)), "A", "B")


def test_a_card_has_40_games_each_up_to_the_best_of_9(longest, call, client):
    division = f"competitions/{longest.competition_id}/"
    assert "at most 40" in call.refusal("patch", division, card_format=card_format(41, 9))
    assert "from 1 to 9" in call.refusal("patch", division, card_format=card_format(40, 11))

    home, away = (build.squad(entry, *(f"{entry}{n}" for n in range(80))) for entry in longest.entries)
    games = [
        {"line": n + 1, "home_players": home[2 * n :][:2], "away_players": away[2 * n :][:2], "winner": side}
        for n in range(40)
        for side in ["home", "away"] * 4 + ["home"]
    ]
    result = f"fixtures/{longest.pk}/result/"
    assert "one game too many" in call.refusal("put", result, revision=0, games=[*games[9:], games[-1]])
    assert "360" in call.refusal("put", result, revision=0, games=[*games, games[-1]])
    stored = call("put", result, revision=0, games=games)["result"]
    assert (stored["home_score"], len(stored["games"])) == (40, 360)
    assert client.get(longest.get_absolute_url()).status_code == 200


def test_a_captain_can_send_every_field_of_the_longest_card(longest):
    phone = build.phone(longest.home)
    typed = dict.fromkeys(phone.get(page_of(longest)).context["form"].fields.keys() - {"photo", "sides"}, "")
    typed |= {
        f"game{n}_{leg}_winner": "away" if leg % 2 else "home" for n in range(1, 41) for leg in range(9)
    }
    assert phone.post(page_of(longest), typed | {"revision": 0}).status_code == 302
    assert build.fresh(longest).latest.games.count() == 360


def test_a_captain_can_send_every_field_of_the_longest_race(secretary):
    """Of triples, with a score and a full set of seats for each game, and a game begun at every table."""
    tables = [{"name": "Bowls", "players": 3}] * 10
    card = {"lines": tables, "first_to": 150, "shutout_bonus": True, "team_size": 40}
    match = build.match(build.division(secretary, "A", "B", card_format=card), "A", "B")
    phone = build.phone(match.home)
    typed = raced(*["HA" * 15 + "H"] * 10)
    typed |= {name.replace("winner", "home_0"): "nobody" for name in typed if name != "revision"}
    form = phone.post(page_of(match), typed | {"more": "games"}).context["form"]
    typed = dict.fromkeys(form.fields.keys() - {"photo", "sides"}, "") | typed
    assert len(typed) > 3000
    assert phone.post(page_of(match), typed).status_code == 302
    assert build.fresh(match).latest.score == "160–150"


def test_a_week_shows_no_more_matches_than_one_request_can_send(secretary, desk, settings):
    division = build.division(secretary, *"ABCD", card="darts-and-dominoes")
    week = reverse("desk-week", args=["vale", division.fixtures.first().day])
    for limit, matches in ((38, 2), (37, 1)):
        settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = limit
        page = desk.get(week)
        assert (len(page.context["form"].fixtures), "more matches than fit" in page.text) == (
            matches,
            limit < 38,
        )


def test_a_score_is_up_to_9999_with_two_decimal_places(secretary, call):
    division = build.division(secretary, "A", "B", card_format={"lines": []})
    call("patch", f"competitions/{division.pk}/", win=9999, per_game=9999)
    result = f"fixtures/{build.match(division, 'A', 'B').pk}/result/"
    assert "9999" in call.refusal("put", result, revision=0, home_score="9999.01", away_score=0)
    assert "2 decimal" in call.refusal("put", result, revision=0, home_score="1.001", away_score=0)
    call("put", result, revision=0, home_score=9999, away_score="9998.99")
    assert build.points(division) == {"A": 9999 + 9999 * 9999, "B": 99979901.01}

    game = {"home_score": 9999, "away_score": 0}
    assert "9999" in call.refusal("put", result, revision=1, games=[game | {"home_score": 10_000}])
    call("put", result, revision=1, games=[game])


def test_scores_that_add_up_past_9999_are_refused(secretary, call):
    added = {"lines": [{"name": "Darts"}] * 2, "adds_scores": True}
    division = build.division(secretary, "A", "B", card_format=added)
    result = f"fixtures/{build.match(division, 'A', 'B').pk}/result/"

    def games(*scores):
        return [{"home_score": score, "away_score": 0} for score in scores]

    assert "9999" in call.refusal("put", result, revision=0, games=games(5000, 5000))
    assert call("put", result, revision=0, games=games(5000, 4999))["result"]["home_score"] == 9999


def test_a_penalty_is_up_to_9999_points(fixture, call):
    penalty = {"entry": fixture.home_id, "reason": "x" * 500, "made_on": "2026-10-01"}
    assert "9999" in call.refusal("post", "adjustments/", points="-9999.01", **penalty)
    call("post", "adjustments/", 201, points=-9999, **penalty)
    assert build.points(fixture.competition)["A"] == -9999


def test_a_photo_may_have_10_mb(fixture, call):
    largest, result = build.photo().ljust(10 * 2**20, b"\0"), f"fixtures/{fixture.pk}/result/"
    card = {"revision": 0, "home_score": 5, "away_score": 4}
    assert "10 MB" in call.refusal("put", result, photo=b64encode(largest + b"\0").decode(), **card)
    call("put", result, photo=b64encode(largest).decode(), **card)

    other = build.match(fixture.competition, "A", "C")
    phone = build.phone(other.home)

    def send(photo):
        return phone.post(page_of(other), card | {"photo": SimpleUploadedFile("card.jpg", photo)})

    assert "10 MB" in send(largest + b"\0").text
    send(largest)
    assert Photo.objects.count() == 2


@pytest.mark.parametrize(
    ("largest", "larger", "said"),
    [((10_000, 6000), (10_000, 6001), "60 megapixels"), ((10**7, 1), (10**7 + 1, 1), "long and thin")],
)
def test_a_photo_may_have_60_megapixels_and_10_million_a_side(largest, larger, said):
    def png(size):
        Image.new("1", size).save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()

    assert Image.open(BytesIO(files.photo(png(largest)))).width == 2000
    with pytest.raises(Refused, match=said):
        files.photo(png(larger))


@pytest.mark.parametrize(
    ("most", "card"),
    [
        (8, lambda n: {"lines": [{"name": "Darts", "section": str(each)} for each in range(n)]}),
        (10, lambda n: {"lines": [{"name": "Darts"}] * n, "first_to": 13}),
        (150, lambda n: {"lines": [{"name": "Darts"}], "first_to": n}),
        (4999, lambda n: {"lines": [{"name": "Darts"}], "first_to": n, "adds_scores": True}),
        (40, lambda n: {"team_size": n}),
    ],
)
def test_a_card_has_8_sections_or_10_tables_racing_to_150_and_40_players(division, call, most, card):
    path = f"competitions/{division.pk}/"
    assert str(most) in call.refusal("patch", path, card_format=card(most + 1))
    assert call("patch", path, card_format=card(most))["card_format"] == card(most)
