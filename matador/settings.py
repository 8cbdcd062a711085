"""Everything that differs between installs comes from the environment: see docs/operator.md."""

from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from matador import environment
from matador.environment import setting

django_stubs_ext.monkeypatch()

# The install

DEBUG = setting("MATADOR_DEBUG", environment.switch, "0")
DATA_DIR = setting("MATADOR_DATA", environment.data_folder)
SITE_URL = setting("MATADOR_URL", environment.site_url)
BEHIND_TLS_PROXY = SITE_URL.startswith("https:")
SECRET_KEY = setting(
    "SECRET_KEY", partial(environment.secret_key, folder=DATA_DIR, is_public=BEHIND_TLS_PROXY)
)
REDIS_URL = setting("REDIS_URL", environment.redis_url)
DATABASES = {"default": setting("DATABASE_URL", partial(environment.database, folder=DATA_DIR))}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
BACKUPS_KEPT = setting("MATADOR_BACKUPS_KEPT", environment.whole_number, "7")
BACKUP_HOUR = setting("MATADOR_BACKUP_HOUR", environment.hour, "3")  # in UTC

globals().update(setting("EMAIL_URL", environment.email))
SENDS_EMAIL = setting("EMAIL_URL", bool)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = setting(
    "EMAIL_FROM", environment.sender, f"matador@{urlsplit(SITE_URL).hostname or 'localhost'}"
)
if SENDS_EMAIL and not SITE_URL:
    raise ImproperlyConfigured("The setting MATADOR_URL is missing: the links in emails need it.")

WEBHOOK_HOSTS = setting("MATADOR_WEBHOOK_HOSTS", environment.hosts)

# Django

INSTALLED_APPS = [
    "league",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",  # for its translations of 1st and 2nd
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "corsheaders",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "league.middleware.sign_replies",
    "league.compression.compress_replies",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "league.middleware.speak_to_the_reader",
    "league.middleware.TryAgainLater",
    "league.middleware.refuse_null_characters",
    "league.middleware.refuse_long_forms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "league.middleware.give_up_when_busy",
]

ROOT_URLCONF = "matador.urls"
WSGI_APPLICATION = "matador.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
FORMAT_MODULE_PATH = "league.formats"
TIME_ZONE = "UTC"

# A wheel carries the templates inside this package; a checkout has them beside it.
_here = Path(__file__).resolve().parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_here / "templates" if (_here / "templates").is_dir() else _here.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "league.templatetags.looks",
                "league.templatetags.matador",
                "league.templatetags.remembered",  # after Django's, whose translate, static and date it wraps
                "league.templatetags.rows",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "league.forms.rendering.Renderer"

# Each process's own memory: neither needs to be shared, and neither may depend on Redis being up.
_in_memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
CACHES = {
    "default": _in_memory | {"LOCATION": "standings", "OPTIONS": {"MAX_ENTRIES": 400}},
    "requests": _in_memory | {"LOCATION": "requests", "OPTIONS": {"MAX_ENTRIES": 10_000}},
    # On SQLite, how far each running job has got: see league/services/background/heartbeat.py.
    "jobs": {"BACKEND": "django.core.cache.backends.filebased.FileBasedCache", "LOCATION": DATA_DIR / "jobs"},
}

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so there is no collectstatic step to forget

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"class": "matador.logs.Redacting", "format": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "urllib3": {"level": "ERROR"},  # its warnings quote a webhook's address
        "waitress.queue": {"level": "ERROR"},
    },
}

# Signing in

AUTH_USER_MODEL = "league.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "my-leagues"
LOGOUT_REDIRECT_URL = "home"

# By account, because behind a proxy or a pub's wifi everybody has the same address.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_USERNAME_CALLABLE = "league.forms.accounts.attempted_username"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
SILENCED_SYSTEM_CHECKS = ["axes.W006"]

# Security

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if BEHIND_TLS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 2**20  # room for a photo in base64
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # the longest card

# The API

RATE_LIMIT = setting("MATADOR_RATE_LIMIT", environment.whole_number, "1200")

# Any site may call it: it knows no cookies, so a page can do only what its own token allows.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "if-none-match"]
CORS_EXPOSE_HEADERS = ["etag", "location", "retry-after"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.tokens.BearerToken"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend", "api.ordering.Ordering"],
    "DEFAULT_PAGINATION_CLASS": "api.pagination.Pages",
    "DEFAULT_PARSER_CLASSES": ["api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "api.schema.Schema",
    "DEFAULT_THROTTLE_CLASSES": ["api.throttling.PerMinute"],
    "NUM_PROXIES": int(BEHIND_TLS_PROXY),
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
_ERRORS = ["400", "401", "403", "404", "429", "503"]
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "api.errors.Handler",
    "ALLOWED_ERROR_STATUS_CODES": _ERRORS,
    "ERROR_SCHEMAS": dict.fromkeys(_ERRORS, "api.errors.ErrorsSerializer"),
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Matador",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SCHEMA_PATH_PREFIX": r"/api/v1(/leagues/\{slug\})?",
    # Without the usual hook, each enum is left where it is used, with no name to clash.
    "POSTPROCESSING_HOOKS": ["api.schema.add_the_words"],
    "SERVE_INCLUDE_SCHEMA": False,
    # A token goes with the routes that have no padlock too, as a private league needs.
    "SWAGGER_UI_SETTINGS": """{
        deepLinking: true,
        requestInterceptor(request) {
            const token = !request.loadSpec && ui.authSelectors.authorized().getIn(["token", "value"]);
            if (token) request.headers.Authorization = `Bearer ${token}`;
            return request;
        },
    }""",
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
