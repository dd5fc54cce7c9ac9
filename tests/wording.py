"""What a deck's wagons say, whether the deck spells it out or leaves it to the picture."""

from pathlib import Path

from lokogen.deck.format.reader import read_deck
from lokogen.files.inputs import Inputs
from lokogen.outputs.checking import check_deck
from lokogen.pictures.wording import captions_of


def captions(path):
    """Gives each wagon's caption and second caption, in the order of the file."""
    art = check_deck(read_deck(Path(path), Inputs()), Inputs()).draft.art
    return [captions_of(entry, art.loads.by_entry[entry]) for entry in art.deck.wagons]
