"""A new process decodes a deck's first photos while it loads the code that draws the game.

This module must not import that code.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.files.inputs import Inputs
from lokogen.files.paths import PICTURE_SUFFIXES
from lokogen.graphics.picture import Progress
from lokogen.pictures.deck_loads import framing_of, pictured
from lokogen.pictures.picture_lookup import resolve
from lokogen.pictures.preparing import Request, prepare_all
from lokogen.tiles.measures import unit_mm_at
from lokogen.tiles.rooms import room_for

_ENTRIES = 16  # enough to outlast the loading, and few enough for `Inputs` to keep


def start_on_photos(
    deck: Deck,
    flags: PrintChoices,
    inputs: Inputs,
    meanwhile: Callable[[], object],
    progress: Progress,
) -> None:
    """Leaves the photos in `inputs`, for the check to find. Faults are left to the check."""
    unit = unit_mm_at(PrintSettings(**{**deck.print, **flags}).tile_size)
    requests = list(_requests(deck, unit, inputs))
    wagons = len(deck.wagons)
    prepare_all(requests, inputs, lambda done, of: progress(done, max(of, wagons)), meanwhile)


def _requests(deck: Deck, unit: float, inputs: Inputs) -> Iterator[Request]:
    for entry in pictured(deck)[:_ENTRIES]:
        for name in entry.pictures:
            suffix = Path(name.text).suffix.lower()
            if suffix in PICTURE_SUFFIXES and not suffix.startswith(".svg"):
                source = resolve(name, deck, inputs, suggest=False)
                if isinstance(source, Path):
                    yield Request(source, framing_of(entry, deck, room_for(entry, unit)))
