"""The real settings, in a throwaway folder. DATABASE_URL is heeded; tests that need a broker start one."""

import atexit
import os
import shutil
import tempfile

os.environ["MATADOR_DATA"] = tempfile.mkdtemp(prefix="matador-tests-")
atexit.register(shutil.rmtree, os.environ["MATADOR_DATA"], ignore_errors=True)
for name in ("REDIS_URL", "MATADOR_URL", "EMAIL_URL"):
    os.environ.pop(name, None)

from matador.settings import *  # noqa: E402, F403
from matador.settings import DATA_DIR, DATABASES, TEMPLATES  # noqa: E402
from tests.strict_templates import NOTHING  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMIT = 0
BACKUPS_KEPT = 0
TEMPLATES[0]["OPTIONS"]["string_if_invalid"] = NOTHING
WHITENOISE_AUTOREFRESH = True  # or every test client would list the static files
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the browser tests' threads each have a connection, as they do in earnest.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
