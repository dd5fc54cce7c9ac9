"""A copy of a deck that builds from another folder."""

from pathlib import Path

from lokogen.building.examining import Examination
from lokogen.editing.document import Document
from lokogen.editing.operations import LISTS, change_language
from lokogen.editing.quoting import path_from
from lokogen.loads.resolving import resolve


def copy_of(examination: Examination, folder: Path, title: str | None, code: str | None) -> str:
    illustrated = examination.sound()
    deck, document = illustrated.deck, Document(examination.text)
    if code:
        change_language(document, code, illustrated.art.loads.by_entry)
    if title:
        document.set(("title",), title)
    if folder.resolve() == deck.path.parent.resolve():
        return document.text
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus):
        sources = [(name.text, resolve(name, deck)) for name in entry.pictures]
        if entry.index is not None and any(isinstance(source, Path) for _, source in sources):
            names = [
                path_from(folder, s) if isinstance(s, Path) else s or text for text, s in sources
            ]
            document.set(
                (LISTS[entry.kind], entry.index, "picture"),
                str(names[0]) if len(names) == 1 else [*map(str, names)],
            )
    if deck.font:
        document.set(("font",), path_from(folder, examination.files[-1]))
    return document.text
