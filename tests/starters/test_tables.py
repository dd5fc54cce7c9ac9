from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

import lokogen

PLAIN = 'picture,caption,count\nkoń,"Żwawy, gniady",2\nsłoń,Bąbel,1\nżaba,007,3\n'
MEANT = [("koń", "Żwawy, gniady", 2), ("słoń", "Bąbel", 1), ("żaba", "007", 3)]
SEMICOLONS = "Obrazek;Podpis;Ilość\nkoń;Żwawy, gniady;2\nsłoń;Bąbel;1\nżaba;007;3,0\n"
SAME = {
    "plain": PLAIN,
    "excel utf-8": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "polish excel": SEMICOLONS.encode("cp1250"),
    "english headers in a polish code page": PLAIN.encode("cp1250"),
    "unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "title and empty rows": "Słówka, klasa 1;;\n;;\n" + SEMICOLONS.replace("\n", "\n;;\n\n"),
    "declared separator": "sep=;\n" + SEMICOLONS,
    "loud headers": PLAIN.replace("picture,caption,count", " PICTURE *,Caption (optional),Count:"),
    "no header": PLAIN.partition("\n")[2],
    "numbered out of order": "Nr;Bild;Text;Anzahl;Notiz\n3.;żaba;007;3;x\n"
    "1.;koń;Żwawy, gniady;2\n2.;słoń;Bąbel\n",
}


def wagons(path="deck.yaml"):
    return [(w.pictures[0].text, w.caption, w.count) for w in lokogen.load(path).wagons]


@pytest.mark.parametrize("kind", SAME)
def test_a_table_is_read_however_it_was_saved(run, deck, kind):
    run("new", "deck.yaml", "--table", deck(SAME[kind], "words.csv"))
    assert wagons() == MEANT


def test_a_workbook_is_read_from_the_sheet_that_has_the_words(run):
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Words")
    for row in (
        ["Class 1"],
        [],
        [None, "Picture", "Caption", "Count"],
        *([None, p, c, float(n)] for p, c, n in MEANT),
    ):
        sheet.append(row)
    book.save("words.xlsx")
    assert "`Words`" in run("new", "deck.yaml", "--table", "words.xlsx").stdout
    assert wagons() == MEANT


@pytest.mark.parametrize(
    ("text", "code", "first"),
    [
        ("корова\nкінь\nсвиня\n".encode("cp1251"), "uk", ("корова", "корова", 1)),
        ("Wort\ndie Kuh\nder Bär\n".encode("cp1252"), "de", ("Kuh", "die Kuh", 1)),
        ("mot\nl'éléphant\nla vache\n", "fr", ("éléphant", "l'éléphant", 1)),
        ("apple\npicture\nletter\n", "en", ("apple", "apple", 1)),
    ],
)
def test_a_word_list_gives_its_language(run, deck, text, code, first):
    run("new", "deck.yaml", "--table", deck(text, "words.csv"))
    assert (lokogen.load("deck.yaml").language, wagons()[0]) == (code, first)


def test_a_word_with_no_picture_is_a_text_load_and_a_warning(run, deck):
    (warning,) = run(
        "new", "deck.yaml", "--table", deck("word\ncow\ncourage\n", "w.csv"), "--json"
    )["problems"]
    assert warning["message"].startswith("row 3:")
    assert lokogen.load("deck.yaml").wagons[1].text == "courage"
    assert lokogen.check("deck.yaml") == ()


def test_a_photo_is_found_from_the_tables_folder(run, deck):
    deck("photo,name\nola.jpg,Ola\ncow,Cow\n", "school/class.csv")
    Image.new("RGB", (600, 600)).save("school/ola.jpg")
    run("new", "deck.yaml", "--table", "school/class.csv")
    assert wagons()[0] == ("school/ola.jpg", "Ola", 1)


@pytest.mark.parametrize(
    "data", [b"", b"word,caption\n", b"PK\x03\x04 broken", b"%PDF-1.7", b"\xd0\xcf\x11\xe0"]
)
def test_what_is_no_table_is_refused_and_nothing_is_written(run, deck, data):
    assert ": error: " in run("new", "deck.yaml", "--table", deck(data, "w.csv"), status=1).stderr
    assert not Path("deck.yaml").exists()
