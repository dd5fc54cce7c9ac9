"""A picture is saved anew for a zip, without metadata or more pixels than an output needs."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from lokogen.deck.model import Fit, View
from lokogen.graphics.figure import Bounds
from lokogen.pictures.photos.decoding import Decoded, Turnstiles, decoded
from lokogen.pictures.photos.faces import turned
from lokogen.pictures.photos.formats import opened
from lokogen.pictures.photos.framing import WHOLE, Framing, Size, in_pixels, turned_size
from lokogen.pictures.photos.mounting import mounted
from lokogen.pictures.photos.photo import frame_for, looked_at
from lokogen.pictures.photos.srgb import in_srgb
from lokogen.pictures.photos.transparency import is_cut_out, on_white
from lokogen.pictures.preview import preview
from lokogen.pictures.svg.loading import read_svg

Cutter = Callable[[Size, Framing], tuple[Bounds, View]]

_MOST_PIXELS = 6000  # along a photo
_DRAWING_PIXELS = 2400
_QUALITY = 90
_FLAT_COLOURS = 256


class Bare(NamedTuple):
    suffix: str
    data: bytes
    view: View | None = None  # None if the deck's own still fits


def bare_vectors(path: Path) -> Bare | None:
    """Returns None for a photo, and for an SVG with photos inside, which may have metadata."""
    with opened(path) as (file, kind):
        if kind != "SVG":
            return None
        bare = bare_svg(read_svg(file)[0])
    return None if b"data:image" in bare.data else bare


def bare_svg(root: Element) -> Bare:
    for parent in list(root.iter()):
        for note in [child for child in parent if child.tag in ("title", "desc", "metadata")]:
            note.text, note[:] = None, []
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return Bare(".svg", tostring(root))


def whole_picture(path: Path, framing: Framing, turnstiles: Turnstiles) -> Bare:
    with _decoded(path, framing, turnstiles) as photo:
        size = turned_size(photo.size, framing.view.turn)
        frame, _ = frame_for(photo.image, size, framing)
        needed = max(framing.dpi / frame.dpi(size[0]) * max(size), _DRAWING_PIXELS)
        return saved(_part_of(photo, WHOLE, needed / max(photo.image.size)), photo.from_camera)


def shown_picture(
    path: Path, framing: Framing, asked: View, cut: Cutter, turn: int | None, turnstiles: Turnstiles
) -> Bare:
    """`framing` has the view that was chosen for the one `asked`. The new deck keeps `turn`.

    A drawing goes as it is printed, without the table that it lay on.
    """
    part_for = (lambda size: cut(size, framing)[0]) if framing.view.is_plain_crop else None
    with _decoded(path, framing, turnstiles, part_for) as photo:
        if framing.view.is_drawing:
            photo, framing = looked_at(photo, framing._replace(view=asked))
        view, image = framing.view, turned(photo.image, framing.view.turn)
        stands = is_cut_out(image)
        is_sheet = view.fit is Fit.PAPER and not stands
        if is_sheet:
            image = mounted(image, framing.room)
        size = photo.size if photo.part else image.size
        frame, _ = frame_for(image, size, framing)
        if is_sheet or stands:
            part, view = WHOLE, View(fit=Fit.WHOLE if is_sheet else None)
        else:
            part, view = cut(size, framing)
        width: float = image.width
        if photo.part:  # it has been cut already
            part, width = WHOLE, width / (part[2] - part[0])
        image = _part_of(photo._replace(image=image), part, framing.dpi / frame.dpi(width))
        image = image if stands else on_white(image)
        bare = saved(turned(image, -turn if turn else None), photo.from_camera)
        return bare._replace(view=replace(view, turn=turn))


@contextmanager
def _decoded(
    path: Path,
    framing: Framing,
    turnstiles: Turnstiles,
    part_for: Callable[[Size], Bounds] | None = None,
) -> Iterator[Decoded]:
    def scale_for(size: tuple[int, int]) -> float:
        size = turned_size(size, framing.view.turn)
        needed = framing.dpi / framing.in_window(size).dpi(size[0])
        return max(needed, _DRAWING_PIXELS / max(size))

    with opened(path) as (file, kind):
        if kind == "SVG":
            image = preview(path, _DRAWING_PIXELS)
            yield Decoded(image, image.size)
        else:
            with decoded(file, kind, scale_for, turnstiles, framing.view.page, part_for) as photo:
                yield photo


def _part_of(photo: Decoded, part: Bounds, scale: float) -> Image.Image:
    """It is cropped before it is shrunk, so that nothing outside is blended into its edge."""
    image = photo.image.crop(in_pixels(part, photo.image.size))
    if (scale := min(scale, _MOST_PIXELS / max(image.size))) < 1:
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        image = image.resize(size, Image.Resampling.HAMMING)
    return in_srgb(image, photo.profile)


def saved(image: Image.Image, from_camera: bool) -> Bare:
    if image.mode == "RGBA":  # an erased background may still be there under the alpha
        seen = Image.new("RGBA", image.size, (255, 255, 255, 0))
        seen.paste(image, mask=image.getchannel("A").point([0] + [255] * 255))
        image = seen
    image.info.clear()
    file = io.BytesIO()
    if not from_camera and image.getcolors(_FLAT_COLOURS):
        image.save(file, "PNG")
        return Bare(".png", file.getvalue())
    if image.mode == "RGBA":
        image.save(file, "WEBP", quality=_QUALITY, method=2)
        return Bare(".webp", file.getvalue())
    image.save(file, "JPEG", quality=_QUALITY, subsampling="4:2:0" if from_camera else "4:4:4")
    return Bare(".jpg", file.getvalue())
