"""Making a draft build as it is, and saying what had to give."""

from dataclasses import replace
from pathlib import Path

from lokogen.authoring.draft import BLANK, Draft, Wagon, lines_of, text_of
from lokogen.authoring.tile_edits import write_views
from lokogen.deck import limits
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.quoting import one_line
from lokogen.deck.format.reader import read_deck_text
from lokogen.deck.model import LESSONS
from lokogen.files.inputs import Inputs
from lokogen.graphics.typeface import Typeface
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.checking import check_deck


def mended(draft: Draft, title: str, path: Path, inputs: Inputs) -> tuple[Draft, str]:
    """Gives the draft as it had to become, and its text. Raises `DeckError` if nothing helps."""
    if draft.longest_train > limits.WAGONS:
        raise DeckError(
            Problem.of("too-many-tiles", "new-deck", count=draft.longest_train, limit=limits.WAGONS)
        )
    given = draft.warnings
    warnings: dict[tuple[Phrase | str, str], Problem] = {}  # the first for each wagon's key
    while True:
        lines = lines_of(draft, title)
        checked = check_deck(read_deck_text(text_of(lines), path), inputs)
        errors = [problem for problem in checked.problems if problem.is_error]
        # A list's words stay whole, and wait for the font that can print them.
        waiting = list(filter(_wants_a_font, errors)) if draft.table else []
        errors = [error for error in errors if error not in waiting]
        if not errors and (sound := checked.draft):
            document = Document(checked.text, path)
            write_views(document, sound.art.loads.by_entry, sound.deck.wagons)
            waiting += (each for each in checked.problems if each.code == "caption-left-out")
            told = (*given, *warnings.values(), *(e.moved(None) for e in waiting))
            return replace(draft, warnings=tuple(dict.fromkeys(told))), document.text
        wagons: list[Wagon | None] = list(draft.wagons)
        was_title = title
        done: set[int | None] = set()
        for error in errors:
            if error.code.startswith(("pairs-", "nothing-to-")):  # only the user can choose
                continue
            line = lines[error.place.line - 1] if error.place else None
            if line and line.wagon in done:  # one change may mend its other faults too
                continue
            if line and line.wagon is not None and (wagon := wagons[line.wagon]):
                done.add(line.wagon)
                key, cause = _at_fault(wagon, line.key, error)
                wagons[line.wagon], outcome = _mend(wagon, key, cause)
                warning = _as_warning(cause, outcome, origin=wagon.origin)
                warnings.setdefault((wagon.origin, key), warning)
            elif line and line.text.startswith("title:"):
                title = Language(draft.language).say("starter.title")
                warnings["title", ""] = _as_warning(error, "title", title=title)
        if (tuple(wagons), title) == (draft.wagons, was_title):
            raise DeckError(*given, *warnings.values(), *(error.moved(None) for error in errors))
        draft = replace(draft, wagons=tuple(filter(None, wagons)))


def _wants_a_font(error: Problem) -> bool:
    return error.code in ("letters-missing", "script-unsupported") and not error.is_case("emoji")


def _as_warning(error: Problem, outcome: str, **values: object) -> Problem:
    message = Phrase(f"commands.new.mended.{outcome}", cause=error.phrases["message"])
    return error.as_warning(message.with_values(values))


def _at_fault(wagon: Wagon, key: str, error: Problem) -> tuple[str, Problem]:
    """Where two captions do not fit together, it is the longer one that gives way."""
    is_crowded = key == "second_caption" and error.code == "caption-too-long"
    if is_crowded and len(wagon.caption or "") > len(wagon.second_caption or ""):
        return "caption", error.moved(error.place, text=wagon.caption)
    return key, error


def _mend(wagon: Wagon, key: str, error: Problem) -> tuple[Wagon | None, str]:
    """Returns the mended wagon and the outcome's name. What was given up stays as a comment."""
    remark = wagon.remark or f"{key}: {getattr(wagon, key, '')}"
    if key == "picture":
        if wagon.is_optional:
            return None, "left_out"
        if wagon.picture and error.code in ("picture-unknown", "picture-ambiguous"):
            return _as_text(wagon, wagon.picture), "as_text"
        return replace(wagon, picture=BLANK, count=1, remark=remark), "blank"
    if key == "text" and (rest := _printable(wagon.text or "", error))[0]:
        return replace(wagon, more={**wagon.more, key: rest[0]}, remark=remark), rest[1]
    if key in wagon.more:
        more = {other: text for other, text in wagon.more.items() if other != key}
        wagon = replace(wagon, more=more, remark=wagon.remark or f"{key}: {wagon.more[key]}")
        return (replace(wagon, picture=BLANK), "blank") if key in LESSONS else (wagon, "no_caption")
    if key == "label":
        return replace(wagon, label=None, remark=remark), "no_label"
    is_second = key == "second_caption"
    words, outcome = _printable((wagon.second_caption if is_second else wagon.caption) or "", error)
    if is_second:
        return replace(wagon, second_caption=words, remark=remark), outcome
    return replace(wagon, caption=words, remark=remark), outcome


def _as_text(wagon: Wagon, word: str) -> Wagon:
    """The word is not printed a second time, as a caption."""
    others = (each for each in (wagon.caption, wagon.second_caption) if each not in (None, word))
    caption, second = next(others, None), next(others, None)
    more = {"text": word, **wagon.more}
    return replace(wagon, picture=None, caption=caption, second_caption=second, count=1, more=more)


def _printable(caption: str, error: Problem) -> tuple[str, str]:
    """No font has an emoji, so a caption may lose those. Otherwise it goes whole or not at all."""
    rest = one_line(caption.translate(dict.fromkeys(map(ord, Typeface().missing(caption)))))
    return (rest, "letters_dropped") if error.is_case("emoji") and rest else ("", "no_caption")
