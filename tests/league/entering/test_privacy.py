"""Contact details are for secretaries, and go when they should. What was typed stays text."""

import pytest
from django.apps import apps

from league.models import EntryForm, EntryRequest, Player
from league.queries.entering import receipt_for
from league.services import cups, entering, people, seasons, undoing
from tests.desk import address
from tests.league.entering.helpers import EMAIL, NOTE, PHONE, ask, entrants, of_event, states

AWKWARD = '"><script>x</script>{{ 7 }}'


def tables_with(*texts):
    return {
        model.__name__
        for model in apps.get_app_config("league").get_models()
        if any(text in repr(list(model.objects.values())) for text in texts)
    }


def holding_details():
    return tables_with(EMAIL, PHONE, NOTE)


def test_only_the_request_holds_them_so_no_page_log_or_download_can(pairs, secretary, visitor):
    accepted, declined = ask(pairs, "Ann & Bob"), ask(pairs, "Unwanted & Unheard")
    entering.accept(request=accepted, by=secretary)
    entering.decline(form=pairs, requests=[declined], by=secretary)
    assert holding_details() == tables_with("Unwanted") == {"EntryRequest"}
    for page in (address("enter", pairs), address("entry-receipt", pairs, receipt_for(accepted))):
        assert not any(text in visitor.get(page).text for text in (EMAIL, PHONE, NOTE, "Unwanted"))


@pytest.mark.parametrize(
    "remove",
    [
        lambda form, by: entering.delete_requests(form=form, requests=form.requests.all(), by=by),
        lambda form, by: entering.remove_entry_form(form=form, by=by),
        lambda form, by: cups.delete_event(event=form.event, by=by),
        lambda form, by: seasons.remove_season(season=form.season, by=by),
        lambda form, by: people.erase_player(player=Player.objects.get(name="Bob"), by=by),
    ],
)
def test_no_copy_is_left(pairs, secretary, remove):
    entering.accept(request=ask(pairs, "Ann & Bob"), by=secretary)
    ask(pairs, "Bob & Cy")
    remove(pairs, secretary)
    assert holding_details() == set()


def test_undoing_a_seasons_removal_brings_back_its_forms_as_was_said(pairs, secretary, league):
    entering.accept(request=ask(pairs, "Ann & Bob"), by=secretary)
    said = seasons.remove_season(season=pairs.season, by=secretary)
    assert "1 request to enter goes for good: undoing this will not bring it back." in said
    undoing.undo(change=league.changes.first(), by=secretary)
    form = EntryForm.objects.get()
    assert (form.limit, entrants(form), states(form)) == (2, ["Ann & Bob"], [])


def test_a_forgotten_captains_team_keeps_its_request(teams, division, secretary, desk):
    request = ask(teams, "Swan A", contact_name="Ann Lee")
    entering.accept(request=request, division=division, by=secretary)
    people.erase_player(player=request.team.captain, clear=[], by=secretary)
    assert (tables_with(EMAIL, PHONE, NOTE, "Ann Lee"), states(teams)) == (set(), ["accepted"])
    assert desk.get(teams.desk_url).status_code == 200


def test_a_request_that_they_sent_for_others_can_still_be_accepted(pairs, secretary, league):
    request = ask(pairs, "Cy & Di")
    people.erase_player(player=league.players.create(name="Ann", email=EMAIL.upper()), by=secretary)
    assert holding_details() == set()
    entering.accept(request=request, by=secretary)
    assert (entrants(pairs), holding_details()) == (["Cy & Di"], set())


def test_a_request_that_may_be_a_namesakes_is_left_unless_it_is_ticked(pairs, secretary, league):
    one, other, _third = (league.players.create(name="Ann Lee") for _ in range(3))
    request = ask(pairs, "Ann Lee & Bob")
    people.erase_player(player=one, by=secretary)
    assert EntryRequest.objects.get().email == EMAIL
    people.erase_player(player=other, clear=[f"entryrequest-{request.pk}-name-0"], by=secretary)
    assert not EntryRequest.objects.exists()


@pytest.mark.parametrize("kind", ["single", "squad", "season"])
def test_what_was_typed_stays_text(secretary, division, teams, desk, kind):
    form = teams if kind == "season" else of_event(secretary, kind)
    EntryForm.objects.update(intro=AWKWARD)
    for _ in range(2):  # namesakes, so that the name is asked about
        secretary.league.players.create(name=AWKWARD)
    request = ask(
        form, AWKWARD, club=AWKWARD, contact_name=AWKWARD, note=AWKWARD, phone=f"{AWKWARD}{PHONE}"[:40]
    )
    pages = [form.desk_url, address("enter", form), address("entry-receipt", form, receipt_for(request))]
    pages += [address(f"desk-{act}-request", request) for act in ("accept", "correct", "delete")]
    shown = [desk.get(page) for page in pages]
    shown.append(desk.post(address("desk-accept-request", request), {"as_named": "yes"}, follow=True))
    for page in shown:
        assert ("<script>x" in page.text, "&lt;script&gt;x" in page.text) == (False, True), page.request
