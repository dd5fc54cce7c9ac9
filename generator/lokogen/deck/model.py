"""A deck as it was typed, and the trains that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from lokogen.deck.games import usual_for
from lokogen.deck.printing import PrintChoices
from lokogen.deck.themes import PLAIN, Named, Theme
from lokogen.languages.problems import Place, Problem
from lokogen.languages.sounds import are_an_alphabet, written


class Kind(StrEnum):
    LOCOMOTIVE = "locomotive"
    WAGON = "wagon"
    BONUS = "bonus"


class Fit(StrEnum):
    CROP = "crop"
    WHOLE = "whole"
    PAPER = "paper"
    CUTOUT = "cutout"


class Shown(StrEnum):
    BOTH = "both"
    PICTURE = "picture"
    WORD = "word"
    SECOND_WORD = "second-word"
    FIRST_LETTER = "first-letter"
    FIRST_SOUND = "first-sound"


class Letters(StrEnum):
    CAPITAL = "capital"
    SMALL = "small"
    BOTH = "both"


@dataclass(frozen=True)
class View:
    """A view says how a picture file is shown. A value of None is left to lokogen."""

    focus: tuple[float, float] | None = None  # percent from the top left, once it is turned
    zoom: float | None = None
    turn: int | None = None  # degrees clockwise
    fit: Fit | None = None
    page: int | None = None  # of a TIFF, from 1

    @property
    def is_drawing(self) -> bool:
        return self.fit in (Fit.PAPER, Fit.CUTOUT)

    @property
    def is_open(self) -> bool:
        """Whether the picture has to be looked at, to know which part to show."""
        return self.focus is None and self.fit in (None, Fit.CROP)

    @property
    def is_plain_crop(self) -> bool:
        """Whether the picture's size is enough to know which of its pixels are shown."""
        return not (self.is_open or self.is_drawing or self.turn)


@dataclass(frozen=True, kw_only=True)
class Typed:
    """A thing read from the file starts at `place`, and `places` says where each key's value is."""

    place: Place | None = field(default=None, compare=False, repr=False)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    def at(self, *keys: str) -> Place | None:
        """Where the first of these keys was typed, or else where the whole thing starts."""
        return next((self.places[key] for key in keys if key in self.places), self.place)


@dataclass(frozen=True)
class Colour(Typed):
    name: str  # a named colour has its name in the deck's language
    ink: str
    symbol: str
    named: str | None = None  # its key in NAMED_COLOURS
    shows: Shown = Shown.BOTH
    language: str | None = None  # of the words on wagons of its own


@dataclass(frozen=True)
class PictureName(Typed):
    text: str
    # Of a picture that a theme names: the theme's folder. An id there is a library picture's.
    home: Path | None = field(default=None, compare=False)

    @classmethod
    def of_theme(cls, named: Named) -> "PictureName":
        return cls(named.text, named.folder, place=named.place)


LESSONS = ("text", "dice", "dots", "clock")


@dataclass(frozen=True)
class Entry(Typed):
    kind: Kind
    pictures: tuple[PictureName, ...] = ()  # none: a blank wagon, or the drawn driver
    count: int = 1
    caption: str | None = None  # None: the picture's name
    label: str | None = None  # None: the number; empty: nothing
    number: int = 0  # wagons only
    colour: Colour | None = None  # None: serves every train
    focus: tuple[float, float] | None = None  # percent from the top left
    fit: Fit | None = None
    index: int | None = None  # its position in the file's list; None for a default
    zoom: float | None = None
    turn: int | None = None
    text: str | None = None
    dice: int | None = None
    dots: int | None = None
    clock: tuple[int, int] | None = None  # the hour and the minute
    second_caption: str | None = None  # None: the picture's name in the second language
    home: int | None = None  # the position in `colours` of the train that lists it itself
    page: int | None = None
    art: str | None = None  # a picture file that is the whole tile
    highlight: str | None = None  # None: the deck's
    shown: Shown = Shown.BOTH  # of a tile's own copy of the entry, as its train has it
    verse: str | None = None  # wagons only

    def __hash__(self) -> int:
        """Entries are looked up all the time, and these few fields tell nearly all apart."""
        return hash((self.index, self.number, self.home))

    @property
    def is_of_theme(self) -> bool:
        """Whether the theme brought it, so that it has no line in the deck."""
        return any(name.home for name in self.pictures)

    @property
    def lesson(self) -> str | None:
        """Names the key that gives the entry's load, if that is no picture."""
        return next((key for key in LESSONS if getattr(self, key) is not None), None)

    @property
    def view(self) -> View:
        return View(self.focus, self.zoom, self.turn, self.fit, self.page)


@dataclass(frozen=True)
class Tile:
    entry: Entry
    colour: Colour | None
    is_numbered: bool = True  # whether it shows its number, if it has no label
    relettered: str = ""  # an alphabet's label, as the deck's `letters` has it

    @property
    def kind(self) -> Kind:
        return self.entry.kind

    @property
    def number(self) -> int | None:
        return self.entry.number if self.kind is Kind.WAGON else None

    @property
    def label(self) -> str:
        """What a wagon shows in the number's place."""
        if self.entry.label is not None:
            return self.relettered or self.entry.label
        return str(self.entry.number) if self.is_numbered else ""


@dataclass(frozen=True)
class Train:
    colour: Colour
    locomotive: Tile
    wagons: tuple[Tile, ...]  # by number

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (self.locomotive, *self.wagons)


DEFAULT_LOCOMOTIVE = Entry(Kind.LOCOMOTIVE)


def bonus_of(theme: Theme) -> tuple[Entry, ...]:
    return tuple(Entry(Kind.BONUS, (PictureName.of_theme(each),)) for each in theme.bonus)


