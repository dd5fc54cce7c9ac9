"""The measures and inks that tiles share. A tile is 100 units square, with y running down."""

from lokogen.graphics.box import Box

TILE = Box(0, 0, 100, 100)
PANEL = Box(5, 5, 90, 90)  # outside it there is only paper, rail and coupling
PANEL_RADIUS = 7
PLAIN_RIM_MM = 2.0

RAIL_TOP = 90.0
COUPLING_HEIGHT = 76.5

BODY = Box(9, 57.5, 82, 21)
DEEP_SIDE = Box(8.2, 60.3, 83.6, 23.9)  # of a wagon with two lines of words
LOAD = Box(10, 8.5, 80, 50)  # its foot is just behind the wagon's side
CAB_WINDOW = Box(59, 30, 28, 26)
CAB_PHOTO = Box(57.8, 29, 30.6, 31.6)
CARRIAGE_ROUNDEL = Box(6, 54.4, 24, 24)
CARRIAGE_PLATE = Box(13, 60.6, 74, 17.6)
CARRIAGE_BADGE = Box(76.4, 60.6, 17, 17)
SYMBOL_CORNER = Box(5.6, 5.6, 16, 16)  # on an engine or a tile that is not ours
WHEEL_RADIUS = 7.4
WHEEL_XS = (35, 73)

IRON = "#2f3350"
BRASS = "#f5b83d"
DARK_BRASS = "#d8922a"
WOOD = "#c08a55"
DARK_WOOD = "#96643c"
GLASS = "#e9f6fd"


def shrink_at(tile_size: float) -> float:
    """Small tiles have their art drawn smaller still, to keep the plain rim."""
    return min(1, (100 - 200 * PLAIN_RIM_MM / tile_size) / PANEL.width)


def unit_mm_at(tile_size: float) -> float:
    return tile_size / 100 * shrink_at(tile_size)


def window_for(captioned: bool) -> Box:
    return Box(10.5, 9.4, 79, 54.6 if captioned else 62)


def bonus_window(captioned: bool) -> Box:
    return Box(14, 19, 72, 52 if captioned else 66)
