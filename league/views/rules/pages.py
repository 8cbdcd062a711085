from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import RULE_SETS, rules_for
from league.views.access import page, site_page
from league.views.rules.words import choices_in, introduce


@require_safe
@site_page
def index(request: HttpRequest) -> HttpResponse:
    return page(request, "rules/index", games=list(map(introduce, RULE_SETS.values())))


@require_safe
@site_page
def rules(request: HttpRequest, name: str) -> HttpResponse:
    if name not in RULE_SETS:
        raise Http404
    rule_set = RULE_SETS[name]
    return page(
        request,
        f"rules/games/{name}",
        game=introduce(rule_set),
        rules=rules_for(name),
        options=choices_in(rule_set),
    )
