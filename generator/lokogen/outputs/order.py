"""What a command, a program or the studio asks to have made of a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lokogen.deck.printing import PrintChoices
from lokogen.outputs.filing.locating import OUTPUT

Options = Mapping[str, Any]  # by the names of an output's `options`


@dataclass(frozen=True)
class Order:
    deck: Path
    outputs: Sequence[str]  # parts of the game, or else one export
    printer: Path  # the file of saved settings
    folder: Path | None = None  # one that the user named
    root: Path = OUTPUT  # otherwise, the deck gets a folder in this one
    language: str | None = None  # of a shipped deck's edition
    flags: PrintChoices = field(default_factory=dict)
    options: Options = field(default_factory=dict)  # those that are not left as they are
    only: Sequence[str] = ()  # the tiles of a reprint, by what they show
    places: Sequence[int] = ()  # or by their places in `Deck.tiles`
    printing: int | None = None  # the one that a reprint is to match
    sets: Sequence[int] = ()  # the numbers of a class's sets, each for a folder of its own
    keep_other_sets: bool = False
    strict: bool = False

    @property
    def is_build(self) -> bool:
        return "tiles" in self.outputs

    @property
    def is_reprint(self) -> bool:
        return bool(self.only or self.places)

    @property
    def is_whole(self) -> bool:
        """Says whether its files are to be all that there is of the game."""
        return self.is_build and not (self.is_reprint or self.keep_other_sets)
