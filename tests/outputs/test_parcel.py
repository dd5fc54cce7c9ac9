"""A game handed over as a zip: all it needs, nothing private, and no harm from a stranger's."""

import io
import random
import shutil
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

import lokogen
from lokogen.deck import limits
from lokogen.deck.format.reader import read_deck, read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.files.paths import locate
from lokogen.files.shipped import shipped_decks, shipped_folder
from lokogen.outputs.parcel.plain_deck import plain_tree, text_of
from printouts import difference, pixels

OLD_DECKS = Path(__file__).parents[1] / "promises" / "3b67ead" / "typed"

DECK = """# Our game
caption_font: ../school/Andika-Bold.ttf
back: {{picture: sun.svg}}
colours: [red, blue]
wagons:
  - {{picture: "{home}/private/Ola.jpg", caption: "Ola #1/2", focus: [50, 50]}}
  - {{picture: scans.tif, page: 2, fit: whole}}
  - cow
  # - picture: ../private/other-game.jpg
print: {{back_offset: [3, 0], margin: 4, tile_size: 50}}
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"
xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" s:docname="Secret.svg">
<title>Secret</title><!-- Secret -->
<metadata>Secret Street</metadata><circle cx="4" cy="4" r="4" fill="gold"/></svg>"""


def files_here():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()}


def zipped(members):
    with zipfile.ZipFile("game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return "game.zip"


def test_the_zip_has_what_the_deck_uses_and_prints_alike_elsewhere(run, deck):
    deck(SVG, "games/sun.svg")
    deck(b"", "private/other-game.jpg")
    shutil.copytree(shipped_folder("fonts"), "school")
    photo, exif = Image.new("RGB", (900, 1200), "teal"), Image.Exif()
    photo.paste("orange", (0, 0, 900, 500))
    exif[0x010E], exif[0x0112] = "Secret Street", 6
    photo.save("private/Ola.jpg", exif=exif, comment="Secret Street")
    pages = [Image.new("RGB", (700, 700), ink) for ink in ("black", "purple")]
    pages[0].save("games/scans.tif", save_all=True, append_images=pages[1:])
    mine = deck(DECK.format(home=Path.cwd().as_posix()), "games/ours.yaml")
    for _ in range(2):  # it knows its own zip again
        (path,) = run("export", "deck", mine, "--json")["files"].values()
    archive = zipfile.ZipFile(path)
    assert sorted(archive.namelist()) == [
        "deck.yaml", "fonts/4.ttf", "pictures/1.jpg", "pictures/2.png", "pictures/3.svg",
    ]  # fmt: skip
    for word in ("Secret", "private", "school", "back_offset", "margin", Path.cwd().name):
        assert word.encode() not in archive.read("deck.yaml")
    assert b"Secret" not in Path(path).read_bytes()
    assert not Image.open(io.BytesIO(archive.read("pictures/1.jpg"))).getexif()
    run("new", "friend/copy.yaml", "--from", path)
    assert lokogen.load("friend/copy.yaml").title == "ours"
    prints = (
        lokogen.build(each, margin=6, back_offset=(0, 0)) for each in (mine, "friend/copy.yaml")
    )
    for ours, theirs in zip(*(pixels(built.files["tiles"], 2) for built in prints), strict=True):
        assert difference(ours, theirs) < 0.3


def test_a_strangers_zip_writes_only_what_its_deck_uses_and_replaces_nothing(run, deck):
    picture = io.BytesIO()
    Image.new("RGB", (600, 600), "teal").save(picture, "PNG")
    others = ("../up.txt", "/root.txt", "pictures/../../up.png", "C:/x.png", "pictures/unused.png")
    text = "wagons: [pictures/a.png, cow]\nprint: {back_offset: [3, 3]}"
    members = {
        "deck.yaml": text,
        "pictures/a.png": picture.getvalue(),
        **dict.fromkeys(others, "x"),
    }
    mine = deck("mine", "here/new-files/pictures/a.png")
    archive, before = zipped(members), files_here()
    run("new", "here/new.yaml", "--from", archive)
    assert files_here() - before == {"here/new.yaml", "here/new-files-2/pictures/a.png"}
    assert (mine.read_text(), lokogen.load("here/new.yaml").print) == ("mine", {})
    run("new", "here/new.yaml", "--from", archive, status=1)


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"deck.yaml": "wagons: [../holiday.jpg, cow]"}, "not in its zip"),
        ({"deck.yaml": "wagons: [cow]\nfont: /own.ttf"}, "not in its zip"),
        ({"readme.txt": "hello"}, "no game that lokogen packed"),
        ({"deck.yaml": "wagons: [cow]", "pictures/a.png": bytes(3_000_000)}, "limit of 2 MB"),
    ],
)
def test_a_zip_that_is_no_whole_game_is_refused(run, monkeypatch, members, words):
    monkeypatch.setattr(limits, "PARCEL_BYTES", 2_000_000)
    assert words in run("new", "new.yaml", "--from", zipped(members), status=1).stderr
    assert files_here() == {"game.zip"}