# What each entry's tile shows, whatever name the deck used: equal values look the same, and None
# is a blank, which matches nothing. An entry whose picture could not be read is left out.
Shows = Mapping[Entry, str | None]


@dataclass(frozen=True)
class Deck(Typed):
    """`places` has the top-level keys, and the nested ones as `rules.players`, `print.paper`…"""

    title: str
    colours: tuple[Colour, ...]
    wagons: tuple[Entry, ...]
    locomotives: tuple[Entry, ...] = ()
    bonus: tuple[Entry, ...] = ()
    language: str = "en"
    theme: str = PLAIN  # a shipped theme's key, or a folder as it was typed
    font: str | None = None
    players: tuple[int, int] | None = None  # None: as suits the game
    same_picture: bool | None = None  # None: offer the variant if the deck supports it
    print: PrintChoices = field(default_factory=dict, hash=False)
    path: Path = Path("deck.yaml")  # pictures and the font are found from its folder
    caption_language: str | None = field(default=None, kw_only=True)
    second_language: str | None = field(default=None, kw_only=True)
    caption_font: str | None = field(default=None, kw_only=True)
    dedication: str | None = field(default=None, kw_only=True)
    author: str | None = field(default=None, kw_only=True)
    story: str | None = field(default=None, kw_only=True)
    goal: str | None = field(default=None, kw_only=True)
    back_colour: str | None = field(default=None, kw_only=True)  # an ink
    back_picture: str | None = field(default=None, kw_only=True)
    back_text: str | None = field(default=None, kw_only=True)
    back_art: str | None = field(default=None, kw_only=True)
    themed: Theme = field(default=Theme(), kw_only=True, compare=False)  # all that `theme` brings
    numbers: bool | None = field(default=None, kw_only=True)  # None: as suits the game
    highlight: str | None = field(default=None, kw_only=True)
    letters: Letters = field(default=Letters.CAPITAL, kw_only=True)
    game: str = field(default="locomotive", kw_only=True)
    format: int = field(default=1, kw_only=True)
    warnings: tuple[Problem, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    @property
    def player_range(self) -> tuple[int, int]:
        return self.players or usual_for(self.game).players or (2, max(2, len(self.colours)))

    @property
    def shows_numbers(self) -> bool:
        return not usual_for(self.game).hides_order if self.numbers is None else self.numbers

    def language_of(self, entry: Entry) -> str:
        """The language of an entry's caption and text."""
        own = entry.colour.language if entry.colour else None
        return own or self.caption_language or self.language

    @cached_property
    def back_motif(self) -> Entry | None:
        """The back's picture, as an entry that can be looked up as any other is."""
        name = PictureName(self.back_picture or "", place=self.at("back.picture"))
        if not name.text and self.themed.back_picture:
            name = PictureName.of_theme(self.themed.back_picture)
        return Entry(Kind.BONUS, (name,)) if name.text else None

    @property
    def portrait(self) -> Entry | None:
        """In a deck with a dedication, the driver's photo is large on the cover and the lid."""
        shared = (entry for entry in self.locomotives if entry.colour is None)
        return next(shared, None) if self.dedication else None

    @property
    def booklet_texts(self) -> list[tuple[str, Place | None]]:
        """Lists the deck's own words that are on no tile, each with where it was typed."""
        own = {"author": self.author, "story": self.story, "rules.goal": self.goal}
        texts = [(text, self.at(key)) for key, text in own.items()]
        texts += [(entry.verse, entry.at("verse")) for entry in self.wagons]
        return [(text, at) for text, at in texts if text]

    @cached_property
    def trains(self) -> tuple[Train, ...]:
        return tuple(self._train(colour) for colour in self.colours)

    @cached_property
    def bonus_tiles(self) -> tuple[Tile, ...]:
        return tuple(Tile(entry, None) for entry in self.bonus)

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """Tiles are printed in order of number, so that every sheet holds every colour."""
        in_trains = [tile for train in self.trains for tile in train.tiles]
        in_trains.sort(key=lambda tile: -1 if tile.number is None else tile.number)
        return (*in_trains, *self.bonus_tiles)

    @cached_property
    def train_by_train(self) -> tuple[Tile, ...]:
        return (*(tile for train in self.trains for tile in train.tiles), *self.bonus_tiles)

    def _train(self, colour: Colour) -> Train:
        def serving(entries: tuple[Entry, ...]) -> dict[int, Entry]:
            shared = {entry.number: entry for entry in entries if entry.colour is None}
            return shared | {entry.number: entry for entry in entries if entry.colour == colour}

        locomotive = next(iter(serving(self.locomotives).values()), DEFAULT_LOCOMOTIVE)
        own = tuple(entry for entry in self.wagons if entry.colour == colour)
        wagons = serving(own if any(entry.home is not None for entry in own) else self.wagons)
        in_order = [wagons[number] for number in sorted(wagons)]
        if colour.shows is not Shown.BOTH:
            in_order = [replace(entry, shown=colour.shows) for entry in in_order]
        labels = self._relettered(in_order)
        return Train(
            colour,
            Tile(locomotive, colour),
            tuple(Tile(e, colour, self.shows_numbers, labels.get(e, "")) for e in in_order),
        )

    def _relettered(self, wagons: list[Entry]) -> dict[Entry, str]:
        """With `capital`, which is the default, labels stay as they were typed."""
        code = self.caption_language or self.language
        labels = {wagon: wagon.label for wagon in wagons if wagon.label}
        if self.letters is Letters.CAPITAL or not are_an_alphabet(labels.values(), code):
            return {}
        return {wagon: written(label, self.letters, code) for wagon, label in labels.items()}
