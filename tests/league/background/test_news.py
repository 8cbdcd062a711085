"""What captains hear, by email or from a group chat."""

import re
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone

from league.competition.matches import Outcome
from league.competition.withdrawals import Withdrawal
from league.models import Change, Email, League, Player, Team
from league.models.changes import Kind
from league.services import competitions, cups, fixtures, people, results, undoing
from league.services.results import Card
from tests import build
from tests import cups as events
from tests.desk import address, send, words

LATER = datetime(2026, 12, 1, 20, tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    """Stopped at noon on the season's first day."""
    stopped = SimpleNamespace(at=datetime(2026, 10, 1, 12, tzinfo=UTC))
    monkeypatch.setattr(timezone, "now", lambda: stopped.at)
    for field in (Change._meta.get_field("created_at"), Email._meta.get_field("due_at")):
        monkeypatch.setattr(field, "get_default", timezone.now)
    return stopped


@pytest.fixture(autouse=True)
def _on(settings, clock, division):
    settings.SENDS_EMAIL, settings.SITE_URL = True, "https://vale.example"
    League.objects.update(mails_news=True)
    for team in Team.objects.all():
        team.captain = Player.objects.create(
            league=team.league, name=f"Cap {team}", email=f"{team}@vale.example"
        )
        team.save()


@pytest.fixture
def mail(mailoutbox, clock):
    def after(minutes=3):
        """By team, what has been sent by then, without its links."""
        clock.at += timedelta(minutes=minutes)
        mailoutbox.clear()
        build.settle()
        sent = {each.to[0][0]: each.body.split("\n\n")[:-2] for each in mailoutbox}
        assert len(sent) == len(mailoutbox)
        return sent

    return after


def both(teams, text):
    return {team: [text] for team in teams}


def card(fixture, side, score):
    fixture = build.fresh(fixture)
    by = build.captain(getattr(fixture, side))
    results.record_result(fixture=fixture, card=build.score(score), revision=fixture.revision, by=by)


def move(fixture, by, to=LATER):
    fixtures.rearrange(fixture=fixture, starts_at=to, venue=fixture.venue, by=by)


def test_the_other_captain_hears_of_a_card_to_confirm(fixture, mail, mailoutbox):
    card(fixture, "home", "5-4")
    [(team, [text])] = mail().items()
    assert (team, "B, please confirm or dispute the card: 5–4." in text) == ("B", True)
    assert mailoutbox[0].subject == "Vale: A v B"
    assert f"https://vale.example/leagues/vale/captain/matches/{fixture.pk}/" in mailoutbox[0].body
    assert mail() == {}


def test_a_card_that_is_confirmed_meanwhile_is_no_news(fixture, mail):
    card(fixture, "home", "5-4")
    card(fixture, "away", "5-4")
    assert mail() == {}


def test_a_dispute_and_its_outcome(fixture, secretary, mail):
    card(fixture, "home", "5-4")
    results.dispute_result(fixture=fixture, revision=1, reason="They cheated", by=build.captain(fixture.away))
    [(team, [text])] = mail().items()
    assert (team, text.endswith("the card is disputed.")) == ("A", True)
    results.record_result(fixture=fixture, card=build.score("4-5"), revision=2, reason="Seen", by=secretary)
    sent = mail()
    assert sent["A"] == sent["B"]
    assert sent["A"][0].endswith("the dispute is over. The result is 4–5.")


@pytest.mark.parametrize(
    ("answerer", "accept", "told"),
    [
        ("away", True, {"A": ["A v B is now on Tuesday 1 December 2026, 20:00, at A Arms."]}),
        ("away", False, {"A": ["A v B: the answer to Tuesday 1 December 2026, 20:00 is no."]}),
        ("home", False, {"B": ["A v B: the date that was proposed has been taken back."]}),
    ],
)
def test_a_date_is_proposed_and_answered(fixture, mail, answerer, accept, told):
    fixtures.propose_date(fixture=fixture, starts_at=LATER, by=build.captain(fixture.home))
    assert mail() == {"B": ["A v B: A propose Tuesday 1 December 2026, 20:00. B, please say yes or no."]}
    by = build.captain(getattr(fixture, answerer))
    fixtures.answer_proposal(fixture=fixture, starts_at=LATER, accept=accept, by=by)
    assert mail() == told


def test_changes_made_together_come_as_one_with_the_last_word_on_each(division, fixture, secretary, mail):
    move(fixture, secretary, LATER + timedelta(days=1))
    assert mail(1) == {}
    move(fixture, secretary)
    fixtures.postpone(fixture=build.match(division, "C", "A"), by=secretary)
    assert mail(1.5) == {}
    moved, off = "A v B is now on Tuesday 1 December 2026, 20:00, at A Arms.", "C v A is postponed."
    assert mail(1) == {"A": [moved, off], "B": [moved], "C": [off]}


def test_a_stream_of_changes_does_not_hold_the_news_back_for_ever(fixture, secretary, mail):
    sent = []
    for day in range(16):
        move(fixture, secretary, LATER + timedelta(days=day))
        sent.append(bool(mail(1)))
    assert sent.index(True) == 14


def test_a_move_that_is_undone_is_told_too(fixture, secretary, league, mail):
    fixtures.move_matches(fixtures=[fixture], days=1, by=secretary)
    first = mail()["A"]
    undoing.undo(change=league.changes.get(kind=Kind.SCHEDULE_MOVED), by=secretary)
    assert ("Friday" in first[0], "Thursday" in mail()["A"][0]) == (True, True)


def test_a_match_that_is_removed_is_told_without_the_reason(fixture, secretary, mail):
    fixtures.remove_fixture(fixture=fixture, reason="Unpaid", by=secretary)
    assert mail() == both("AB", "Removed from Division 1: A v B.")


def test_a_cups_draw_its_dates_and_the_next_opponent(secretary, mail):
    cup = events.event(secretary, "knockout", "ABC", "squad")
    cups.draw_round(event=cup, number=1, by=secretary)
    sent = mail()
    assert sent["A"] == ["knockout 1 · Semi-finals: A have a bye."]
    assert sent["B"] == sent["C"] == ["knockout 1 · Semi-finals: B v C, with no date yet, at B Arms."]
    first = cup.competition.rounds.first()
    first.play_by = date(2026, 11, 1)
    cups.arrange_round(changed=first, by=secretary)
    assert mail() == both("BC", sent["B"][0].replace("with no date yet", "to be played by Sunday 1 November"))
    events.send(build.match(cup.competition, "B", "C"), "4-5")
    assert mail() == both("AC", "knockout 1 · Final: A v C, with no date yet, at A Arms.")


def test_every_change_of_opponent_is_told_once(secretary, mail):
    cup = events.event(secretary, "knockout", "ABC", "squad")
    cups.draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.rounds.last()
    final.has_two_legs = True
    cups.arrange_round(changed=final, by=secretary)
    semi = build.match(cup.competition, "B", "C")
    mail()

    def after(score):
        events.send(semi, score)
        return {
            team: [text.split(",")[0].removeprefix("knockout 1") for text in texts]
            for team, texts in mail().items()
        }

    legs = [" · Final · first leg: A v B", " · Final · second leg: B v A"]
    assert after("5-4") == {"A": legs, "B": legs}
    assert after("6-3") == {}
    legs = [leg.replace("B", "C") for leg in legs]
    assert after("4-5") == {"A": legs, "B": [": the draw has changed"], "C": legs}
    assert after(Card(outcome=Outcome.UNPLAYED)) == both("AC", ": the draw has changed")


def test_what_is_undone_in_time_is_no_news_and_later_is_taken_back(division, secretary, league, mail):
    def add():
        sides = {side: Team.objects.get(name=name) for side, name in (("home", "A"), ("away", "B"))}
        fixtures.add_fixture(competition=division, starts_at=LATER, by=secretary, **sides)
        return league.changes.first()

    undoing.undo(change=add(), by=secretary)
    assert mail() == {}
    added = add()
    assert mail() == both(
        "AB", "A match has been added: A v B, on Tuesday 1 December 2026, 20:00, at A Arms."
    )
    undoing.undo(change=added, by=secretary)
    assert mail() == both("AB", "This has been undone: Added the match A v B to Division 1.")


def test_visitors_hear_that_a_team_has_moved_pub(fixture, secretary, mail):
    team = Team.objects.get(name="A")
    team.club = build.team(secretary, "E", "New Inn").club
    people.save_team(team=team, by=secretary)
    assert [text.endswith("at New Inn.") for text in mail()["B"]] == [True]


def test_a_withdrawal_groups_a_new_day_and_a_card_taken_back(division, fixture, secretary, mail):
    card(fixture, "home", "5-4")
    mail()
    results.withdraw_result(fixture=fixture, revision=1, by=build.captain(fixture.home))
    assert mail()["B"][0].endswith("the card has been taken back.")
    cups.make_groups(event=events.event(secretary, "knockout", "ABCD", "squad"), count=2, by=secretary)
    assert mail() == both("ABCD", "knockout 1: the entrants were put into groups.")
    day = events.event(secretary, "swiss", "AB", "squad", day=date(2026, 11, 1))
    day.day = date(2026, 11, 8)
    cups.save_event(event=day, by=secretary)
    assert mail() == both("AB", "swiss 4 is now on Sunday 8 November 2026.")
    competitions.withdraw(entry=fixture.home, treatment=Withdrawal.VOID, by=secretary)
    assert [team for team, [text] in mail().items() if "A withdrew from Division 1" in text] == list("BCD")


def test_a_draw_in_one_room_is_not_mailed(secretary, mail):
    cup = events.event(secretary, "knockout", "ABC", "squad", day=date(2026, 10, 1))
    cups.draw_round(event=cup, number=1, by=secretary)
    cups.undo_draw(event=cup, number=1, by=secretary)
    assert mail() == {}


def test_nothing_is_sent_until_a_secretary_turns_it_on_and_then_nothing_old(fixture, secretary, desk, mail):
    assert League().mails_news is False
    assert send(desk, "desk-news").is_done
    move(fixture, secretary)
    assert mail() == {}
    assert send(desk, "desk-news", mails_news="on").is_done
    assert mail() == {}
    fixtures.postpone(fixture=fixture, by=secretary)
    assert send(desk, "desk-news").is_done
    assert mail() == {}


def test_the_link_stops_them_and_starts_them_again(fixture, secretary, desk, mail, mailoutbox):
    League.objects.update(is_public=False)
    move(fixture, secretary)
    mail()
    link = re.search(r"https://vale.example(/stop-mail/\S+)", mailoutbox[0].body)[1]
    assert mailoutbox[0].extra_headers["List-Unsubscribe"] == f"<https://vale.example{link}>"
    program = Client(enforce_csrf_checks=True)
    assert "Stop the emails" in program.get(link).text
    assert program.post(link.replace("/stop-mail/", "/stop-mail/9")).status_code == 404
    for _twice in range(2):
        assert "They are stopped" in program.post(link, {"List-Unsubscribe": "One-Click"}).text
    fixtures.postpone(fixture=fixture, by=secretary)
    assert list(mail()) == ["B"]
    assert "Cap A has stopped the emails" in words(desk.get(address("desk-news")))
    program.post(link, {"resume": "yes"})
    move(fixture, secretary)
    assert list(mail()) == ["A", "B"]


def test_with_no_mail_server_the_same_text_is_there_to_paste(
    division, fixture, secretary, desk, mail, settings
):
    move(fixture, secretary)
    card(build.match(division, "C", "D"), "home", "5-4")
    texts = {text for sent in mail().values() for text in sent}
    settings.SENDS_EMAIL = False
    page = desk.get(address("desk-news"))
    pasted = set(page.context["text"].split("\n• ")[1:])
    assert (pasted, len(texts)) == (texts | {"Published the fixtures of Division 1."}, 2)
    assert "This site cannot send email" in words(page)
