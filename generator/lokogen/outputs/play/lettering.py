"""The letters that a page needs of the booklet's font."""

from base64 import b64encode
from string import ascii_uppercase

import uharfbuzz as hb

from lokogen.graphics.fonts import shipped_font

# The copyright and the licence, which reserves the font's name for the whole font.
_LICENCE_NAMES = (0, 13, 14)
_NEEDLESS_TABLES = ("Silf", "Sill", "Glat", "Gloc", "Feat")


def font_faces(text: str) -> str:
    """CSS for the family `Booklet`, with the letters of this text and the signs on buttons."""
    letters = {ord(letter) for letter in f"{text}0123456789+−?{ascii_uppercase}"}
    return "".join(
        f"@font-face{{font-family:Booklet;font-weight:{weight};"
        f"src:url(data:font/ttf;base64,{b64encode(cut_font(letters, bold)).decode()})}}\n"
        for weight, bold in (("normal", False), ("bold", True))
    )


def cut_font(letters: set[int], bold: bool) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(letters)
    wanted.flags = hb.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.discard(
        int.from_bytes(b"liga")
    )  # letters stay apart, as on paper
    wanted.name_id_set.clear()
    wanted.name_id_set.update(_LICENCE_NAMES)
    wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _NEEDLESS_TABLES)
    return bytes(hb.SubsetPlan(shipped_font(bold).face, wanted).execute().blob.data)
