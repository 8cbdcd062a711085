"""The queue, and what accepting a request does."""

from datetime import date

import pytest

from league.competition.withdrawals import Withdrawal
from league.errors import Forbidden
from league.models import EntryForm, EntryRequest, Player, Role, Team
from league.queries.entering import entry_of, places_of, waiting_list
from league.services import competitions, cups, entering, merging, people, seasons
from league.services.transaction import Actor
from tests import build
from tests import cups as events
from tests.desk import address, send, send_to, words
from tests.league.entering.helpers import (
    EMAIL,
    PHONE,
    ask,
    entrants,
    of_event,
    opened,
    refusal,
    states,
    token,
    typed,
)


def player(league, name, **details):
    return Player.objects.create(league=league, name=name, **details)


class TestAnEvent:
    @pytest.mark.parametrize(
        ("kind", "names"), [("single", "Ann Lee (junior)"), ("pair", "Lee, Ann & Bob"), ("squad", "Swan A")]
    )
    def test_each_kind_enters_under_the_name_that_it_typed(self, secretary, kind, names):
        form = of_event(secretary, kind)
        request = ask(form, names, club="The Swan")
        entering.accept(request=request, by=secretary)
        assert (entrants(form), states(form), entry_of(request).club.name) == (
            [names],
            ["accepted"],
            "The Swan",
        )

    def test_a_known_player_is_matched_and_no_players_details_change(self, pairs, secretary, league):
        ann = player(league, "Ann Lee", email="own@vale.example")
        request = ask(pairs, "ann  lee & Bob")
        entering.accept(request=request, by=secretary)
        assert ann in request.team.members.all()
        assert list(league.players.values_list("email", "phone")) == [("own@vale.example", ""), ("", "")]

    def test_between_namesakes_the_organiser_chooses(self, pairs, secretary, league, desk):
        _one, other = player(league, "Ann"), player(league, "Ann")
        request = ask(pairs, "Bob & Ann")
        assert refusal(entering.accept, request=request, by=secretary)[1:] == ("partner", "namesake")
        assert league.players.count() == 2
        assert "More than one player is called Ann" in words(desk.get(pairs.desk_url))
        assert not send(desk, "desk-accept-request", request).is_done
        assert send(desk, "desk-accept-request", request, partner=other.pk).is_done
        assert other.member_of.get().name == "Bob & Ann"

    @pytest.mark.parametrize(("is_same", "entered"), [(True, ["Ann"]), (False, ["Ann", "Ann"])])
    def test_a_name_that_is_in_already_is_asked_about(self, secretary, league, desk, is_same, entered):
        form = of_event(secretary, "single", names=["Ann"], limit=2 - is_same)
        request = ask(form, "Ann")
        assert refusal(entering.accept, request=request, by=secretary).code == "namesake"
        assert " checked" not in desk.get(address("desk-accept-request", request)).text
        assert send(
            desk, "desk-accept-request", request, name=league.players.get().pk if is_same else "new"
        ).is_done
        assert (entrants(form), states(form)) == (entered, ["accepted"])

    def test_nobody_is_in_two_pairs(self, secretary, league):
        form = of_event(secretary, names=["Ann & Bob"])
        who = {"name": league.players.get(name="Ann")}
        assert (
            refusal(entering.accept, request=ask(form, "Ann & Cy"), who=who, by=secretary).code == "in_twice"
        )

    def test_a_likely_slip_is_offered_its_player(self, pairs, league, secretary, desk):
        anne = player(league, "Anne Fletcher")
        request = ask(pairs, "Ann Fletcher & Bob")
        assert "Is Ann Fletcher the league's Anne Fletcher?" in words(desk.get(pairs.desk_url))
        assert entering.accept_in_order(form=pairs, requests=[request], by=secretary).accepted == 0
        send(desk, "desk-accept-request", request, name=anne.pk)
        assert entrants(pairs) == ["Anne Fletcher & Bob"]

    def test_a_swiss_takes_a_late_entrant_and_a_drawn_knockout_does_not(self, secretary):
        swiss, cup = (of_event(secretary, "single", kind, names="ABCD") for kind in ("swiss", "knockout"))
        late, too_late = ask(swiss, "Ed"), ask(cup, "Flo")
        events.pair(swiss.event)
        cups.draw_round(event=cup.event, number=1, by=secretary)
        entering.accept(request=late, by=secretary)
        assert "Ed" in entrants(swiss)
        assert refusal(entering.accept_in_order, form=cup, requests=[too_late], by=secretary).code == "drawn"

    def test_those_in_its_groups_keep_their_places(self, secretary):
        form = of_event(secretary, "single", names="ABCDE", limit=6)
        request = ask(form, "Flo")
        entering.accept(request=request, by=secretary)
        cups.make_groups(event=form.event, count=2, by=secretary)
        assert (places_of(form).taken, bool(entry_of(request))) == (6, True)

    def test_a_pair_must_be_corrected_if_the_event_has_become_singles(self, pairs, secretary, desk):
        request = ask(pairs, "Ann & Bob")
        pairs.event.entrants = "single"
        cups.save_event(event=pairs.event, by=secretary)
        assert "Correct the request first" in refusal(entering.accept, request=request, by=secretary).message
        assert send(desk, "desk-correct-request", request, **typed(pairs, "Ann")).is_done
        assert send(desk, "desk-accept-request", request, as_named="yes").is_done
        assert entrants(pairs) == ["Ann"]


