"""Saving files with their records, without harm to any file that is not ours."""

import os
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from lokogen.files.names import refuse_unfit_name
from lokogen.files.paths import is_file, listing
from lokogen.files.saving import cannot_write, identity, refuse_sources, save_all
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import is_source, source_of
from lokogen.outputs.filing.migration import record_of
from lokogen.outputs.filing.printings import Printing, printing_of
from lokogen.outputs.filing.record import RECORD, Record, Written, digest, digest_of
from lokogen.outputs.filing.sites import Site, printings_of
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.listing import GAME, output_named
from lokogen.outputs.production import Batch, Part


class FolderTaken(DeckError):
    """Another deck took the folder while this one was being drawn."""


def save_batch(batch: Batch, game: IllustratedDeck, site: Site) -> list[Phrase]:
    """Saves every file or none, and gives what the user should be told. Raises `DeckError`."""
    order, deck, home = batch.order, game.deck.path, site.home
    parts = [*batch.parts, *batch.along]
    files = {path: data for part in parts for path, data in part.files.items()}
    with _one_at_a_time(home):
        before = {f: record_of(f, [p.name for p in files if p.parent == f]) for f in site.records}
        owner = before[home].deck
        if owner != site.records[home].deck and not is_source(owner, deck, home):
            other = os.path.normpath(home / owner)
            raise FolderTaken(Problem.of("output-clash", deck=other, folder=home))
        stale = [path for path in _outdated(batch, before, deck) if path not in files]
        after = {
            folder: replace(
                record, files={n: w for n, w in record.files.items() if folder / n not in stale}
            )
            for folder, record in before.items()
        }
        for part in parts:
            written = _written(part, source_of(deck, part.folder), order.is_reprint)
            after[part.folder].files.update(written)
        if order.is_build:
            _note_printing(batch, game, site, after)
        if order.is_whole or not order.folder:
            after[home] = replace(after[home], deck=source_of(deck, home))
        remade = [part.folder for part in batch.along if before[part.folder] != after[part.folder]]
        removed = _save(files, stale, before, after, game.sources)
    remarks = [Phrase("commands.filing.cut_again", folder=folder) for folder in remade]
    if site.in_place_of:
        remarks.append(Phrase("commands.filing.elsewhere", usual=site.in_place_of, own=home))
    if gone := dict.fromkeys(path if path.parent.exists() else path.parent for path in removed):
        remarks.append(Phrase("commands.filing.removed", names=list(map(str, gone))))
    return remarks


def save_loose(path: Path, data: bytes) -> None:
    """Saves a file that belongs to no deck, such as the printer's test sheet."""
    with _one_at_a_time(path.parent):
        record = record_of(path.parent, [path.name])
        now = replace(record, files={**record.files, path.name: Written(digest(data), "")})
        _save({path: data}, [], {path.parent: record}, {path.parent: now}, ())


def _outdated(batch: Batch, records: Mapping[Path, Record], deck: Path) -> Iterator[Path]:
    """A new part replaces all of its output's files, and a whole build all of its deck's sets."""
    remade = {(part.folder, part.output) for part in (*batch.parts, *batch.along)}
    remade |= {(folder, "all_sets") for folder, output in remade if output == "tiles"}
    remade |= {(batch.folder, "all_sets")} if batch.order.keep_other_sets else set()
    for folder, record in records.items():
        for name, file in record.files.items():
            is_own = is_source(file.deck, deck, folder) if file.deck else _has_title(record, batch)
            is_superseded = batch.order.is_whole and file.output in GAME and is_own
            if is_superseded or (folder, file.output) in remade:
                yield folder / name


def _has_title(record: Record, batch: Batch) -> bool:
    return all(batch.game and each.title == batch.game.deck.title for each in record.printings)


def _written(part: Part, source: str, is_reprint: bool) -> dict[str, Written]:
    keys = (key for key in output_named(part.output).options if part.options[key.name] is not None)
    texts = {key.name: key.type.as_text(part.options[key.name]) for key in keys}
    return {
        name: Written(digest(data), part.output, source, texts, is_reprint)
        for name, data in part.made.files.items()
    }


def _note_printing(
    batch: Batch, game: IllustratedDeck, site: Site, records: dict[Path, Record]
) -> None:
    """A reprint is noted where it lies, for its cut lines. It is no printing of the game."""
    order = batch.order
    folder = batch.parts[0].folder if order.is_reprint else site.home
    printing = printing_of(game, source_of(game.deck.path, folder), list(site.folders))
    earlier: Collection[Printing] = records[folder].printings
    if not earlier and not order.is_reprint:  # the sets of release 1.0 have only their labels
        earlier = [p for p in printings_of(replace(order, folder=folder), game.deck) if not p.deck]
    printing = replace(printing, is_reprint=order.is_reprint)
    kept = (each for each in earlier if each != printing and not each.is_reprint)
    records[folder] = replace(records[folder], printings=(*kept, printing))


def _save(
    files: Mapping[Path, bytes],
    stale: Collection[Path],
    before: Mapping[Path, Record],
    after: Mapping[Path, Record],
    sources: Collection[Path],
) -> list[Path]:
    """Gives the paths of the stale files that it removed."""
    for path in files:
        refuse_unfit_name(path)
    refuse_sources(files, sources)
    for path in filter(is_file, files):
        try:
            found = digest_of(path)
        except OSError as error:
            raise DeckError(cannot_write(path, error)) from error
        ours = (each[path.parent].files.get(path.name) for each in (before, after))
        if found not in (digest(b""), *(written.sha256 for written in ours if written)):
            raise DeckError(Problem.of("output-not-ours", path=path))
    kept = set(map(identity, (*sources, *files)))
    removed = [p for p in stale if identity(p) not in kept and before[p.parent].holds(p)]
    touched = {path.parent for path in (*files, *stale)}
    touched |= {folder for folder in after if after[folder] != before[folder]}
    emptied = {f for f in touched if not after[f].files and not after[f].deck}
    records = {folder / RECORD: after[folder].as_bytes() for folder in sorted(touched - emptied)}
    save_all({**files, **records}, [*removed, *(folder / RECORD for folder in emptied)])
    for folder in emptied:
        if not listing(folder):
            with suppress(OSError):
                folder.rmdir()
    return removed


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """No other process reads or writes this folder's records meanwhile."""
    name = digest(os.fsencode(os.path.realpath(folder).casefold()))[:24]
    with FileLock(Path(tempfile.gettempdir(), f"lokogen-{name}.lock"), mode=0o666):
        yield
