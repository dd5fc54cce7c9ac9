"""A part as pixels, whatever it is made of."""

from PIL import Image

from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.pictures.parts.part import Part


def image_of(part: Part, across: int) -> Image.Image:
    """Gives RGBA, which is clear where the part is not drawn."""
    pen, picture = Pen(), part.picture
    pen.place(picture.figure, 0, 0, 25.4 / picture.width)  # an inch, so that dots are pixels
    pdf = pdf_bytes([Page.of(pen, 25.4, 25.4 * picture.height / picture.width)])
    (image,) = page_images(pdf, across, on_paper=False)
    return image.convert("RGBA")
