"""An event that is still taking entries, with some requests accepted and some waiting."""

from league.models import EntryForm, EntryRequest, Event, Season
from league.models.competitions import Format
from league.services import cups, entering
from league.services.transaction import Actor

PLACES, ACCEPTED, WAITING = 8, 3, 3
INTRO = "A knockout for pairs, played on nights at your own pubs. It is free to enter."


def open_pairs(season: Season, by: Actor) -> None:
    """It has no closing date, as a demo may be kept for any time."""
    cup = Event(competition=cups.usual_rules(season, "Open Pairs", Format.KNOCKOUT, "pair"))
    cups.save_event(event=cup, by=by)
    form = EntryForm(season=season, event=cup, limit=PLACES, intro=INTRO)
    entering.save_entry_form(form=form, by=by)
    spells = list(season.registrations.select_related("player", "team__club").order_by("id"))
    for number in range(ACCEPTED + WAITING):
        one, other = spells[2 * number : 2 * number + 2]
        request = EntryRequest(form=form, name=one.player.name, partner=other.player.name)
        request.club, request.phone = str(one.team.club or ""), f"01632 9607{number:02}"
        entering.ask_to_enter(request=request, by=by)
        if number < ACCEPTED:
            entering.accept(request=request, who={"name": one.player, "partner": other.player}, by=by)
