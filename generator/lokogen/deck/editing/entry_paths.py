"""Where a deck's tiles stand in its text."""

from lokogen.deck.editing.document import Document, Steps
from lokogen.deck.format.keys import LISTS
from lokogen.deck.format.reader import read_deck_text
from lokogen.deck.model import Deck, Entry, Kind
from lokogen.languages.problems import DeckError


def list_of(kind: Kind, home: int | None = None) -> Steps:
    """Returns the path of a kind's list. `home` is the position of a colour with its own wagons."""
    return (LISTS[kind],) if home is None else ("colours", home, "wagons")


def path_of(entry: Entry) -> Steps:
    return (*list_of(entry.kind, entry.home), entry.index or 0)


def deck_of(document: Document) -> Deck:
    parsed = read_deck_text(document.text, document.file)
    if parsed.deck is None:
        raise DeckError(*parsed.problems)
    return parsed.deck
