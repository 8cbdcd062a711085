import zipfile
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from league.models import Team, Upload
from league.sheets import read_results, read_teams
from tests import build
from tests.league.sheets.helpers import lines, refusal, warnings, xlsx, zipped
from tests.limits.helpers import ROOT

MB = 2**20
ONE_MATCH = "home,away,score\nCrown,Ship,5-4\n"


def padded(size):
    blank = " " * 99_999 + "\n"
    return (ONE_MATCH + blank * (size // len(blank) + 1))[:size]


def outcome(call, reply):
    assert reply.status_code == 202, reply.content[:300]
    build.settle()
    return call("get", f"uploads/{reply.data['id']}/")


def test_a_file_may_have_20_mb(secretary, call):
    build.season(secretary)

    def send(size):
        file = SimpleUploadedFile("results.csv", padded(size).encode())
        return call.client.post(f"{ROOT}uploads/", {"file": file, "confirm": True}, format="multipart")

    assert "larger than 20 MB" in send(20 * MB + 1).text
    assert outcome(call, send(20 * MB))["state"] == "imported"


def test_pasted_cells_may_have_16_mb_with_the_rest_of_their_form(desk):
    def paste(size):
        return desk.post(reverse("desk-sheets", args=["vale"]), {"kind": "results", "text": padded(size)})

    assert paste(16 * MB).status_code == 400
    assert paste(16 * MB - 100).status_code == 302
    assert len(Upload.objects.get().content) == 16 * MB - 100


def test_a_workbook_may_unpack_to_100_mb():
    def fill(book):
        sheet = book.add_worksheet()
        for number, row in enumerate(ONE_MATCH.split()):
            sheet.write_row(number, 0, row.split(","))

    with zipfile.ZipFile(BytesIO(xlsx(fill))) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    room = 100 * MB - sum(map(len, parts.values()))
    assert len(read_results(zipped(parts | {"xl/media/a.bin": bytes(room)})).rows) == 1
    assert "more than 100 MB" in str(refusal(zipped(parts | {"xl/media/a.bin": bytes(room + 1)})))


def test_a_file_may_have_200000_rows():
    full = "home,away,score\n" + "Crown,Ship,5-4\n" * 200_000
    assert len(read_results(full).rows) == 200_000
    assert "more than 200,000 rows" in str(refusal(full + "Ship,Crown,5-4"))


def test_a_file_may_spread_over_5_million_cells():
    full = lines("home,away,score" + "," * 4997, *["Crown,Ship,5-4" + "," * 4997] * 999)
    assert len(read_results(full).rows) == 999
    assert "more than 5,000,000 cells" in str(refusal(full.rstrip() + ","))


def test_a_file_may_have_1000_tables():
    def tables(count):
        return "".join(
            f"home,away,score\nA{n},B,5-4\n\n" if n % 2 else f"away,home,score\nA{n},B,5-4\n\n"
            for n in range(count)
        )

    assert len(read_results(tables(1000)).rows) == 1000
    assert "more than 1,000 separate tables" in str(refusal(tables(1001)))


def test_a_grid_may_have_100_teams():
    def grid(size):
        names = [f"Team {n}" for n in range(size)]
        rows = ([home, *("" if home == away else "5-4" for away in names)] for home in names)
        return lines(*map(",".join, [["Home \\ Away", *names], *rows]))

    assert len(read_results(grid(100)).rows) == 9900
    assert "100 teams" in str(refusal(grid(101)))


def test_10000_names_are_checked_for_near_misses():
    def results(names):
        teams = [*(f"Team {n}" for n in range(names - 2)), "Red Lion", "Red Loin"]
        return lines("home,away,score", *(f"{team},Team 0,5-4" for team in teams[1:]))

    assert "Red Loin" in warnings(results(10_000))
    assert "over 10,000 names, none was checked" in warnings(results(10_001))


def test_the_largest_values_in_a_row_are_stored(secretary, call):
    build.division(secretary, name="d" * 120, fixtures=False, card_format={"lines": []})

    def row(name="n" * 120, score="9999", week="9999"):
        return lines(
            "division,week,home,away,home score,away score", f"{'d' * 120},{week},{name},B,{score},0.01"
        )

    assert "at most 120" in str(refusal(row(name="n" * 121)))
    assert "above 9,999" in str(refusal(row(score="9999.01")))
    assert "no round" in warnings(row(week="10000"))
    sent = call.client.post(f"{ROOT}uploads/", {"text": row(), "confirm": True})
    assert outcome(call, sent)["state"] == "imported"
    assert call("get", "fixtures/")["results"][0]["result"]["home_score"] == 9999


def test_a_club_has_room_for_up_to_999_matches():
    assert read_teams("team,club,capacity\nA,Ship,999").rows[0].capacity == 999
    assert "from 1 to 999" in str(refusal("team,club,capacity\nA,Ship,1000", read_teams))


def test_an_import_that_names_thousands_of_rows_is_stored_repeated_and_undone(secretary, call):
    build.season(secretary)
    text = lines("division,home,away,score", *(f"D{n // 200},Home {n},Away {n},5-4" for n in range(1100)))
    first, again = (
        outcome(call, call.client.post(f"{ROOT}uploads/", {"text": text, "confirm": True})) for _ in range(2)
    )
    assert (first["state"], again["state"], Team.objects.count()) == ("imported", "imported", 2200)
    call("post", f"uploads/{first['id']}/undo/", 202)
    build.settle()
    assert not Team.objects.exists()
