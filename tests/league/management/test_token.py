import pytest
from django.core.management import CommandError, call_command

from league.models import AccessKey


def test_it_prints_a_token_alone_and_stores_only_its_digest(league, capsys):
    call_command("token", "vale")
    (secret,) = capsys.readouterr().out.split()
    assert AccessKey.objects.opened_by(secret).get().role == "secretary"
    assert secret not in str(AccessKey.objects.values().get())


def test_an_unknown_league_is_named(league):
    with pytest.raises(CommandError, match=r"no league “vail”\. The leagues here are: vale"):
        call_command("token", "vail")
