"""A new deck for pairs: what each of its two trains shows."""

from dataclasses import replace
from pathlib import Path

from lokogen.authoring.draft import BLANK, Draft, Wagon, usual_colours
from lokogen.authoring.table_wagons import wagons_of
from lokogen.authoring.tables.grid import cells_of
from lokogen.authoring.tables.interpretation import Table
from lokogen.authoring.tables.report import layout_notes
from lokogen.authoring.tables.roles import Columns
from lokogen.authoring.tables.words import has_picture, likely_languages
from lokogen.deck import limits
from lokogen.deck.model import LESSONS, Shown
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Problem
from lokogen.pictures.library.names import find
from lokogen.pictures.teaching.sums import answer_to, is_sum
from lokogen.pictures.wording import first_letter


def paired(draft: Draft) -> Draft:
    """A word meets its translation, a sum its answer, a picture its word, and a photo itself."""
    wagons = draft.wagons
    if any(wagon.colour for wagon in wagons):
        return draft
    if all(wagon.second_caption for wagon in wagons):
        warnings = tuple(each for each in draft.warnings if not each.is_case("no-picture"))
        return replace(draft, shows=(Shown.WORD, Shown.SECOND_WORD), warnings=warnings)
    answers = [answer_to(wagon.text or "", draft.language) for wagon in wagons]
    if all(answers) or all(map(_is_a_bare_sum, wagons)):
        return _with_answers(draft, answers)
    has_words = all(wagon.caption or wagon.text for wagon in wagons)
    is_listed = has_words and draft.table is not None and BLANK not in (w.picture for w in wagons)
    is_starter = all(wagon.picture and not wagon.origin for wagon in wagons)
    return replace(draft, shows=(Shown.PICTURE, Shown.WORD)) if is_listed or is_starter else draft


def _is_a_bare_sum(wagon: Wagon) -> bool:
    text = wagon.text or ""
    return is_sum(text) and not text.isdecimal() and not wagon.caption


def _with_answers(draft: Draft, answers: list[str]) -> Draft:
    """A sum whose answer is not sure meets itself, and the user is told."""
    wagons, (first, second, *_) = draft.wagons, usual_colours(draft)
    pairs = list(zip(wagons, answers, strict=True))
    sums = (replace(wagon, colour=first) for wagon in wagons)
    found = (
        Wagon(None, origin=wagon.origin, more={"text": answer or wagon.text or ""}, colour=second)
        for wagon, answer in pairs
    )
    unsure = [wagon.text for wagon, answer in pairs if not answer]
    told = [Problem.of("table-guessed", "no-answer", sums=unsure)] if unsure else []
    goal = "sum" if any(answers) else ""
    return replace(draft, wagons=(*sums, *found), goal=goal, warnings=(*draft.warnings, *told))


def two_sides(table: Table) -> list[int]:
    """Finds the two columns of a table of pairs. A word and its translation do not count."""
    roles = table.columns.roles
    filled = {column for row in table.rows for column in row.cells}
    if len(filled) > 2:
        filled = (filled & set(roles.values())) - {roles.get("number")}
    is_other = table.columns.is_bilingual or "colour" in roles
    has_pictures = any(row.pictures for row in table.rows)
    return [] if len(filled) != 2 or is_other or has_pictures else sorted(filled)


def suits_pairs(table: Table, sides: list[int]) -> bool:
    """A column that only numbers or counts the other's things makes no game of pairs."""
    return not {"number", "count"} & table.columns.roles.keys()


def halved(table: Table, sides: list[int] | None = None) -> Table:
    """Leaves out, and names, the rows that have only one half of a pair."""
    roles = table.columns.roles
    if sides is None:
        sides = [roles["word"], roles[table.columns.partner]] if table.columns.is_bilingual else []
    halves = [row for row in table.rows if not row.cells.keys() >= {*sides}]
    told = (Problem.of("table-left-out", "half", row=row.number) for row in halves)
    return table._replace(
        rows=[row for row in table.rows if row not in halves],
        warnings=(*table.warnings, *told),
        named=[*table.named, *cells_of(halves)],
    )


