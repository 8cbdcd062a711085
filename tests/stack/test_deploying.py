import os
import re
import subprocess
import sys
import sysconfig

import pytest
import yaml

from tests.processes import ROOT, Install, program

pytestmark = pytest.mark.slow

REQUIRED = {
    "MATADOR_URL": "https://dominoes.example",
    "SECRET_KEY": "0123456789" * 5,
    "POSTGRES_PASSWORD": "p@ss/word",
}


def compose_config(folder, settings):
    command = [
        program("docker-compose"),
        "--file",
        ROOT / "docker-compose.yml",
        "--project-directory",
        folder,
        "config",
    ]
    return subprocess.run(
        command, cwd=folder, env={"PATH": os.environ["PATH"], **settings}, capture_output=True, text=True
    )


def test_the_compose_file_publishes_only_the_web_port_and_checks_every_service(tmp_path):
    services = yaml.safe_load(compose_config(tmp_path, REQUIRED).stdout)["services"]
    usual = {name: service for name, service in services.items() if "profiles" not in service}
    assert [name for name, service in usual.items() if service.get("ports")] == ["web"]
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["migrate"]


def test_caddy_is_started_only_when_it_is_asked_for(tmp_path):
    services = yaml.safe_load(compose_config(tmp_path, REQUIRED | {"COMPOSE_PROFILES": "https"}).stdout)[
        "services"
    ]
    assert {name: s["profiles"] for name, s in services.items() if "profiles" in s} == {"caddy": ["https"]}
    assert services["caddy"]["environment"] == {"MATADOR_URL": REQUIRED["MATADOR_URL"]}


def test_a_secret_with_dollar_signs_comes_whole_from_the_env_file(tmp_path):
    key = "$ab$cd" + "0" * 50
    (tmp_path / ".env").write_text(
        "".join(f"{k}='{v}'\n" for k, v in (REQUIRED | {"SECRET_KEY": key}).items())
    )
    services = yaml.safe_load(compose_config(tmp_path, {}).stdout)["services"]
    assert services["web"]["environment"]["SECRET_KEY"] == key.replace("$", "$$")  # as `config` writes one


@pytest.mark.parametrize("name", REQUIRED)
def test_no_secret_has_a_default(tmp_path, name):
    done = compose_config(tmp_path, REQUIRED | {name: ""})
    assert (done.returncode != 0, name in done.stderr) == (True, True)


def test_behind_a_tls_proxy_the_deployment_checks_are_clean(tmp_path):
    assert "no issues" in Install(tmp_path, **REQUIRED).output_of(
        "check", "--deploy", "--fail-level", "WARNING"
    )


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda folder: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_installed_outside_the_checkout_it_serves_the_demo(tmp_path, small_install, source):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip("--python", venv / "bin/python", "install", "--no-deps", source(tmp_path))
    # It borrows the dependencies. A path added this way does not bring the editable install with it.
    (next(venv.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    small_install.bin = venv / "bin"
    assert str(venv) in small_install.output_of("shell", "-v0", "-c", "import league; print(league.__file__)")

    server = small_install.serve("--demo")

    status, home = small_install.fetch("GET", "/leagues/demo/")
    assert (status, b"Division 1" in home) == (200, True)
    assert "Últimos resultados" in small_install.fetch("GET", "/leagues/demo/?lang=es")[1].decode()
    for path in {
        *re.findall(r'"(/static/[^"]+)"', home.decode()),
        "/static/admin/css/base.css",
        "/api/v1/docs/",
    }:
        assert small_install.fetch("GET", path)[0] == 200, path
    assert small_install.fetch("GET", server.says(r"/sign-in/\S+")[0])[0] == 302
