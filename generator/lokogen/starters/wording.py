"""The words that a new deck is written with, and that tables and file names are read by."""

from functools import cache
from pathlib import Path

from lokogen.deck.language import Language, language_in

FOLDER = Path(__file__).with_name("languages")


@cache
def wording(code: str) -> Language:
    return language_in(FOLDER, code)