class TestTheLimit:
    @pytest.fixture
    def third(self, pairs, secretary):
        asked = [ask(pairs, names) for names in ("A & B", "C & D", "E & F")]
        assert entering.accept_in_order(form=pairs, requests=asked[::-1], by=secretary) == (2, [])
        assert entrants(pairs) == ["A & B", "C & D"]
        return asked[2]

    def test_holds_until_it_is_raised(self, third, pairs, secretary, league, desk):
        assert refusal(entering.accept, request=third, by=secretary).code == "full"
        assert (league.players.count(), states(pairs)[2]) == (4, "waiting")
        assert send_to(desk, pairs.desk_url, {"limit": 3}).is_done
        entering.accept(request=third, by=secretary)
        assert len(entrants(pairs)) == 3

    @pytest.mark.parametrize(
        "leave",
        [
            lambda entry, by: cups.remove_entrant(entry=entry, by=by),
            lambda entry, by: cups.change_entrant(entry=entry, has_left=True, by=by),
            lambda entry, by: entering.put_back(request=entry.team.entry_requests.get(), by=by),
        ],
    )
    def test_whoever_leaves_frees_a_place(self, third, pairs, secretary, leave):
        leave(events.entry(pairs.event, "A & B"), secretary)
        entering.accept(request=third, by=secretary)
        assert places_of(pairs).taken == 2

    def test_a_lower_one_takes_nobody_out(self, third, pairs, secretary):
        pairs.limit = 1
        entering.save_entry_form(form=pairs, by=secretary)
        assert places_of(pairs).free == 0
        assert refusal(entering.accept, request=third, by=secretary).code == "full"

    def test_one_that_needs_a_decision_keeps_its_place(self, pairs, secretary, league):
        player(league, "Ann"), player(league, "Ann")
        asked = [ask(pairs, names) for names in ("Ann & Bob", "C & D", "E & F")]
        batch = entering.accept_in_order(form=pairs, requests=asked, by=secretary)
        assert states(pairs) == ["waiting", "accepted", "waiting"]
        assert batch.said[0].startswith("Still waiting: Ann & Bob. More than one")


