import logging

import pytest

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


def test_logs_hold_no_secrets():
    line = logging.makeLogRecord({"msg": "Error at /sign-in/1/abc-123/ with Bearer mtd_s3cr-et"})
    assert Redacting().format(line) == "Error at /sign-in/[hidden] with Bearer mtd_[hidden]"
