"""The caption that a photo's file name gives."""

import re
from functools import cache

from lokogen.deck.editing.quoting import one_line
from lokogen.files.paths import PICTURE_SUFFIXES
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold

_CODE = re.compile(
    r"(?=(?:[a-f-]*\d){3})[0-9a-f-]{16,}"  # a UUID or a checksum
    r"|(?:[a-z]{1,8}\d{1,8}){5}",
    re.IGNORECASE,
)
_MOMENT = re.compile(
    r"\d{8}[-_ T]?\d{6}|\d{10}|\d{4}(?:[-_.]\d\d){2}\D{1,6}\d\d?(?:[-_.h]?\d\d){2}"
    r"|-\d{5,}_\d{3,4}$"  # or a picture site's number and size
)
_SECOND_DOWNLOAD = re.compile(r" ?\(\d{1,2}\)$")


def caption_from(stem: str) -> str | None:
    """Returns None for a name that a camera or an app made up."""
    if _CODE.search(stem):
        return None
    name = _MOMENT.split(_without_additions(stem))[0]
    text = one_line(re.sub(r"_|%20", " ", name)).strip(" -" if name != stem else "")
    words = _words(text)
    has_year = re.search(r"\d{4}", stem)
    known = _known("camera_words") | (_months() if has_year and len(words) > 1 else set())
    is_generic = all(word in known or (has_year and len(word) == 1) for word in words)
    # `SAM_0042` is a camera's, and `Sam` is a boy.
    if (is_generic and re.search(r"\d", stem)) or " ".join(words) in _known("nameless"):
        return None
    return (
        None
        if not text or words[:1] in (["pexels"], ["istockphoto"]) or "unsplash" in words
        else text
    )


def _without_additions(stem: str) -> str:
    """Strips a suffix that was typed twice, and what a file manager adds to a copy's name."""
    name, dot, suffix = stem.rpartition(".")
    stem = name if f"{dot}{suffix}".lower() in PICTURE_SUFFIXES else stem
    for each in _every("copy_names"):
        pattern = re.escape(each).replace("NAME", "(.+)")
        if copy := re.fullmatch(rf"{pattern}(?: \d+| \(\d+\))?", stem):
            stem = copy[1]
    return _SECOND_DOWNLOAD.sub("", stem)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", fold(text))


def _every(key: str) -> list[str]:
    return [each for code in language_codes() for each in Language(code).find(f"starter.{key}")]


@cache
def _known(key: str) -> set[str]:
    return {" ".join(_words(each)) for each in _every(key)}


def _months() -> set[str]:
    months = _known("tables.months") | _known("tables.dated_months")
    return months | {month[:3] for month in months}
