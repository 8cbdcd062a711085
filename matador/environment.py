"""Reading settings from the environment. A wrong one stops the start, and is named."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

T = TypeVar("T")

env = environ.Env()


def setting(name: str, read: Callable[[str], T], default: str = "") -> T:
    try:
        return read(env.str(name, "").strip() or default)
    except (ValueError, OSError, ImproperlyConfigured) as error:
        raise ImproperlyConfigured(f"The setting {name} is wrong: {error}") from error


def data_folder(path: str) -> Path:
    folder = Path(path).expanduser().resolve() if path else user_data_path("matador", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def kept_secret(folder: Path) -> str:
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


def site_url(url: str) -> str:
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/")):
        raise ValueError("give the site's address with no path, such as https://dominoes.example.org")
    return url.rstrip("/")


def redis_url(url: str) -> str:
    if url and urlsplit(url).scheme not in ("redis", "rediss"):
        raise ValueError("it should look like redis://localhost:6379/0")
    return url


def database(url: str, *, folder: Path) -> dict[str, Any]:
    if not url:
        # With SQLite's defaults, a transaction that reads and then writes fails whenever another is writing.
        options = {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"}
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "matador.sqlite3",
            "OPTIONS": options,
        }
    if urlsplit(url).scheme not in ("postgres", "postgresql"):
        raise ValueError(
            "it should look like postgres://user:password@localhost/matador; leave it out for SQLite"
        )
    config: dict[str, Any] = env.db_url_config(url)
    config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {})}
    return config


def email(url: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    if urlsplit(url).scheme not in env.EMAIL_SCHEMES:
        raise ValueError("it should look like smtp+tls://user:password@mail.example.org:587")
    return dict(env.email_url_config(url))