def in_pairs(table: Table, sides: list[int], folder: Path, deck: Path, game: str) -> Draft:
    """Makes a train of each of the two columns."""
    table, draft = halved(table, sides), Draft(table.language, (), game=game)
    readings = (table._replace(columns=_side(table, *each)) for each in (sides, sides[::-1]))
    names, trains, colours = usual_colours(draft)[:2], [], {}
    for name, reading in zip(names, readings, strict=True):
        trains.append(wagons_of(reading, folder, deck, is_in_part=True))
        code = next(iter(reading.columns.languages.values()))
        colours[name] = {"language": code} if code and code != table.language else {}
    first, second = (list(train.wagons) for train in trains)
    for at, (one, other) in enumerate(zip(first, second, strict=False)):
        if other.caption and _library_picture(one, table) == _library_picture(other, table) != "":
            second[at] = replace(
                other, picture=None, caption=None, count=1, more={"text": other.caption}
            )
    for name, own, others in ((names[0], first, second), (names[1], second, first)):
        if all(w.picture for w in own) and all(_is_a_sound(w.text or "") for w in others):
            colours[name]["shows"] = Shown.PICTURE.value  # or the word would give its letter away
    # The reader may have had no use for a column, which is used here.
    has_more = len({column for row in table.rows for column in row.cells}) > 2
    warnings = [each for each in table.warnings if has_more or not each.is_case("columns")]
    numbers = cells_of(table.rows, table.columns.roles.get("number", -1))
    told = Phrase("starter.notes.sides", first=sides[0] + 1, second=sides[1] + 1)
    return replace(
        draft,
        wagons=tuple(
            replace(wagon, colour=name)
            for name, own in zip(names, (first, second), strict=True)
            for wagon in own
        ),
        colours=colours,
        goal=_goal_of(first, second, table),
        notes=(*layout_notes(table), told, *(note for train in trains for note in train.notes)),
        warnings=(*warnings, *(each for train in trains for each in train.warnings)),
        accounted=(*table.named, *numbers, *(each for train in trains for each in train.accounted)),
    )


def _goal_of(first: list[Wagon], second: list[Wagon], table: Table) -> str:
    """Names what makes a pair only if that holds for every row."""

    def is_answer(task: Wagon, answer: Wagon) -> bool:
        found = answer_to(task.text or "", table.language)
        return bool(found) and found in (answer.text, *answer.more.values())

    def is_word(picture: Wagon, word: Wagon) -> bool:
        id = find(picture.picture or "", table.language)
        return id is not None and id == find(word.text or "", table.language)

    def is_letter(picture: Wagon, letter: Wagon) -> bool:
        word, typed = picture.caption or picture.picture or "", letter.text or ""
        return bool(picture.picture) and first_letter(word, table.language) == typed.upper()

    for goal, holds in (("sum", is_answer), ("word", is_word), ("letter", is_letter)):
        if all(map(holds, first, second)) or all(map(holds, second, first)):
            return goal
    return ""


def _side(table: Table, column: int, other: int) -> Columns:
    """Says how one column is read, when it is a train by itself."""
    cells, others = (cells_of(table.rows, each) for each in (column, other))
    role = next((role for role, at in table.columns.roles.items() if at == column), "")
    are_counts = all(c.isdecimal() and len(c) < 3 and int(c) <= limits.DOTS for c in cells)
    if are_counts and role not in LESSONS and all(is_sum(c) and not c.isdecimal() for c in others):
        role = "dots"
    code = _language_at(table, column)
    if role in ("picture", *LESSONS):
        return Columns({role: column}, {role: code})
    own, theirs = (_pictured(table, each) for each in (column, other))
    has_pictures = 2 * sum(own) > len(own) or 2 * sum(own + theirs) >= len(own + theirs)
    are_names = role == "word" and table.columns.are_names
    # The picture of `three` is a 3, which would find its partner without being read.
    are_numbers = all(map(is_sum, others)) and all(
        (find(cell, code or table.language) or "").startswith("keycap") for cell in cells
    )
    are_text = are_names or are_numbers or not (has_pictures and any(own))
    return Columns({"word": column}, {"word": code}, are_text=are_text, are_names=are_names)


def _language_at(table: Table, column: int) -> str | None:
    roles = (role for role, at in table.columns.roles.items() if at == column)
    known = table.columns.languages.get(next(roles, ""))
    return known or next(
        iter(likely_languages(cells_of(table.rows, column), [table.language])), None
    )


def _pictured(table: Table, column: int) -> list[bool]:
    code = _language_at(table, column) or table.language
    return [has_picture(cell, code) for cell in cells_of(table.rows, column)]


def _is_a_sound(text: str) -> bool:
    return text.isalpha() and len(text) <= 2


def _library_picture(wagon: Wagon, table: Table) -> str:
    id = find(wagon.picture or "", table.language)
    return f"{wagon.count} {id}" if id else ""
