"""A deck from a spreadsheet or a word list, with every cell accounted for."""

from dataclasses import replace
from pathlib import Path

from lokogen.authoring.draft import Draft
from lokogen.authoring.pairs_draft import halved, in_pairs, suits_pairs, two_sides
from lokogen.authoring.table_wagons import wagons_of
from lokogen.authoring.tables.accounting import unaccounted
from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.corrections import corrected
from lokogen.authoring.tables.grid import cells_of, few
from lokogen.authoring.tables.interpretation import Table, read_list, understood
from lokogen.authoring.tables.report import as_json, notes_on
from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem


def table_draft(
    path: Path, deck: Path, code: str | None, usual: str, choices: Choices, game: str = Deck.game
) -> Draft:
    """Where a guess at the columns would lose anything, each cell becomes a wagon instead.

    Columns that the user named, by a flag or a heading, are no guess: what does not fit is named.
    """
    listed = read_list(path, choices, code, usual)
    typed = cells_of(listed.rows)
    reading = understood(listed, choices, code, usual)
    draft = _draft(reading, path.parent, deck, choices, game)
    if unaccounted(typed, draft.accounted) and not (choices.columns or listed.header):
        reading = understood(listed, choices, code, usual, plainly=True)
        draft = _draft(reading, path.parent, deck, choices, game)
    if choices.corrections or choices.loads:
        draft = _draft(corrected(reading, choices), path.parent, deck, choices, game)
    lost = unaccounted(typed, draft.accounted)
    left_out = [Problem.of("table-left-out", "cells", cells=few(lost))] if lost else []
    return replace(draft, warnings=(*draft.warnings, *left_out))


def _draft(reading: Table, folder: Path, deck: Path, choices: Choices, game: str) -> Draft:
    columns, most = reading.columns, limits.WAGONS
    if len(reading.rows) > most * (limits.COLOURS if "colour" in columns.roles else 1):
        count = len(reading.rows)
        too_many = Problem.of("too-many-tiles", "new-deck", "table", count=count, limit=most)
        raise DeckError(*reading.warnings, too_many)
    sides = two_sides(reading)
    if choices.in_pairs and sides:
        draft = in_pairs(reading, sides, folder, deck, game)
    else:
        reading = halved(reading) if choices.in_pairs else reading
        draft = wagons_of(reading, folder, deck, is_in_part=choices.is_in_part)
        could_pair = (
            [Phrase("starter.notes.pairs")] if sides and suits_pairs(reading, sides) else []
        )
        first, second = columns.printed_languages
        draft = replace(
            draft,
            notes=(*notes_on(reading), *draft.notes, *could_pair),
            warnings=(*reading.warnings, *draft.warnings),
            accounted=(*reading.named, *draft.accounted),
            caption_language=first,
            second_language=second if any(w.second_caption for w in draft.wagons) else None,
            are_text=columns.are_text,
            are_names=columns.are_names,
        )
    if not draft.wagons:
        raise DeckError(*draft.warnings, Problem.of("table-empty"))
    return replace(draft, table=as_json(reading), rows=tuple(row.cells for row in reading.rows))
