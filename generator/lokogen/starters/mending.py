"""Making a draft build as it is, and saying what had to give."""

from dataclasses import replace
from pathlib import Path

from lokogen.building.examining import examine
from lokogen.deck import limits
from lokogen.deckfile.reader import read_deck_text
from lokogen.drawing.typeface import Typeface
from lokogen.editing.quoting import one_line
from lokogen.problems import DeckError, Problem
from lokogen.starters.draft import BLANK, Draft, Wagon, lines_of, text_of
from lokogen.starters.wording import wording


def mended(draft: Draft, title: str, path: Path) -> tuple[Draft, str]:
    """The draft as it had to become, and its text. Raises `DeckError` if nothing helps."""
    if len(draft.wagons) > limits.WAGONS:
        raise DeckError(
            Problem.error(
                "too-many-tiles",
                f"that would make {len(draft.wagons)} wagons, and the limit is {limits.WAGONS}",
                hint="Choose the best ones. Five to ten make a good game.",
            )
        )
    warnings = {(problem.message, ""): problem for problem in draft.warnings}
    while True:
        lines = lines_of(draft, title)
        errors = [p for p in examine(read_deck_text(text_of(lines), path)).problems if p.is_error]
        if not errors:
            return replace(draft, warnings=tuple(warnings.values())), text_of(lines)
        wagons: list[Wagon | None] = list(draft.wagons)
        was_title = title
        for error in errors:
            line = lines[error.place.line - 1] if error.place else None
            if line and line.wagon is not None and (wagon := wagons[line.wagon]):
                wagons[line.wagon], outcome = _mend(wagon, line.key, error)
                warning = _as_warning(error, f"{wagon.origin}: {error.message}, so {outcome}")
                warnings.setdefault((wagon.origin, line.key), warning)
            elif line and line.text.startswith("title:"):
                title = wording(draft.language).say("title")
                warnings["title", ""] = _as_warning(
                    error, f"{error.message}, so the title is `{title}`"
                )
        if (tuple(wagons), title) == (draft.wagons, was_title):
            raise DeckError(*warnings.values(), *(replace(error, place=None) for error in errors))
        draft = replace(draft, wagons=tuple(filter(None, wagons)))


def _as_warning(error: Problem, message: str) -> Problem:
    return Problem.warning(error.code, message, hint=error.hint)


def _mend(wagon: Wagon, key: str, error: Problem) -> tuple[Wagon | None, str]:
    """What was given up stays in the deck as a comment."""
    remark = wagon.remark or f"{key}: {getattr(wagon, key, '')}"
    if key == "picture":
        if wagon.is_optional:
            return None, "it is left out"
        is_word = error.code in ("picture-unknown", "picture-ambiguous")
        caption = wagon.caption or (wagon.picture if is_word else None)
        blank = replace(wagon, picture=BLANK, caption=caption, count=1, remark=remark)
        return blank, "the wagon is blank, to draw on"
    if key == "label":
        return replace(wagon, label=None, remark=remark), "the wagon shows its number"
    if error.code in ("caption-too-long", "text-too-long"):
        text = (wagon.caption or "").rstrip("…")[:100]
        shorter = text.rpartition(" ")[0] or text[:-2]
        return replace(
            wagon, caption=f"{shorter}…" if shorter else "", remark=remark
        ), "it is shortened"
    caption = wagon.caption or ""
    rest = one_line(caption.translate(dict.fromkeys(map(ord, Typeface().missing(caption)))))
    if error.code == "letters-missing" and rest and rest != caption:
        return replace(wagon, caption=rest, remark=remark), "that is left out of the caption"
    return replace(wagon, caption="", remark=remark), "the caption is left out"
