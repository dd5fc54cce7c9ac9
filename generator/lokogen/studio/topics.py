"""The library's everyday pictures by topic, as the English word list has them under headings."""

import re
from functools import cache

from lokogen.languages.language import FOLDER
from lokogen.pictures.library.pack import library_ids


@cache
def topics() -> dict[str, list[str]]:
    """Groups the pictures' ids by the first word of their heading."""
    text = (FOLDER / "en" / "pictures.txt").read_text(encoding="utf-8")
    found: dict[str, list[str]] = {}
    for word, lines in re.findall(r"(?m)^# (\w+).*\n((?:[^#\n].*\n)+)", text):
        ids = (line.partition(":")[0].strip() for line in lines.splitlines())
        found.setdefault(word.lower(), []).extend(id for id in ids if id in library_ids())
    return {word: list(dict.fromkeys(ids)) for word, ids in found.items()}
