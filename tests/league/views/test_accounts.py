from django.contrib.auth import get_user

from league.services import accounts
from tests.build import PASSWORD


def signs_in(client, username, password):
    client.post("/sign-in/", {"username": username, "password": password})
    return get_user(client).is_authenticated


def test_the_operator_has_no_password_and_a_link_that_works_once(client, db):
    operator = accounts.operator()
    link = accounts.sign_in_path(operator)
    assert not operator.has_usable_password()

    client.get(link)
    assert get_user(client) == operator
    client.logout()
    assert "has been used" in client.get(link, follow=True).text
    assert not get_user(client).is_authenticated


def test_the_case_of_an_email_does_not_matter(client, secretary):
    assert signs_in(client, "Sec@Vale.example ", PASSWORD)


def test_five_wrong_passwords_lock_the_account(client, secretary):
    for attempt in range(5):
        signs_in(client, "sec@vale.example".title() if attempt % 2 else "sec@vale.example", "wrong")
    page = client.post("/sign-in/", {"username": "sec@vale.example", "password": PASSWORD})
    assert (page.status_code, "locked for 15 minutes" in page.text) == (429, True)
