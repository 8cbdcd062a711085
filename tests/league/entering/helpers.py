import re

import pytest

from league.errors import Refused
from league.models import EntryForm, EntryRequest, Role
from league.services import entering
from league.services.transaction import Actor
from tests import cups

EMAIL, PHONE, NOTE = "hidden@vale.example", "01632 960555", "We need a ground-floor table"


def opened(by, season=None, event=None, **settings):
    form = EntryForm(season=season or event.competition.season, event=event, **settings)
    entering.save_entry_form(form=form, by=by)
    return form


def of_event(by, entrants_are="pair", kind="knockout", names=(), **settings):
    return opened(by, event=cups.event(by, kind, names, entrants_are), **settings)


def typed(form, names, **more):
    """What is sent for "Ann & Bob", "Ann" or a team."""
    name, _, partner = names.partition(" & ")
    of_team = {"contact_name": f"Captain of {name}", "club": "The Swan"} if form.entrants == "squad" else {}
    return {"name": name, "partner": partner, "email": EMAIL, "phone": PHONE, "note": NOTE, **of_team, **more}


def ask(form, names, **more):
    request = EntryRequest(form=form, **typed(form, names, **more))
    return entering.ask_to_enter(request=request, by=Actor(form.season.league, Role.READER))[0]


def entrants(form):
    return list(form.event.competition.entries.order_by("id").values_list("name", flat=True))


def states(form):
    return list(form.requests.values_list("state", flat=True))


def refusal(service, *arguments, **named):
    with pytest.raises(Refused) as refused:
        service(*arguments, **named)
    return refused.value.problems[0]


def token(page):
    return {"csrfmiddlewaretoken": re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]}
