"""A figure alone on a plain ground may be a painting or a thing. Either way, it is never cut."""

import numpy as np
import pytest
from PIL import ImageDraw

from printouts import build_sheets
from sighting import area_of, coloured, fronts
from sketches import through_a_phone, white_scene

TEAL = (0, 190, 200)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "box",
    [(170, 14, 290, 346), (30, 8, 170, 200), (20, 200, 460, 330)],
    ids=["tall", "high", "wide"],
)
def test_a_figure_on_a_plain_ground_is_shown_whole(deck, box, turn):
    wall = white_scene("wall").resize((1440, 1080))
    ImageDraw.Draw(wall).ellipse([3 * n for n in box], TEAL)
    through_a_phone(np.random.default_rng(0), np.asarray(wall)).save("a.jpg")
    path = deck(f"colours: [red, green]\nwagons: [{{picture: a.jpg, turn: {turn}}}, cow]")
    figure = coloured(fronts(build_sheets(path, backs="none"))[2], TEAL, 50)
    shown, shape = area_of(figure), (box[2] - box[0]) / (box[3] - box[1])
    assert shown.width / shown.height == pytest.approx(1 / shape if turn % 180 else shape, rel=0.03)
    assert max(shown.width, shown.height) > 140
