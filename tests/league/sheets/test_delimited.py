import pytest

from league.sheets import MAX_BYTES, SheetError, read_results
from league.sheets.limits import MAX_ROWS
from tests.league.sheets.helpers import lines, matches, refusal, warnings

CLEAN = lines("home,away,home_score,away_score", "Café Olé,King’s Head,5,4", "Crown,Café Olé,4.5,4.5")
READ = ["Café Olé 5-4 King’s Head", "Crown 4.5-4.5 Café Olé"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_the_usual_encodings_give_the_same_names_and_a_guess_is_named(encoding):
    assert matches(CLEAN.encode(encoding)) == READ
    assert ("read as cp1252" in warnings(CLEAN.encode(encoding))) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1250", "utf-16-be"])
def test_any_other_encoding_can_be_named(encoding):
    reading = read_results(CLEAN.encode(encoding), encoding=encoding)
    assert (reading.rows[0].home, reading.rows[0].away, reading.warnings) == ("Café Olé", "King’s Head", ())


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "not text in the encoding"), ("klingon", "no encoding"), ("hex", "no encoding")],
)
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(SheetError, match=cause):
        read_results(CLEAN.encode("cp1252"), encoding=encoding)


def test_a_rarer_encoding_is_guessed_aloud():
    data = lines("home,away,score", "Красный лев,Золотая корона,5-4", "Старый плуг,Белая лошадь,3-6")
    assert matches(data.encode("cp1251"))[0] == "Красный лев 5-4 Золотая корона"
    assert "read as cp1251" in warnings(data.encode("cp1251"))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.rstrip() + "\x1a",
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("4.5", '"4,5"'),
        CLEAN.replace("\n", ",,\n") + ",,,\n  \n",
        "sep=~\n" + CLEAN.replace(",", "~"),
        "Results, winter; all of them\n\n" + CLEAN.replace(",", ";"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace(",", " | ").replace("score\n", "score\n---|---|--:|--:\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert matches(text.encode()) == READ


def test_a_score_kept_as_text_by_a_formula_is_read():
    assert matches(lines("home,away,score", 'Crown,Plough,="4-1"')) == ["Crown 4-1 Plough"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    text = lines("sep=,", "Title", "", "home,away,score", '"Red\nLion",Crown,5-4', "Crown,Plough,3-6")
    assert [row.place.row for row in read_results(text).rows] == [4, 5]


@pytest.mark.parametrize("later", ["Swan", '"Swan"'])
def test_a_stray_quote_does_not_swallow_the_rows_below(later):
    text = lines("home,away,score", 'Crown,"Plough,5-4', f"{later},Bell,3-6")
    assert str(refusal(text)).startswith("Row 2: A quotation mark")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"home,away,score\n", "no results under its header"),
        (b"%PDF-1.7 ...", "not a spreadsheet"),
        (bytes(range(256)), "not text"),
        (CLEAN.encode("utf-16")[:-1], "damaged"),
        (b"<html><table></table></html>", "web page"),
        (b'{"matches": []}', "JSON"),
    ],
)
def test_what_is_no_table_is_refused_with_the_cause(data, cause):
    assert cause in str(refusal(data))


def test_a_file_past_the_limits_is_refused():
    assert "larger than 20 MB" in str(refusal(b"a" * (MAX_BYTES + 1)))
    assert "more than 200,000 rows" in str(refusal("home,away\n" + "a,b\n" * (MAX_ROWS + 1)))
    assert "more than 5,000,000 cells" in str(refusal("home,away\n" + ("a,b" + "," * 10_000 + "\n") * 501))
