"""A user's theme, read back from the printed sheets."""

import runpy
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.deck.themes import shipped_themes
from lokogen.pictures.parts.packed import PACK
from printouts import cut_out, difference, pixels
from sighting import coloured, fronts

ROOT = Path(__file__).parents[2]
TWO = "colours: [red, blue]\nwagons: [cow, pig]\n"
RED, TEAL = (0xD7, 0x26, 0x1B), (0x99, 0xEE, 0xDD)
BLOCK = '<rect x="10" y="55" width="80" height="30" fill="#ff00ff"/>'
GROUND = '<rect width="100" height="100" fill="#99eedd"/>'
HIDDEN = '<rect width="100" height="100" fill="#000"/>'
AS_SAVED = {
    "plain": BLOCK,
    "Inkscape": '<defs><filter id="f"/></defs><g id="layer1" transform="translate(-5)"><rect x="15"'
    ' y="55" width="80" height="30" style="fill:#ff00ff;fill-opacity:1;stroke:none"/></g>'
    f'<g id="layer2" style="display:none">{HIDDEN}</g><g id="guides">{HIDDEN}</g>',
    "Illustrator": "<style>.st0{fill:#FF00FF;}.st1{display:none;}</style>"
    f'<g class="st1">{HIDDEN}</g><rect class="st0" x="10" y="55" width="80" height="30"/>',
    "layers called guides": f'{BLOCK}<g id="Guides_1_">{HIDDEN}</g><g id="layer9" i:label="Guides"'
    f' xmlns:i="http://www.inkscape.org/namespaces/inkscape">{HIDDEN}</g>',
    "with a filter": '<filter id="f"><feGaussianBlur stdDeviation="0.1"/></filter>'
    '<rect x="10" y="55" width="80" height="30" fill="magenta" filter="url(#f)"/>',
}


