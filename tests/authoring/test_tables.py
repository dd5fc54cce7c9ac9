"""Exports and typed lists as people bring them."""

import io
import os
import random
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

import lokogen
from lokogen.authoring.from_table import table_draft
from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.documents import document_text
from lokogen.authoring.tables.grid import NumberCell
from lokogen.authoring.tables.number_formats import shown
from lokogen.authoring.tables.zipped_xml import Package
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError
from lokogen.pictures.library.names import find
from wording import captions

FILES = Path(__file__).parents[1] / "cases/tables"
LEFT_OUT, GUESSED = "table-left-out", "table-guessed"


def started(run, table, *flags):
    """The deck's language, its wagons as `load=caption|second caption`, and the warnings' codes."""
    said = run("new", "deck.yaml", "--force", "--table", table, *flags, "--json")
    made, worded = lokogen.load("deck.yaml"), captions("deck.yaml")

    def load(wagon):
        name = wagon.pictures[0].text if wagon.pictures else None
        return f"'{wagon.text}'" if name is None else find(name, made.language) or Path(name).suffix

    words = ("|".join(filter(None, each)) for each in worded)
    wagons = (
        f"{load(w)}={each}" if each else load(w) for w, each in zip(made.wagons, words, strict=True)
    )
    return made.language, "; ".join(wagons), {problem["code"] for problem in said["problems"]}


