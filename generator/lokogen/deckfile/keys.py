"""Every key of the deck format. The reader accepts these, and the JSON Schema is made from them."""

from dataclasses import dataclass
from functools import cached_property

from lokogen.deck.model import Kind
from lokogen.languages.spelling import fold


@dataclass(frozen=True)
class Key:
    name: str
    shape: str  # the name of its value's definition in the schema
    description: str
    also: tuple[str, ...] = ()  # other spellings that are accepted
    guesses: tuple[str, ...] = ()  # words that people try in its place: refused, with a pointer


@dataclass(frozen=True)
class Section:
    name: str
    where: str  # for messages: "… belongs {where}"
    keys: tuple[Key, ...]

    def find(self, typed: str) -> str | None:
        return self._names.get(squeeze(typed))

    @cached_property
    def _names(self) -> dict[str, str]:
        return {squeeze(word): key.name for key in self.keys for word in (key.name, *key.also)}


def squeeze(typed: str) -> str:
    """One spelling for `tile_size`, `Tile size`, `tile-size` and `tileSize`."""
    return fold(typed[:60]).replace(" ", "")


DECK = Section(
    "deck",
    "at the start of a line, with no spaces before it",
    (
        Key("format", "format", "The version of the deck format.", guesses=("version",)),
        Key("title", "text", "The game's name. Default: the file's name.", guesses=("name",)),
        Key("language", "language", "Of the booklet, default captions and sheets. Default: en."),
        Key("theme", "theme", "The scenery behind the trains. Default: plain."),
        Key("font", "path", "A TrueType file, for letters that the shipped font lacks."),
        Key(
            "colours",
            "colours",
            "One train for each. Default: red, yellow, green, blue.",
            also=("colors",),
            guesses=("trains",),
        ),
        Key("locomotives", "locomotives", "Drivers and their names.", guesses=("engines",)),
        Key("wagons", "wagons", "What the wagons carry.", guesses=("cards", "cars", "tiles")),
        Key("bonus", "bonus_tiles", "The tiles that win. Default: a station and a signal."),
        Key("rules", "rules", "Who plays, and with which variant."),
        Key("print", "print", "How to print. A flag of `lokogen build` wins over each of these."),
    ),
)
COLOUR = Section(
    "colour",
    "in an item of `colours`",
    (
        Key("name", "colour_name", "A known name brings its ink and symbol.", guesses=("colour",)),
        Key("ink", "ink", 'Such as "#0b7a75", in quotes.', guesses=("hex", "rgb")),
        Key("symbol", "symbol", "Default: one that no other train has.", guesses=("shape", "icon")),
    ),
)
_ON_EVERY_TILE = (
    Key(
        "picture",
        "pictures",
        "A library name, an emoji, a file or `blank`; or a list of them.",
        guesses=("image", "photo", "file", "load", "emoji"),
    ),
    Key("count", "count", "How many times the picture is repeated.", guesses=("amount", "repeat")),
    Key("caption", "text", "Default: the library picture's name.", guesses=("text", "name")),
    Key("focus", "focus", "The point of a photo to keep in view, in percent from the top left."),
    Key("fit", "fit", "Whether a photo is cropped to fill its window, or shown whole."),
)
_TRAIN = Key("colour", "colour_name", "Makes this entry serve one train only.", also=("color",))
WAGON = Section(
    "wagon",
    "in an item of `wagons`",
    (
        *_ON_EVERY_TILE,
        _TRAIN,
        Key("number", "number", "Default: one more than the wagon before.", guesses=("nr", "no")),
        Key("label", "text", "Shown in place of the number.", guesses=("letter",)),
    ),
)
LOCOMOTIVE = Section("locomotive", "in an item of `locomotives`", (*_ON_EVERY_TILE, _TRAIN))
BONUS = Section("bonus", "in an item of `bonus`", _ON_EVERY_TILE)
RULES = Section(
    "rules",
    "under `rules:`, indented",
    (
        Key("players", "players", "A number, or a range such as 2-4."),
        Key(
            "same_picture",
            "switch",
            "The same-picture variant. Default: offered if the deck supports it.",
            guesses=("variant",),
        ),
    ),
)
PRINT = Section(
    "print",
    "under `print:`, indented",
    (
        Key("paper", "paper", "A name, or width x height. Default: a4.", guesses=("page",)),
        Key("tile_size", "length", "The side of a tile. Default: 45 mm.", guesses=("size",)),
        Key("backs", "backs", "How the backs are printed. Default: duplex.", guesses=("duplex",)),
        Key("back_offset", "offset", "Moves the backs right and down, seen from the back, in mm."),
        Key("margin", "length", "The edge that the printer cannot reach. Default: 6 mm."),
        Key("bleed", "length", "Print beyond the cut. Default: 0, so neighbours share a cut."),
        Key("ink", "ink_use", "How much ink to use. Default: full."),
    ),
)
SECTIONS = (DECK, WAGON, LOCOMOTIVE, BONUS, RULES, PRINT, COLOUR)
# Where each kind of tile is listed, and the keys of one item.
LISTS = {
    Kind.WAGON: ("wagons", WAGON),
    Kind.LOCOMOTIVE: ("locomotives", LOCOMOTIVE),
    Kind.BONUS: ("bonus", BONUS),
}
