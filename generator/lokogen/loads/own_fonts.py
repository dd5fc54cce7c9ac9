"""The font files that a deck names."""

from pathlib import Path

from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.disk.inputs import Inputs
from lokogen.disk.paths import is_file, locate
from lokogen.drawing.fonts import Font, font_from
from lokogen.drawing.typeface import Typeface
from lokogen.problems import DeckError, Place, Problem


def own_typeface(deck: Deck, inputs: Inputs) -> Typeface:
    """Raises `DeckError`."""
    if not deck.font:
        return Typeface()
    return Typeface(_font(deck.font, deck.path.parent, deck.at("font"), inputs))


def _font(name: str, folder: Path, at: Place | None, inputs: Inputs) -> Font:
    path = inputs.ask(locate, name, folder)
    if path is None or not is_file(path):
        raise DeckError(Problem.of("font-missing", at=at, name=name))
    try:
        return inputs.made_from(
            path,
            "font",
            lambda: font_from(inputs.read(path, limits.FONT_BYTES)),
            lambda font: len(font.data),
        )
    except Exception as error:  # reportlab raises all sorts for a file that is no TrueType font
        raise DeckError(Problem.of("font-unreadable", at=at, name=name)) from error
