"""What one name under `picture` stands for."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from lokogen.deck.model import Deck, PictureName
from lokogen.files.inputs import Inputs
from lokogen.files.names import unfit_name
from lokogen.files.paths import is_file, locate, similar_file, with_suffix_added
from lokogen.languages.language import Language, language_codes
from lokogen.languages.problems import Problem
from lokogen.languages.spelling import fold
from lokogen.pictures.library.names import (
    meanings,
    meanings_after_article,
    name_to_type,
    suggestions,
)
from lokogen.pictures.library.pack import library_ids
from lokogen.pictures.teaching.sums import is_sum

_LIKE_A_PATH = re.compile(r"[/\\]|\.[a-z][a-z\d]{1,4}$", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://|www\.", re.IGNORECASE)
_SUGGESTIONS = 3


def resolve(
    name: PictureName, deck: Deck, inputs: Inputs, *, suggest: bool = True
) -> str | Path | Problem | None:
    """Returns a library id, a file, or None for a blank. Suggestions are slow to find."""
    text, folder, at = name.text.strip(), name.home or deck.path.parent, name.place
    if name.home and text in library_ids():
        return text
    if not text or _is_blank(text, [deck.language]):
        return None
    if _WEB_ADDRESS.match(text):
        return Problem.of("picture-is-address", at=at, name=name.text)
    like_a_path = _LIKE_A_PATH.search(text)
    if like_a_path and (path := inputs.ask(locate, text, folder)):
        return path
    if inputs.ask(is_file, folder / text) and folder / text != deck.path:
        return folder / text
    ids = meanings(text, deck.language)
    if len(ids) == 1:
        return ids[0]
    if path := inputs.ask(with_suffix_added, text, folder) or inputs.ask(locate, text, folder):
        return path
    if like_a_path and (unfit := unfit_name(PurePosixPath(text))):
        return unfit.moved(at)
    if like_a_path:
        similar = inputs.ask(similar_file, text, folder)
        case = "near" if similar else None
        return Problem.of("picture-file-missing", case, at=at, name=name.text, near=similar)
    ids = ids or meanings_after_article(text, deck.language)
    if len(ids) == 1:
        return ids[0]
    if ids:
        choices = [name_to_type(id, deck.language) for id in ids]
        return Problem.of("picture-ambiguous", at=at, name=name.text, choices=choices)
    if _is_blank(text, language_codes()):
        return None
    if is_sum(text) or len(text) <= 2:
        return Problem.of("picture-unknown", "as-text", at=at, name=name.text)
    near = suggestions(text, deck.language, _SUGGESTIONS) if suggest else []
    return Problem.of("picture-unknown", "near" if near else None, at=at, name=name.text, near=near)


def _is_blank(text: str, codes: Iterable[str]) -> bool:
    return any(fold(text) in map(fold, Language(code).find("blank")) for code in codes)
