"""A limit on each caller's requests in a minute.

The count is kept in the web process's own memory. It is therefore atomic, and holds while Redis is down.
"""

import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import caches
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from league.models import AccessKey

# A record takes time to referee in line with its length, and anybody may send one.
BYTES_A_REQUEST = 5000


class PerMinute(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        if not settings.RATE_LIMIT:
            return True
        cost = 1
        if isinstance(request.auth, AccessKey):
            caller = f"key-{request.auth.pk}"
        else:
            caller = str(self.get_ident(request))[-45:].replace(" ", "")
            with suppress(ValueError):
                cost += min(max(0, int(request.headers.get("Content-Length", 0))), 10**6) // BYTES_A_REQUEST
        counts, key = caches["requests"], f"{caller}:{int(time.time() // 60)}"
        counts.add(key, 0, timeout=120)
        return bool(counts.incr(key, cost) - cost < settings.RATE_LIMIT)

    def wait(self) -> float:
        return 60 - time.time() % 60
