"""The measurements of `records`, made inside an install by `matador shell`.

Requests go through all the middleware, but no server. Pages are those of somebody signed in, so never cached.
"""

import json
import time
import tracemalloc
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from urllib.parse import unquote

from django.test import Client
from django.urls import reverse

import games
from benchmarks._leagues import _cards, _season
from league.models import Competition, Game, League, User
from league.services import leagues, results
from league.services.results import Submission
from league.services.transaction import Actor

ROUNDS = 5
SLUG = "county"

Work = Callable[[], object]


def measure() -> None:
    by = leagues.found_league(league=League(slug=SLUG, name="County"))
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.create_user("reader"))
    _a_divisions_zip(client, _recorded_division(by))
    _a_padded_record(client, by)
    _large_bodies(Client(SERVER_NAME="localhost"))


def _recorded_division(by: Actor) -> Competition:
    season, rng = _season(by, 2026, divisions=1, size=12), Random(1)
    submissions = []
    for fixture, card in _cards(season, rng).items():
        rules = fixture.card.lines[0].refereed
        assert rules
        played = (games.play_game(rules, [games.random_player] * 4, rng).text() for _ in card.games)
        recorded = tuple(replace(game, winner=None, record=next(played)) for game in card.games)
        submissions.append(Submission(fixture.pk, 0, replace(card, games=recorded)))
    results.record_results(submissions=submissions, by=by)
    return season.competitions.get()


def _a_divisions_zip(client: Client, division: Competition) -> None:
    records = list(Game.objects.values_list("record", flat=True))
    print(f"A division's {len(records):,} games, {sum(map(len, records)) / 1e6:.1f} MB of tiles, in CPU time")
    address = f"/leagues/{SLUG}/competitions/{division.pk}/records.zip"
    _compare(
        {
            "refereeing them": lambda: [games.replay(record).valid for record in records],
            "records.zip": partial(_get, client, address),
        }
    )


def _a_padded_record(client: Client, by: Actor) -> None:
    silences = "B missed\nA missed\n" * 55_000
    record = f"Rules: block\nTiles: 1\nTarget: 1\nA:\nB:\nHand\nA missed\n{silences}B 6-6\nleft A 6-5\n"
    players = list(by.league.players.all()[:2])
    game = results.record_friendly(players=players, played_on=by.league.today(), record=record, by=by)
    verdict = games.replay(record).as_json()
    print(f"{len(record) / 1e6:.1f} MB of silent turns, with a verdict of {len(json.dumps(verdict)):,} bytes")
    replay = partial(_get, client, reverse("game-replay", args=[SLUG, game.pk]) + "?move=100000")
    print(f"  {'the first look at its replay':34}{1000 * _seconds(replay):7.0f} ms")
    _compare(
        {
            "refereeing it": lambda: games.replay(record),
            "its page": partial(_get, client, reverse("game", args=[SLUG, game.pk])),
            "its download": partial(_get, client, reverse("download-record", args=[SLUG, game.pk])),
            "a step of its replay": replay,
        }
    )


def _large_bodies(client: Client) -> None:
    print("Bodies that anybody may send: CPU time, and Python's peak memory, with the client's copies")

    def refuse(address: str, body: bytes, kind: str) -> None:
        assert client.post(address, body, kind).status_code == 400

    works: dict[str, Work] = {}
    for megabytes in (16, 6):  # the limit of most routes, and of this one
        lists = b"[" + b"[]," * (megabytes * 2**20 // 3 - 2) + b"[]]"
        works[f"parsing {megabytes} MB of empty lists"] = partial(json.loads, lists)
        works[f"sending those {megabytes} MB to replay/"] = partial(
            refuse, reverse("api:replay"), lists, "application/json"
        )
    form = b"record=" + b"%41" * (16 * 2**20 // 3 - 3)
    works["decoding a form of 16 MB"] = partial(unquote, form)
    works["sending it to the marker"] = partial(
        refuse, reverse("mark-tap"), form, "application/x-www-form-urlencoded"
    )
    for name, work in works.items():
        print(f"  {name:34}{1000 * _seconds(work):7.0f} ms{_peak_bytes(work) / 2**20:7.0f} MB")


def _get(client: Client, address: str) -> None:
    assert client.get(address).status_code == 200


def _compare(works: Mapping[str, Work]) -> None:
    """The first is the baseline."""
    rounds = [[_seconds(work) for work in works.values()] for _ in range(ROUNDS)]
    for place, name in enumerate(works):
        ratio = median(each[place] / each[0] for each in rounds)
        print(f"  {name:34}{1000 * median(each[place] for each in rounds):7.0f} ms{ratio:7.2f} x")


def _seconds(work: Work) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _peak_bytes(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
