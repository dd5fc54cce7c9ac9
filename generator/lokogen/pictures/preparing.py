"""Preparing many picture files at once."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lokogen.files.inputs import Inputs
from lokogen.graphics.figure import Figure, Mask, Raster, Step
from lokogen.graphics.picture import Prepared, Progress
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.photos.decoding import Turnstiles, page_count
from lokogen.pictures.photos.formats import opened, unreadable
from lokogen.pictures.photos.framing import Framing
from lokogen.pictures.photos.photo import prepare_photo


class Request(NamedTuple):
    path: Path
    framing: Framing


def prepare_all(
    requests: Iterable[Request],
    inputs: Inputs,
    progress: Progress | None = None,
    meanwhile: Callable[[], object] = lambda: None,
) -> dict[Request, Prepared | Problem]:
    """`meanwhile` is called on this thread, as soon as a pool has been given all the work."""
    distinct = list(dict.fromkeys(requests))

    def handed_out() -> Iterator[Request]:
        yield from distinct
        meanwhile()

    prepare = partial(_outcome, inputs=inputs, turnstiles=Turnstiles())
    done: dict[Request, Prepared | Problem] = {}
    # Decoding, scaling and deflating all let go of the interpreter's lock.
    for request, outcome in zip(distinct, inputs.each(prepare, handed_out()), strict=True):
        done[request] = outcome
        if progress:
            progress(len(done), len(distinct))
    return done


def _outcome(request: Request, inputs: Inputs, turnstiles: Turnstiles) -> Prepared | Problem:
    try:
        return inputs.made_from(
            request.path,
            request.framing,
            lambda: _prepare(request, turnstiles),
            lambda prepared: weight_of(prepared.picture.figure),
        )
    except OSError as error:
        return unreadable(error).problems[0]
    except DeckError as error:
        return error.problems[0]


def _prepare(request: Request, turnstiles: Turnstiles) -> Prepared:
    with opened(request.path) as (file, kind):
        digest = _digest(file, kind)
        if kind != "SVG":
            pages = 1 if request.framing.view.page else page_count(file, kind)
            unseen = (Problem.of("picture-has-pages", name="", n=pages),) if pages > 1 else ()
            prepared = prepare_photo(file, kind, request.framing, turnstiles)
            return prepared._replace(digest=digest, warnings=unseen)
        from lokogen.pictures.svg.clip_art import prepare_svg

        return prepare_svg(file, request.framing)._replace(digest=digest)


def _digest(file: BinaryIO, kind: str) -> str:
    """The first part of a JPEG, with its length, is as good as the whole."""
    checksum, size = 0, os.fstat(file.fileno()).st_size
    while block := file.read(1 << 18):
        checksum = zlib.crc32(block, checksum)
        if kind == "JPEG":
            break
    file.seek(0)
    return f"{size}-{checksum}"


def weight_of(step: Step) -> int:
    match step:
        case str():
            return len(step)
        case Raster():
            return len(step.data) + len(step.alpha or b"")
        case Mask():
            return weight_of(step.figure)
        case Figure():
            return 1000 + sum(map(weight_of, step.steps))
    return 500
