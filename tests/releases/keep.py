"""Run once, at the commit that is released: python -m tests.releases.keep VERSION"""

import json
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.processes import ROOT, Install, Postgres
from tests.releases import FOLDER, databases


def keep_interface(folder):
    from tests.releases.interface import interface

    lines = (f"{json.dumps(subject)}: {json.dumps(about)}" for subject, about in sorted(interface().items()))
    (folder / "interface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def keep_database(folder, kind):
    from tests.releases.sample import Sample

    with ExitStack() as stack:
        settings = {}
        if kind == "postgresql":
            stack.callback((server := Postgres()).kill)
            settings["DATABASE_URL"] = server.url
        install = Install(Path(stack.enter_context(TemporaryDirectory())), **settings)
        stack.callback(install.kill)
        install.serve()
        sample = Sample(install)
        replies = {path: databases.answer(install, path, sample.token) for path in sample.paths()}
        install.kill()
        databases.pack(install, {"tokens": sample.tokens, "replies": replies}, folder / f"{kind}.zip")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    (release := FOLDER / sys.argv[1]).mkdir()
    keep_interface(release)
    shutil.copy(ROOT / "docker-compose.yml", release)
    for kind in ("sqlite", "postgresql"):
        keep_database(release, kind)
