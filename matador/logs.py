import logging
import re

# Links that act for someone carry their secret in the path.
SECRETS = re.compile(r"(/(?:sign-in|password/reset|join|stop-mail)/)[^\s'\"]+|(mtd_|whsec_)[\w+/=-]+")


class Redacting(logging.Formatter):
    """Keeps tokens, secrets and private links out of the log, tracebacks included."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(r"\1\2[hidden]", super().format(record))
