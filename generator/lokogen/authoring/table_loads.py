"""What the wagon of a table's row carries."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from lokogen.authoring.draft import BLANK, Wagon
from lokogen.authoring.tables.interpretation import Table
from lokogen.authoring.tables.words import (
    WordSense,
    is_picture_itself,
    is_plural,
    is_small_word,
    meaning_of,
)
from lokogen.deck.editing.quoting import path_from
from lokogen.files.paths import is_file, locate, with_suffix_added
from lokogen.languages.language import key_for
from lokogen.languages.problems import Problem
from lokogen.languages.spelling import fold
from lokogen.pictures.library.names import BLOT, find, meanings, name_to_type
from lokogen.pictures.teaching.sums import is_sum

_SEVERAL = 2  # pictures, for a plural


@dataclass(frozen=True)
class LoadFinder:
    reading: Table
    folder: Path  # the table's
    deck_folder: Path
    warnings: list[Problem]
    small_words: list[str] = field(default_factory=list)  # that are text, among pictures
    unpictured: list[str] = field(default_factory=list)  # the other words that had to be text

    def load(self, cells: Mapping[str, str], row: int, pasted: str | None) -> Wagon:
        """Gives a wagon with its load and its captions."""
        wagon = self._load(cells, row, pasted)
        columns, word = self.reading.columns, cells.get("word", "")
        second = cells.get("second_caption")
        if columns.prints_both and columns.is_bilingual and wagon.caption and wagon.text == word:
            return replace(wagon, more={"text": wagon.caption}, caption=None, second_caption=word)
        is_printable = word and wagon.picture and not is_picture_itself(word)
        if columns.prints_both and is_printable and not _has(wagon.caption, word):
            second = word
        elif second and "second_caption" in columns.languages:
            # The partner of a word moves up where the word is no caption, or is a part of it.
            is_part = not columns.is_bilingual and _has(second, word)
            if wagon.text == second and not word:
                return wagon
            if not (wagon.text and columns.is_bilingual) and (
                wagon.caption is None or is_picture_itself(wagon.caption) or is_part
            ):
                return replace(wagon, caption=second)
        return replace(wagon, second_caption=second)

    def _load(self, cells: Mapping[str, str], row: int, pasted: str | None) -> Wagon:
        caption = cells.get("caption") or cells.get("text") or cells.get("word")
        if pasted:
            return Wagon(pasted, caption or cells.get("picture"))
        lesson = next((key for key in ("dice", "dots", "clock") if key in cells), None)
        if lesson and "picture" not in cells:
            return Wagon(None, caption, more={lesson: cells[lesson]})
        columns = self.reading.columns
        roles = (
            "picture",
            "word",
            "text",
            "caption",
            *columns.languages.keys() & {"second_caption"},
        )
        if (role := next((key for key in roles if key in cells), None)) is None:
            return Wagon(BLANK)
        typed = cells[role]
        as_text = Wagon(None, None if caption == typed else caption, more={"text": typed})
        if role == "text":
            return as_text
        if file := self._file(typed, is_word=role == "picture" or not columns.are_names):
            is_file_name = caption == typed and typed.lower().endswith(file.suffix.lower())
            return Wagon(path_from(self.deck_folder, file), None if is_file_name else caption)
        is_word = role != "picture" and not is_picture_itself(typed)
        if is_word and (columns.are_text or is_sum(typed)):
            return as_text
        if self._is_of_colours and (blot := self._blot(typed)):
            return Wagon(blot, caption)
        if found := self._meaning(cells, role, row):
            return self._pictured(*found, cells, caption)
        if not is_word:
            return Wagon(typed, caption)  # the check of the new deck says what is wrong with it
        is_small = is_small_word(typed, columns.languages.get(role) or self.reading.language)
        (self.small_words if is_small else self.unpictured).append(typed)
        return as_text

    def _pictured(
        self, sense: WordSense, code: str, cells: Mapping[str, str], caption: str | None
    ) -> Wagon:
        own = self.reading.language
        name = sense.word if find(sense.word, own) == sense.id else name_to_type(sense.id, own)
        if sense.how_many and cells.keys() == {"word"}:  # the pictures say how many
            caption = cells["word"].partition(" ")[2]
        count = sense.how_many or (_SEVERAL if is_plural(sense, code) else 1)
        return Wagon(name, caption, count=count)

    @cached_property
    def _is_of_colours(self) -> bool:
        """In a list of colours, orange is no fruit."""
        rows = self.reading.rows
        return sum(any(map(self._blot, row.cells.values())) for row in rows) > max(1, len(rows) / 2)

    def _blot(self, word: str) -> str | None:
        code = self.reading.language
        if key := key_for("colours", word, code):
            found = find(word, code) or ""
            return name_to_type(found if found.endswith(BLOT) else key + BLOT, code)
        return word if (find(word, code) or "").endswith(BLOT) else None

    def _file(self, text: str, *, is_word: bool) -> Path | None:
        file = locate(text, self.folder)
        if not file and not (is_word and meanings(text, self.reading.language)):
            file = with_suffix_added(text, self.folder)
        return file if file and is_file(file) else None

    def _meaning(
        self, cells: Mapping[str, str], role: str, row: int
    ) -> tuple[WordSense, str] | None:
        """Each column is read in its own language, and a translation has the last word."""
        columns, text = self.reading.columns, cells[role]
        code = columns.languages.get(role)
        if role != "word" or not columns.is_bilingual:
            code = code or self.reading.language
            return (sense, code) if (sense := meaning_of(text, code)) else None
        translation, other = cells.get(columns.partner, ""), columns.languages[columns.partner]
        own = (sense, code) if code and (sense := meaning_of(text, code)) else None
        theirs = (sense, other) if other and (sense := meaning_of(translation, other)) else None
        if own and theirs and own[0].id != theirs[0].id:
            self.warnings.append(
                Problem.of(
                    "table-guessed", "two-pictures", row=row, text=text, other=theirs[0].word
                )
            )
            return theirs
        if own and not theirs and translation and not is_picture_itself(text):
            # `bow` is a ribbon, though the translation beside it may say an archer's.
            self.warnings.append(
                Problem.of("table-guessed", "one-side", row=row, text=text, other=translation)
            )
        return own or theirs


def _has(caption: str | None, word: str) -> bool:
    return f" {fold(word)} " in f" {fold(caption or '')} "
