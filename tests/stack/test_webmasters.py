"""A club's programs, against a running site."""

import importlib
import subprocess
from threading import Event

import pytest

from tests.processes import Install, eventually
from tests.receivers import Receiver, with_status

pytestmark = pytest.mark.slow

API = "/api/v1/leagues/vale"


def load(install):
    """A league of four teams with their fixtures. Returns a secretary's token."""
    teams = ["Anchor", "Bell", "Crown", "Drum"]
    rows = [f"{home},{away},{home} Inn,," for home in teams for away in teams if home != away]
    (install.folder / "teams.csv").write_text("team,club\n" + "".join(f"{t},{t} Inn\n" for t in teams))
    (install.folder / "matches.csv").write_text("\n".join(["home,away,venue,home_score,away_score", *rows]))
    install.output_of("import", "teams.csv", "--league", "vale", "--kind", "teams")
    install.output_of("import", "matches.csv", "--league", "vale")
    return install.output_of("token", "vale").strip()


def test_a_generated_client_reads_a_summary_and_sends_a_card(small_install, tmp_path, monkeypatch):
    small_install.serve()
    token, site = load(small_install), f"http://127.0.0.1:{small_install.port}"
    (tmp_path / "schema.yaml").write_bytes(small_install.fetch("GET", "/api/v1/schema/")[1])
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    options = ["--path=schema.yaml", "--config=config.yaml", "--meta=none", "--output-path=generated"]
    subprocess.run([Install.bin / "openapi-python-client", "generate", *options], cwd=tmp_path, check=True)
    monkeypatch.syspath_prepend(tmp_path)

    def generated(name):
        return importlib.import_module(f"generated.{name}")

    options = {"base_url": site, "httpx_args": {"trust_env": False}}
    visitor, secretary = (
        generated("client").Client(**options),
        generated("client").AuthenticatedClient(token=token, **options),
    )
    [league] = generated("api.league.leagues_list").sync(client=visitor).results
    club = generated("api.clubs.clubs_list").sync(league.slug, client=visitor).results[0]
    match = generated("api.fixtures.fixtures_list").sync("vale", client=visitor, club=club.id).results[0]
    models = generated("models")
    games = [models.CardGameRequest.from_dict({"winner": side}) for side in ["home"] * 5 + ["away"] * 4]
    card = models.CardRequest(revision=match.revision, games=games)
    sent = generated("api.fixtures.fixtures_result_update").sync(
        "vale", match.id, client=secretary, body=card
    )
    assert (sent.result.home_score, len(sent.result.games)) == (5, 9)

    summary = generated("api.clubs.clubs_summary_retrieve").sync("vale", club.id, client=visitor)
    assert (summary.club.name, summary.teams[0].name) == ("Anchor Inn", "Anchor")
    assert [(each.id, each.score) for each in summary.latest_results] == [(match.id, "5–4")]


def test_a_receiver_gets_every_change_though_the_worker_is_killed(tmp_path, started, postgres, redis):
    settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "MATADOR_WEBHOOK_HOSTS": "127.0.0.1"}
    install, receiver, is_killed = started(Install(tmp_path, **settings)), started(Receiver()), Event()
    running = install.compose_up()
    token = load(install)
    table = f"{API}/competitions/{install.get(f'{API}/competitions/')['results'][0]['id']}/standings/"
    eventually(lambda: install.get(f"{API}/feed/")["results"][-1]["kind"] == "table.rebuilt")
    start = install.get(f"{API}/feed/")["latest"]
    secret = install.call("POST", f"{API}/webhooks/", {"url": receiver.url}, token)[1]["secret"]

    def die_during_the_third(handler):
        if len(receiver.received) == 3:
            running["chores"].kill()
            is_killed.set()
        with_status(204)(handler)

    receiver.answer = die_during_the_third
    for match in install.get(f"{API}/fixtures/")["results"]:
        score = {"revision": 0, "home_score": 5, "away_score": 4}
        assert install.call("PUT", f"{API}/fixtures/{match['id']}/result/", score, token)[0] == 200
    assert is_killed.wait(90)
    eventually(lambda: not install.get(table)["stale"])  # with no worker for webhooks at all
    running["chores"].start()

    def has_them_all():
        listed = install.get(f"{API}/feed/?after={start}")["results"]
        heard = [message["data"]["id"] for message in receiver.verified(secret)]
        is_whole = listed[-1]["kind"] == "table.rebuilt" and list(dict.fromkeys(heard)) == [
            each["id"] for each in listed
        ]
        return is_whole and heard

    heard = eventually(has_them_all)
    assert heard[2] == heard[3]
    assert not any(secret in each.output or "path-secret" in each.output for each in running.values())