# fmt: off
SAVED = {
    "anki.txt": ("en", "cow=cow|die Kuh; pig=pig|das Schwein; horse=horse|das Pferd; "
                 "duck=duck|die Ente\ndie Enten; ewe=sheep|das Schaf", {LEFT_OUT}),
    "angle-brackets.csv": ("en", "cow=the <a> sound; pig=<p> as in pig; bus=<b>; sun=<s>un; "
                           "dog=3 < 5 > 2; cat=c<a>t; umbrella=<u>", set()),
    "brackets.txt": ("en", "owl=die Eule|owl; cockroach=die Kakerlake|cockroach; "
                     "cockroach=das Schabentier|cockroach; lobster=der Krebs|lobster", {GUESSED}),
    "colon.txt": ("en", "whole-frog=żaba|frog; duck=kaczka|duck; "
                  "mouse=mysz|mouse; owl=sowa|owl", set()),
    "first-names.txt": ("en", "'Zosia'; 'Mikołaj'; 'Jagoda'; 'Staś'; 'Kuba'; 'Róża'", set()),
    "fractions.xlsx": ("en", "pizza=1/4; shortcake=1/2; red-apple=3/4; pie=1/2", set()),
    "index.csv": ("en", "whole-frog=frog; duck=duck; mouse=mouse; owl=owl", set()),
    "marked-up.odt": ("en", "cow=cow; pig=pig", set()),
    "one-tab.csv": ("en", "cow=Daisy the cow more; red-apple=Red apples; pig=Percy; "
                    "duck=Little duck; horse=Brown horse", set()),
    "rhymes.txt": ("en", "key=key|tea; coat=coat|goat; whole-fox=fox|box", set()),
    "soft-break.csv": ("en", "cow=Daisy the cow; pig=Percy; duck=Little duck", set()),
    "time.xlsx": ("pl", "sun=07:30:00; crescent-moon=19:30:00; cow=12:00:00", set()),
    "two-languages.csv": ("en", "dog=dog|Hund; cat=cat|Katze; horse=horse|Pferd", set()),
    "columns.csv": ("en", "goat=goat|chèvre; duck=duck|canard; whole-hen=hen|poule", {LEFT_OUT}),
    "empty-fill.xlsx": ("en", "cow=cow; pig=pig", set()),
    "extra-cell.csv": ("en", "cow=Daisy, the cow; pig=Piglet", {GUESSED}),
    "false-friends.tsv": ("en", "dog=pies|dog; cat=kot|cat; cow=krowa|cow; horse=koń|horse",
                          set()),
    "filtered.xlsx": ("en", "cow=cow; pig=pig", {LEFT_OUT}),
    "formats.xlsx": ("en", "alarm-clock=7:30; pie=50%; pizza=1/3; red-apple=1.50 €; "
                     "shortcake=3 May", set()),
    "front-back.csv": ("en", "cow=cow|die Kuh; pig=pig|das Schwein; duck=duck|die Ente", set()),
    "names.csv": ("en", "'Ola'; 'Leo'; 'Rosa'; 'Ala'; 'Luna'", set()),
    "null.csv": ("de", "keycap-0=null; cow=Kuh; pig=Schwein", set()),
    "numbered.txt": ("en", "cow=cow; pig=pig; duck=duck", set()),
    "old.xls": ("en", "pie=50%; pig=Piglet", {LEFT_OUT}),
    "one-line.txt": ("en", "cow=cow; pig=pig; duck=duck; ewe=sheep; horse=horse", set()),
    "open-quote.csv": ("en", "cow=Daisy; pig=Piglet; horse=Beauty; duck=Donald", {GUESSED}),
    "pasted-pictures.xlsx": ("en", ".png=our dog; .png=cat", set()),
    "strict.xlsx": ("en", "cow=cow; pig=pig", set()),
    "unknown-language.tsv": ("en", "cow=la mucca|cow; pig=il maiale|pig; horse=il cavallo|horse; "
                             "dog=il cane|dog; ewe=la pecora|sheep", set()),
    "words.ods": ("en", "cow=cow; pig=pig", set()),
}
FARM = "cow=cow; pig=pig; duck=duck"
IN_POLISH = ("en", "cow=cow|krowa; pig=pig|świnia; duck=duck|kaczka")
TYPED = {
    "• cow\n• pig\n• duck": ("en", FARM, set()),
    "\uf0b7\tcow\n\uf0b7\tpig\n\uf0b7\tduck": ("en", FARM, set()),
    "- cow\n- pig\n- duck": ("en", FARM, set()),
    "a) cow\nb) pig\nc) duck": ("en", FARM, set()),
    "cow pig duck": ("en", FARM, set()),
    "cow; pig; duck;": ("en", FARM, set()),
    "Farm animals:\ncow\npig\nduck": ("en", FARM, set()),
    "Week 3 words\n\n1. cow\n2. pig\n3. duck": ("en", FARM, set()),
    "cow, pig, duck,\nhen, dog, cat": ("en", f"{FARM}; whole-hen=hen; dog=dog; cat=cat", {GUESSED}),
    "cow,farm\npig,farm\nduck,farm": ("en", FARM, {LEFT_OUT}),
    "cow - krowa\npig – świnia\nduck - kaczka": (*IN_POLISH, set()),
    "1) cow = krowa\n2) pig=świnia\n3) duck = kaczka": (*IN_POLISH, set()),
    "cow: krowa\npig: świnia\nduck: kaczka": (*IN_POLISH, set()),
    "cow,krowa;pig,świnia;duck,kaczka;": (*IN_POLISH, set()),
    "Term\tDefinition\ncow\tkrowa\npig\tświnia\nduck\tkaczka": (*IN_POLISH, set()),
    "angielski;polski\ncow;krowa\npig;świnia\nduck;kaczka": (*IN_POLISH, set()),
    "Beast,Zwierz\ncow,krowa\npig,świnia\nduck,kaczka": (*IN_POLISH, {GUESSED}),
    "| EN | PL |\n|---|---|\n| cow | krowa |\n| pig | świnia |\n| duck | kaczka |":
        (*IN_POLISH, set()),
    "English,Polish,cow,krowa\nEnglish,Polish,pig,świnia\nEnglish,Polish,duck,kaczka":
        (*IN_POLISH, {LEFT_OUT}),
    "#separator:Semicolon\n#guid column:1\nx7;cow;krowa\ny8;pig;świnia\nz9;duck;kaczka":
        (*IN_POLISH, {LEFT_OUT}),
    "Na piątek:\n1) cow – krowa\n2) pig – świnia\n3) duck – kaczka": (*IN_POLISH, set()),
    "English;Polski\nOn a farm;\ncow;krowa\npig;świnia\n;\nOn a pond;\nduck;kaczka":
        (*IN_POLISH, {LEFT_OUT}),
    "Farm animals - week 3\n\ncow\npig\nduck\n\nPlease practise at home!":
        ("en", FARM, {LEFT_OUT}),
    "1 cow\n2 pig\n3 duck": ("en", FARM, set()),
    "cow-krowa\npig- świnia\nduck - kaczka": (*IN_POLISH, set()),
    "🐄 krowa\n🐖 świnia\nkaczka 🦆": ("pl", "cow=krowa; pig=świnia; duck=kaczka", set()),
    "cow,pig,duck\nkrowa,świnia,kaczka": (*IN_POLISH, {GUESSED}),
    "EN,PL,,EN,PL\ncow,krowa,,duck,kaczka\npig,świnia,,,": (*IN_POLISH, {GUESSED}),
    "cow,krowa\nświnia,pig\nduck,kaczka": (*IN_POLISH, set()),
    "cow;TRUE\npig;FALSE\nduck;TRUE": ("en", FARM, {LEFT_OUT}),
    "Big: cow, pig\nSmall: duck, hen": ("en", f"{FARM}; whole-hen=hen", {LEFT_OUT}),
    "der Hund, -e\ndie Kuh, ¨-e": ("de", "dog=der Hund; cow=die Kuh", {LEFT_OUT}),
    "Hund, der\nKuh, die": ("de", "dog=der Hund; cow=die Kuh", set()),
    "fly;latać\nwatch;oglądać": ("en", "'fly'=latać; 'watch'=oglądać", set()),
    "train,Zug\ncow,Kuh\npig,Schwein":
        ("en", "locomotive=train|Zug; cow=cow|Kuh; pig=pig|Schwein", set()),
    "clock\ncow\npig": ("en", "mantelpiece-clock=clock; cow=cow; pig=pig", set()),
    "Kuh\nGift\nSchwein": ("de", "cow=Kuh; 'Gift'; pig=Schwein", {GUESSED}),
    "Ola\nLeo\nRosa\nAla\nLuna\nZosia":
        ("en", "'Ola'; 'Leo'; 'Rosa'; 'Ala'; 'Luna'; 'Zosia'", set()),
    "name\nCow\nPig": ("en", "cow=Cow; pig=Pig", set()),
    "5 - 2\n7 - 3\n1,5 + 2": ("en", "'5 - 2'; '7 - 3'; '1,5 + 2'", set()),
    "A,apple\nB,bus": ("en", "red-apple=apple; bus=bus", set()),
    "Daisy,🐄\nPiglet,🐖": ("en", "cow=Daisy; pig=Piglet", set()),
    'cow\t"Moo" it says\npig\t3 < 4 & 5': ("en", 'cow="Moo" it says|cow; pig=3 < 4 & 5|pig', set()),
    "cow,Daisy the cow\npig,Percy": ("en", "cow=Daisy the cow; pig=Percy|pig", set()),
    "word,caption\ncow,Daisy\npig,Percy": ("en", "cow=Daisy; pig=Percy", set()),
    "word,caption\ncow,krowa\npig,świnia": ("pl", "cow=krowa|cow; pig=świnia|pig", set()),
    "word,rhyme\nkey,tea\ncoat,goat": ("en", "key=key|tea; coat=coat|goat", set()),
    "Hund;chien\nKuh;vache": ("de", "dog=Hund|chien; cow=Kuh|vache", set()),
    "dog - pies\ncourage - odwaga\ncat - kot":
        ("en", "dog=dog|pies; 'courage'=odwaga; cat=cat|kot", {GUESSED}),
    "3 apples\ncow\ndog - pies\ncat = kot":
        ("en", "red-apple=apples|jabłka; cow=cow|krowa; dog=dog|pies; cat=cat|kot", set()),
    "Wort\nla vache (Kuh)\nle chien (Hund)": ("fr", "cow=la vache|Kuh; dog=le chien|Hund", set()),
    "Kuh (f)\nHund (m)": ("de", "cow=Kuh (f); dog=Hund (m)", set()),
    "корова:cow\nкіт: cat\nкінь :horse":
        ("en", "cow=корова|cow; cat=кіт|cat; horse=кінь|horse", set()),
    "text\n7:30\n8:15": ("en", "'7:30'; '8:15'", set()),
    "cow, courage": ("en", "cow=cow; 'courage'", {GUESSED}),
    "cow\u2028pig\u2028duck\n": ("en", FARM, set()),
    "<b>cow</b>\tKuh\npig\tSchwein": ("en", "cow=cow|Kuh; pig=pig|Schwein", {LEFT_OUT}),
    "picture,caption\ncat,<b>c</b>at\npig,p": ("en", "cat=<b>c</b>at; pig=p", set()),
    "Sol\nLuna\nEstrella": ("es", "sun=Sol; crescent-moon=Luna; star=Estrella", set()),
    "child\ncow\npig": ("en", "child=child; cow=cow; pig=pig", set()),
    "text,count\n2+2,3\n1+1,1": ("en", "'2+2'; '1+1'", {LEFT_OUT}),
    'picture,caption\ncow,"one\ntwo"\npig,NULL': ("en", "cow=one\ntwo; pig=pig", {LEFT_OUT}),
    'picture,caption\ncow,"A\npig,B\nduck,C"': ("en", 'cow=A; pig=B; duck=C"', {GUESSED}),
}
# fmt: on


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_is_read_right(run, name):
    assert started(run, FILES / name) == SAVED[name]


