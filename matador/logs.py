import logging
import re

# Links that sign someone in carry their secret in the path.
SECRETS = re.compile(r"(/(?:sign-in|password/reset|join)/)[^\s'\"]+|(mtd_)[\w-]+")


class Redacting(logging.Formatter):
    """Keeps tokens and private links out of the log, tracebacks included."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\1\2[hidden]", super().format(record))
