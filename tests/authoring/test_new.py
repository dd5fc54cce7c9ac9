import unicodedata
from pathlib import Path

import pytest
from PIL import Image

import lokogen
from lokogen.authoring.file_names import caption_from
from lokogen.languages.language import language_codes


def photos(*names):
    Path("my pics").mkdir(exist_ok=True)
    for index, name in enumerate(names):
        Image.new("RGB", (600, 600), (index * 20, 99, 99)).save(Path("my pics", name), "JPEG")


@pytest.mark.parametrize("code", language_codes())
def test_the_starter_builds_as_it_is(run, code):
    said = run("new", "my game.yaml", "--language", code).stdout
    assert said.endswith('lokogen build "my game.yaml"\n')
    assert Path("my game.yaml").read_text(encoding="utf-8").startswith("# ")
    assert lokogen.check("my game.yaml") == ()
    assert lokogen.load("my game.yaml").title == "My game"


def test_a_file_is_never_replaced_unasked(run, deck):
    deck("mine")
    assert "--force" in run("new", "deck.yaml", status=1).stderr
    run("new", "deck", "--from", "zoo", status=1)
    assert Path("deck.yaml").read_text() == "mine"
    run("new", "deck.yaml", "--from", "zoo", "--force", "--title", "no: #1")
    assert lokogen.load("deck.yaml").wagons == lokogen.load("zoo").wagons
    assert lokogen.load("deck.yaml").title == "no: #1"


def test_a_copy_in_another_folder_still_finds_its_photos(run, deck):
    photos("a.jpg")
    run("new", "elsewhere/copy.yaml", "--from", deck("wagons: [cow, my pics/a.jpg]  # ours"))
    assert lokogen.check("elsewhere/copy.yaml") == ()
    assert "# ours" in Path("elsewhere/copy.yaml").read_text()
    assert "lokomotywa" in run("new", "x.yaml", "--from", "nothing", status=1).stderr


def test_photos_become_wagons_in_natural_order(run):
    grandma = unicodedata.normalize("NFD", "Babcia Żaneta.JPG")
    photos(
        "IMG_10.jpg", "IMG_9.jpg", grandma, "Tom & Jo #1.jpg", "._IMG_9.jpg", "Thumbs.db", "no.jpg"
    )
    Path("my pics/broken.jpg").write_bytes(b"\xff\xd8\xff")
    Path("my pics/clip.mov").touch()
    result = run("new", "decks/family.yaml", "--photos", "my pics")
    assert "broken.jpg" in result.stderr
    assert "clip.mov" in result.stdout
    wagons = lokogen.load("decks/family.yaml").wagons
    assert [wagon.caption for wagon in wagons] == ["Babcia Żaneta", None, None, "no", "Tom & Jo #1"]
    assert [wagon.pictures[0].text for wagon in wagons[1:3]] == [
        "../my pics/IMG_9.jpg",
        "../my pics/IMG_10.jpg",
    ]
    assert lokogen.check("decks/family.yaml") == ()


def test_a_name_that_cannot_be_printed_does_not_stop_the_deck(run):
    photos("01 牛.jpg", "02 " + "very long " * 18 + ".jpg", "03 Ola.jpg")
    assert len(run("new", "a.yaml", "--photos", "my pics", "--json")["problems"]) == 2
    first, second, third = (wagon.caption for wagon in lokogen.load("a.yaml").wagons)
    assert (first, second, third) == ("", "", "Ola")
    assert lokogen.build("a.yaml").files


@pytest.mark.parametrize(
    "stem",
    [
        "IMG_2041", "DSC01234", "PXL_20240101_120000123.MP", "20240101_120000", "P1010001",
        "IMG-20240101-WA0007", "WhatsApp Image 2024-01-01 at 12.00.00", "IMG_E2041 (1)",
        "3F2504E0-4F89-11D3-9A0C-0305E82C3301", "3f2504e0-4f89-11d3-9a0c-0305e82c3301_1_105_c",
        "Screenshot_20240501_101112_Chrome", "images (3)", "download (2)", "FB_IMG_1714557072123",
        "Zrzut ekranu 2024-05-01 o 10.11.12", "Screenshot 2024-05-01 at 10.11.12\u202fAM",
        "Bildschirmfoto 2024-05-01 um 10.11.12", "Untitled design (4)", "signal-2024-05-01-101112",
        "OIP", "pobrane (2)", "téléchargement", "Design ohne Titel", "pexels-pixabay-45201",
        "Scan 1 May 2024", "ChatGPT Image May 1, 2025, 10_11_12 AM",
    ],
)  # fmt: skip
def test_a_cameras_name_is_no_caption(stem):
    assert caption_from(stem) is None


@pytest.mark.parametrize(
    "name", ["Sam", "Pam", "Night", "A", "Grandma 2024", "2 cats", "R2D2", "May", "7 up"]
)
def test_a_persons_name_is_a_caption(name):
    assert caption_from(name) == name


@pytest.mark.parametrize("mark", "\u2028\u2029\x85\x7f\x9b\ufdd0\ufffe\xa0\u200b", ids=ascii)
def test_whatever_is_written_for_a_title_or_a_files_name_is_read_back(run, mark):
    run("new", "copy.yaml", "--from", "zoo", "--title", f"Our {mark}zoo")
    run("new", "a.yaml", "--title", f"Our {mark}zoo")
    assert lokogen.load("a.yaml").title == lokogen.load("copy.yaml").title == "Our zoo"
    if unicodedata.category(mark) != "Cn":  # macOS refuses such a name
        photos(f"Aunt {mark}Jo.jpg", "Ola.jpg")
        assert run("new", "b.yaml", "--photos", "my pics", "--json")["problems"] == []
        assert lokogen.load("b.yaml").wagons[0].pictures[0].text == f"my pics/Aunt {mark}Jo.jpg"
        assert lokogen.check("b.yaml") == ()


def test_an_empty_folder_is_an_error(run):
    photos()
    assert "no photos" in run("new", "a.yaml", "--photos", "my pics", status=1).stderr
    assert not Path("a.yaml").exists()


@pytest.mark.parametrize(
    "stem",
    [
        "Oma.jpg",
        "Oma - Kopie",
        "Copy of Oma",
        "Oma copy 2",
        "Oma_20240501_101112",
        "Oma-551554_1280",
    ],
)
def test_what_a_program_added_to_a_name_is_left_out(stem):
    assert caption_from(stem) == "Oma"
