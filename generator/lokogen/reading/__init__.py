"""From a file as somebody typed it to a deck, and every mistake found on the way."""

from lokogen.reading.files import Reading, read_deck, read_deck_text

__all__ = ["Reading", "read_deck", "read_deck_text"]
