"""Figures and pixels as objects of a reportlab document."""

import io
import re
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference
from reportlab.pdfgen.canvas import Canvas

from lokogen.graphics.embedding import EmbeddedFont
from lokogen.graphics.figure import Figure, Gradient, Mask, Opacity, Raster, Words
from lokogen.graphics.fonts import Font

_COLOUR = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")
_UNIT = "/Domain[0 1]"


def _grey(red: float, green: float, blue: float) -> str:
    return f"{0.299 * red + 0.587 * green + 0.114 * blue:.3f}"


class BareCanvas(Canvas):
    """Left alone, reportlab names Helvetica on every page and does not embed it."""

    def _make_preamble(self) -> None:
        self._preamble = ""


class Forms:
    """Adds each figure to a document once, as a form.

    reportlab's own forms cannot hold gradients, masks or groups, so these are written here.
    """

    def __init__(self, document: Any, grey: bool) -> None:
        self._document = document
        self._grey = grey
        self._added: dict[str, str] = {}
        self._fonts: dict[str, tuple[EmbeddedFont, str, _Text]] = {}

    def add(self, item: Figure | Raster) -> str:
        """Adds the item to the document once, and returns the reference to it."""
        if item.name not in self._added:
            stream = self._form(item) if isinstance(item, Figure) else self._image(item)
            name = self._document.getXObjectName(item.name)
            self._added[item.name] = self._refer(self._document.Reference(stream, name))
        return self._added[item.name]

    def _refer(self, reference: PDFObjectReference) -> str:
        return str(reference.format(self._document).decode())

    def _form(self, figure: Figure) -> "_EncodedStream":
        used: dict[str, dict[str, str]] = {}
        operators = []

        def use(kind: str, value: str, name: str = "") -> str:
            named = used.setdefault(kind, {})
            name = name or f"R{len(named)}"
            named[name] = value
            return f"/{name}"

        for step in figure.steps:
            match step:
                case str():
                    operators.append(_COLOUR.sub(self._grey_operator, step) if self._grey else step)
                case Words():
                    font, reference = self._embedded(step.run.font)
                    name = use("Font", reference, f"F{step.run.font.name}")
                    operators.append(font.operators(step.run, name, step.size, step.x, step.y))
                case Gradient():
                    operators.append(use("Shading", self._shading(step)) + " sh")
                case Opacity():
                    state = f"<</ca {step.fill:.3f}/CA {step.stroke:.3f}>>"
                    operators.append(use("ExtGState", state) + " gs")
                case Mask():
                    mask = f"<</SMask<</S/Luminosity/G {self.add(step.figure)}>>>>"
                    operators.append(use("ExtGState", mask) + " gs")
                case _:
                    operators.append(use("XObject", self.add(step), f"X{step.name}") + " Do")
        resources = {kind: _dictionary(named) for kind, named in used.items()}
        group = {"Group": "<</S/Transparency/CS/DeviceRGB>>"} if figure.group else {}
        return _EncodedStream(
            _deflated("\n".join(operators)),
            Subtype="/Form",
            BBox=f"[{_numbers(figure.bounds)}]",
            Resources=_dictionary(resources),
            **group,
        )

    @staticmethod
    def _grey_operator(colour: re.Match[str]) -> str:
        level = _grey(float(colour[1]), float(colour[2]), float(colour[3]))
        return f"{level} {'g' if colour[4] == 'rg' else 'G'}"

    def _embedded(self, font: Font) -> tuple[EmbeddedFont, str]:
        """Returns the font and its reference. Its dictionary waits until all glyphs are known."""
        if font.name not in self._fonts:
            dictionary = _Text("")
            reference = self._refer(self._document.Reference(dictionary))
            self._fonts[font.name] = EmbeddedFont(font), reference, dictionary
        return self._fonts[font.name][:2]

    def finish(self) -> None:
        def add(data: bytes | str, **entries: object) -> str:
            item = (
                _Text(data) if isinstance(data, str) else _EncodedStream(data, Type=None, **entries)
            )
            return self._refer(self._document.Reference(item))

        for font, _, dictionary in self._fonts.values():
            dictionary.text = font.dictionary(add)

    def _shading(self, gradient: Gradient) -> str:
        def colour(stop: tuple[float, float, float, float]) -> str:
            return " ".join([_grey(*stop[1:])] * 3) if self._grey else _numbers(stop[1:])

        spans = [(a, b) for a, b in pairwise(gradient.stops) if b[0] > a[0]]
        blends = [
            f"<</FunctionType 2{_UNIT}/N 1/C0[{colour(a)}]/C1[{colour(b)}]>>" for a, b in spans
        ]
        function = blends[0]
        if len(blends) > 1:
            function = (
                f"<</FunctionType 3{_UNIT}/Functions[{''.join(blends)}]"
                f"/Bounds[{_numbers([a[0] for a, _ in spans[1:]])}]/Encode[{'0 1 ' * len(spans)}]>>"
            )
        return (
            f"<</ShadingType {2 if len(gradient.coords) == 4 else 3}/ColorSpace/DeviceRGB"
            f"/Coords[{_numbers(gradient.coords)}]/Extend[true true]/Function{function}>>"
        )

    def _image(self, raster: Raster) -> "_EncodedStream":
        shape = {
            "Subtype": "/Image",
            "Width": raster.width,
            "Height": raster.height,
            "BitsPerComponent": 8,
        }
        mask = {}
        if raster.alpha:
            alpha = _EncodedStream(raster.alpha, ColorSpace="/DeviceGray", **shape)
            mask["SMask"] = self._refer(self._document.Reference(alpha))
        if self._grey:
            return _EncodedStream(_grey_pixels(raster), ColorSpace="/DeviceGray", **shape, **mask)
        decoder = "/DCTDecode" if raster.encoding == "jpeg" else "/FlateDecode"
        return _EncodedStream(raster.data, ColorSpace="/DeviceRGB", Filter=decoder, **shape, **mask)


def _grey_pixels(raster: Raster) -> bytes:
    if raster.encoding == "jpeg":
        image: Image.Image = Image.open(io.BytesIO(raster.data))
    else:
        image = Image.frombytes("RGB", (raster.width, raster.height), zlib.decompress(raster.data))
    return zlib.compress(image.convert("L").tobytes())


def _numbers(values: Sequence[float]) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


def _dictionary(entries: Mapping[str, object]) -> str:
    return "<<" + "".join(f"/{key} {value}" for key, value in entries.items() if value) + ">>"


@lru_cache(maxsize=1024)
def _deflated(operators: str) -> bytes:
    """This is cached because a build's PDFs share most of their figures."""
    return zlib.compress(operators.encode("ascii"), 4)


class _Text(PDFObject):
    def __init__(self, text: str) -> None:
        self.text = text

    def format(self, document: Any) -> bytes:
        return self.text.encode("ascii")


class _EncodedStream(PDFObject):
    """Data that is already encoded; deflated, unless `Filter` says otherwise."""

    def __init__(self, data: bytes, **entries: object) -> None:
        self._data = data
        self._entries = {
            "Type": "/XObject",
            "Filter": "/FlateDecode",
            "Length": len(data),
        } | entries

    def format(self, document: Any) -> bytes:
        return b"%b\nstream\n%b\nendstream\n" % (_dictionary(self._entries).encode(), self._data)