@pytest.mark.parametrize("text", TYPED, ids=range(len(TYPED)))
def test_a_typed_list_is_read_right(run, deck, text):
    assert started(run, deck(text, "words.txt")) == TYPED[text]


def test_a_number_before_a_word_is_its_count(run, deck):
    started(run, deck("3 apples\n2 cats", "words.txt"))
    assert [wagon.count for wagon in lokogen.load("deck.yaml").wagons] == [3, 2]
    started(run, deck("1 apple\n2 cat", "words.txt"))
    assert [wagon.count for wagon in lokogen.load("deck.yaml").wagons] == [1, 1]


@pytest.mark.parametrize(
    ("encoding", "spoken", "flags", "word"),
    [
        ("cp1252", "en", [], "Hélène"),
        ("cp1252", "en", ["-l", "en"], "Anaïs"),
        ("cp1252", "pl", ["-l", "fr"], "chèvre"),
        ("cp1251", "uk", [], "свиня"),
        ("cp1250", "pl", ["-l", "en"], "świnia"),
    ],
)
def test_an_old_encoding_is_that_of_the_language(
    run, deck, monkeypatch, encoding, spoken, flags, word
):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", spoken)
    assert word in started(run, deck(f"pig;{word}\ncow;x y".encode(encoding), "a.csv"), *flags)[1]


