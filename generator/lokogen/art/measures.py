"""The measures and inks that tiles share. A tile is 100 units square, with y running down."""

from lokogen.drawing.box import Box

TILE = Box(0, 0, 100, 100)
PANEL = Box(5, 5, 90, 90)  # outside it there is only paper, rail and coupling
PANEL_RADIUS = 7
PLAIN_RIM_MM = 2.0

RAIL_TOP = 90.0
COUPLING_HEIGHT = 76.5

BODY = Box(9, 57.5, 82, 21)
LOAD = Box(10, 8.5, 80, 50)  # its foot is just behind the wagon's side
WINDOW = Box(15, 12.5, 70, 43.5)
CAB_WINDOW = Box(59, 30, 28, 26)
WHEEL_RADIUS = 7.4
WHEEL_XS = (31, 72)

IRON = "#2f3350"
BRASS = "#f5b83d"
DARK_BRASS = "#d8922a"
WOOD = "#c08a55"
DARK_WOOD = "#96643c"
GLASS = "#e9f6fd"
