"""The words of a tile, and the text that a train shows in place of its loads."""

import unicodedata

from lokogen.deck.model import Entry, Letters, Shown
from lokogen.graphics.picture import Load
from lokogen.languages.language import Language
from lokogen.languages.sounds import first_sound, written
from lokogen.pictures.library.vocabulary import without_article


def captions_of(entry: Entry, load: Load) -> tuple[str, str]:
    """Returns a tile's first and second caption, whether or not its train prints them."""
    caption = load.name if entry.caption is None else entry.caption
    usual_second = load.second_name if caption else ""
    return caption, usual_second if entry.second_caption is None else entry.second_caption


def text_shown(
    entry: Entry, load: Load, code: str, letters: Letters = Letters.CAPITAL
) -> str | None:
    """Returns None if the train shows the load itself, and "" if the tile has no such word."""
    caption, second = captions_of(entry, load)
    word = (caption or entry.text or "").strip()
    match entry.shown:
        case Shown.WORD:
            return word
        case Shown.SECOND_WORD:
            return second.strip()
        case Shown.FIRST_LETTER:
            return written(first_letter(word, code), letters, code)
        case Shown.FIRST_SOUND:
            return written(first_sound(without_article(word, code), code), letters, code)
    return None


def first_letter(words: str, code: str) -> str:
    """Returns a capital, past any article. An accent stays where it makes a letter of its own."""
    noun = unicodedata.normalize("NFC", without_article(words, code))
    letter = next(filter(str.isalnum, noun), "").lower()
    if letter in Language(code).find("accented"):
        letter = unicodedata.normalize("NFD", letter)[:1]
    return letter.upper()
