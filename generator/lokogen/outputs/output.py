"""What an output is: one kind of file that the commands and the studio make of a deck."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from lokogen.deck import limits
from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Length
from lokogen.deck.model import Tile
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.files.inputs import Inputs
from lokogen.graphics.pdf import Duplex, Page, pdf_bytes
from lokogen.graphics.picture import Progress
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Problem
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.order import Options
from lokogen.outputs.print_jobs import PrintJob
from lokogen.pictures.photos.framing import PRINT_DPI

CORNERS = Key("corners", Length(limits.CORNERS), "Round the corners with this radius.", default=0.0)


@dataclass(frozen=True)
class Job:
    illustrated: IllustratedDeck
    options: Options = field(default_factory=dict)
    text: str = ""  # of the deck's file
    folder: Path = Path()  # that the files are for
    taken: Collection[str] = ()  # the names that other outputs' files have in that folder
    only: tuple[Tile, ...] = ()  # the tiles of a reprint
    sets: Sequence[int] = ()  # all that are being made
    progress: Progress = lambda *_: None
    inputs: Inputs = field(default_factory=Inputs)  # for its threads, and the files that it keeps

    def pdf(self, pages: Iterable[Page], duplex: Duplex = "Simplex", label: str = "") -> bytes:
        deck, every = self.illustrated.deck, list(pages)
        done = iter(range(1, len(every) + 1))
        return pdf_bytes(
            every,
            title=deck.title,
            language=deck.language,
            duplex=duplex,
            grey=not self.illustrated.settings.ink.has_colour,
            label=label,
            on_page=lambda: self.progress(next(done), len(every)),
        )

    def free_name(self, usual: str, otherwise: str) -> str:
        return otherwise if usual in self.taken else usual


@dataclass(frozen=True)
class Made:
    files: Mapping[str, bytes]  # by name
    advice: Sequence[Phrase] = ()  # for someone at a terminal
    json: Mapping[str, object] = field(default_factory=dict)  # more keys for `--json`
    to_print: Sequence[PrintJob] = ()
    warnings: Sequence[Problem] = ()
    remarks: Sequence[Phrase] = ()  # for anyone


@dataclass(frozen=True)
class Output:
    about: str  # for the command's help
    make: Callable[[Job], Made]  # may raise `DeckError`
    _: KW_ONLY
    options: tuple[Key, ...] = ()
    print_keys: tuple[str, ...] = ()  # those that it has a flag for
    usual: PrintChoices = field(default_factory=dict)  # in place of the deck's, unless a flag says
    dpi: Callable[[Options], int] = lambda _: PRINT_DPI  # that a tile's photo is needed at
    # For what is printed at home but is not the tiles: the size of tile that its art is drawn for.
    drawn_at: Callable[[Options, PrintSettings], float] | None = None
    is_game: bool = True  # whether the deck has to be one that can be played
    # Whether it has to fit the tiles' sheets. If so, it is made again whenever they are.
    matches_sheets: bool = False

    def options_from(self, chosen: Options) -> Options:
        return {key.name: chosen.get(key.name, key.default) for key in self.options}
