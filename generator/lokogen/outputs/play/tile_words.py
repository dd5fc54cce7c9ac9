"""The page shows and says these words of a tile. An answer among them waits for the match."""

from typing import Any

from lokogen.deck.model import Shown, Tile
from lokogen.games.booklet.cover import train_name
from lokogen.games.listing import GAMES
from lokogen.languages.language import Language
from lokogen.outputs.play.spoken_sums import in_words
from lokogen.pictures.library.vocabulary import caption as picture_name
from lokogen.pictures.teaching.sums import answer_to, with_true_signs
from lokogen.pictures.wording import captions_of
from lokogen.tiles.art import TileArt

_SHORT_LABEL = 3  # letters; a longer label is a word, such as Monday


def words_of(tile: Tile, art: TileArt) -> dict[str, Any]:
    """`name` is for a screen reader, `word` is shown large, and `says` is read aloud.

    If the tile has something to work out, `solved` has its `word` and `says` for after the match.
    """
    first, second = _captions(tile, art)
    if _is_to_be_read(tile, art):
        asked = {"word": first if art.text(tile) else "", "says": []}
    else:
        is_hidden = _is_to_be_counted(tile, art) and not (art.caption(tile) or _long_label(tile))
        asked = _told(tile, art, "", "") if is_hidden else _told(tile, art, first, second)
        if tile.entry.shown is Shown.PICTURE and not tile.entry.text:
            asked["word"] = ""
    if answer := answer_to(first, art.deck.language_of(tile.entry)):
        first = f"{first.partition('=')[0].strip()} = {answer}"
    solved = _told(tile, art, first, second)
    # A voice would read `Aa` as a word, and can only spell `sh`: its word is said once it is found.
    if tile.entry.shown is Shown.FIRST_LETTER:
        solved["says"] = _told(tile, art, first[:1].upper(), "")["says"]
        asked["says"] = asked["says"] and solved["says"]
    elif tile.entry.shown is Shown.FIRST_SOUND:
        word = captions_of(tile.entry, art.loads.by_entry[tile.entry])[0] or tile.entry.text or ""
        asked["says"], solved["says"] = [], _told(tile, art, _plain(word), "")["says"]
    return {
        "name": _name(tile, art),
        "label": "" if tile.number is None else tile.label,
        **asked,
        **({} if solved == asked else {"solved": solved}),
    }


def _told(tile: Tile, art: TileArt, first: str, second: str) -> dict[str, Any]:
    """A word whose language the deck does not record is left unsaid."""
    parts = ((first, art.deck.language_of(tile.entry)), (second, art.deck.second_language))
    return {
        "word": with_true_signs(first or second),
        "says": [(in_words(text, code), code) for text, code in parts if text and code],
    }


def _captions(tile: Tile, art: TileArt) -> tuple[str, str]:
    entry, text, load = tile.entry, art.text(tile), art.loads.by_entry[tile.entry]
    caption, second = captions_of(entry, load)
    if entry.shown is Shown.SECOND_WORD:
        return "", _plain(text)
    time = entry.clock and f"{entry.clock[0]}:{entry.clock[1]:02}"
    amount = entry.dice if entry.dots is None else entry.dots
    lesson = time or ("" if amount is None else str(amount))
    first = text or _long_label(tile) or caption or lesson or load.name
    return _plain(first), _plain(second) if entry.shown is Shown.BOTH else ""


def _plain(text: str) -> str:
    return " ".join(text.replace("\xad", "").split())


def _long_label(tile: Tile) -> str:
    return tile.label if tile.number is not None and len(tile.label) > _SHORT_LABEL else ""


def _is_to_be_counted(tile: Tile, art: TileArt) -> bool:
    """Dots, a die, a clock and a number of like things are all for the child to tell."""
    return not art.text(tile) and bool(tile.entry.lesson or tile.entry.count > 1)


def _is_to_be_read(tile: Tile, art: TileArt) -> bool:
    """A picture and its written word would be matched by ear, if the two were said."""
    if tile.number is None or not GAMES[art.deck.game].is_in_pairs:
        return False
    word = _captions(tile, art)[0].casefold()
    return bool(word) and any(
        bool(art.text(other)) != bool(art.text(tile))
        and _captions(other, art)[0].casefold() == word
        for other in art.deck.train_by_train
        if other.number == tile.number
    )


def _name(tile: Tile, art: TileArt) -> str:
    """A screen reader is told what the eye sees, so no number that the tile does not print."""
    words = Language(art.deck.language)
    kind = "plain_wagon" if tile.number is not None and not tile.label else tile.kind
    train = train_name(tile.colour, words, art.look.ink) if tile.colour else ""
    name = words.say(f"play.tile.{kind}", train=train, label=tile.label)
    seen = (_load(tile, art, words), art.caption(tile))
    load = ", ".join(dict.fromkeys(filter(None, seen)))
    return words.say("play.tile.loaded", tile=name, load=load) if load else name


def _load(tile: Tile, art: TileArt, words: Language) -> str:
    """Things to count are named one by one, and a clock is told by its hands."""
    entry, load = tile.entry, art.loads.by_entry[tile.entry]
    if text := art.text(tile):
        return in_words(text, words.code)
    if entry.clock:
        return _hands(*entry.clock, words)
    if entry.lesson:
        dots = [words.say("play.tile.dot")] * getattr(entry, entry.lesson)
        return ", ".join(dots) or words.say("play.tile.no_dots")
    if art.caption(tile):
        return ""
    if entry.count > 1 and load.name and not tile.label:  # only the library's pictures have names
        code = art.deck.language_of(entry)
        return ", ".join(picture_name(source, code) for source in load.sources)
    return load.name


def _hands(hour: int, minute: int, words: Language) -> str:
    def place(number: int, is_past: int) -> str:
        key = "between" if is_past else "at"
        return words.say(f"play.tile.{key}", number=number % 12 or 12, next=number % 12 + 1)

    return words.say("play.tile.clock", short=place(hour, minute), long=place(*divmod(minute, 5)))
