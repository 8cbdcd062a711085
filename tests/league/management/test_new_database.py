import json

import psycopg
import pytest
from django.db import connection

from tests.processes import Install

# Without the names of indexes and the order of columns, which tell only how a table came to be.
DESCRIBE = """
import json
from django.contrib.auth.models import Permission
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

found, ask = {}, connection.introspection
with connection.cursor() as cursor:
    for table in ask.table_names(include_views=True):
        columns = ask.get_table_description(cursor, table)
        rules = ask.get_constraints(cursor, table)
        found[table] = {
            "columns": sorted(repr(column) for column in columns),
            "rules": sorted(repr(sorted(rule.items())) for rule in rules.values()),
            "rows": cursor.execute(f"SELECT count(*) FROM {table}").fetchone()[0],
        }
    if connection.vendor == "sqlite":
        others = "SELECT sql FROM sqlite_master WHERE type != 'table' AND sql NOT LIKE '%_id\\")'"
    else:
        others = "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal UNION SELECT extname FROM pg_extension"
    found["others"] = sorted(row[0] for row in cursor.execute(others).fetchall())
found["migrations"] = sorted(MigrationRecorder(connection).applied_migrations())
found["permissions"] = sorted(Permission.objects.values_list("content_type__model", "codename"))
print(json.dumps(found))
"""

CREATE = "from league.management.base import migrate; migrate()\n"
REPLAY = "from django.core.management import call_command; call_command('migrate', verbosity=0)\n"
FAIL_ONCE = """
from unittest.mock import patch
from django.db import connection
from league.management import base, new_database
with patch.object(new_database, "emit_post_migrate_signal", side_effect=KeyboardInterrupt):
    try:
        base.migrate()
    except KeyboardInterrupt:
        assert connection.introspection.table_names() == []
    else:
        raise AssertionError("It was not interrupted")
"""


@pytest.fixture
def described(tmp_path, request):
    def describe(name, making):
        (tmp_path / name).mkdir()
        settings = {}
        if connection.vendor == "postgresql":
            server = request.getfixturevalue("postgres")
            with psycopg.connect(server.url, autocommit=True) as database:
                database.execute(f"CREATE DATABASE {name}")
            settings["DATABASE_URL"] = f"{server.url.rpartition('/')[0]}/{name}"
        install = Install(tmp_path / name, **settings)
        return json.loads(install.output_of("shell", "-v0", "-c", making + DESCRIBE))

    return describe


def test_a_new_database_is_what_the_migrations_make_even_after_an_interrupted_start(described):
    created, replayed = described("created", FAIL_ONCE + CREATE), described("replayed", REPLAY)
    assert created["league_fixture"]["rules"]
    assert created == replayed
