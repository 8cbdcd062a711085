FIVE_FOUR = {"revision": 0} | {f"game{n}_0_winner": "home" if n <= 5 else "away" for n in range(1, 10)}


def page_of(fixture):
    return f"/leagues/vale/captain/matches/{fixture.pk}/"


def said(reply):
    return [(message.level_tag, str(message)) for message in reply.context["messages"]]