class TestASeason:
    def test_a_new_team_gets_its_pub_and_its_captain(self, teams, division, desk):
        request = ask(teams, "Swan A", contact_name="Ann")
        assert send(desk, "desk-accept-request", request, division=f"{division.pk}-none").is_done
        team = division.entries.get(name="Swan A").team
        assert (team.club.name, team.captain.email, team.captain.phone) == ("The Swan", EMAIL, PHONE)
        assert team.registrations.get(season=teams.season).player.name == "Ann"

    def test_it_needs_a_division_of_its_own_season(self, teams, secretary, league):
        request, cup = ask(teams, "Swan A"), events.event(secretary, "knockout", [], "squad")
        for division in (None, cup.competition):
            assert (
                refusal(entering.accept, request=request, division=division, by=secretary).field == "division"
            )
        assert not league.teams.filter(name="Swan A").exists()

    def test_it_can_take_the_bye(self, secretary, desk):
        division = build.division(secretary, *"ABC")
        request = ask(opened(secretary, division.season), "Swan A")
        assert send(desk, "desk-accept-request", request, division=f"{division.pk}-bye").is_done
        assert division.fixtures.involving(division.entries.get(name="Swan A").team_id).count() == 6

    def test_or_a_withdrawn_teams_place(self, teams, division, secretary, desk):
        gone = division.entries.get(name="D")
        competitions.withdraw(entry=gone, treatment=Withdrawal.VOID, by=secretary)
        assert (
            refusal(entering.accept, request=ask(teams, "D"), division=division, by=secretary).code
            == "withdrawn"
        )
        send(desk, "desk-accept-request", ask(teams, "Swan A"), division=f"{division.pk}-{gone.pk}")
        assert division.entries.get(name="Swan A").took_over_from == gone

    def test_a_known_team_keeps_its_place_its_pub_and_its_captain(self, teams, division, secretary):
        team = division.entries.get(name="A").team
        people.name_captain(name="Ann", phone="1", email="", team=team, season=teams.season, by=secretary)
        EntryForm.objects.update(limit=4)
        said = entering.accept(request=ask(teams, "a", contact_name="Ann"), by=secretary)
        assert said == ["A keeps its captain, Ann.", "A had a place in Division 1 already."]
        team = Team.objects.get(pk=team.pk)
        assert (team.club.name, team.captain.phone, team.captain.email) == ("A Arms", "1", "")

    def test_a_known_captain_keeps_their_details(self, teams, division, secretary, league):
        ann = player(league, "Ann", phone="1")
        request = ask(teams, "Swan A", contact_name="Ann")
        entering.accept(request=request, division=division, by=secretary)
        assert list(league.players.values_list("pk", "phone", "email")) == [(ann.pk, "1", "")]
        assert request.team.captain == ann

    def test_nobody_is_transferred_unasked(self, teams, division, secretary, desk):
        [ann] = build.squad(division.entries.get(name="A"), "Ann")
        request = ask(teams, "Swan A", contact_name="Ann")
        assert refusal(entering.accept, request=request, division=division, by=secretary).code == "namesake"
        assert "plays for another team" in words(desk.get(address("desk-accept-request", request)))
        send(desk, "desk-accept-request", request, division=f"{division.pk}-none", contact_name=ann)
        assert teams.season.registrations.get(player=ann, ends_on=None).team.name == "Swan A"

    def test_several_go_into_one_division(self, teams, division, desk):
        last = [ask(teams, name) for name in ("Swan A", "Swan B", "Swan C")][-1]
        url = f"{address('desk-accept-requests', teams)}?last={last.pk}"
        assert "2 requests were accepted" in words(send_to(desk, url, {"division": division.pk}).page)
        assert states(teams) == ["accepted", "accepted", "waiting"]

    def test_teams_that_are_in_already_wait_for_no_place(self, teams, division, secretary):
        teams.limit = 5
        entering.save_entry_form(form=teams, by=secretary)
        asked = [ask(teams, name) for name in ("A", "Swan A", "Swan B", "B")]
        assert waiting_list(teams) == [asked[2].pk]
        entering.accept_in_order(form=teams, requests=asked, division=division, by=secretary)
        assert states(teams) == ["accepted", "accepted", "waiting", "accepted"]

    def test_a_team_is_taken_out_on_its_divisions_page(self, teams, division, secretary):
        request = ask(teams, "Swan A")
        entering.accept(request=request, division=division, by=secretary)
        assert refusal(entering.put_back, request=request, by=secretary).code == "still_in"
        assert refusal(entering.decline, form=teams, requests=[request], by=secretary).code == "still_in"
        competitions.remove_entry(entry=entry_of(request), by=secretary)
        entering.put_back(request=request, by=secretary)
        assert (states(teams), places_of(teams).free) == (["waiting"], 2)

    def test_a_request_follows_its_team_through_a_merge(self, teams, division, secretary, league):
        request = ask(teams, "Swan A")
        entering.accept(request=request, division=division, by=secretary)
        merging.merge_teams(keep=league.teams.get(name="A"), duplicate=request.team, by=secretary)
        assert entry_of(EntryRequest.objects.get()).name == "A"
        assert entering.accept(request=ask(teams, "Swan A", email="b@vale.example", phone=""), by=secretary)
        assert division.entries.count() == 4


