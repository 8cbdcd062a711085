"""What a phone keeps for when there is no signal."""

import hashlib
import os
from base64 import b64encode
from datetime import timedelta

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from league.models import Fixture, Result
from tests import build
from tests.browser.conftest import PHONE, tap, tap_winners, wait_until_kept
from tests.processes import Install, Process, eventually, free_port, listens, program


@pytest.fixture
def weeks(secretary):
    """A team's six matches: last week's, tonight's and four more."""
    division = build.division(secretary, "Crown", "Bell", "Swan", "Plough")
    matches = list(division.fixtures.involving(division.entries.get(name="Crown").team_id).in_full())
    for week, match in enumerate(matches, -1):
        day = secretary.league.today() + timedelta(weeks=week)
        Fixture.objects.filter(pk=match.pk).update(starts_at=division.season.start_on(day))
    return matches


@pytest.mark.parametrize("cut_off_by", ["no signal", "a login page"])
def test_the_link_opens_tonights_match_and_the_list_leads_to_the_next(
    weeks, phone_of, lost, in_the_way, cut_off_by
):
    past, tonight, coming, *_, last = weeks
    page = phone_of(past.competition.entries.get(name="Crown"))
    page.goto(f"/leagues/vale/captain/matches/{past.pk}/")
    wait_until_kept(page)
    eventually(lambda: page.evaluate("url => caches.match(url, {ignoreVary: true}).then(Boolean)", page.url))
    if cut_off_by == "no signal":
        lost[:] = ["/"]
    else:
        in_the_way[:] = ["200 OK"]

    page.goto("/leagues/vale/link/#mtd_secret")
    assert page.url.rstrip("#").endswith(f"/matches/{tonight.pk}/")
    expect(page.get_by_text("Matador cannot be reached")).to_be_visible()
    page.get_by_role("link", name="Our matches").tap()
    expect(page.get_by_role("link", name=str(last))).to_have_count(0)
    page.get_by_role("link", name=str(coming)).tap()
    tap_winners(page, "HHHHHAAAA")
    tap(page, "Send the card")
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    lost.clear()
    in_the_way.clear()
    expect(page.get_by_text("Your card has been sent.")).to_be_visible()
    assert Result.objects.get().fixture == coming


SET_UP = """from django.utils import timezone
from league.models import AccessKey, Fixture, Role
from league.services import people
from tests import build
by = build.league("vale")
build.division(by, "Crown", "Bell", meetings=1)
Fixture.objects.update(starts_at=timezone.now())
team = by.league.teams.first()
print(people.issue_key(role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=team, by=by)[1])"""

CADDYFILE = """{{
    admin off
    auto_https off
}}
https://localhost:{port} {{
    bind 127.0.0.1
    tls {folder}/site.pem {folder}/site.pem
    reverse_proxy 127.0.0.1:{matador}
}}
"""


def test_behind_real_tls_a_card_is_reloaded_with_no_signal_and_goes_later(browser, started, tmp_path):
    port, certificate = free_port(), trustme.CA().issue_cert("localhost")
    install = started(Install(tmp_path, MATADOR_URL=f"https://localhost:{port}"))
    install.output_of("migrate")
    secret = install.output_of("shell", "-v0", "-c", SET_UP).strip()
    install.serve()
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(port=port, folder=tmp_path, matador=install.port))
    home = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    proxy = started(Process(program("caddy"), "run", "--config", tmp_path / "Caddyfile", env=home))
    eventually(lambda: listens(port))

    # Trusting this one key, where merely ignoring errors would let anything pass.
    key = x509.load_pem_x509_certificate(certificate.cert_chain_pems[0].bytes()).public_key()
    pin = b64encode(
        hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    )
    options = ["--disable-background-networking", f"--ignore-certificate-errors-spki-list={pin.decode()}"]
    with browser.browser_type.launch(executable_path=program("chromium"), args=options) as trusting:
        page = trusting.new_page(viewport=PHONE, has_touch=True)
        page.goto(f"https://localhost:{port}/leagues/vale/link/#{secret}")
        tap_winners(page, "HHHHHHHAA")
        wait_until_kept(page)
        proxy.kill()

        page.reload()
        expect(page.get_by_text("Matador cannot be reached")).to_be_visible()
        expect(page.locator("#tally")).to_have_text("7–2")
        tap(page, "Send the card")
        expect(page.get_by_text("Not sent yet: no signal.")).to_be_visible()
        proxy.start()
        expect(page.get_by_text("Your card has been sent.")).to_be_visible()
