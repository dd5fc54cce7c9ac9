"""The text of a new deck, whatever it starts from."""

from dataclasses import dataclass, replace
from pathlib import Path

from lokogen.building.examining import examine
from lokogen.building.locating import deck_path
from lokogen.deckfile.reader import read_deck
from lokogen.deckfile.sections import name_of
from lokogen.disk.shipped import shipped_decks
from lokogen.editing.quoting import one_line
from lokogen.problems import DeckError, Problem
from lokogen.starters.copying import copy_of
from lokogen.starters.draft import starter
from lokogen.starters.mending import mended
from lokogen.starters.photos import photo_draft
from lokogen.starters.table import table_draft
from lokogen.starters.wording import wording

_LONG_TRAIN = 12


@dataclass(frozen=True)
class Started:
    text: str
    wagons: int
    notes: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()


def start_deck(
    path: Path,
    *,
    source: str | None = None,
    photos: Path | None = None,
    table: Path | None = None,
    title: str | None = None,
    language: str | None = None,
) -> Started:
    """For a deck that is to be saved at `path`. Raises `DeckError`."""
    if source is not None:
        examination = examine(read_deck(deck_path(source)))
        if [problem.code for problem in examination.problems] == ["deck-not-found"]:
            hint = f"The shipped decks are {', '.join(shipped_decks())}."
            raise DeckError(replace(examination.problems[0], hint=hint))
        wagons = len(examination.sound().deck.trains[0].wagons)
        return Started(copy_of(examination, path.parent, title, language), wagons)
    if table is not None:
        draft = table_draft(table, path.parent, language)
    elif photos is not None:
        draft = photo_draft(photos, path.parent, language or "en")
    else:
        draft = starter(language or "en")
    name = one_line(name_of(path).replace("_", " "))
    if name.lower() in ("deck", "my", "new", ""):
        name = wording(draft.language).say("title")
    draft, text = mended(draft, title or name[0].upper() + name[1:], path)
    notes = draft.notes
    if len(draft.wagons) > _LONG_TRAIN:
        notes += ("That is a long train. Five to ten wagons make a good game for small children.",)
    return Started(text, len(draft.wagons), notes, draft.warnings)
