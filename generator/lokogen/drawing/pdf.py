"""Figures into a PDF file's bytes."""

import io
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, Self

from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure, Gradient, Mask, Opacity, Raster, Words
from lokogen.drawing.pen import Pen
from lokogen.version import __version__

if TYPE_CHECKING:
    from reportlab.pdfbase.pdfdoc import PDFDictionary

POINTS_PER_MM = 72 / 25.4
Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]

_COLOUR = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")
_UNIT = "/Domain[0 1]"


@dataclass(frozen=True)
class Page:
    """A figure drawn in millimetres from the paper's top left."""

    width: float
    height: float
    figure: Figure

    @classmethod
    def of(cls, pen: Pen, width: float, height: float) -> Self:
        return cls(width, height, pen.figure(Box(0, 0, width, height)))


def pdf_bytes(
    pages: Iterable[Page],
    *,
    title: str = "",
    language: str = "en",
    duplex: Duplex = "Simplex",
    grey: bool = False,
    on_page: Callable[[], None] | None = None,
) -> bytes:
    """The same pages always give the same bytes. `grey` takes the colour out of everything."""
    from reportlab import rl_config
    from reportlab.pdfgen.canvas import Canvas

    from lokogen.drawing.fonts import embeddable, shipped_font

    rl_config.useA85 = 0
    file = io.BytesIO()
    canvas = Canvas(
        file,
        invariant=1,
        lang=language,
        pdfVersion=(1, 7),
        # Left alone, reportlab names Helvetica on every page and does not embed it.
        initialFontName=embeddable(shipped_font(bold=True).path).fontName,  # type: ignore[arg-type]
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"lokogen {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", duplex)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    forms = _Forms(canvas._doc, grey)  # type: ignore[attr-defined]
    for page in pages:
        height = page.height * POINTS_PER_MM
        canvas.setPageSize((page.width * POINTS_PER_MM, height))
        canvas.addLiteral(f"{POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {height:.4f} cm")
        forms.add(page.figure)
        canvas.doForm(page.figure.name)
        canvas.showPage()
        if on_page:
            on_page()
    canvas.save()
    return file.getvalue()


def _grey(red: float, green: float, blue: float) -> str:
    return f"{0.299 * red + 0.587 * green + 0.114 * blue:.3f}"


class _Forms:
    """Adds each figure to a document once, as a form.

    reportlab's own forms cannot hold gradients, masks or groups, so these are made of its objects.
    """

    def __init__(self, document: Any, grey: bool) -> None:
        self._document = document
        self._grey = grey
        self._added: dict[str, Any] = {}

    def add(self, item: Figure | Raster) -> Any:
        if item.name not in self._added:
            stream = self._form(item) if isinstance(item, Figure) else self._image(item)
            name = self._document.getXObjectName(item.name)
            self._added[item.name] = self._document.Reference(stream, name)
        return self._added[item.name]

    def _form(self, figure: Figure) -> Any:
        from reportlab.pdfbase.pdfdoc import PDFObjectReference

        used: dict[str, dict[str, Any]] = {}
        resources: dict[str, Any] = {}
        operators = []

        def use(kind: str, value: Any, name: str = "") -> str:
            named = used.setdefault(kind, {})
            name = name or f"R{len(named)}"
            named[name] = value
            return f"/{name}"

        for step in figure.steps:
            match step:
                case str():
                    operators.append(_COLOUR.sub(self._grey_operator, step) if self._grey else step)
                case Words():
                    resources["Font"] = PDFObjectReference("BasicFonts")
                    operators.append(self._text(step))
                case Gradient():
                    operators.append(use("Shading", self._shading(step)) + " sh")
                case Opacity():
                    state = f"<</ca {step.fill:.3f}/CA {step.stroke:.3f}>>"
                    operators.append(use("ExtGState", state) + " gs")
                case Mask():
                    mask = _dictionary(S="/Luminosity", G=self.add(step.figure))
                    operators.append(use("ExtGState", _dictionary(SMask=mask)) + " gs")
                case _:
                    operators.append(use("XObject", self.add(step), f"X{step.name}") + " Do")
        resources |= {kind: _dictionary(**named) for kind, named in used.items()}
        group = {"Group": "<</S/Transparency/CS/DeviceRGB>>"} if figure.group else {}
        return _stream(
            zlib.compress("\n".join(operators).encode("ascii"), 4),
            Subtype="/Form",
            BBox=f"[{_numbers(figure.bounds)}]",
            Resources=_dictionary(**resources),
            **group,
        )

    @staticmethod
    def _grey_operator(colour: re.Match[str]) -> str:
        level = _grey(float(colour[1]), float(colour[2]), float(colour[3]))
        return f"{level} {'g' if colour[4] == 'rg' else 'G'}"

    def _text(self, words: Words) -> str:
        from lokogen.drawing.fonts import embeddable

        font = embeddable(words.font)
        runs = "".join(
            f"{font.getSubsetInternalName(subset, self._document)} {words.size:.3f} Tf"
            f" <{codes.hex()}> Tj "
            for subset, codes in font.splitString(words.text, self._document)
        )
        return f"BT 1 0 0 -1 {words.x:.3f} {words.y:.3f} Tm {runs}ET"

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

    def _image(self, raster: Raster) -> Any:
        shape = {
            "Subtype": "/Image",
            "Width": raster.width,
            "Height": raster.height,
            "BitsPerComponent": 8,
        }
        mask = {}
        if raster.alpha:
            alpha = _stream(raster.alpha, ColorSpace="/DeviceGray", **shape)
            mask["SMask"] = self._document.Reference(alpha)
        if self._grey:
            return _stream(_grey_pixels(raster), ColorSpace="/DeviceGray", **shape, **mask)
        decoder = "/DCTDecode" if raster.encoding == "jpeg" else "/FlateDecode"
        return _stream(raster.data, ColorSpace="/DeviceRGB", Filter=decoder, **shape, **mask)


def _grey_pixels(raster: Raster) -> bytes:
    from PIL import Image

    if raster.encoding == "jpeg":
        image: Image.Image = Image.open(io.BytesIO(raster.data))
    else:
        image = Image.frombytes("RGB", (raster.width, raster.height), zlib.decompress(raster.data))
    return zlib.compress(image.convert("L").tobytes())


def _numbers(values: Sequence[float]) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


def _dictionary(**entries: Any) -> "PDFDictionary":
    from reportlab.pdfbase.pdfdoc import PDFDictionary

    return PDFDictionary(entries)


def _stream(data: bytes, **entries: Any) -> Any:
    """A stream of data that is already encoded; deflated, unless `Filter` says otherwise."""
    from reportlab.pdfbase.pdfdoc import PDFStream

    return PDFStream(_dictionary(**{"Type": "/XObject", "Filter": "/FlateDecode"} | entries), data)