@pytest.mark.parametrize("name", ["list.docx", "table.odt"])
def test_a_word_processors_list_or_table_is_read(run, name):
    assert started(run, FILES / name)[:2] == IN_POLISH


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (",vocab\n0,frog\n1,duck", [1, 2]),
        (",Tier\n0,Frosch\n1,Ente", [1, 2]),
        ("id,word\n0,frog\n1,duck", [1, 2]),
        ("0,frog\n1,duck", [1, 2]),
        ("number,word\n0,frog\n1,duck", [0, 1]),
        ("0,cero\n1,uno", [0, 1]),
    ],
)
def test_a_programs_index_is_no_wagons_number(run, deck, text, numbers):
    started(run, deck(text, "words.csv"))
    assert [wagon.number for wagon in lokogen.load("deck.yaml").wagons] == numbers


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("mark", "\x0b\x85\u2028\u2029", ids=ascii)
def test_a_soft_break_ends_no_row(run, deck, encoding, mark):
    table = deck(f"picture,caption\r\ncow,Our{mark}Daisy\r\npig,Percy".encode(encoding), "a.csv")
    assert started(run, table)[1] == "cow=Our Daisy; pig=Percy"


def test_a_long_translation_is_left_out_whole_and_the_word_stays(run, deck):
    long = f"{'bardzo duża ' * 12}krowa"
    table = deck(f"cow - {long}\npig - świnia\nduck - kaczka", "a.txt")
    _, wagons, warnings = started(run, table)
    assert wagons.startswith("cow=cow; pig=pig|świnia")
    assert "caption-too-long" in warnings
    assert long in Path("deck.yaml").read_text("utf-8")


