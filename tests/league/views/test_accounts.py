from django.contrib.auth import get_user
from django.core.management import call_command

from league.services import people
from tests import build
from tests.build import PASSWORD


def signs_in(client, username, password):
    client.post("/sign-in/", {"username": username, "password": password})
    return get_user(client).is_authenticated


def test_the_operator_has_no_password_and_a_link_that_works_once(client, db):
    operator = people.operator()
    link = people.sign_in_path(operator)
    assert not operator.has_usable_password()

    client.get(link)
    assert get_user(client) == operator
    client.logout()
    assert "has been used" in client.get(link, follow=True).text
    assert not get_user(client).is_authenticated


def test_a_preview_of_a_public_sites_link_does_not_use_it_up(client, db, settings):
    settings.SITE_URL = "http://testserver"
    link = people.sign_in_path(people.operator())
    assert [client.head(link).status_code, client.get(link).status_code] == [200, 200]
    client.post(link)
    assert get_user(client) == people.operator()


def test_the_case_of_an_email_does_not_matter(client, secretary):
    assert signs_in(client, "Sec@Vale.example ", PASSWORD)


def test_five_wrong_passwords_lock_the_account(client, secretary):
    for attempt in range(5):
        signs_in(client, "sec@vale.example".title() if attempt % 2 else "sec@vale.example", "wrong")
    page = client.post("/sign-in/", {"username": "sec@vale.example", "password": PASSWORD})
    assert (page.status_code, "locked for 15 minutes" in page.text) == (429, True)


def test_a_forgotten_password_is_reset_by_email(client, secretary, settings, mailoutbox):
    assert "matador signin" in client.get("/password/").text
    settings.SENDS_EMAIL, settings.SITE_URL = True, "https://vale.example"
    for address in ("sec@vale.example", "SEC@vale.example", "nobody@vale.example"):
        assert client.post("/password/", {"email": address}).url == "/password/sent/"
    assert mailoutbox == []  # no request waits for the mail server
    build.settle()
    assert [mail.to for mail in mailoutbox] == [["sec@vale.example"]]
    form = client.get(mailoutbox[0].body.split("https://vale.example")[1].strip()).url
    client.post(form, dict.fromkeys(("new_password1", "new_password2"), "a brand new one"))
    client.logout()
    assert signs_in(client, "sec@vale.example", "a brand new one")


def test_changing_a_password_needs_the_old_one_unless_a_link_vouched_for_you(desk, secretary, capsys):
    changed = {"first_name": "Dot", "email": "sec@vale.example", "new_password": "a brand new one"}
    assert "old_password" in desk.post("/account/", changed).context["form"].errors
    call_command("signin", "sec@vale.example")
    desk.get(capsys.readouterr().out.strip().removeprefix("http://127.0.0.1:8000"))
    desk.post("/account/", changed)
    desk.logout()
    assert signs_in(desk, "sec@vale.example", "a brand new one")
