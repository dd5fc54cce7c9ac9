"""A drawing on a white sheet that fills the window, clear of the number and the symbol."""

from PIL import Image, ImageChops, ImageDraw

from lokogen.graphics.box import Box
from lokogen.graphics.picture import Room

_PER_MM = 5
_INK = 205  # ruling is paler
_CORNER = 0.3  # millimetres, for the window's round corners


def mounted(drawing: Image.Image, room: Room) -> Image.Image:
    """The drawing keeps its pixels, and gets as many white ones round it as are needed."""
    spot = _spot_for(drawing, room)
    scale = drawing.width / spot.width
    sheet = Image.new(
        "RGB", (round(room.window[0] * scale), round(room.window[1] * scale)), "white"
    )
    sheet.paste(drawing, (round(spot.x * scale), round(spot.y * scale)))
    return sheet


def _spot_for(drawing: Image.Image, room: Room) -> Box:
    """Finds the largest spot that leaves no ink under a cover, in mm from the window's corner."""
    window = Box(0, 0, *room.window).grown(-_CORNER)
    covers = Image.new("L", (round(room.window[0] * _PER_MM), round(room.window[1] * _PER_MM)))
    for cover in (each.scaled(_PER_MM, _PER_MM) for each in room.covered):
        corners = cover.x, cover.y, cover.right, cover.bottom
        ImageDraw.Draw(covers).rounded_rectangle(corners, cover.height / 2, 255)
    red, green, blue = drawing.split()
    ink = ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda n: 255 * (n < _INK))
    ink.thumbnail(covers.size, Image.Resampling.BOX)
    for percent in range(100, 49, -3):
        spot = window.hanging(percent / 100).holding(*drawing.size)
        for x in (spot.x, (spot.x + window.right - spot.width) / 2):
            for y in (window.centre_y - spot.height / 2, window.y):
                spot = Box(x, y, spot.width, spot.height)
                if _is_clear(ink, spot.scaled(_PER_MM, _PER_MM), covers):
                    return spot
    return spot


def _is_clear(ink: Image.Image, spot: Box, covers: Image.Image) -> bool:
    over = covers.transform(
        ink.size, Image.Transform.EXTENT, (spot.x, spot.y, spot.right, spot.bottom)
    )
    return sum(ImageChops.darker(ink, over).histogram()[64:]) < 4
