"""Where an order's files go, and what the records there say. Nothing is written here."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from lokogen.deck.model import Deck
from lokogen.files.paths import is_file, listing
from lokogen.outputs.editions import is_shipped
from lokogen.outputs.filing.locating import (
    REPRINT,
    SHEETS,
    folder_name,
    is_source,
    set_folder,
    set_folders,
)
from lokogen.outputs.filing.migration import record_of
from lokogen.outputs.filing.printings import Printing, labelled_printing
from lokogen.outputs.filing.record import Record
from lokogen.outputs.listing import GAME, OUTPUTS, output_named
from lokogen.outputs.order import Order


@dataclass(frozen=True)
class Site:
    home: Path  # its record says whose it is, and how the game was printed
    folders: Mapping[int, Path]  # that the files go into, by the number of their set
    records: Mapping[Path, Record]  # of those folders, and of others with files to be renewed
    printings: Sequence[Printing] = ()  # that the files may have to match, the oldest first
    # What was made to fit the earlier sheets and is still as we wrote it, by folder and output.
    followers: Mapping[Path, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    changed: frozenset[Path] = frozenset()  # the user's own files, which they must not replace
    in_place_of: Path | None = None  # the usual folder, if another deck has that


def survey(order: Order, deck: Deck) -> Site:
    """Raises `DeckError` if a record is damaged."""
    usual = order.root / folder_name(deck.path, order.language)
    home = order.folder or _own_folder(usual, deck)
    if order.is_reprint and not order.folder:  # it must not replace the whole game's sheets
        usual = home.with_name(f"{home.name}-{REPRINT}")
        home = _own_folder(usual, deck)
    inside = home if order.folder or order.outputs[0] in GAME else home / order.outputs[0]
    folders = {n: set_folder(home, n) for n in order.sets} or {1: inside}
    if order.is_reprint:
        folders = {n: f / REPRINT if _has_whole_game(f) else f for n, f in folders.items()}
    nearby = [home, *folders.values()]
    if order.is_build:
        exports = [f / name for f in nearby for name in OUTPUTS if os.path.lexists(f / name)]
        nearby += [folder for folder in exports if OUTPUTS[folder.name].matches_sheets]
        nearby += set_folders(home) if order.is_whole else ()
    records = {folder: record_of(folder) for folder in dict.fromkeys(nearby)}
    site = Site(
        home, folders, records, in_place_of=None if order.folder or home == usual else usual
    )
    if order.is_reprint or not order.is_build:
        site = replace(site, printings=_to_be_matched(order, deck, home))
    return _with_followers(site, order, deck) if order.is_build else site


def printings_of(order: Order, deck: Deck) -> list[Printing]:
    """Finds the printings of the whole game, in the likeliest folder that has any."""
    near = []
    if folder := order.folder:  # as for `game/cut`, and for `game-reprint`
        near = [folder, folder.parent, Path(str(folder).removesuffix(f"-{REPRINT}"))]
    for each in (*near, _own_folder(order.root / folder_name(deck.path, order.language), deck)):
        if found := [p for p in _printed_in(each, deck) if not p.is_reprint]:
            return found
    return []


def _to_be_matched(order: Order, deck: Deck, home: Path) -> list[Printing]:
    """Cut lines fit the last sheets that were made, and a lost tile may belong to any."""
    if not output_named(order.outputs[0]).matches_sheets:
        return []
    if not order.is_reprint:
        return printings_of(order, deck)[-1:]
    earlier = (
        [] if order.is_build else [*_printed_in(home, deck), *_printed_in(home / REPRINT, deck)]
    )
    return [each for each in earlier if each.is_reprint][-1:] or printings_of(order, deck)


def _printed_in(folder: Path, deck: Deck) -> list[Printing]:
    """A deck that has moved is known by its title, and sheets with no record by their label."""
    printings = record_of(folder).printings
    if own := [each for each in printings if is_source(each.deck, deck.path, folder)]:
        return [each for each in printings if each in own or not each.deck]
    if not printings:
        sheets = ((n, f / SHEETS) for n, f in [*enumerate(set_folders(folder), 1), (1, folder)])
        found = ((n, labelled_printing(path.read_bytes())) for n, path in sheets if is_file(path))
        with suppress(OSError):
            printings = tuple(replace(each, sets=(n,)) for n, each in found if each)
    is_own = is_source(record_of(folder).deck, deck.path, folder)
    return [each for each in printings if is_own or each.title == deck.title]


def _with_followers(site: Site, order: Order, deck: Deck) -> Site:
    followers: dict[Path, dict[str, Mapping[str, str]]] = {}
    changed = set()
    for folder, record in site.records.items():
        changed |= {path for path in listing(folder) if path.name not in record.files}
        for name, file in record.files.items():
            output = GAME.get(file.output) or OUTPUTS.get(file.output)
            is_ours = not file.deck or is_source(file.deck, deck.path, folder)
            if not (output and output.matches_sheets and is_ours) or file.output in order.outputs:
                continue
            if record.holds(folder / name) and file.is_reprint == order.is_reprint:
                followers.setdefault(folder, {})[file.output] = file.options
            elif is_file(folder / name):
                changed.add(folder / name)
    return replace(site, followers=followers, changed=frozenset(changed))


def _has_whole_game(folder: Path) -> bool:
    if any(name.endswith(f"-{REPRINT}") for name in folder.parts[-2:]):
        return False
    files = record_of(folder).files.items()
    return any(
        file.output in ("tiles", "cut") and not file.is_reprint and is_file(folder / name)
        for name, file in files
    )


def _own_folder(usual: Path, deck: Deck) -> Path:
    """Gives the folder that the deck has had before, or else the first that no other deck has."""
    record = record_of(usual)
    if is_source(record.deck, deck.path, usual):
        return usual
    named = next(_other_folders(usual, deck.path))
    for folder in listing(usual.parent):
        is_numbered = re.fullmatch(rf"{re.escape(usual.name)}-\d+", folder.name)
        if (is_numbered or folder == named) and is_source(
            record_of(folder).deck, deck.path, folder
        ):
            return folder
    if not record.deck and all(each.title == deck.title for each in record.printings):
        return usual
    return next(f for f in _other_folders(usual, deck.path) if not os.path.lexists(f))


def _other_folders(usual: Path, deck: Path) -> Iterator[Path]:
    """They are named after the folder that the deck is in, or else numbered."""
    own = Path(os.path.realpath(deck)).parent
    is_local = is_shipped(deck) or own == Path(os.path.realpath(usual.parent.parent))
    endings = chain([] if is_local or not own.name else [own.name], count(2))
    return (usual.with_name(f"{usual.name}-{ending}") for ending in endings)
