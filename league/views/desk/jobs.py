from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from league.errors import Refused
from league.services import background
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.forms import url


@desk_page
def progress(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    job = get_object_or_404(by.league.jobs, pk=pk)
    return HttpResponseClientRefresh() if job.is_over else page(request, "desk/parts/progress", job=job)


@desk_page
@require_POST
def cancel(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    """Then back to the page that follows the job, which says what came of it."""
    try:
        background.cancel_job(job=get_object_or_404(by.league.jobs, pk=pk), by=by)
    except Refused as refusal:
        messages.error(request, str(refusal))
    back = request.POST.get("back", "")
    return redirect(back if url_has_allowed_host_and_scheme(back, request.get_host()) else url("desk", by))
