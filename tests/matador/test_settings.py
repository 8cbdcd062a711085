import logging
import traceback
from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from matador import environment
from matador.logs import Redacting
from tests.processes import Install


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://x/y"),
        ("REDIS_URL", "localhost"),
        ("MATADOR_URL", "example.org"),
        ("EMAIL_URL", "x"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_its_name(tmp_path, name, value):
    done = Install(tmp_path, **{name: value}).run("serve")
    assert done.returncode == 1
    assert done.stderr.startswith(f"The setting {name} is wrong")


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (environment.redis_url, "redis://127.0.0.1:abc/0"),
        (environment.site_url, "http://localhost:8000?x=1"),
        (environment.redis_url, "redis://localhost/abc"),
        (environment.email, "smtp://"),
        (environment.email, "smtp://ann:12?hunter@localhost"),
        (environment.email, "smtp+tls://ann:hunter#2@mail.example.org:587"),
        (environment.sender, "nobody"),
        (environment.hour, "24"),
        (environment.switch, "true"),
        (partial(environment.database, folder=None), "postgres://ann:hunter/2@localhost/matador"),
        (partial(environment.secret_key, folder=None, is_public=True), "hunter2"),
    ],
)
def test_a_refused_setting_never_shows_its_password(monkeypatch, read, value):
    monkeypatch.setenv("TRIED", value)
    with pytest.raises(ImproperlyConfigured, match="TRIED is wrong") as refused:
        environment.setting("TRIED", read)
    assert "hunter" not in "".join(traceback.format_exception(refused.value, limit=0))


def test_an_unknown_host_is_told_which_setting_is_missing(client, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    reply = client.get("/", headers={"Host": "dominoes.example.org"})
    assert (reply.status_code, "MATADOR_URL" in reply.text) == (400, True)


def test_a_sites_address_in_capitals_still_means_tls():
    assert environment.site_url("HTTPS://Dominoes.example.org/?") == "https://dominoes.example.org"


def test_logs_hold_no_secrets():
    line = logging.makeLogRecord({"msg": "Error at /sign-in/1/abc-123/ with Bearer mtd_s3cr-et"})
    assert Redacting().format(line) == "Error at /sign-in/[hidden] with Bearer mtd_[hidden]"
