"""A form on the desk is acted on once, however many times its button is clicked."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from itertools import chain

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.services import sent_forms
from league.services.transaction import Actor

GUARD = "matador.do_once"


def form_digest(request: HttpRequest) -> str | None:
    """The CSRF token is masked anew on each page, so only the same form, sent again, has the same digest."""
    if "csrfmiddlewaretoken" not in request.POST:
        return None
    files = []
    for file in chain.from_iterable(sent for _name, sent in request.FILES.lists()):
        files += [sha256(chunk).digest() for chunk in file.chunks()]
        file.seek(0)
    return sha256(repr((request.path, list(request.POST.lists()), files)).encode()).hexdigest()


def guarded(request: HttpRequest, by: Actor, view: Callable[[], HttpResponse]) -> HttpResponse:
    """The view runs without the league's lock, which is taken only if it gets as far as `once`."""
    if not (digest := form_digest(request)):
        return view()
    request.META[GUARD] = partial(sent_forms.do_once, digest=digest, by=by)
    if not (location := sent_forms.where_it_led(digest, by.league)):
        response = view()
        # The first click may have been stored meanwhile, and be the very reason that this one is refused.
        if response.status_code != 200 or not (location := sent_forms.where_it_led(digest, by.league)):
            return response
    return redirect(location)


def once(request: HttpRequest, act: Callable[[], str]) -> HttpResponse:
    """Do a form's work, and go on to the address that it returns."""
    do_once = request.META.get(GUARD)
    return redirect(do_once(act=act) if do_once else act())