def packed(run, deck, *flags):
    (path,) = run("export", "deck", deck, *flags, "--json")["files"].values()
    return zipfile.ZipFile(path)


def pictures_in(archive):
    names = [name for name in archive.namelist() if name.startswith("pictures/")]
    return [Image.open(io.BytesIO(archive.read(name))) for name in names]


def chequered(name, size=(1600, 1200)):
    """Any shift of its frame shows."""
    noise = random.Random(name).randbytes(16 * 12 * 3)
    Image.frombytes("RGB", (16, 12), noise).resize(size, Image.Resampling.BICUBIC).save(name)


def assert_tiles_alike(run, mine, archive):
    run("new", "friend/copy.yaml", "--from", archive.filename)
    tiles = []
    for each in (mine, "friend/copy.yaml"):
        files = run("export", "png", each, "--dpi", "100", "--json")["files"].values()
        tiles.append([Image.open(file).convert("RGB") for file in files])
    for ours, theirs in zip(*tiles, strict=True):
        assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 1.2


def test_no_note_travels_and_anchors_and_merges_keep_their_meaning(run, deck):
    chequered("Secret Street 5.jpg")
    mine = deck(
        """# Secret allergy
x-note: Secret
x-usual: &Secret1 {caption: Secret, count: 2, picture: Secret.jpg}
store: &Secret2 {label: "#1", caption: Secret}
x-more: &Secret3 {3: {picture: Secret Street 5.jpg, fit: whole}, 1: Secret.png}
x-print: &Secret4 {backs: duplex-short, tile_size: 50}
colours: [red, blue]  # Secret
locomotives: Secret Street 5.jpg
wagons:
  <<: *Secret3
  1: {<<: [*Secret1, *Secret2], picture: cow, caption: "null"}
  2: {picture: pig, caption: "", label: }
print: {<<: *Secret4}
"""
    )
    archive = packed(run, mine)
    assert b"Secret" not in Path(archive.filename).read_bytes()
    assert b"backs" not in archive.read("deck.yaml")
    assert_tiles_alike(run, mine, archive)
    assert lokogen.load("friend/copy.yaml").print == {"tile_size": 50}


def test_cut_photos_and_drawings_give_the_same_tiles(run, deck):
    chequered("a.jpg")
    chequered("b.webp", (900, 1500))
    sheet = Image.new("RGB", (1600, 1200), (226, 222, 210))
    ImageDraw.Draw(sheet).ellipse((500, 300, 1100, 800), "orange", "navy", 20)
    sheet.save("sheet.jpg")
    mine = deck(
        """colours: [red, blue]
locomotives: [{picture: a.jpg, focus: [70, 30], zoom: 2}]
wagons:
  - {picture: a.jpg, focus: [20, 70], zoom: 3}
  - {picture: a.jpg, focus: [100, 0], zoom: 2, caption: Two, turn: 90}
  - {picture: b.webp, caption: Three}
  - {picture: b.webp, fit: whole, zoom: 0.7}
  - {picture: b.webp, fit: whole, zoom: 1.4, caption: Five}
  - {picture: b.webp, focus: [50, 90], zoom: 0.8}
  - {picture: [a.jpg, b.webp, cow], turn: 270}
  - {picture: [a.jpg, b.webp], focus: [30, 30], zoom: 2, caption: Eight}
  - {picture: a.jpg, count: 2}
  - {picture: sheet.jpg, fit: paper, caption: Ten}
  - {picture: sheet.jpg, fit: cutout, turn: 90}
  - sheet.jpg
bonus: [{picture: a.jpg, zoom: 4, caption: Bonus}, sun]
"""
    )
    assert_tiles_alike(run, mine, packed(run, mine))


