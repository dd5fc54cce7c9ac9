"""How a part will look on a tile, from a small raster of it."""

from PIL import Image, ImageChops, ImageStat

from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.pictures.parts.part import Looks, Part, painted

_SIDE = 100
_LOAD, _WORDS = (20, 14, 80, 54), (32, 62, 88, 76)  # left, top, right and bottom


def looks_of(part: Part) -> Looks:
    def page(ink: str) -> Page:
        pen, box = Pen(), Box(0, 0, _SIDE, _SIDE).holding(part.picture.width, part.picture.height)
        pen.place(painted(part, ink, ink), box.x, box.y, box.width / part.picture.width)
        return Page.of(pen, _SIDE, _SIDE)

    pdf = pdf_bytes([page("#000000"), page("#ffffff")])
    dark, pale = (image.convert("RGBA") for image in page_images(pdf, 25.4, on_paper=False))
    grey, pale_grey = (_on_white(image) for image in (dark, pale))
    inked = ImageChops.subtract(pale_grey, grey).point(lambda level: 255 * (level > 190))
    behind = Image.blend(grey, pale_grey, 0.5).crop(_LOAD).reduce(2)
    steps = (
        ImageChops.difference(behind, ImageChops.offset(behind, *by)) for by in ((1, 0), (0, 1))
    )
    shares = (
        inked,
        inked.crop(_WORDS),
        dark.getchannel("A").crop(_LOAD),
        behind,
        ImageChops.lighter(*steps),
    )
    return Looks(*(round(ImageStat.Stat(each).mean[0] / 255, 3) for each in shares))


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