def test_a_long_caption_does_not_crowd_out_its_translation(run, deck):
    rows = "picture;English;German\ndog;The big brown dog is barking very loudly today;Hund"
    assert started(run, deck(f"{rows}\ncat;cat;Katze", "a.csv"))[1] == "dog=Hund; cat=cat|Katze"


def test_a_document_is_read_as_its_page_shows_it():
    text = document_text(Package((FILES / "marked-up.docx").read_bytes()))
    seen = [" ".join(line.split()) for line in text.splitlines() if line]
    assert seen == ["T-shirt", "cow", "duck", "pig", "cat", "dog", "猫", "1/2", "cow → krowa"]


def test_a_text_box_is_read_once_and_a_hidden_style_not_at_all(run):
    box = "<txbxContent><p><r><t>pig</t></r></p></txbxContent>"
    with zipfile.ZipFile("a.docx", "w") as file:
        file.writestr("word/styles.xml", '<s><style styleId="Key"><rPr><vanish/></rPr></style></s>')
        file.writestr(
            "word/document.xml",
            '<d><p><r><t>cow</t></r><r><rPr><rStyle val="Key"/></rPr><t>Kuh</t></r>'
            f"<r><Choice><drawing>{box}</drawing></Choice><Fallback><pict>{box}</pict></Fallback></r>"
            '</p><p><r><rPr><vanish val="0"/></rPr><t>duck</t></r></p></d>',
        )
    assert started(run, "a.docx")[1] == FARM


def test_a_short_date_in_an_old_workbook_is_in_no_countrys_order(run):
    assert started(run, FILES / "short-date.xls")[1] == "cow=2020-05-03; pig=2020-05-03 19:30"


def test_a_word_that_is_also_a_heading_is_a_wagon_and_a_dash_is_a_label(run):
    assert started(run, FILES / "no-header.tsv")[1].count(";") == 7
    started(run, FILES / "minus.csv")
    assert [wagon.label for wagon in lokogen.load("deck.yaml").wagons] == ["+", "-", "="]


def test_the_decision_and_its_wagons_are_shown(run):
    said = run("new", "deck.yaml", "--table", FILES / "columns.csv").stdout
    for line in ("Row 1 is the header.", "Column 5: second caption (français).", "duck · canard"):
        assert line in said
    table = run("new", "b.yaml", "--table", FILES / "columns.csv", "--json")["table"]
    assert {"column": 4, "role": "word", "language": "en"} in table["columns"]


@pytest.mark.parametrize(
    ("flags", "wagons"),
    [
        ("--columns french,english", "goat=goat|chèvre; duck=duck|canard; whole-hen=hen|poule"),
        ("--columns word=D,caption=2 --rows 3-", "duck=noun; whole-hen=noun"),
        ("--columns 4 --rows 2", "goat=goat; duck=duck"),
        ("--columns 4 --rows 1,3 --no-header", "'english'; duck=duck"),
    ],
)
def test_flags_overrule_the_decision(run, flags, wagons):
    assert started(run, FILES / "columns.csv", *flags.split())[1] == wagons


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--columns dutch", 1, "id, kind, topic"),
        ("--sheet Words", 1, "no sheet"),
        ("--rows 9-12", 1, "rows 2 to 4"),
        ("--rows 9-2", 2, "2-11"),
        ("--columns size=2", 2, "word=B"),
    ],
)
def test_a_flag_that_does_not_suit_is_told(run, flags, status, words):
    table = FILES / "columns.csv"
    assert words in run("new", "d.yaml", "--table", table, *flags.split(), status=status).stderr


