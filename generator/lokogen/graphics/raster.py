"""A PDF's pages as pixels, for previews and exports."""

import threading
from collections.abc import Iterator

from PIL.Image import Image

PDFIUM = threading.RLock()  # pdfium must never run on two threads at once


def title_and_label(pdf: bytes) -> tuple[str, str]:
    """Reads what one of our PDFs says of itself. Both are empty if it is damaged."""
    import pypdfium2

    try:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:  # noqa: TID251
            return document.get_metadata_value("Title"), document.get_metadata_value("Keywords")
    except pypdfium2.PdfiumError:
        return "", ""


def page_images(pdf: bytes, dpi: float, *, on_paper: bool = True) -> Iterator[Image]:
    """Unless `on_paper`, what is not drawn on stays transparent."""
    import pypdfium2

    paper = (255, 255, 255, 255 if on_paper else 0)
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)  # noqa: TID251
        count = len(document)
    try:
        for index in range(count):
            with PDFIUM:
                page = document[index]
                # pypdfium2 rounds sizes up, which would turn 450.00001 pixels into 451.
                bitmap = page.render(scale=dpi / 72 * (1 - 1e-6), fill_color=paper)
                image = bitmap.to_pil().copy()
                bitmap.close()
                page.close()
            yield image
    finally:
        with PDFIUM:
            document.close()
