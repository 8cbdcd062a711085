"""Merging, forgetting and transferring a player."""

from datetime import date

import pytest

from league.competition.matches import Side
from league.models import Adjustment, Notice, Photo, Player, Result, Team
from league.queries import eligibility
from league.services import competitions, people, publishing, results
from league.services.results import Card, CardGame
from tests import build, public
from tests.desk import address, send, words
from tests.league.second_thoughts.helpers import API


def sign(entry, name):
    return Player.objects.get(pk=build.squad(entry, name)[0])


def play_at_home(fixture, player, by, **more):
    first = CardGame(line=1, home_players=(player.pk,), winner=Side.HOME)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.HOME) for line in range(2, 10))))
    results.record_result(fixture=fixture, card=card, revision=0, by=by, **more)


class TestTwoEntriesWithDifferentTeams:
    @pytest.fixture
    def twins(self, fixture, secretary):
        ann, twin = sign(fixture.away, "Ann Lee"), sign(fixture.home, "A. Lee")
        play_at_home(fixture, twin, secretary)
        return ann, twin

    def spells(self, player):
        return {spell.team.name: spell.ends_on for spell in player.registrations.all()}

    def test_the_preview_asks_and_no_old_card_is_flagged(self, desk, fixture, twins):
        ann, twin = twins
        asked = words(desk.post(address("desk-merge", ann), {"duplicate": twin.pk}))
        assert all(
            said in asked for said in ("Which are they with now?", "they are with A. Their spell with B ends")
        )
        assert send(desk, "desk-merge", ann, duplicate=twin.pk, team=fixture.away.team_id).is_done
        assert self.spells(ann) == {"A": fixture.day, "B": None}
        assert eligibility.flags([build.fresh(fixture)]) == {}

    def test_the_api_keeps_both(self, api, twins):
        api.post(f"{API}/players/{twins[0].pk}/merge/", {"duplicate": twins[1].pk})
        assert self.spells(twins[0]) == {"A": None, "B": date(2026, 10, 1)}


class TestForgetting:
    @pytest.fixture
    def ann(self, fixture, secretary):
        ann = sign(fixture.home, "Ángela O'Brien")
        sign(fixture.away, "Sean O'Brien")
        play_at_home(fixture, ann, secretary, photo=build.photo(), reason="O’Brien's game was replayed")
        penalty = Adjustment(
            entry=fixture.home, points=-1, reason="Fielded angela o’brien against Sean O'Brien"
        )
        competitions.adjust(adjustment=penalty, by=secretary)
        publishing.save_notice(
            notice=Notice(league=secretary.league, title="Well done Sean O'Brien"), by=secretary
        )
        return ann

    def test_she_is_shown_each_text_and_photo_with_the_likely_ones_ticked(self, desk, ann):
        form = desk.get(address("desk-erase", ann)).context["form"]
        assert [(each.excerpt[:7], each.id in form["clear"].value()) for each in form.mentions] == [
            ("Fielded", True),
            ("O’Brien", False),
            ("", True),
        ]

    def test_what_is_ticked_is_cleared_and_the_table_stands(self, desk, ann, division):
        ticked = [each.id for each in desk.get(address("desk-erase", ann)).context["form"].mentions]
        assert send(desk, "desk-erase", ann, clear=ticked).is_done
        assert (build.points(division)["A"], Photo.objects.count()) == (1, 0)
        assert f"−1 point: Fielded Former player {ann.pk} against Sean O'Brien" in words(
            public.page("table", division)
        )
        assert Result.objects.get().reason == f"Former player {ann.pk}'s game was replayed"
        assert "o’brien" not in words(desk.get(address("desk-log"))).lower()

    def test_what_is_not_ticked_stays(self, desk, ann):
        send(desk, "desk-erase", ann)
        assert ("angela" in Adjustment.objects.get().reason, Photo.objects.count()) == (True, 1)

    def test_the_api_clears_the_whole_name_unless_it_is_told_more(self, api, ann):
        assert api.get(f"{API}/players/{ann.pk}/mentions/").data["count"] == 3
        assert api.post(f"{API}/players/{ann.pk}/erase/", {"clear": ["notice-1-title-0"]}).status_code == 400
        api.post(f"{API}/players/{ann.pk}/erase/")
        assert ("angela" in Adjustment.objects.get().reason, Photo.objects.count()) == (False, 1)


@pytest.mark.parametrize(
    ("name", "reason", "now"),
    [
        ("Will Bell", "Will Bell will not play at the Bell", "Former player {} will not play at the Bell"),
        ("Bell", "Bell were late", "Bell were late"),
        ("Pat Smith", "Fielded Pat Smith", "Fielded Pat Smith"),
    ],
)
def test_unasked_only_a_whole_name_that_is_theirs_alone_is_cleared(api, secretary, name, reason, now):
    entry = build.division(secretary, "Bell", fixtures=False).entries.get()
    player, _namesake = sign(entry, name), sign(entry, "Pat Smith")
    competitions.adjust(adjustment=Adjustment(entry=entry, points=-1, reason=reason), by=secretary)
    api.post(f"{API}/players/{player.pk}/erase/")
    assert Adjustment.objects.get().reason == now.format(player.pk)
    assert f"Bell, −1 point: {now.format(player.pk)}" in map(str, secretary.league.changes.all())


def test_a_reason_that_is_only_in_the_log_is_shown_and_cleared(desk, fixture, secretary):
    player, penalty = (
        sign(fixture.home, "Zoe Quill"),
        Adjustment(entry=fixture.home, points=-1, reason="Z. Quill"),
    )
    competitions.adjust(adjustment=penalty, by=secretary)
    competitions.remove_adjustment(adjustment=penalty, by=secretary)
    (mention,) = desk.get(address("desk-erase", player)).context["form"].mentions
    send(desk, "desk-erase", player, clear=mention.id)
    assert "Quill" not in desk.get(address("desk-log")).text


class TestACaptainWhoLeaves:
    @pytest.fixture
    def captain(self, fixture):
        captain = sign(fixture.home, "Ann")
        Team.objects.filter(name="A").update(captain=captain)
        return captain

    @pytest.mark.parametrize("route", ["desk-transfer", "desk-release"])
    @pytest.mark.parametrize(
        ("answer", "stays", "link_works"),
        [("ends_with_link", False, False), ("ends", False, True), ("stays", True, True)],
    )
    def test_she_is_asked(self, desk, fixture, captain, route, answer, stays, link_works):
        phone, row = (
            build.phone(fixture.home),
            captain if route == "desk-transfer" else captain.registrations.get(),
        )
        typed = {"team": fixture.away.team_id}
        assert "They are captain of A. What now?" in words(send(desk, route, row, **typed).page)
        assert send(desk, route, row, **typed, **{f"captaincy_{fixture.home.team_id}": answer}).is_done
        assert (captain.captain_of.exists(), phone.get(address("captain-matches")).status_code == 200) == (
            stays,
            link_works,
        )
        assert "Captains who have left" not in desk.get(address("desk")).text

    def test_by_another_door_it_goes_on_the_to_do_list(self, desk, fixture, captain, secretary):
        assert "Captains who have left" not in desk.get(address("desk")).text
        people.register(
            player=captain, team=fixture.away.team, season=fixture.competition.season, by=secretary
        )
        assert "Ann is still captain of A" in desk.get(address("desk")).text
        send(desk, "desk-captaincy", fixture.home.team, **{f"captaincy_{fixture.home.team_id}": "ends"})
        assert not captain.captain_of.exists()
