"""Runs a command with DATABASE_URL set to a throwaway server: python -m tests.with_postgres make test-all"""

import os
import subprocess
import sys

from tests.processes import Postgres

if __name__ == "__main__":
    # Tests roll back, so autovacuum would learn that every table is empty, and queries be planned for that.
    server = Postgres("autovacuum=off", "fsync=off")
    try:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.url}))
    finally:
        server.kill()
