"""What an output is: something that `lokogen export` and the studio can make of a deck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

from lokogen.deck import limits
from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Length
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.graphics.picture import Progress
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Problem
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.print_jobs import PrintJob

Options = Mapping[str, Any]  # by the names of an output's `options`

CORNERS = Key("corners", Length(limits.CORNERS), "Round the corners with this radius.", default=0.0)


@dataclass(frozen=True)
class Job:
    illustrated: IllustratedDeck
    text: str  # of the deck's file
    options: Options
    folder: Path  # that the files are for
    only: Sequence[str]
    progress: Progress


@dataclass(frozen=True)
class Made:
    files: Mapping[str, bytes]  # by name
    advice: Sequence[Phrase] = ()  # for someone at a terminal
    json: Mapping[str, object] = field(default_factory=dict)  # more keys for `--json`
    to_print: Sequence[PrintJob] = ()
    warnings: Sequence[Problem] = ()


@dataclass(frozen=True)
class Output:
    about: str  # for the command's help
    make: Callable[[Job], Made]  # may raise `DeckError`
    _: KW_ONLY
    options: tuple[Key, ...] = ()
    print_keys: tuple[str, ...] = ()  # those that it has a flag for
    usual: PrintChoices = field(default_factory=dict)  # in place of the deck's, unless a flag says
    dpi: Callable[[Options], int] = lambda _: 300  # that a tile's photo is needed at
    # For what is printed at home but is not the tiles: the size of tile that its art is drawn for.
    drawn_at: Callable[[Options, PrintSettings], float] | None = None
    is_game: bool = True  # whether the deck has to be one that can be played
    matches_sheets: bool = False  # whether it takes the settings of the sheets that were built
    family: str = ""  # the pattern of the names of its files, if those come and go with the deck
