"""Taking over a folder that has no record, as release 1.0 wrote them."""

import json
import os
import re
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from lokogen.files.paths import listing
from lokogen.outputs.filing.locating import SHEETS
from lokogen.outputs.filing.printings import labelled_printing
from lokogen.outputs.filing.record import Record, Written, digest, saved_record

_OUTPUTS = {
    r"tiles\.pdf": "tiles",
    r"rules(-print)?\.pdf": "rules",
    r"box\.pdf": "box",
    r"rules-card\.pdf": "rules_card",
    r"all-sets\.pdf": "all_sets",
    r"sheet-\d+\.svg": "cut",
    r"deck\.json|sheet-\d+\.png|back-of-deck\.png": "tts",
    r"\d{3,}-.+\.png|back(-of-tiles)?\.png": "png",
    r"(bingo|flashcards|wall|fronts|back|calibrate)\.pdf|play\.html": "",
}
_OPTIONS = {"card_thickness": rb"card_thickness=([\d.]+)", "corners": rb' rx="([\d.]+)"'}
_PDF_END = re.compile(
    rb"ReportLab generated PDF[^\n]*\s+/Info[^>]*>>\s+startxref\s+(\d+)\s+%%EOF\s*\Z"
)
_CUT = re.compile(rb'<(?:line|rect) [^<>]* fill="none" stroke="#ff0000" stroke-width="0.1"/>\n')
_SIGNED_AFTER = {".png": 17, ".html": 5, ".zip": 2}  # bytes between the contents and their checksum


def record_of(folder: Path, names: Collection[str] = ()) -> Record:
    """Gives a folder's own record, or makes one. `names` are files that we are about to write."""
    if record := saved_record(folder):
        return record
    deck, files, printings = "", {}, []
    with suppress(OSError, ValueError):
        noted = os.fsdecode((folder.parent / ".lokogen" / folder.name).read_bytes())
        is_whole = ":" in noted or noted.startswith("/")
        deck = (noted if is_whole else f"../{noted}") if listing(folder) else ""
    for path in listing(folder):
        kind = next(
            (kind for name, kind in _OUTPUTS.items() if re.fullmatch(name, path.name)), None
        )
        if kind is None and path.name not in names:
            continue
        with suppress(OSError, ValueError):
            data = path.read_bytes()
            if path.name == SHEETS and (printing := labelled_printing(data)):
                printings.append(printing)
            if _is_as_written(data, path.suffix):
                kind = "tts" if kind == "png" and b"pHYs" not in data[:100] else kind
                found = {key: re.search(pattern, data) for key, pattern in _OPTIONS.items()}
                options = {key: match[1].decode() for key, match in found.items() if match}
                is_reprint = b"/Keywords (reprint" in data or b"<!-- reprint -->" in data
                files[path.name] = Written(digest(data), kind or "", deck, options, is_reprint)
    return Record(deck, files, tuple(printings))


def _is_as_written(data: bytes, suffix: str) -> bool:
    if suffix == ".pdf":
        end = _PDF_END.search(data[-400:])
        return bool(end and b"/Creator (lokogen " in data and data.startswith(b"xref", int(end[1])))
    if suffix == ".svg":
        rest, lines = _CUT.subn(b"", data)
        return lines > 0 and bool(re.fullmatch(rb"<\?xml.*\n(<!--.*\n)?<svg .*\n</svg>\n", rest))
    if suffix == ".json":
        return b'"DeckCustom"' in data and json.dumps(json.loads(data), indent=2).encode() == data
    at = data.rfind(b"lokogen ")
    checksum = zlib.crc32(data[: at - _SIGNED_AFTER.get(suffix, 0)])
    return at > 0 and data[at + 8 : at + 16] == b"%08x" % checksum
