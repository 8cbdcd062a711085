"""Reading settings from the environment. A wrong one stops the start, and is named."""

import os
import re
import secrets
from collections.abc import Callable, Container
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from filelock import FileLock
from platformdirs import user_data_path

T = TypeVar("T")

IMPLICIT_TLS_PORT = 465


def setting(name: str, read: Callable[[str], T], default: str = "") -> T:
    """Taken as it is written: django-environ would read "$abc" as the name of another variable."""
    try:
        return read(os.environ.get(name, "").strip() or default)
    except (ValueError, OSError, ImproperlyConfigured) as error:
        raise ImproperlyConfigured(f"The setting {name} is wrong: {error}") from error


def data_folder(path: str) -> Path:
    if path.startswith("$"):  # taken as a folder's name, it would open an empty install
        raise ValueError("it starts with $, but no variable in it is expanded. Give the folder's full path")
    folder = Path(path).expanduser().resolve() if path else user_data_path("matador", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _kept_secret(folder: Path) -> str:
    """The install's secret key, made on first use."""
    file = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not file.exists() or not file.read_text():
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text()


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("it should be a whole number")
    return int(text)


def hour(text: str) -> int:
    if not text.isdecimal() or int(text) > 23:
        raise ValueError("it should be an hour, from 0 to 23")
    return int(text)


def switch(text: str) -> bool:
    if text not in ("0", "1"):
        raise ValueError("it should be 0 or 1")
    return text == "1"


def hosts(text: str) -> list[str]:
    """As an address's `hostname` gives them."""
    found = [host.strip("[]").lower() for host in text.replace(",", " ").split()]
    if any("/" in host or host.count(":") == 1 for host in found):
        raise ValueError("it should be names or IP addresses with commas between them, and no scheme or port")
    return found


def _parts(url: str, schemes: Container[str], example: str, *, needs_host: bool = True) -> SplitResult:
    """The library's own messages quote the address, and with it any password."""
    with suppress(ValueError):
        parts = urlsplit(url)
        # By a /, a # or a ? in its password.
        is_cut_short = "@" in parts.path + parts.fragment + ("" if parts.path else parts.query)
        if (
            parts.scheme in schemes
            and parts.port != 0
            and not is_cut_short
            and (parts.hostname or not needs_host)
        ):
            return parts
    hint = ". In a password, write / as %2F, # as %23 and ? as %3F" if "@" in url else ""
    raise ValueError(f"it should look like {example}{hint}")


def site_url(url: str) -> str:
    if not url:
        return ""
    parts = _parts(url, ("http", "https"), "https://dominoes.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError("give the site's address with no path, such as https://dominoes.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def secret_key(key: str, *, folder: Path, is_public: bool) -> str:
    if key and is_public and len(key) < 50:
        raise ValueError("a public site needs 50 or more random characters")
    return key or _kept_secret(folder)


def redis_url(url: str) -> str:
    example = "redis://localhost:6379/0"
    if url and not re.fullmatch(r"/?\d*", _parts(url, ("redis", "rediss"), example).path):
        raise ValueError(f"it should end in the database's number, like {example}")
    return url


def database(url: str, *, folder: Path) -> dict[str, Any]:
    if not url:
        # With SQLite's defaults, a transaction that reads and then writes fails whenever another is writing.
        options = {"transaction_mode": "IMMEDIATE", "timeout": 600, "init_command": "PRAGMA journal_mode=WAL"}
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "matador.sqlite3",
            "OPTIONS": options,
        }
    example = "postgres://user:password@localhost/matador, or be left out for SQLite"
    _parts(url, ("postgres", "postgresql"), example, needs_host=False)
    config: dict[str, Any] = Env.db_url_config(url)
    config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {})}
    return config


def email(url: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    example = "smtp+tls://user:password@mail.example.org:587"
    parts = _parts(url, Env.EMAIL_SCHEMES, example, needs_host=url.startswith("smtp"))
    config = dict(Env.email_url_config(url))
    # The library takes smtps for STARTTLS. On other ports it stays so, as installs rely on that.
    if parts.scheme == "smtps" and parts.port == IMPLICIT_TLS_PORT:
        config |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return config


def sender(address: str) -> str:
    if "@" not in parseaddr(address)[1]:
        raise ValueError("it should look like league@example.org")
    return address
