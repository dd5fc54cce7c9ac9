"""The named colours and the symbols that a deck can choose from."""

from typing import NamedTuple


class Swatch(NamedTuple):
    ink: str
    symbol: str


# The first six stay apart in normal, protan, deutan and tritan vision.
NAMED_COLOURS = {
    "red": Swatch("#d7261b", "heart"),
    "yellow": Swatch("#fddf18", "star"),
    "green": Swatch("#2e8a5e", "leaf"),
    "blue": Swatch("#5ba3f5", "drop"),
    "orange": Swatch("#ee8c1b", "sun"),
    "purple": Swatch("#582a85", "moon"),
    "pink": Swatch("#f7a8cd", "flower"),
    "brown": Swatch("#6b4020", "square"),
    "turquoise": Swatch("#4fd8cf", "diamond"),
    "black": Swatch("#2b2c33", "bolt"),
    "grey": Swatch("#9a9fa6", "cross"),
    "lime": Swatch("#a5d63c", "triangle"),
}
DEFAULT_COLOURS = ("red", "yellow", "green", "blue")
SYMBOLS = (*(swatch.symbol for swatch in NAMED_COLOURS.values()), "circle")
