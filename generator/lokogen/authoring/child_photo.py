"""Which of a gift's photos is of the child. It goes by file names, and by faces that are human."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PIL.Image import Image

from lokogen.authoring.draft import Wagon
from lokogen.languages.problems import DeckError
from lokogen.languages.spelling import fold
from lokogen.pictures.photos.faces import SURE, upright_faces
from lokogen.pictures.photos.people import main_faces
from lokogen.pictures.preview import preview

_LOOKED_AT = 24  # photos at most, in search of a portrait


def child_photo(wagons: Sequence[Wagon], deck: Path, name: str | None) -> str | None:
    """Picks the photo that has just the child's name, or else one of a person alone.

    Without a `name`, the deck's own is a hint at it. That could as well be a pet's.
    """
    wanted = _words(name or deck.stem)
    photos = {wagon.picture: _words(wagon.caption or "") for wagon in wagons if wagon.picture}
    named = [file for file, words in photos.items() if wanted and words == wanted]
    mentioning = [file for file, words in photos.items() if wanted and wanted <= words]
    nameless = [file for file, words in photos.items() if not words]
    if name and named:
        likely = named
    else:  # a photo that is named for someone else comes last
        likely = [*dict.fromkeys((*named, *mentioning, *nameless, *photos))]
    portraits = (file for file in likely[:_LOOKED_AT] if _is_portrait(deck.parent / file))
    return next(portraits, named[0] if name and named else None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", fold(text)))


def _is_portrait(file: Path) -> bool:
    try:
        faces = upright_faces(partial(_opaque, file), None)[1]
    except DeckError:
        return False
    main = main_faces(faces) if faces else []
    return len(main) == 1 and main[0].score >= SURE


def _opaque(file: Path, side: int) -> Image:
    return preview(file, side).convert("RGB")
