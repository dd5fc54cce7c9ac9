"""The outline of a vehicle that is made of pixels, so that line art has a line to draw."""

from functools import lru_cache

import cv2
import numpy as np

from lokogen.graphics.shapes import polygon
from lokogen.pictures.parts.part import Part
from lokogen.pictures.parts.rendering import image_of

_PIXELS = 800
_SPECK = 150  # pixels of area


@lru_cache(maxsize=8)
def silhouette(part: Part) -> str:
    """Gives a shape in the units of the part's picture."""
    picture, image = part.picture, image_of(part, _PIXELS)
    solid = (np.asarray(image.getchannel("A")) > 200).astype(np.uint8)
    found, _ = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    lines = (cv2.approxPolyDP(each, 1, True) for each in found if cv2.contourArea(each) > _SPECK)
    return "".join(polygon((each[:, 0] * picture.width / _PIXELS).tolist()) for each in lines)
