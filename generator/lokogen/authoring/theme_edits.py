"""Changes to a deck's theme that keep the rest of it."""

from functools import partial

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.editing.quoting import path_from
from lokogen.deck.format.value_types import Value
from lokogen.deck.model import Deck
from lokogen.deck.themes import shipped_themes
from lokogen.pictures.deck_files import theme_in_place

# The parts that one picture makes, and the keys that must give way to each.
SWAPPABLE = {
    "scenery": (),
    "locomotive": ("coloured", "window", "trimmings"),
    "wagon": ("coloured",),
    "coloured": ("locomotive", "wagon", "window", "trimmings"),
    "cover": ("lid",),
}


def own_keys(deck: Deck) -> dict[str, Value]:
    return theme_in_place(deck, partial(path_from, deck.path.parent))


def set_part(document: Document, key: str, file: str | None) -> None:
    """A folder's theme is written out in the deck, and its own files stay as they are."""
    keys = own_keys(deck_of(document))
    for other in (key, *SWAPPABLE[key]):
        keys.pop(other, None)
    keys |= {key: file} if file else {}
    document.set(("theme",), keys if len(keys) > 1 else keys["from"])


def set_theme(document: Document, name: str) -> None:
    """Parts that the deck itself names are kept, on top of another shipped theme."""
    deck = deck_of(document)
    keys = own_keys(deck) if name in shipped_themes() and not deck.themed.folder else {}
    document.set(("theme",), {**keys, "from": name} if len(keys) > 1 else name)
