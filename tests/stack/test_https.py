"""The compose file's Caddy, with its own command and Caddyfile, in front of the compose file's web server."""

import os
import re
import shlex
import ssl
from http.client import HTTPConnection, HTTPSConnection
from io import BytesIO

import pytest
import yaml
from django.test.client import encode_multipart

from league.sheets.limits import MAX_BYTES
from tests.processes import ROOT, Install, Process, eventually, free_port, listens, program

pytestmark = pytest.mark.slow

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]

# Nothing leaves this computer, and nothing is added to what it trusts.
LOCAL = """admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}"""


def command_of(service, *, old, new):
    assert old in SERVICES[service]["command"]
    return shlex.split(SERVICES[service]["command"].replace("$$", "$").replace(old, new))


class Site:
    def __init__(self, folder, started):
        program("caddy")
        self.http, self.https = free_port(), free_port()
        self.address = f"https://localhost:{self.https}"
        settings = {"MATADOR_URL": f"{self.address}/"}
        self.install = install = started(Install(folder, **settings))
        self.link = re.search(r"/sign-in/\S+", install.output_of("signin"))[0]
        self.web = install.start(*command_of("web", old="0.0.0.0:8000", new=f"127.0.0.1:{install.port}"))

        text = (ROOT / "Caddyfile").read_text()
        assert (text.count("admin off"), text.count("web:8000")) == (1, 1)
        text = text.replace("admin off", LOCAL.format(http=self.http, https=self.https))
        (folder / "Caddyfile").write_text(text.replace("web:8000", f"127.0.0.1:{install.port}"))
        settings |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        command = command_of("caddy", old="/etc/caddy", new=str(folder))
        self.caddy = started(Process(*command, env={"PATH": os.environ["PATH"], **settings}))
        self.caddy.says("certificate obtained successfully")
        eventually(lambda: listens(install.port))
        self.trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")

    def ask(self, method, path, body=None, **headers):
        connection = HTTPSConnection("localhost", self.https, context=self.trust, timeout=60)
        connection.request(method, path, body, {name.replace("_", "-"): v for name, v in headers.items()})
        reply = connection.getresponse()
        reply.text = reply.read().decode()
        connection.close()
        return reply


def test_an_address_is_all_that_https_takes(tmp_path, started):
    site = Site(tmp_path, started)

    plain = HTTPConnection("localhost", site.http, timeout=60)
    plain.request("GET", "/sign-in/")
    assert plain.getresponse().headers["Location"].startswith("https://localhost")

    page = site.ask("GET", "/sign-in/", X_Forwarded_Proto="http")
    assert page.status == 200
    assert page.headers["X-Matador"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    cookie, *attributes = page.headers["Set-Cookie"].split("; ")
    assert "Secure" in attributes

    # As large as the largest spreadsheet, which is larger than any photo.
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    form = encode_multipart("edge", {"csrfmiddlewaretoken": token, "file": BytesIO(bytes(MAX_BYTES))})
    kind = "multipart/form-data; boundary=edge"
    assert (
        site.ask("POST", "/sign-in/", form, Content_Type=kind, Cookie=cookie, Origin=site.address).status
        == 200
    )

    site.web.kill()
    assert site.ask("GET", site.link, Referer=site.address + site.link).status == 502
    site.caddy.says('"status":502')
    assert site.link not in site.caddy.output
