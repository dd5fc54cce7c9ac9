"""Another deck's look, for the user's own wagons."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL.Image import Image

from lokogen.authoring.draft import Draft, Wagon
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.languages.problems import DeckError
from lokogen.languages.spelling import fold
from lokogen.pictures.photos.faces import upright_faces
from lokogen.pictures.photos.people import main_faces
from lokogen.pictures.preview import preview

_LOOKED_AT = 12  # photos at most, in search of a portrait


def with_look(draft: Draft, text: str, path: Path, *, are_photos: bool) -> Draft:
    """Borrows the look of the deck `text`, as it would be at `path`. A gift's child drives."""
    document = Document(text, path)
    deck = deck_of(document)
    own = {wagon.colour for wagon in draft.wagons} - {None}
    kept = ("ink", "symbol") if own else ("ink", "symbol", "shows")
    colours = {
        colour.name: {key: getattr(colour, key) for key in kept if key in colour.places}
        for colour in deck.colours
    }
    if not own <= colours.keys():
        document.remove("locomotives")  # they may name trains that are no longer there
    if deck.dedication and are_photos and (child := _child(draft.wagons, path)):
        document.set(("locomotives",), [child])
    document.set(("format",), deck.format)  # so that a key is left
    for key in ("title", "language", "caption_language", "colours", "wagons"):
        document.remove(key)
    if draft.second_language:
        document.remove("second_language")
    colours |= {name: {**colours.get(name, {}), **more} for name, more in draft.colours.items()}
    return replace(draft, look=document.text, colours=colours)


def _child(wagons: tuple[Wagon, ...], deck: Path) -> str | None:
    """Picks the photo that is named like the deck, or else the first that shows one face alone."""
    photos = [wagon.picture for wagon in wagons if wagon.picture]
    named = [name for name in photos if fold(deck.stem) in fold(Path(name).stem).split()]
    for name in [*named, *photos][:_LOOKED_AT]:
        with suppress(DeckError):
            photo = partial(_opaque, deck.parent / name)
            if (faces := upright_faces(photo, None)[1]) and len(main_faces(faces)) == 1:
                return name
    return None


def _opaque(file: Path, side: int) -> Image:
    return preview(file, side).convert("RGB")
