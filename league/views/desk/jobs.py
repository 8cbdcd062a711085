from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django_htmx.http import HttpResponseClientRefresh

from league.services.transaction import Actor
from league.views.access import desk_page, page


@desk_page
def progress(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    job = get_object_or_404(by.league.jobs, pk=pk)
    return HttpResponseClientRefresh() if job.is_over else page(request, "desk/parts/job", job=job)