class TestTheDesk:
    def test_opens_closes_and_opens_again(self, secretary, desk, visitor):
        event = events.event(secretary, "swiss", [], "pair")
        assert not send(desk, "desk-cup-entry-form", event, limit=0).is_done
        page = send(desk, "desk-cup-entry-form", event, limit=16, closes_on=date(2999, 1, 1)).page
        form = EntryForm.objects.get()
        assert f"http://testserver{form.get_absolute_url()}" in page.text
        assert 'class="qr"' in page.text
        send(desk, "desk-open-entry-form", form)
        assert "has closed" in words(visitor.get(form.get_absolute_url()))
        send(desk, "desk-open-entry-form", form, open="yes")
        assert "16 places are left" in words(visitor.get(form.get_absolute_url()))

    def test_a_second_click_or_a_second_organiser_accepts_once(self, pairs, secretary, league, desk):
        request = ask(pairs, "Ann & Bob")
        sent = {"as_named": "yes", **token(desk.get(pairs.desk_url))}
        assert all(send(desk, "desk-accept-request", request, **sent).is_done for _ in range(2))
        assert entering.accept(request=request, who={"name": None}, by=secretary) == []
        assert (entrants(pairs), league.players.count()) == (["Ann & Bob"], 2)
        assert league.changes.filter(kind="entryrequest.accepted").count() == 1

    @pytest.mark.parametrize(("route", "state"), [("accept", "accepted"), ("decline", "declined")])
    def test_a_request_that_has_not_been_seen_is_left(self, pairs, desk, route, state):
        seen, _unseen = ask(pairs, "A & B"), ask(pairs, "C & D")
        send_to(desk, f"{address(f'desk-{route}-requests', pairs)}?last={seen.pk}", {})
        assert states(pairs) == [state, "waiting"]

    def test_declining_putting_back_and_deleting(self, pairs, desk):
        first, second = ask(pairs, "A & B"), ask(pairs, "C & D")
        for request in (first, second):
            send(desk, "desk-decline-request", request)
        send(desk, "desk-put-back-request", first)
        assert states(pairs) == ["waiting", "declined"]
        send_to(desk, f"{address('desk-delete-requests', pairs)}?last={second.pk}", {})
        send(desk, "desk-accept-request", first, as_named="yes")
        assert states(pairs) == ["accepted"]
        send(desk, "desk-delete-request", first)
        assert (states(pairs), entrants(pairs)) == ([], ["A & B"])

    def test_putting_back_one_of_two_requests_leaves_the_others_place(self, secretary):
        form = of_event(secretary, "squad")
        asked = [ask(form, "Swan A", email=f"{n}@vale.example", phone="") for n in "ab"]
        entering.accept_in_order(form=form, requests=asked, by=secretary)
        entering.put_back(request=asked[1], by=secretary)
        assert (states(form), entrants(form)) == (["accepted", "waiting"], ["Swan A"])

    def test_the_to_do_list_has_those_waiting_until_it_is_closed_and_full(self, pairs, secretary, desk):
        asked = [ask(pairs, names) for names in ("A & B", "C & D", "E & F")]
        assert "3 requests are waiting" in words(desk.get(address("desk")))
        entering.accept_in_order(form=pairs, requests=asked, by=secretary)
        assert "1 request is waiting" in words(desk.get(address("desk")))
        send(desk, "desk-open-entry-form", pairs)
        assert "Asking to enter" not in words(desk.get(address("desk")))

    def test_a_closed_season_accepts_nobody_but_can_be_cleared(self, pairs, secretary):
        request = ask(pairs, "A & B")
        seasons.set_closed(season=pairs.season, closed=True, by=secretary)
        assert refusal(entering.accept, request=request, by=secretary).code == "season_closed"
        entering.remove_entry_form(form=pairs, by=secretary)
        assert not EntryRequest.objects.exists()

    def test_only_its_own_secretaries_decide(self, pairs, league):
        request = ask(pairs, "A & B")
        for by in (Actor(league, Role.READER), build.league("other")):
            with pytest.raises(Forbidden):
                entering.accept(request=request, by=by)
