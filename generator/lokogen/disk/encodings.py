"""From the bytes of a text file to its text, however the editor saved it."""

import codecs
import re
from dataclasses import dataclass

from lokogen.languages.language import Language
from lokogen.problems import DeckError, Problem, place_at

# The UTF-32 marks come first, as one of them begins with a UTF-16 mark.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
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


@dataclass(frozen=True)
class Decoded:
    text: str
    problems: tuple[Problem, ...] = ()  # a warning, if the encoding had to be assumed


class UndecodableError(DeckError):
    """`text` is as much as could be made out, for showing the line at fault."""

    def __init__(self, problem: Problem, text: str = "") -> None:
        super().__init__(problem)
        self.text = text


def plain_lines(text: str) -> str:
    """The text with `\\n` for every kind of line end, and without invisible marks."""
    return _UNSEEN.sub("", _LINE_END.sub("\n", text)).rstrip("\x1a\x00")


def decode(data: bytes, language_code: str = "en") -> Decoded:
    """Unicode if it is; otherwise the code page that Windows uses for that language.

    Raises `UndecodableError`, a `DeckError`, for what is not text in either.
    """
    for signature, kind in _OTHER_FILES.items():
        if data.startswith(signature):
            raise UndecodableError(Problem.of("not-text", kind))
    encoding = _unicode_encoding(data)
    if encoding is not None:
        return Decoded(_strictly(data, encoding))
    if b"\x00" in data.rstrip(b"\x00"):
        raise UndecodableError(Problem.of("not-text"))
    if _is_mostly_utf8(data):
        return Decoded(_strictly(data, "utf-8"))
    spoken = Language(language_code)
    text = _strictly(data, spoken.find("code_page"))
    first = next((i for i, letter in enumerate(text) if not letter.isascii()), 0)
    assumed = Problem.of(
        "encoding-assumed",
        at=place_at(text, first),
        encoding=code_page_of(spoken),
        language=spoken.find("name"),
    )
    return Decoded(text, (assumed,))


def code_page_of(language: Language) -> str:
    """Its name as people know it."""
    return str(language.find("code_page")).replace("cp", "Windows-")


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in its spaces and Latin letters: every second byte is zero.
    start = data[:2000].rstrip(b"\x00")
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 20 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Text in a code page forms a UTF-8 letter by chance now and then, but not most of the time."""
    text = data.decode("utf-8", "ignore")
    broken = len(data) - len(text.encode("utf-8"))
    whole = len(text) - len(text.encode("ascii", "ignore"))
    return broken == 0 or whole > broken


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return plain_lines(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = plain_lines(data[: error.start].decode(encoding, "replace"))
        problem = Problem.of("encoding-broken", at=place_at(before, len(before)))
        raise UndecodableError(problem, plain_lines(data.decode(encoding, "replace"))) from None
