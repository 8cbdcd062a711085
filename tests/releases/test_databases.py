import json
from collections import Counter
from zipfile import ZipFile

import pytest

import games
from league.backups.archive import MANIFEST, read_rows
from tests.processes import Install
from tests.releases import FOLDER, RELEASES, databases
from tests.releases.sample import API

pytestmark = pytest.mark.slow


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request):
    return request.param


@pytest.fixture
def install(kind, tmp_path, started, request):
    settings = {"DATABASE_URL": request.getfixturevalue("postgres").url} if kind == "postgresql" else {}
    return started(Install(tmp_path, **settings))


def rows_of(install):
    """A backup migrates nothing, so it shows the tables as they are."""
    install.output_of("backup", "rows.zip")
    with ZipFile(install.folder / "rows.zip") as archive:
        return {
            table: [dict(zip(about["columns"], row, strict=True)) for row in read_rows(archive, table)]
            for table, about in json.loads(archive.read(MANIFEST))["tables"].items()
            if table.startswith("league_")
        }


def as_far_as(then, now):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(value, now[key]) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_released_database_comes_through_every_migration_whole(release, kind, install):
    kept = databases.unpack(release / f"{kind}.zip", install)
    before = rows_of(install)
    assert all(before[f"league_{table}"] for table in ("result", "game", "photo", "change", "rating", "user"))

    install.output_of("migrate")

    assert as_far_as(before, rows_of(install)) == before
    install.serve()
    tokens = kept["tokens"]
    for path, then in kept["replies"].items():
        assert as_far_as(then, databases.answer(install, path, tokens["secretary"])) == then, path
    assert install.call("GET", f"{API}/", token=tokens["revoked"])[0] == 401
    card = {"revision": 1, "home_score": 6, "away_score": 3}
    status, match = install.call("PUT", f"{API}/fixtures/6/result/", card, tokens["captain"])
    assert (status, match["revision"], match["status"]) == (200, 2, "submitted")


def test_empty_rules_that_the_first_release_stored_are_mended(kind, install):
    databases.unpack(FOLDER / "0.1.0" / f"{kind}.zip", install)
    spoil = """from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("UPDATE league_competition SET card_format = '[]', tiebreaks = '{}'")
    cursor.execute("UPDATE league_round SET card_format = '[]'")
    cursor.execute("UPDATE league_standings SET failures = 3")"""
    install.output_of("shell", "-c", spoil)

    install.output_of("migrate")

    rows = rows_of(install)
    assert [(row["card_format"], row["tiebreaks"]) for row in rows["league_competition"]] == [({}, [])] * 3
    assert {(str(row["card_format"])) for row in rows["league_round"]} == {"{}"}
    assert {row["failures"] for row in rows["league_standings"]} == {0}


def test_reminders_are_not_sent_again_and_old_cards_keep_their_limit(kind, install):
    databases.unpack(FOLDER / "0.1.0" / f"{kind}.zip", install)
    remind = """from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("UPDATE league_player SET email = 'cap' || id || '@vale.example'")
    cursor.execute("UPDATE league_team SET captain_id = (SELECT MIN(id) FROM league_player)")
    cursor.execute("DELETE FROM league_reminder")
    cursor.execute("INSERT INTO league_reminder (fixture_id, revision, attempts) VALUES (6, 1, 1), (6, 0, 1)")
"""
    install.output_of("shell", "-c", remind)

    install.output_of("migrate")

    rows = rows_of(install)
    assert [(row["fixture_id"], row["occasion"], row["due_at"]) for row in rows["league_reminder"]] == [
        (6, "unanswered 1", None)
    ]
    formats = {row["id"]: row["card_format"] for row in rows["league_competition"]}
    limits = {
        row["id"]: formats[row["competition_id"]].get("max_appearances") for row in rows["league_fixture"]
    }
    cards = [
        row
        for row in rows["league_result"]
        if row["id"] in {game["result_id"] for game in rows["league_game"]}
    ]
    assert cards
    assert all(card["max_appearances"] == limits[card["fixture_id"]] for card in cards)


def test_matches_that_an_earlier_release_imported_are_told_from_those_that_it_only_moved(kind, install):
    databases.unpack(FOLDER / "0.1.0" / f"{kind}.zip", install)
    one_moved_and_a_division_added = """from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("DELETE FROM league_importedstart")
    cursor.execute(
        "INSERT INTO league_importedstart (fixture_id, starts_at, state) SELECT id, starts_at, state "
        "FROM league_fixture WHERE home_id IS NOT NULL AND (id = 6 OR competition_id <> "
        "(SELECT competition_id FROM league_fixture WHERE id = 6))"
    )
"""
    install.output_of("shell", "-c", one_moved_and_a_division_added)

    install.output_of("migrate")

    added = {row["fixture_id"]: row["is_added"] for row in rows_of(install)["league_importedstart"]}
    assert (added.pop(6), set(added.values())) == (False, {True})


def test_records_that_an_earlier_release_stored_get_their_hands(kind, install):
    databases.unpack(FOLDER / "0.1.0" / f"{kind}.zip", install)

    install.output_of("migrate")

    recorded = [row for row in rows_of(install)["league_game"] if row["record"]]
    assert recorded
    assert all(row["hands"] == games.replay(row["record"]).as_json()["hands"] for row in recorded)


def test_old_cards_gain_their_games_won_and_their_players_a_side(kind, install):
    databases.unpack(FOLDER / "0.1.0" / f"{kind}.zip", install)
    install.output_of("migrate")

    rows = rows_of(install)
    adding = {row["id"] for row in rows["league_competition"] if row["card_format"].get("adds_scores")}
    ties = {row["id"] for row in rows["league_fixture"] if row["competition_id"] in adding}
    scored = [row for row in rows["league_result"] if row["home_score"] is not None]
    assert {row["fixture_id"] in ties for row in scored} == {True, False}
    for row in scored:
        home, away = float(row["home_score"]), float(row["away_score"])
        games_won = [row[side] and float(row[side]) for side in ("home_games", "away_games")]
        assert games_won == ([home > away, away > home] if row["fixture_id"] in ties else [None, None])
    seats = Counter((row["game_id"], row["side"]) for row in rows["league_appearance"])
    assert [game["a_side"] for game in rows["league_game"]] == [
        max(seats[game["id"], 0], seats[game["id"], 1]) or None for game in rows["league_game"]
    ]
