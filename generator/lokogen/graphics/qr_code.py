"""An address as a QR code."""

from typing import Any

MOST_BYTES = 1500  # a code holds more, but is then too fine for a screen


def qr_code(text: str) -> list[list[bool]]:
    """Returns rows of squares, true where dark, with the light border that a camera needs."""
    from reportlab.graphics.barcode import qrencoder

    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    code.addData(text)
    code.make()
    rows: Any = code.modules
    size = len(rows)
    span = range(-4, size + 4)
    return [[0 <= y < size and 0 <= x < size and rows[y][x] for x in span] for y in span]
