import pytest
from django.utils import timezone

import games
from league.errors import Refused
from league.models import PastedRecord, PracticeGame
from league.services import practice
from tests import build


@pytest.mark.parametrize(
    ("kind", "most", "add"),
    [
        (PracticeGame, 5000, lambda: practice.start_game(rules=games.rules_for("block"), level="easy")),
        (PastedRecord, 300, lambda: practice.keep_record(content=b"Rules: block")),
    ],
)
def test_the_practice_table_keeps_so_many_and_then_the_oldest_makes_way(kind, most, add):
    oldest = add()
    alike = kind.objects.values(*(field.name for field in kind._meta.fields if not field.primary_key)).get()
    kind.objects.bulk_create(kind(**alike) for _ in range(most - 2))
    add()
    with pytest.raises(Refused, match="Try again"):
        add()
    kind.objects.filter(pk=oldest.pk).update(used_at=timezone.now() - practice.IN_USE_FOR)
    add()
    assert (kind.objects.count(), kind.objects.filter(pk=oldest.pk).exists()) == (most, False)


def test_a_record_of_1_mb_can_be_pasted_or_put_on_a_card(client, fixture, call):
    largest = (build.HOME_WIN + "#").ljust(1_000_000, "x")
    assert "larger than 1 MB" in client.post("/replay/", {"text": largest + "x"}, follow=True).text
    assert "larger than 1 MB" not in client.post("/replay/", {"text": largest}, follow=True).text
    assert PastedRecord.objects.exists()

    def card(record):
        return {"revision": 0, "games": [{"record": record}, *[{"winner": "home"}] * 8]}

    assert "larger than 1 MB" in call.refusal("put", f"fixtures/{fixture.pk}/result/", **card(largest + "x"))
    call("put", f"fixtures/{fixture.pk}/result/", **card(largest))


def test_a_game_that_is_being_recorded_may_have_100000_characters(client):
    longest = "Rules: draw\nA:\nB:\n#".ljust(100_000, "x")
    assert client.post("/record/tap/", {"record": longest}).status_code == 200
    assert "too long" in client.post("/record/tap/", {"record": longest + "x"}).json()["error"]
