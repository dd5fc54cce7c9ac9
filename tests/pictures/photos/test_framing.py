import pytest
from PIL import Image, ImageDraw

from printouts import build_sheets
from sighting import MARKERS, area_of, coloured, fronts, markers_in, patches

MAGENTA = MARKERS["magenta"]


def wagons(deck, *entries):
    path = deck(f"wagons: [{', '.join(entries)}]")
    return fronts(build_sheets(path, only=[f"red:1-{len(entries)}"], paper="a5", backs="none"))


def test_focus_moves_across_a_wide_photo(deck):
    photo = Image.new("RGB", (3, 1))
    photo.putdata([MARKERS[name] for name in ("magenta", "cyan", "lime")])
    photo.resize((3600, 400), Image.Resampling.NEAREST).save("a.png")
    tiles = wagons(deck, *(f"{{picture: a.png, focus: [{x}, 50]}}" for x in (0, 50, 85)))
    assert [markers_in(tile) for tile in tiles] == [{"magenta"}, {"cyan"}, {"lime"}]


@pytest.mark.parametrize("size", [(600, 1500), (2000, 600)], ids=["tall", "wide"])
def test_a_ball_in_a_photo_stays_round(deck, size):
    photo = Image.linear_gradient("L").resize(size).convert("RGB")
    ImageDraw.Draw(photo).circle((size[0] / 2, size[1] / 2), 130, MAGENTA)
    photo.save("a.jpg")
    entries = ("focus: [50, 50]", "focus: [50, 50], count: 2", "fit: whole")
    tiles = wagons(deck, *(f"{{picture: a.jpg, {more}}}" for more in entries))
    balls = [area_of(patch) for tile in tiles for patch in patches(coloured(tile, MAGENTA, 60))]
    assert len(balls) == 4
    for ball in balls:
        assert ball.width == pytest.approx(ball.height, abs=2)


def test_a_cut_outs_clear_rim_takes_no_room(deck):
    ball = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(ball).ellipse((0, 0, 399, 399), MAGENTA)
    ball.save("tight.png")
    ball.crop((-500, -50, 500, 800)).save("roomy.png")
    tight, roomy = (area_of(coloured(t, MAGENTA)) for t in wagons(deck, "tight.png", "roomy.png"))
    assert roomy == pytest.approx(tight, abs=2)


def test_with_no_focus_a_tall_photo_keeps_a_part_above_its_middle(deck):
    photo = Image.new("RGB", (600, 1200), MARKERS["cyan"])
    photo.paste(MAGENTA, (0, 0, 600, 600))
    photo.save("a.png")
    (tile,) = wagons(deck, "a.png")
    assert coloured(tile, MAGENTA).sum() > 1.5 * coloured(tile, MARKERS["cyan"]).sum()
