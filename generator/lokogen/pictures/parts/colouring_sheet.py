"""The engine and wagon that a child colours in, and getting them back from a photo of the page.

A page may be photographed long after it was printed, so these shapes and marks must not move.
Everything is in a tile's units, with the engine's tile at the origin and the wagon's beside it.
"""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from lokogen.deck.inks import DARK, WHITE
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.graphics.shapes import circle, path, rect
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.parts.from_pixels import picture_of
from lokogen.pictures.parts.part import Part
from lokogen.pictures.preview import preview

FIELD = Box(-8, -6, 216, 116)  # holds the marks too
_MARK = 12
_MARKS = [(x, y) for y in (FIELD.y, FIELD.bottom - _MARK) for x in (FIELD.x, FIELD.right - _MARK)]
_LINE = 0.7
_PHOTO_PIXELS = 2400
_WHITE_FROM = 0.93  # of the paper's own lightness


def _wheel(x: float, radius: float) -> list[str]:
    return [circle(x, 90 - radius, radius), circle(x, 90 - radius, radius * 0.4)]


# Each shape hides those before it.
_SHAPES = {
    "locomotive": [
        path("M20 46 V36 L15 24 H37 L32 36 V46 Z"),
        path("M39 46 V42 C39 34 51 34 51 42 V46 Z"),
        path("M58 44 H22 C6 44 6 76 22 76 H58 Z"),
        rect(54, 24, 38, 52),
        rect(50, 17, 45, 8, 3),
        rect(59, 30, 28, 26, 4.5),
        path("M15 75 H93 V81 H22 V88 H6 Z"),
        *_wheel(31, 8),
        *_wheel(49, 8),
        *_wheel(75, 14),
    ],
    "wagon": [
        path("M7 53 H93 L90 82 H10 Z"),
        rect(5, 49, 90, 6, 3),
        *_wheel(30, 8),
        *_wheel(72, 8),
    ],
}


def draw_sheet(pen: Pen) -> None:
    for index, shapes in enumerate(_SHAPES.values()):
        with pen.moved(100 * index, 0):
            for shape in shapes:
                pen.fill(shape, WHITE)
                pen.stroke(shape, DARK, _LINE)
    cell = _MARK / 6
    for number, (x, y) in enumerate(_MARKS):
        rows, columns = np.nonzero(cv2.aruco.generateImageMarker(_codes(), number, 6) == 0)
        squares = zip(columns.tolist(), rows.tolist(), strict=True)
        pen.fill(
            "".join(rect(x + c * cell, y + r * cell, cell, cell) for c, r in squares), "#000000"
        )


def coloured_parts(photo: Path, pixels: int) -> dict[str, Part]:
    """Gives the `locomotive` and the `wagon`. Raises `DeckError` if the marks do not show."""
    image = np.asarray(preview(photo, _PHOTO_PIXELS).convert("RGB"))
    corners, ids, _ = cv2.aruco.ArucoDetector(_codes()).detectMarkers(image)
    found = dict(zip([] if ids is None else ids.ravel().tolist(), corners, strict=True))
    seen = [number for number in range(len(_MARKS)) if number in found]
    if len(seen) < len(_MARKS) - 1:
        raise DeckError(Problem.of("no-colouring-sheet", name=""))
    square = np.array([(0, 0), (_MARK, 0), (_MARK, _MARK), (0, _MARK)])
    on_page = np.concatenate([square + _MARKS[number] for number in seen])
    in_photo = np.concatenate([found[number][0] for number in seen])
    sharpness = 100 * float(np.linalg.norm(in_photo[1] - in_photo[0])) / _MARK
    side = max(pixels, round(sharpness))
    matrix, _ = cv2.findHomography(in_photo, on_page * side / 100)
    flat = cv2.warpPerspective(image, matrix, (2 * side, side), borderMode=cv2.BORDER_REPLICATE)
    inside = _inside(pixels)
    flat = _whitened(cv2.resize(flat, inside.shape[::-1], interpolation=cv2.INTER_AREA), inside)
    tiles = np.hsplit(np.dstack([flat, inside]), 2)
    parts = (Part(picture_of(Image.fromarray(tile)), pixels=round(sharpness)) for tile in tiles)
    return dict(zip(_SHAPES, parts, strict=True))


def _codes() -> cv2.aruco.Dictionary:
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)


def _inside(pixels: int) -> np.ndarray:
    """Gives an image of both tiles that is white where the train is."""
    pen = Pen()
    for index, shapes in enumerate(_SHAPES.values()):
        with pen.moved(100 * index, 0):
            for shape in shapes:
                pen.fill(shape, "#000000")
                pen.stroke(shape, "#000000", 2 * _LINE)
    (image,) = page_images(pdf_bytes([Page.of(pen, 200, 100)]), pixels / 100 * 25.4)
    return np.asarray(ImageOps.invert(image.convert("L").resize((2 * pixels, pixels))))


def _whitened(image: np.ndarray, inside: np.ndarray) -> np.ndarray:
    """The paper round the train shows the light that fell on it, scribbles aside."""
    x, y = np.meshgrid(np.linspace(-1, 1, image.shape[1]), np.linspace(-1, 1, image.shape[0]))
    terms = np.dstack([np.ones_like(x), x, y, x * y, x * x, y * y])
    is_paper = inside[::8, ::8] == 0
    spots, colours = terms[::8, ::8][is_paper], image[::8, ::8][is_paper].astype(float)
    for _ in range(3):
        light = np.linalg.lstsq(spots, colours, rcond=None)[0]
        darkness = (spots @ light - colours).max(axis=1)
        is_clean = darkness <= np.percentile(darkness, 75)
        spots, colours = spots[is_clean], colours[is_clean]
    paper = (terms @ light).clip(20) * _WHITE_FROM
    return np.asarray((image / paper * 255).clip(0, 255), np.uint8)
