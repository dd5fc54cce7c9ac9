"""What runs round the outside of a figure: a line that was drawn, or only the edge of a thing."""

import cv2
import numpy as np

from . import rasters
from .ink import Ink
from .rasters import Pixels


class Outline:
    """The edge of all that is marked. Sizes are in pixels of a picture about 480 long."""

    def __init__(self, rgb: Pixels, ink: Ink) -> None:
        self._ink = ink
        self._body = rasters.filled(rasters.worn(rasters.grown(ink.marks, 4), 4)) | ink.marks
        self._rim = self._body & ~rasters.worn(self._body, 1)
        light = rasters.blurred(rgb / np.maximum(ink.white, 1).astype(np.float32), 0.7)
        # In any channel, since red round brown is as much a line as black round yellow.
        self._lines = rasters.strongest(
            cv2.morphologyEx(light, cv2.MORPH_BLACKHAT, rasters.square(7))
        )

    def lined_share(self, contrast: float) -> float:
        """How much of it is a line that takes this much more light than what lies on both sides."""
        return float(rasters.grown(self._lines > contrast, 4)[self._rim].mean())

    def is_even(self) -> bool:
        """A pen keeps its tone along a stroke, whereas a thing's edge goes from lit to shaded."""
        tone = cv2.dilate(self._ink.depth, rasters.square(3))
        here, around = (self._along_rim(tone, reach) for reach in (2, 10))
        return bool(np.mean(np.abs(here - around) / np.maximum(around, 0.02)) < 0.1)

    def is_broad(self) -> bool:
        """Whether it goes round areas. Twigs have none, and leaves are lines right through."""
        core = rasters.worn(self._body, 6)
        return bool(core.sum() > 0.6 * self._body.sum() and (self._lines[core] > 0.2).mean() < 0.6)

    def is_machine_made(self) -> bool:
        """Whether it is a truer oval or oblong than a hand draws, like a clock or a frame."""
        edges, _ = cv2.findContours(
            self._body.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
        )
        edge = max(edges, key=len)
        hull = cv2.convexHull(edge)
        if len(hull) < 4 or len(edge) < 100 or cv2.contourArea(edge) < 0.8 * self._body.sum():
            return False
        (x, y), (width, height), turn = cv2.fitEllipse(edge)
        axes = round(width / 2), round(height / 2)
        oval = cv2.ellipse2Poly((round(x), round(y)), axes, round(turn), 0, 360, 5)
        return _strays(edge, np.array(oval)) < 2 or _strays(edge, cv2.approxPolyN(hull, 4)) < 1

    def _along_rim(self, plane: Pixels, reach: float) -> Pixels:
        """For each pixel of the rim, the average over the rim nearby."""
        weight = self._rim.astype(np.float32)
        total, count = (rasters.blurred(each, reach) for each in (plane * weight, weight))
        return np.asarray(total[self._rim] / count[self._rim])


def _strays(edge: Pixels, shape: Pixels) -> float:
    """How far most points of an edge are from running alongside a polygon."""
    corners = shape.reshape(-1, 2).astype(np.float32)
    points = edge[::4, 0].tolist()
    away = np.array([cv2.pointPolygonTest(corners, point, measureDist=True) for point in points])
    return float(np.percentile(np.abs(away - np.median(away)), 70))
