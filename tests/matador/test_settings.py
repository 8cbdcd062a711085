import logging
import ssl
import traceback
from functools import partial

import pytest
import trustme
from aiosmtpd.controller import Controller
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from matador import environment
from matador.logs import Redacting
from tests.processes import Install, free_port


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
        (environment.data_folder, "$HOME/matador"),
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


@pytest.mark.parametrize("key", ["$" + "k" * 60, "$HOME", "$$", r"\$key"])
def test_a_setting_is_taken_as_it_is_written(monkeypatch, key):
    monkeypatch.setenv("SECRET_KEY", key)
    read = partial(environment.secret_key, folder=None, is_public=False)
    assert environment.setting("SECRET_KEY", read) == key


class Postbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append((envelope.rcpt_tos, server.transport.get_extra_info("ssl_object") is not None))
        return "250 OK"


@pytest.mark.parametrize(
    ("url", "tls_from_the_start"),
    [
        ("smtps://127.0.0.1:465", True),
        ("smtp+ssl://127.0.0.1:2465", True),
        ("smtps://127.0.0.1:587", False),
        ("smtp+tls://127.0.0.1:587", False),
    ],
)
def test_mail_goes_by_the_kind_of_tls_that_its_address_means(
    settings, monkeypatch, tmp_path, url, tls_from_the_start
):
    authority, tls, postbox = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Postbox()
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    kind = {"ssl_context": tls} if tls_from_the_start else {"tls_context": tls, "require_starttls": True}
    server = Controller(postbox, "127.0.0.1", free_port(), **kind)
    for name, value in (environment.email(url) | {"EMAIL_PORT": server.port}).items():
        setattr(settings, name, value)
    server.start()
    try:
        send_mail("Hello", "", None, ["ann@vale.example"])
    finally:
        server.stop()
    assert postbox == [(["ann@vale.example"], True)]
