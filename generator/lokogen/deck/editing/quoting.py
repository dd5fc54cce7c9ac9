"""Putting a user's text into YAML so that it stays that text."""

import os
import re
import unicodedata
from pathlib import Path

# Narrower than YAML allows, so that a scalar is as safe inside `[…]` or `{…}` as outside.
_PLAIN = re.compile(r"[^\W\d_](?:[\w./-]| (?=\w))*")
_NOT_TEXT_TO_AN_EDITOR = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_NO_CHARACTER = re.compile("[\ufdd0-\ufdef\ufffe\uffff]")  # not even a comment may hold these


def scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT_TO_AN_EDITOR:
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if letter.isprintable():
        return letter
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"


def one_line(text: str) -> str:
    """Composes accents, leaves single spaces, and drops control characters and invisible marks."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    # The zero-width joiner holds an emoji together.
    kept = (c for c in text if c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return _NO_CHARACTER.sub("", "".join(kept)).strip()


def path_from(folder: Path, file: Path) -> str:
    """Returns the path by which a deck in `folder` names the file."""
    # Folders are resolved because `..` leads out of a link's target, not back the way it came.
    file = file.parent.resolve() / file.name
    try:
        return Path(os.path.relpath(file, folder.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return file.as_posix()
