from league import presets
from tests import build

TAPS = {"H": "home", "A": "away", "h": "home-nil", "a": "away-nil", ".": ""}
FIVE_FOUR = {"revision": 0} | {f"game{n}_0_winner": "home" if n <= 5 else "away" for n in range(1, 10)}


def page_of(fixture):
    return f"/leagues/vale/captain/matches/{fixture.pk}/"


def said(reply):
    return [(message.level_tag, str(message)) for message in reply.context["messages"]]


def play_as(fixture, card):
    """Gives its competition that format, or the preset of that name."""
    card = presets.CARDS[card].card() if isinstance(card, str) else card
    fixture.competition.card_format = card.as_json()
    fixture.competition.save()
    return build.fresh(fixture)


def tapped(winners):
    return {f"game{line}_0_winner": TAPS[tap] for line, tap in enumerate(winners, 1)}


def raced(*tables):
    """The winners at each table. A small letter is a win to nothing, and a dot a game that was taken out."""
    taps = ((line, turn, tap) for line, games in enumerate(tables, 1) for turn, tap in enumerate(games))
    return {"revision": 0} | {f"game{line}_{turn}_winner": TAPS[tap] for line, turn, tap in taps}


def sent_again(page):
    """What its form shows."""
    shown = {field.name: field.value() for field in page.context["form"]}
    return {name: value for name, value in shown.items() if value is not None and value is not False}
