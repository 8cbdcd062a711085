from datetime import timedelta

from django.http import HttpRequest, HttpResponse

KEPT_FOR = timedelta(days=365)


def remember(request: HttpRequest, response: HttpResponse, name: str, value: str, path: str = "/") -> None:
    response.set_cookie(
        name, value, max_age=KEPT_FOR, path=path, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
