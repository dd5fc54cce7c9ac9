"""A game as a link. What comes in one is opened as a stranger's zip that holds a deck alone."""

import base64
import io
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from starlette.responses import Response

from lokogen.authoring.unpacking import unpacked
from lokogen.deck import limits
from lokogen.files.saving import save_all
from lokogen.graphics.qr_code import MOST_BYTES, qr_code
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.output import Job
from lokogen.outputs.parcel import packing
from lokogen.outputs.play.assembling import play_page
from lokogen.studio.bad_request import asked_for
from lokogen.studio.endpoints import Call
from lokogen.studio.shelf import PARCEL, Shelf
from lokogen.studio.state import Json
from lokogen.studio.workbench import Workbench


def link_to(bench: Workbench, start: str) -> Json:
    """Raises `DeckError` for a deck that has files of its own."""
    checked = bench.checked()
    read = bench.inputs.files() - {bench.path, bench.printer}
    if any(file.is_relative_to(bench.path.parent) for file in read):
        raise DeckError(Problem.of("link-has-files"))
    options = {key.name: key.default for key in packing.PARCEL.options}
    (parcel,) = packing.PARCEL.make(Job(checked.passed(), options, checked.text)).files.values()
    with zipfile.ZipFile(io.BytesIO(parcel)) as zipped:
        code = base64.urlsafe_b64encode(zlib.compress(zipped.read(packing.DECK), 9))
    address = start + code.decode().rstrip("=")
    return {"address": address, "code": len(address.encode()) <= MOST_BYTES and qr_code(address)}


def game_in(asked: Mapping[str, object]) -> Response:
    with tempfile.TemporaryDirectory() as scratch:
        save_all({(archive := Path(scratch, PARCEL)): _as_zip(asked)})
        game = unpacked(archive, Path(scratch, packing.DECK)).checked.passed()
    return Response(play_page(game.art), media_type="text/html")


def receive(call: Call, shelf: Shelf) -> None:
    save_all({shelf.batch(asked_for("batch", call.query)) / PARCEL: _as_zip(call.json())})


def _as_zip(asked: Mapping[str, object]) -> bytes:
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(f"{asked.get('code')}==")
        text = inflater.decompress(packed, limits.DECK_BYTES)
    except (ValueError, zlib.error) as error:
        raise DeckError(Problem.of("link-unreadable")) from error
    if not inflater.eof:
        raise DeckError(Problem.of("link-unreadable"))
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        zipped.writestr(packing.DECK, text)
    return archive.getvalue()
