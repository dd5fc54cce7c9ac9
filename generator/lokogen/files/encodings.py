"""From the bytes of a text file to its text, however the editor saved it."""

import re
from codecs import BOM_UTF8
from typing import NamedTuple

import chardet

from lokogen.languages.problems import DeckError, Problem, place_at

_ENDS = ("", "-le", "-be")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in _ENDS))
_OTHER_FILES = {
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "old-office",
    b"{\\rtf": "rtf",
    b"%PDF": "pdf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"GIF8": "picture",
    b"\x1f\x8b": "compressed",
}

_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Zero-width marks that come along with pasted text. The joiner is left alone: emoji need it.
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u202a-\u202e\u2066-\u2069]")


class DecodedText(NamedTuple):
    text: str
    code_page: str | None  # as people know it, if the text is not Unicode


class UndecodableError(DeckError):
    """`text` is as much as could be made out, for showing the line at fault."""

    def __init__(self, problem: Problem, text: str = "") -> None:
        super().__init__(problem)
        self.text = text


def plain_lines(text: str) -> str:
    """Makes every kind of line end a plain one, and takes out invisible marks."""
    return _UNSEEN.sub("", _LINE_END.sub("\n", text)).rstrip("\x1a\x00")


def decode(data: bytes, code_page: str) -> DecodedText:
    """Reads the bytes as Unicode, or else in that code page.

    Raises `UndecodableError`, a `DeckError`, for what is not text in either.
    """
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise UndecodableError(Problem.of("not-text", kind))
    data = data.rstrip(b"\x1a")
    candidates = ("utf-8-sig",) if data.startswith(BOM_UTF8) else (code_page, *_UNICODE)
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=candidates,
        no_match_encoding=candidates[0],
        compat_names=False,
    )["encoding"]
    if encoding is None and b"\0" in data:
        raise UndecodableError(Problem.of("not-text"))
    encoding = encoding or "utf-8"  # so that a stray control character is pointed at
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = plain_lines(error.object[: error.start].decode(encoding, "replace"))
        problem = Problem.of("encoding-broken", at=place_at(before, len(before)))
        raise UndecodableError(problem, plain_lines(data.decode(encoding, "replace"))) from None
    return DecodedText(text, None if encoding in _UNICODE else encoding.replace("cp", "Windows-"))