def test_a_long_list_can_be_taken_in_part(run, deck):
    table = deck("word\n" + "cow\n" * 6000 + "pig\nduck\n", "long.csv")
    assert "--rows" in run("new", "deck.yaml", "--table", table, status=1).stderr
    assert started(run, table, "--rows", "6001-") == ("en", FARM, set())


def test_far_cells_many_sheets_and_formulas_with_no_value(run):
    book = Workbook()
    book.active.append(["Read me first"])
    for n in range(60):
        sheet = book.create_sheet(f"Week {n}")
        for row in (["word"], ["cow"], ["=B1"], ["pig" if n else "duck"]):
            sheet.append(row)
        sheet["XFD1048576"] = 1
    book.save("book.xlsx")
    assert started(run, "book.xlsx")[1:] == ("cow=cow; duck=duck", {LEFT_OUT, "table-no-value"})
    assert started(run, "book.xlsx", "--sheet", "week 7")[1] == "cow=cow; pig=pig"


def test_a_picture_placed_in_a_cell_is_found(run):
    link = '<R><R Id="p" Type="image" Target="../media/image2.png"/></R>'
    with (
        zipfile.ZipFile(FILES / "pasted-pictures.xlsx") as old,
        zipfile.ZipFile("b.xlsx", "w") as new,
    ):
        for name in (name for name in old.namelist() if "drawing" not in name):
            cell = b'<c r="A3" t="e" vm="1"><v>#VALUE!</v></c><c r="B3"'
            new.writestr(name, old.read(name).replace(b'<c r="B3"', cell))
        new.writestr(
            "xl/metadata.xml",
            '<m><futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk></futureMetadata>'
            '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>',
        )
        new.writestr("xl/richData/rdrichvalue.xml", "<d><rv><v>0</v><v>5</v></rv></d>")
        new.writestr("xl/richData/richValueRel.xml", '<d><rel id="p"/></d>')
        new.writestr("xl/richData/_rels/richValueRel.xml.rels", link)
        picture = old.read("xl/media/image2.png")
    assert started(run, "b.xlsx")[1].endswith(".png=cat")
    assert [path.read_bytes() for path in Path("deck-pictures").iterdir()] == [picture]


@pytest.mark.parametrize(
    ("value", "format", "code", "text"),
    [
        (0.1 + 0.2, "General", "en", "0.3"),
        (2.5, "General", "pl", "2,5"),
        (7, "000", "en", "007"),
        (2.675, "0.00", "en", "2.68"),
        (1234.5, "[$£-809]#,##0.00", "en", "£1,234.50"),
        (-3, '_-* #,##0\\ "zł"_-;\\-* #,##0\\ "zł"_-', "pl", "-3 zł"),
        (-3, "0;[Red](0)", "en", "(3)"),
        (0.125, "0.0%", "de", "12,5%"),
        (1.5, "# ?/?", "en", "1 1/2"),
        (0.5, "?/4", "en", "2/4"),
        (2.25, "#\\ ??/16", "en", "2 4/16"),
        (0.8125, "[$-F400]h:mm:ss\\ AM/PM", "fr", "19:30:00"),
        (0.8125, "[$-x-systime]h:mm:ss\\ AM/PM", "en", "7:30:00 PM"),
        (43954, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "de", "Sonntag, 3. Mai 2020"),
        (43954, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "es", "domingo, 3 de mayo de 2020"),
        (0.8125, "h:mm AM/PM", "en", "7:30 PM"),
        (1.25, "[h]:mm:ss", "en", "30:00:00"),
        (43954, "dddd, d mmmm yyyy", "pl", "niedziela, 3 maja 2020"),
        (43954, "mmmm", "pl", "maj"),
        (43954, "dd.mm.yy", "de", "03.05.20"),
        (43954, "dd/mm/yyyy", "en", "03/05/2020"),
        (43954, "d-mmm", "en", "3-May"),
    ],
)
def test_a_number_is_read_as_its_cell_shows_it(value, format, code, text):
    assert shown(NumberCell(float(value), format), Language(code)) == text


PIECES = [*b'\t,;|"\n\r<>&#-=0 \x00\xff', b"<br>", b"picture", b"1e999", b"-1", b"99999999", b"[h]"]