def svg(inner, box="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{inner}</svg>'


def tile(built, kind, colour="red"):
    found = zip(built.tiles, fronts(built), strict=True)
    return next(image for at, image in found if (at["kind"], at["colour"]) == (kind, colour))


def share(image, colour):
    return coloured(image, colour, 20).mean()


def codes(path):
    return [problem.code for problem in lokogen.check(path)]


@pytest.mark.parametrize("inner", AS_SAVED.values(), ids=AS_SAVED)
def test_magenta_is_the_trains_ink_and_guides_do_not_print(deck, inner):
    deck(svg(inner), "mine/engine.svg")
    deck("locomotive: engine.svg\nwindow: none", "mine/theme.yaml")
    built = lokogen.build(deck(TWO + "theme: mine/"))
    engine = tile(built, "locomotive")
    assert built.problems == ()
    assert 0.2 < share(engine, RED) < 0.3
    assert share(engine, (0, 0, 0)) < 0.01
    assert share(tile(built, "locomotive", "blue"), RED) == 0


@pytest.mark.parametrize("ink", ["full", "low", "grey", "outline"])
@pytest.mark.parametrize("keys", ["theme: {wagon: a.png}", "wagons: [{art: a.png}, pig]"])
def test_trains_differ_whatever_the_art(deck, ink, keys):
    Image.effect_mandelbrot((600, 600), (-2, -1.5, 1, 1.5), 30).convert("RGB").save("a.png")
    text = TWO + keys if keys.startswith("theme") else "colours: [red, blue]\n" + keys
    built = lokogen.build(deck(text), ink=ink)
    red, blue = tile(built, "wagon"), tile(built, "wagon", "blue")
    assert (np.abs(red - blue).max(axis=2) > 60).mean() > (0.002 if ink == "outline" else 0.02)


@pytest.mark.parametrize(
    ("key", "file", "code"),
    [
        ("scenery", svg('<rect width="100" height="100" fill="#112"/>'), "part-hides-loads"),
        ("wagon", svg(GROUND), "part-hides-loads"),
        ("scenery", svg(GROUND, "0 0 100 50"), "part-not-square"),
        ("cover", None, "picture-file-missing"),
    ],
)
def test_a_poor_part_is_named_where_the_theme_names_it(deck, key, file, code):
    if file:
        deck(file, "mine/a.svg")
    deck(f"from: night\n{key}: a.svg", "mine/theme.yaml")
    (problem,) = lokogen.check(deck(TWO + "theme: mine/"))
    assert (problem.code, problem.place.line) == (code, 2)
    assert Path(problem.place.file) == Path("mine/theme.yaml")


def test_a_blurry_photo_is_told_of_once(deck):
    Image.new("RGB", (90, 90), TEAL).save("a.png")
    assert codes(deck(TWO + "theme: {scenery: a.png}")) == ["picture-blurry"]


def test_a_slip_in_a_theme_is_shown_with_its_file_and_line(deck, run):
    deck("from: night\nscenry: a.svg", "mine/theme.yaml")
    said = run("check", deck(TWO + "theme: mine/"), status=1).stderr
    assert "theme.yaml:2:1: error" in said
    assert "`scenery`" in said
    assert codes(deck(TWO + "theme: lost/")) == ["theme-missing"]


@pytest.mark.parametrize("name", shipped_themes())
def test_a_copy_of_a_shipped_theme_prints_as_it_does(deck, run, name):
    run("theme", "mine", "--from", name)
    own, ours = (
        lokogen.build(deck(f"{TWO}theme: {theme}"), out)
        for theme, out in (("mine/", "a"), (name, "b"))
    )
    assert own.problems == ()
    for one, other in zip(*(pixels(b.files["tiles"], 3) for b in (own, ours)), strict=True):
        assert difference(one, other) < 0.01


def test_the_starter_parts_work_and_nothing_is_overwritten(deck, run):
    run("theme", "mine")
    file = Path("mine/theme.yaml")
    text = file.read_text(encoding="utf-8")
    for key in ("locomotive", "wagon", "bonus_ground"):
        assert f"# {key}:" in text
        text = text.replace(f"# {key}:", f"{key}:")
    deck(text, file)
    run("new", "games/a.yaml", "--theme", "mine")
    assert lokogen.load("games/a.yaml").theme == "../mine/"
    assert codes("games/a.yaml") == []
    run("theme", "mine", "--from", "night", status=1)
    assert file.read_text(encoding="utf-8") == text


@pytest.fixture
def themed(deck):
    photo = Image.new("RGB", (1800, 900), TEAL)
    photo.paste((255, 0, 0), (0, 0, 200, 900))  # which no tile shows
    Path("home/mine").mkdir(parents=True)
    photo.save("home/mine/secret garden.jpg", comment="Secret Street")
    deck(svg(BLOCK + '<text id="guides">Secret</text>'), "home/mine/cart.svg")
    deck(svg('<circle cx="50" cy="50" r="30" fill="#e80"/>'), "home/ball.svg")
    deck(
        "from: night\nscenery: secret garden.jpg\nwagon: cart.svg\nbonus: [../ball.svg, bat]\n"
        "driver: ../ball.svg\nback: {colour: '#402060', picture: ../ball.svg}",
        "home/mine/theme.yaml",
    )
    return deck("theme: mine/\nwagons: [cow, {art: ball.svg}]", "home/deck.yaml")


@pytest.mark.parametrize("is_zipped", [True, False])
def test_a_theme_goes_along_with_its_game(themed, run, is_zipped):
    run("export", "deck", themed, "-o", "sent")
    run("new", "friend/a.yaml", "--from", "sent/deck.zip" if is_zipped else themed)
    first, second = lokogen.build(themed, "one"), lokogen.build("friend/a.yaml", "two")
    assert share(tile(second, "locomotive"), TEAL) > 0.2
    for one, other in zip(fronts(first), fronts(second), strict=True):
        assert difference(one, other) < 1
    backs = (cut_out(pixels(b.files["tiles"]), b.tiles[0]["back"]) for b in (first, second))
    assert difference(*backs) < 1


def test_a_zip_has_only_what_the_theme_shows(themed, run):
    run("export", "deck", themed, "-o", "sent")
    with zipfile.ZipFile("sent/deck.zip") as zipped:
        for name in zipped.namelist():
            assert b"ecret" not in name.encode() + zipped.read(name)
            if name.endswith((".jpg", ".png")):
                assert share(np.asarray(Image.open(zipped.open(name))), (255, 0, 0)) == 0


@pytest.mark.parametrize(
    "line",
    [
        "theme: ../mine/",
        "theme: {scenery: ../a.svg}",
        "theme: {bonus: [cat, ~/a.svg]}",
        "theme: {back: {motif: ../a.svg}}",
        "back: {art: ../a.svg}",
        "bonus: [cat, {art: ../a.svg}]",
    ],
)
def test_a_zips_theme_names_nothing_outside(run, line):
    with zipfile.ZipFile("a.zip", "w") as zipped:
        zipped.writestr("deck.yaml", TWO + line)
    (problem,) = run("new", "a.yaml", "--from", "a.zip", "--json", status=1)["problems"]
    assert problem["code"] == "parcel-unreadable"
    assert not Path("a.yaml").exists()


def test_a_coloured_page_becomes_the_train_though_askew_and_dim(deck, run):
    run("export", "colouring", deck(TWO), "-o", "out")
    page = pixels("out/colouring.pdf", 6)[0].copy()
    height, width = page.shape[:2]
    for across, crayon in ((0.22, (40, 200, 60)), (0.73, (250, 150, 20))):
        cv2.circle(page, (int(width * across), int(height * 0.58)), height // 14, crayon, -1)
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    askew = np.float32([(1800, 1400), (150, 1300), (260, 120), (1900, 200)])  # and upside down
    matrix = cv2.getPerspectiveTransform(corners, askew)
    photo = cv2.warpPerspective(page, matrix, (2000, 1500), borderValue=(120, 80, 50))
    Image.fromarray((photo * (0.8, 0.75, 0.6)).astype(np.uint8)).save("photo.jpg")
    built = lokogen.build(deck(TWO + "theme: {coloured: photo.jpg}"))
    assert coloured(tile(built, "locomotive"), (43, 215, 64), 30).mean() > 0.02
    assert coloured(tile(built, "wagon"), (255, 161, 21), 30).mean() > 0.005
    Image.new("RGB", (900, 900), TEAL).save("photo.jpg")
    assert codes("deck.yaml") == ["no-colouring-sheet"]


def test_the_packed_themes_are_current():
    wanted = runpy.run_path(ROOT / "packer/pack_themes.py")["pack"]()
    Path("now.zip").write_bytes(wanted)
    with zipfile.ZipFile(PACK) as packed, zipfile.ZipFile("now.zip") as now:
        assert packed.namelist() == now.namelist(), "run packer/pack_themes.py"


def test_an_engine_of_pixels_gets_an_outline_and_none_of_our_hats(deck):
    deck(svg(AS_SAVED["with a filter"]), "engine.svg")
    deck(svg(HIDDEN), "hat.svg")
    path = deck(TWO + "theme: {locomotive: engine.svg, trimmings: hat.svg, window: none}")
    assert share(tile(lokogen.build(path), "locomotive"), (0, 0, 0)) < 0.01
    engine = tile(lokogen.build(path, "lines", ink="outline"), "locomotive")
    side = len(engine)
    assert (
        engine[side // 2 : side * 6 // 10, side // 3 : side * 2 // 3].min(axis=(0, 2)) < 200
    ).all()


def test_the_wall_has_the_users_scenery_and_a_reprint_says_what_it_cannot_match(deck, run):
    deck(svg(GROUND), "a.svg")
    run("export", "wall", path := deck(TWO + "theme: {from: castle, scenery: a.svg}"), "-o", "w")
    assert share(pixels("w/wall.pdf", 1)[1], TEAL) > 0.2
    run("build", path)
    assert "your theme as it is now" in run("build", path, "--only", "red:1").stdout
