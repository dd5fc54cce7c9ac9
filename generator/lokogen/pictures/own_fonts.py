"""The font files that a deck names."""

from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.files.inputs import Inputs
from lokogen.files.paths import is_file, locate
from lokogen.graphics.fonts import Font
from lokogen.languages.problems import Problem


def own_font(deck: Deck, key: str, inputs: Inputs) -> Font | Problem | None:
    """Reads the deck's `font` or its `caption_font`. Returns None if it names none."""
    name, at = getattr(deck, key), deck.at(key)
    if not name:
        return None
    path = inputs.ask(locate, name, deck.path.parent)
    if path is None or not is_file(path):
        return Problem.of("font-missing", at=at, name=name)
    try:
        font = inputs.made_from(
            path,
            "font",
            lambda: Font(inputs.read(path, limits.FONT_BYTES)),
            lambda font: len(font.data),
        )
    except OSError:
        return Problem.of("font-unreadable", at=at, name=name)
    if len(font.data) > limits.FONT_BYTES:
        limit = limits.FONT_BYTES // 1_000_000
        return Problem.of("font-unreadable", "too-large", at=at, name=name, limit=limit)
    return font if font.can_be_embedded else Problem.of("font-unreadable", at=at, name=name)