def mangled(data, chance):
    for _ in range(chance.randint(1, 5)):
        at, piece = chance.randrange(len(data) + 1), chance.choice(PIECES)
        piece = piece if isinstance(piece, bytes) else bytes([piece])
        data = (
            data[:at] + piece * chance.choice((0, 1, 1, 3)) + data[at + chance.choice((0, 1, 9)) :]
        )
    return data


def test_a_mangled_table_gives_wagons_or_a_message():
    chance, files, outcomes = random.Random(15), sorted(FILES.iterdir()), set()
    for _ in range(int(os.environ.get("LOKOGEN_FUZZ_ROUNDS", "300"))):
        data = chance.choice(files).read_bytes()
        if data.startswith(b"PK") and chance.random() < 0.9:
            with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile("t.bin", "w") as new:
                target = chance.choice([name for name in old.namelist() if "docProps" not in name])
                for name in old.namelist():
                    part = old.read(name)
                    new.writestr(name, mangled(part, chance) if name == target else part)
        else:
            Path("t.bin").write_bytes(mangled(data, chance))
        try:
            outcomes.add(
                bool(table_draft(Path("t.bin"), Path("d.yaml"), None, "en", Choices()).wagons)
            )
        except DeckError as error:
            outcomes.add(error.problems[-1].severity)
    assert outcomes == {True, "error"}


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


def typed(path="deck.yaml"):
    return [(w.pictures[0].text, w.caption, w.count) for w in lokogen.load(path).wagons]


@pytest.mark.parametrize("kind", SAME)
def test_a_table_is_read_however_it_was_saved(run, deck, monkeypatch, kind):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "pl")
    run("new", "deck.yaml", "--table", deck(SAME[kind], "words.csv"))
    assert typed() == MEANT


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
    assert typed() == MEANT


def test_a_photo_is_found_from_the_tables_folder(run, deck):
    deck("photo,name\nola.jpg,Ola\ncow,Cow\n", "school/class.csv")
    Image.new("RGB", (600, 600)).save("school/ola.jpg")
    run("new", "deck.yaml", "--table", "school/class.csv")
    assert typed()[0] == ("school/ola.jpg", "Ola", 1)


@pytest.mark.parametrize(
    "data", [b"", b"word,caption\n", b"PK\x03\x04 broken", b"%PDF-1.7", b"\xd0\xcf\x11\xe0"]
)
def test_what_is_no_table_is_refused_and_nothing_is_written(run, deck, data):
    assert ": error: " in run("new", "deck.yaml", "--table", deck(data, "w.csv"), status=1).stderr
    assert not Path("deck.yaml").exists()


def test_a_workbook_with_too_many_sheets_is_refused_with_the_limit(run):
    book = Workbook()
    book.active.append(["cow"])
    for number in range(200):
        book.create_sheet(f"week {number}")
    book["week 199"].append(["pig"])
    book.save("big.xlsx")
    for flags in ((), ("--sheet", "week 199")):
        said = run("new", "my.yaml", "--table", "big.xlsx", *flags, status=1).stderr
        assert "more sheets than the limit of 200" in said
    run("new", "my.yaml", "--table", "big.xlsx", "--sheet", "1")


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("red, orange, white, grey", "red-blot orange-blot white-blot grey-blot"),
        ("apple, orange, pear, red", "red-apple tangerine pear red-blot"),
        ("rouge, rose, marron, bleu", "red-blot pink-blot brown-blot blue-blot"),
        ("синій, блакитний, білий", "blue-blot light-blue-blot white-blot"),
    ],
)
def test_a_colour_gets_a_blot_and_so_does_orange_among_colours(run, deck, words, ids):
    run("new", "my.yaml", "--table", deck(words.replace(", ", "\n"), "list.txt"))
    made = lokogen.load("my.yaml")
    assert [find(wagon.pictures[0].text, made.language) for wagon in made.wagons] == ids.split()
    assert [first for first, _ in captions("my.yaml")] == words.split(", ")
