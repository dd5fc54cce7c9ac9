"""Where a head lands on the printed tile. Four cyan dots mark its hair, its sides and its chin."""

import subprocess
import sys
from functools import lru_cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

import lokogen
from printouts import PER_MM, build_sheets, difference, pixels
from sighting import MARKERS, area_of, coloured, fronts, patches

PORTRAIT = Image.open(Path(__file__).parents[2] / "samples/astronaut.jpg")
DOTS = ((108, 16), (32, 90), (178, 90), (104, 182))
FACE = 110 / 166  # of the distance from the top dot to the bottom one
WALL = (150, 140, 110)


@lru_cache(maxsize=2)
def wall(size):
    noise = np.random.default_rng(1).integers(-40, 40, (12, 12, 3)) + WALL
    return Image.fromarray(noise.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)


def photo(size, *people, name="a.jpg"):
    """Each person is the middle of their portrait and its height, in shares of the photo."""
    image, marked = wall(size).copy(), PORTRAIT.copy()
    for x, y in DOTS:
        ImageDraw.Draw(marked).circle((x, y), 5, fill=MARKERS["cyan"])
    for x, y, height in people:
        tall = round(height * size[1])
        person = marked.resize((tall * marked.width // marked.height, tall))
        image.paste(person, (round(x * size[0] - person.width / 2), round(y * size[1] - tall / 2)))
    image.save(name, quality=90)
    return image


@pytest.fixture
def tiles(deck):
    def build(more="", **settings):
        tile = f"{{picture: a.jpg, {more}}}"
        text = f"colours: [red, green]\nlocomotives: [a.jpg]\nwagons: [{tile}, cow]\n"
        built = build_sheets(deck(f"{text}bonus: [{tile}, bell]"), backs="none", **settings)
        assert built.problems == ()
        found = fronts(built)
        return {"cab": found[0], "wagon": found[2], "bonus": found[6]}

    return build


def dots(tile):
    return patches(coloured(tile, MARKERS["cyan"], 70), least=2)


def face_mm(tile):
    return area_of(sum(dots(tile))).height / PER_MM * FACE


@pytest.mark.parametrize(
    ("size", "person"),
    [
        ((1500, 2000), (0.5, 0.14, 0.26)),
        ((1500, 2000), (0.4, 0.8, 0.3)),
        ((2000, 1500), (0.88, 0.3, 0.35)),
        ((3000, 2000), (0.3, 0.6, 0.16)),
        ((900, 1150), (0.5, 0.5, 1)),
    ],
    ids=["high up", "low down", "at the side", "distant", "close"],
)
@pytest.mark.parametrize("caption", ["", "caption: Eileen"])
def test_one_person_is_whole_and_large(tiles, size, person, caption):
    photo(size, person)
    for name, tile in tiles(caption).items():
        assert len(dots(tile)) == 4, name
        assert face_mm(tile) >= (7.5 if name == "cab" else 9), name


@pytest.mark.parametrize("height", [0.12, 0.14, 0.18])
@pytest.mark.parametrize("seed", range(4))
def test_a_distant_person_is_found_wherever_they_stand(tiles, height, seed):
    photo((4000, 2667), (*np.random.default_rng(seed).uniform(0.2, 0.8, 2), height))
    wagon = tiles()["wagon"]
    assert (len(dots(wagon)), face_mm(wagon) > 9) == (4, True)


def test_a_group_stays_together_even_if_the_window_has_another_shape(tiles):
    photo((1500, 2000), (0.3, 0.17, 0.3), (0.75, 0.45, 0.27), (0.47, 0.8, 0.3))
    assert len(dots(tiles()["wagon"])) == 12
    assert len(dots(tiles("fit: crop")["wagon"])) < 12


@pytest.mark.parametrize(
    ("size", "person"),
    [
        ((1500, 2000), (0.5, 0.5, 0.4)),
        ((1200, 1500), (0.5, 0.5, 1)),
        ((2000, 1500), (0.5, 0.6, 0.8)),
    ],
)
def test_a_head_stays_whole_when_a_caption_is_added_later(run, size, person):
    Path("p").mkdir()
    photo(size, person, name="p/IMG_0001.jpg")
    run("new", "new.yaml", "--photos", "p")
    text = Path("new.yaml").read_text()
    Path("new.yaml").write_text(text.replace("0001.jpg\n", "0001.jpg\n    caption: Eileen\n"))
    assert lokogen.load("new.yaml").wagons[0].caption == "Eileen"
    assert len(dots(fronts(build_sheets("new.yaml", only=["red:1"]))[0])) == 4


@pytest.mark.parametrize("zoom", [1, 1.1, 2])
def test_a_caption_never_takes_the_top_of_a_framing_made_by_hand(tiles, zoom):
    image = photo((1500, 2000))
    top = 1000 - 1500 / zoom * 62 / 79 / 2
    ImageDraw.Draw(image).circle((750, top + 25), 20, MARKERS["magenta"])
    image.save("a.jpg")
    for caption in ("", "caption: Ola"):
        wagon = tiles(f"focus: [50, 50], zoom: {zoom}, {caption}")["wagon"]
        ball = area_of(coloured(wagon, MARKERS["magenta"], 70))
        assert ball.height == pytest.approx(ball.width, abs=1)


@pytest.mark.parametrize("more", ["", "caption: Twins", "label: Sunday"])
@pytest.mark.parametrize(
    "people",
    [
        [(0.2, 0.7, 0.6), (0.8, 0.7, 0.6)],
        [(0.14, 0.82, 0.5), (0.7, 0.3, 0.5)],
        [(0.3, 0.3, 0.5), (0.86, 0.82, 0.5)],
    ],
    ids=["side by side", "under the number", "under the symbol"],
)
def test_neither_number_nor_symbol_covers_a_face(deck, people, more):
    photo((2000, 1500), *people)
    path = deck(f"wagons: [{{picture: a.jpg, {more}}}, cow]")
    assert len(dots(fronts(build_sheets(path, only=["red:1"]))[0])) == 8


def test_the_digger_beside_a_man_stays_in_the_picture(tiles):
    image = photo((3000, 2000), (0.2, 0.5, 0.2))
    pen = ImageDraw.Draw(image)
    pen.rectangle((1200, 600, 2400, 1500), "gold", "black", 30)
    for x in (1400, 2200):
        pen.circle((x, 1400), 200, "black")
        pen.circle((x, 1400), 90, MARKERS["magenta"])
    image.save("a.jpg")
    assert len(patches(coloured(tiles()["wagon"], MARKERS["magenta"], 70))) == 2


def test_a_blurred_ground_does_not_pull_the_frame_off_the_face(tiles):
    image = photo((3000, 2000), (0.2, 0.5, 0.2))
    alone = face_mm(tiles()["wagon"])
    ImageDraw.Draw(image).rectangle((1500, 600, 2500, 1500), "gold", "black", 30)
    ground = (1200, 0, 3000, 2000)
    image.paste(image.crop(ground).filter(ImageFilter.GaussianBlur(30)), ground)
    image.save("a.jpg")
    assert face_mm(tiles()["wagon"]) == pytest.approx(alone, rel=0.1)


def test_someone_far_behind_does_not_pull_the_frame(tiles):
    photo((2400, 1800), (0.25, 0.5, 0.4), (0.93, 0.12, 0.11))
    wagon = tiles()["wagon"]
    assert (len(dots(wagon)), face_mm(wagon) > 9) == (4, True)


def test_it_zooms_no_further_than_the_pixels_allow(tiles):
    photo((640, 480), (0.5, 0.5, 0.2))
    assert 4 < face_mm(tiles()["wagon"]) < 9  # and there is no warning of blur


def test_a_photo_on_its_side_is_stood_up_unless_the_deck_says_otherwise(tiles):
    upright = photo((1500, 2000), (0.5, 0.3, 0.4))
    expected = tiles()["wagon"]
    upright.rotate(90, expand=True).save("a.jpg", quality=90)
    assert difference(tiles()["wagon"], expected) < 4
    assert difference(tiles("turn: 0")["wagon"], expected) > 10


def test_focus_and_zoom_overrule_the_faces(tiles):
    photo((2000, 1500), (0.5, 0.4, 0.3))
    once, twice = (face_mm(tiles(f"focus: [50, 40], {z}")["wagon"]) for z in ("", "zoom: 2"))
    assert twice == pytest.approx(2 * once, rel=0.06)
    assert face_mm(tiles("zoom: 2")["wagon"]) == pytest.approx(twice, rel=0.03)
    assert dots(tiles("focus: [0, 100], zoom: 4")["wagon"]) == []


@pytest.mark.parametrize("middle", [0.18, 0.5, 0.8])
def test_a_subject_with_no_face_is_kept(tiles, middle):
    image = photo((1200, 2400))
    ImageDraw.Draw(image).circle((600, 2400 * middle), 300, fill=MARKERS["magenta"])
    image.save("a.jpg")
    ball = area_of(coloured(tiles()["wagon"], MARKERS["magenta"], 60))
    assert ball.height == pytest.approx(ball.width, rel=0.03)


@pytest.mark.parametrize(("caption", "least"), [("caption: Ola", 0.40), ("", 0.43)])
def test_the_photo_has_much_of_the_tile(tiles, caption, least):
    Image.new("RGB", (900, 900), MARKERS["magenta"]).save("a.jpg")
    assert coloured(tiles(caption)["wagon"], MARKERS["magenta"]).mean() > least


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "lokogen", *arguments]
    lines = subprocess.run(command, capture_output=True, check=True).stderr.decode().splitlines()
    return {line.rpartition("|")[2].strip() for line in lines} & {"numpy", "cv2"}


def test_new_writes_the_framing_down_and_then_no_detector_is_needed(run, deck):
    Path("p").mkdir()
    photo((1500, 2000), (0.4, 0.2, 0.3), name="p/Eileen.jpg")
    photo((1500, 2000), name="p/Wall.jpg")
    run("new", "new.yaml", "--photos", "p")
    assert "zoom: " in Path("new.yaml").read_text()
    deck("title: New\nwagons: [{picture: p/Eileen.jpg, caption: Eileen},"
         " {picture: p/Wall.jpg, caption: Wall}]")  # fmt: skip
    assert imported_by("build", "new.yaml") == imported_by("build", "farm") == set()
    assert imported_by("build", "deck.yaml") == {"numpy", "cv2"}
    written, chosen = (pixels(f"output/{name}/tiles.pdf")[0] for name in ("new", "deck"))
    assert difference(written, chosen) < 0.3


def test_the_cover_and_the_lid_show_the_people(deck):
    for n in range(5):
        photo((1500, 2000), (0.3 + n / 10, 0.3, 0.4), name=f"{n}.jpg")
    built = lokogen.build(deck("wagons: [0.jpg, 1.jpg, 2.jpg, 3.jpg, 4.jpg]"), box=True)
    for page in (pixels(built.files["rules"])[0], pixels(built.files["box"])[-1]):
        assert len(dots(page)) >= 5 * 4


@pytest.mark.parametrize("typed", ["zoom: 9", "zoom: big", "turn: 45", "fit: cut"])
def test_a_framing_that_cannot_be_is_an_error(deck, typed):
    (problem,) = lokogen.check(deck(f"wagons: [cow, {{picture: pig, {typed}}}]"))
    assert problem.code == "bad-value"