def test_what_was_cropped_off_or_erased_travels_only_if_it_is_asked_for(run, deck):
    photo = Image.new("RGB", (1600, 1200), "red")
    photo.paste("teal", (400, 300, 1200, 900))
    photo.save("a.jpg")
    photo.putalpha(photo.getchannel("G").point(lambda level: 255 * bool(level)))
    photo.save("erased.png")
    mine = deck("wagons: [{picture: a.jpg, focus: [50, 50], zoom: 2.5}, erased.png]")

    def reds(*flags):
        pictures = pictures_in(packed(run, mine, *flags))
        return [
            any(r > 200 and g < 60 for _, (r, g, _) in each.convert("RGB").getcolors(10**6))
            for each in pictures
        ]

    assert reds() == [False, False]
    assert reds("--photos", "whole") == [True, False]


@pytest.mark.parametrize("photos", ["shown", "whole"])
def test_a_large_webp_stays_lossy_and_is_shrunk(run, deck, photos):
    chequered("a.webp", (4000, 3000))
    (sent,) = pictures_in(packed(run, deck("wagons: [a.webp, cow]"), "--photos", photos))
    assert sent.format == "JPEG"
    assert 2000 < sent.width < 3200


@pytest.mark.parametrize(("limit", "most"), [("PARCEL_BYTES", 5000), ("PARCEL_FILES", 1)])
def test_a_zip_that_would_be_refused_is_not_written(run, deck, monkeypatch, limit, most):
    chequered("a.jpg")
    monkeypatch.setattr(limits, limit, most)
    assert "would hold more" in run("export", "deck", deck("wagons: [a.jpg, cow]"), status=1).stderr
    assert not list(Path().rglob("*.zip"))


def sent_game():
    picture = io.BytesIO()
    Image.new("RGB", (600, 600), "teal").save(picture, "PNG")
    text = "wagons: [pictures/Zoé.png, cow]\nprint: {backs: duplex-short}"
    return {"deck.yaml": text.encode(), "pictures/Zoé.png": picture.getvalue()}


@pytest.mark.parametrize("home", ["", "game/", "Downloads\\game\\"])
def test_a_game_that_was_zipped_again_opens(run, home):
    members = {"__MACOSX/deck.yaml": "x", f"__MACOSX/{home}._deck.yaml": "x"}
    for name, data in sent_game().items():
        members[home + unicodedata.normalize("NFD", name).replace("/", home[-1:] or "/")] = data
    run("new", "new.yaml", "--from", zipped(members))
    assert files_here() == {"game.zip", "new.yaml", "new-files/pictures/Zoé.png"}
    assert lokogen.load("new.yaml").print == {}


def test_names_in_utf8_open_though_the_zip_does_not_say_so(run):
    archive = Path(zipped({name.replace("é", "QQQ"): data for name, data in sent_game().items()}))
    archive.write_bytes(archive.read_bytes().replace(b"ZoQQQ", "Zoe\u0301".encode()))
    run("new", "new.yaml", "--from", archive)
    assert "new-files/pictures/Zoé.png" in files_here()


@pytest.mark.parametrize("source", ["got", "got/game", "got/game/deck.yaml"])
def test_an_unpacked_game_opens(run, deck, source):
    for name, data in sent_game().items():
        deck(data, "got/game/" + unicodedata.normalize("NFD", name))
    run("new", "new.yaml", "--from", source)
    picture = locate(lokogen.load("new.yaml").wagons[0].pictures[0].text, Path())
    assert Image.open(picture).size == (600, 600)


def test_an_unpacked_game_reaches_nothing_outside_its_folder(run, deck):
    chequered("holiday.jpg")
    deck("wagons: [../holiday.jpg, cow]", "got/deck.yaml")
    assert "not in its zip" in run("new", "new.yaml", "--from", "got", status=1).stderr
    deck("wagons: [pictures/holiday.jpg, cow]", "got/deck.yaml")
    try:
        Path("got/pictures").symlink_to(Path.cwd(), target_is_directory=True)
    except OSError:
        pytest.skip("links need a privilege here")
    assert "not in its zip" in run("new", "new.yaml", "--from", "got", status=1).stderr


@pytest.mark.parametrize("name", shipped_decks())
def test_a_shipped_deck_is_the_same_deck_in_its_zip(run, deck, name):
    ours = lokogen.load(name)
    theirs = lokogen.load(deck(packed(run, name).read("deck.yaml")))
    assert replace(theirs, path=ours.path) == ours


@pytest.mark.parametrize("path", sorted(OLD_DECKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_way_of_typing_a_deck_can_be_written_afresh(path):
    parsed = read_deck(path, Inputs())
    assert read_deck_text(text_of(plain_tree(parsed.text, parsed.deck)), path).deck == parsed.deck
