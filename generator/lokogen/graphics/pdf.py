"""Figures into a PDF file's bytes."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, Self

from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.version import __version__

POINTS_PER_MM = 72 / 25.4
Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]


class Page(NamedTuple):
    """A figure drawn in millimetres from the paper's top left."""

    width: float
    height: float
    figure: Figure
    bleed: float | None = None  # for a page that a print shop is to trim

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
    label: str = "",
    on_page: Callable[[], None] | None = None,
) -> bytes:
    """The same pages always give the same bytes. `grey` takes the colour out of everything."""
    from lokogen.graphics.forms import BareCanvas, Forms

    canvas = BareCanvas("", invariant=1, lang=language, pdfVersion=(1, 7))
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setKeywords(label)  # by which a later build knows what the file is
    canvas.setCreator(f"lokogen {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", duplex)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    forms = Forms(canvas._doc, grey)  # type: ignore[attr-defined]
    for page in pages:
        height = page.height * POINTS_PER_MM
        canvas.setPageSize((page.width * POINTS_PER_MM, height))
        if page.bleed is not None:
            right, rim = page.width * POINTS_PER_MM, page.bleed * POINTS_PER_MM
            canvas.setBleedBox((0, 0, right, height))
            canvas.setTrimBox((rim, rim, right - rim, height - rim))
        canvas.addLiteral(f"{POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {height:.4f} cm")
        forms.add(page.figure)
        canvas.doForm(page.figure.name)
        canvas.showPage()
        if on_page:
            on_page()
    forms.finish()
    data: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    return data
