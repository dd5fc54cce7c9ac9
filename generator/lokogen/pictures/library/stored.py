"""A picture as JSON, and back. A folder's record holds such JSON, so it must stay readable."""

import json
from base64 import b64decode, b64encode
from typing import Any

from lokogen.graphics.figure import Figure, Gradient, Mask, Opacity, Raster, Step
from lokogen.graphics.picture import Cargo, Picture


def to_json(picture: Picture) -> bytes:
    size = picture.width, picture.height
    plain = [picture.cargo, _plain(picture.figure)]
    plain += size if size != picture.figure.bounds[2:] else ()
    return json.dumps(plain, separators=(",", ":")).encode()


def from_json(data: bytes) -> Picture:
    cargo, (_, *parts), *size = json.loads(data)
    figure = _figure(*parts)
    width, height = size or figure.bounds[2:]
    return Picture(figure, width, height, Cargo(cargo))


def _plain(step: Step) -> object:
    match step:
        case str():
            return step
        case Gradient():
            return "gradient", step.coords, step.stops
        case Opacity():
            return "opacity", step.fill, step.stroke
        case Mask():
            return "mask", _plain(step.figure)
        case Raster():
            data = (b64encode(each).decode() for each in (step.data, step.alpha or b""))
            return "raster", step.width, step.height, step.encoding, *data
        case Figure():
            return "figure", step.bounds, step.group, [_plain(inner) for inner in step.steps]
    raise TypeError(f"a picture holds no {type(step).__name__}")


def _figure(bounds: Any, group: bool, steps: list[Any]) -> Figure:
    return Figure(tuple(map(_step, steps)), tuple(bounds), group=group)


def _step(plain: Any) -> Step:
    match plain:
        case str():
            return plain
        case "gradient", coords, stops:
            return Gradient(tuple(coords), tuple(map(tuple, stops)))
        case "opacity", fill, stroke:
            return Opacity(fill, stroke)
        case "raster", width, height, encoding, data, alpha:
            return Raster(width, height, encoding, b64decode(data), b64decode(alpha) or None)
        case "mask", figure:
            return Mask(_figure(*figure[1:]))
    return _figure(*plain[1:])
