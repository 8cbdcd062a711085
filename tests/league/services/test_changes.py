from datetime import UTC, date, datetime

import pytest
from django.utils import translation

from league.models import Change, Job, Rating, Standings
from league.models.changes import Kind
from league.services import fixtures, imports, people, results
from tests import build, cups


def load(by, text):
    choices = imports.Choices()
    assert imports.import_file(contents=imports.read(text.encode(), choices), choices=choices, by=by)[1]


def test_the_api_gives_each_changes_kind_and_match(fixture, league):
    results.record_result(
        fixture=fixture, card=build.score("5-4"), revision=0, by=build.captain(fixture.home)
    )
    results.confirm_result(fixture=fixture, revision=1, reason="Seen", by=build.captain(fixture.away))
    league.changes.create(summary="100% of an old line")
    rows = build.api(league).get("/api/v1/leagues/vale/changes/").data["results"]
    assert [(row["kind"], row["fixture"], row["summary"]) for row in rows[1:5]] == [
        ("log.line", None, "100% of an old line"),
        ("result.confirmed", fixture.pk, "Confirmed: A v B, 5–4 (Seen)"),
        ("key.issued", None, "Private link made: Captain of B"),
        ("result.sent", fixture.pk, "Entered: A v B, 5–4"),
    ]


def test_a_sentence_is_made_when_it_is_read(fixture, secretary):
    fixtures.rearrange(
        fixture=fixture, starts_at=datetime(2027, 6, 3, 19, 30, tzinfo=UTC), venue=None, by=secretary
    )
    change = Change.objects.first()
    assert (change.kind, str(change)) == ("fixture.moved", "Rearranged A v B for Thursday 3 June 2027, 20:30")
    with translation.override("es"):
        assert "3 de junio de 2027" in str(change)


def test_every_kind_is_a_subject_and_what_happened_to_it():
    assert [kind for kind in Kind if len(kind.value.split(".")) != 2] == []


def test_erasing_a_player_whose_name_is_a_code_leaves_the_log_readable(division, secretary):
    build.play(division, "A 5-4 B")
    people.erase_player(player=secretary.league.players.create(name="entered"), by=secretary)
    assert "Entered: A v B, 5–4 (Checked)" in map(str, Change.objects.all())


def test_an_import_that_only_moves_a_played_date_outdates_the_ratings(secretary):
    swiss = cups.event(secretary, "swiss", "AB")
    cups.pair(swiss)
    cups.finish_round(swiss)
    build.settle()
    before = Job.objects.filter(kind=Job.Kind.RATINGS).first().pk
    load(secretary, f"Division,Week,Date,Home,Away,Score\n{swiss},1,{date(2026, 10, 20)},A,B,200-100")
    assert Change.objects.first().data["counts"] == {"fixtures": [0, 1, 0]}
    assert Job.objects.get(kind=Job.Kind.RATINGS, state=Job.State.WAITING).pk > before
    assert Rating.objects.exists()


def test_bare_scores_between_squads_ask_for_a_table_and_no_ratings(division):
    build.play(division, "A 5-4 B")
    assert Standings.objects.get().stale
    assert not Job.objects.filter(kind=Job.Kind.RATINGS).exists()


@pytest.mark.parametrize(("matches", "lines"), [(25, 25), (26, 0)])
def test_a_big_import_is_one_change_and_its_table_still_follows(secretary, matches, lines):
    load(secretary, "Home,Away,Score\n" + "".join(f"H{n},A{n},5-4\n" for n in range(matches)))
    kinds = list(Change.objects.values_list("kind", flat=True))
    assert (kinds[0], kinds.count("result.confirmed")) == ("import.stored", lines)
    assert sum(build.points(secretary.league.current_season().competitions.get()).values()) == 2 * matches
