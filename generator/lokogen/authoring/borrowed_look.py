"""Another deck's look, for the user's own wagons."""

from dataclasses import replace
from pathlib import Path

from lokogen.authoring.child_photo import child_photo
from lokogen.authoring.draft import Draft
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.languages.gaps import Phrase


def with_look(draft: Draft, text: str, path: Path, *, are_photos: bool, child: str | None) -> Draft:
    """Borrows the look of the deck `text`, as it would be at `path`. A gift's child drives."""
    document = Document(text, path)
    deck = deck_of(document)
    own = {wagon.colour for wagon in draft.wagons} - {None}
    kept = ("ink", "symbol") if own else ("ink", "symbol", "shows")
    colours = {
        colour.name: {key: getattr(colour, key) for key in kept if key in colour.places}
        for colour in deck.colours
    }
    if not own <= colours.keys() or (child and any(each.colour for each in deck.locomotives)):
        document.remove("locomotives")  # they may name trains that are no longer there
    if deck.dedication and are_photos:
        note = Phrase("commands.new.gift.no_driver")
        if photo := child_photo(draft.wagons, path, child):
            document.set(("locomotives",), [photo])
            note = Phrase("commands.new.gift.driver", photo=Path(photo).name)
        draft = replace(draft, notes=(*draft.notes, note))
    document.set(("format",), deck.format)  # so that a key is left
    for key in ("title", "language", "caption_language", "story", "colours", "wagons"):
        document.remove(key)
    if draft.second_language:
        document.remove("second_language")
    colours |= {name: {**colours.get(name, {}), **more} for name, more in draft.colours.items()}
    return replace(draft, look=document.text, colours=colours)
