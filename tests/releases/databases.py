"""A database as a release left it, in a zip beside what the API answered from it."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from zipfile import ZIP_DEFLATED, ZipFile

from tests.processes import program

DATABASE, ANSWERS = "database", "answers.json"


def answer(install, path, token):
    """A calendar's answer is the identity of its events."""
    if path.endswith(".ics"):
        return re.findall(r"UID:(\S+)", install.fetch("GET", path, token=token)[1].decode())
    return install.get(path, token)


def pack(install, answers, path):
    if url := install.env.get("DATABASE_URL"):
        database = subprocess.check_output([program("pg_dump"), "--no-owner", "--no-privileges", url])
        database = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", database)  # which older clients refuse
    else:
        with closing(sqlite3.connect(install.folder / "data/matador.sqlite3")) as live:
            live.execute("VACUUM INTO ?", [str(install.folder / "copy")])
        database = (install.folder / "copy").read_bytes()
    with ZipFile(path, "x", ZIP_DEFLATED) as archive:
        archive.writestr(DATABASE, database)
        archive.writestr(ANSWERS, json.dumps(answers))


def unpack(path, install):
    """Gives the install that database, and returns the answers."""
    with ZipFile(path) as archive:
        if url := install.env.get("DATABASE_URL"):
            load = [program("psql"), "--quiet", "--set=ON_ERROR_STOP=1", url]
            subprocess.run(load, input=archive.read(DATABASE), check=True, stdout=subprocess.DEVNULL)
        else:
            (install.folder / "data").mkdir()
            (install.folder / "data/matador.sqlite3").write_bytes(archive.read(DATABASE))
        return json.loads(archive.read(ANSWERS))
