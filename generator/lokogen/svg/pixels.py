"""An SVG tree as resvg draws it."""

import io
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from lokogen.disk.shipped import shipped_folder
from lokogen.photos.refusals import refusal
from lokogen.svg.parsing import DEEPEST, SVG

_FONT = "Andika"


def render(root: Element, side: int) -> Image.Image:
    """RGBA, with `side` pixels along the longer side. The tree must link to nothing outside."""
    _hand_down_transforms(root)
    page = Element(root.tag, root.attrib, xmlns=SVG)
    page.extend(root)
    has_text = root.find(".//text") is not None
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=tostring(page, encoding="unicode"),
            width=side,
            height=side,
            dpi=96,
            skip_system_fonts=not has_text,
            font_dirs=[str(shipped_folder("fonts"))] if has_text else None,
            font_family=_FONT,
            serif_family=_FONT,
            sans_serif_family=_FONT,
            cursive_family=_FONT,
            fantasy_family=_FONT,
            monospace_family=_FONT,
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        raise refusal("svg-broken") from error
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _hand_down_transforms(root: Element) -> None:
    """A gradient inherits the transform of the one that it links to, but resvg misses that."""
    gradients = {f"#{e.get('id')}": e for e in root.iter() if e.tag.endswith("Gradient")}
    for gradient in gradients.values():
        link = gradient
        for _ in range(DEEPEST):
            if "gradientTransform" in link.attrib:
                gradient.set("gradientTransform", link.attrib["gradientTransform"])
                break
            if link.get("href") not in gradients:
                break
            link = gradients[link.attrib["href"]]
