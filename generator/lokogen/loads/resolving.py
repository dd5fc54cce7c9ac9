"""What one name under `picture` stands for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from lokogen.deck.model import Deck, PictureName
from lokogen.deck.phrases import one_of
from lokogen.disk.paths import is_file, literal_path, locate, similar_file, with_suffix_added
from lokogen.languages.language import language, language_codes
from lokogen.languages.spelling import fold
from lokogen.library.names import meanings, name_to_type, search
from lokogen.problems import Problem

_LIKE_A_PATH = re.compile(r"[/\\]|\.[a-z][a-z\d]{1,4}$", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://|www\.", re.IGNORECASE)
_SUGGESTIONS = 3


@dataclass(frozen=True)
class NotFound:
    problem: Problem
    path: Path | None = None  # where a missing file should be


def resolve(name: PictureName, deck: Deck, *, suggest: bool = True) -> str | Path | NotFound | None:
    """A library id, a file, or None for a blank. Suggestions are slow to find."""
    text, folder = name.text.strip(), deck.path.parent
    if not text or _is_blank(text, [deck.language]):
        return None
    if _WEB_ADDRESS.match(text):
        return NotFound(_web_address(name))
    like_a_path = _LIKE_A_PATH.search(text)
    if like_a_path and (path := locate(text, folder)):
        return path
    if is_file(folder / text) and folder / text != deck.path:
        return folder / text
    ids = meanings(text, deck.language)
    if len(ids) == 1:
        return ids[0]
    if path := with_suffix_added(text, folder) or locate(text, folder):
        return path
    if like_a_path:
        return NotFound(_missing_file(name, folder), literal_path(text, folder))
    if ids:
        return NotFound(_ambiguous(name, [name_to_type(id, deck.language) for id in ids]))
    if _is_blank(text, language_codes()):
        return None
    near = search(text, deck.language, _SUGGESTIONS) if suggest else []
    return NotFound(_unknown(name, [match.name for match in near]))


def _is_blank(text: str, codes: Iterable[str]) -> bool:
    return any(fold(text) in map(fold, language(code).find("blank")) for code in codes)


def _either(names: list[str]) -> str:
    return one_of(f"`{name}`" for name in names)


def _unknown(name: PictureName, near: list[str]) -> Problem:
    otherwise = "Search with `lokogen pictures WORD`, or name a picture file of your own."
    return Problem.error(
        "picture-unknown",
        f"there is no picture called `{name.text}`",
        hint=f"Did you mean {_either(near)}? {otherwise}" if near else otherwise,
        at=name.at(),
    )


def _ambiguous(name: PictureName, choices: list[str]) -> Problem:
    return Problem.error(
        "picture-ambiguous",
        f"`{name.text}` could mean more than one picture",
        hint=f"Did you mean {_either(choices)}?",
        at=name.at(),
    )


def _missing_file(name: PictureName, folder: Path) -> Problem:
    similar = similar_file(name.text.strip(), folder)
    return Problem.error(
        "picture-file-missing",
        f"there is no such file as `{name.text}`",
        hint=f"Did you mean `{similar}`?"
        if similar
        else "Check the name. A path starts from the folder that the deck file is in.",
        at=name.at(),
    )


def _web_address(name: PictureName) -> Problem:
    return Problem.error(
        "picture-is-address",
        f"`{name.text}` is a web address, not a file",
        why="lokogen never goes online.",
        hint="Save the picture next to the deck file, and write the file's name here.",
        at=name.at(),
    )
