"""A copy of a deck that builds from another folder."""

from functools import partial
from pathlib import Path

from lokogen.authoring.draft import INITIALS
from lokogen.authoring.tile_edits import change_language
from lokogen.authoring.train_edits import repaint_train
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.editing.quoting import path_from
from lokogen.deck.model import Shown
from lokogen.languages.sounds import school_letters
from lokogen.outputs.checking import CheckedDeck
from lokogen.pictures.deck_files import rename_files


def copy_of(checked: CheckedDeck, folder: Path, title: str | None, code: str | None) -> str:
    deck = checked.passed().deck
    document = Document(checked.text, deck.path)
    retitle(document, checked, title, code)
    if folder.resolve() != deck.path.parent.resolve():
        from_there = partial(path_from, folder)
        rename_files(document, deck, lambda file, _: from_there(file), from_there)
    return document.text


def retitle(document: Document, checked: CheckedDeck, title: str | None, code: str | None) -> None:
    illustrated = checked.passed()
    if code and code != illustrated.deck.language:
        change_language(document, code, illustrated.art.loads.by_entry)
    if title:
        document.set(("title",), title)


def for_game(text: str, path: Path, game: str | None, shows: tuple[Shown, ...]) -> str:
    document = Document(text, path)
    deck = deck_of(document)
    if game not in (None, deck.game) or shows not in ((), tuple(c.shows for c in deck.colours)):
        document.remove("rules", "goal")  # it told of other pairs
    if game:
        document.set(("rules", "game"), game)
    for position, shown in enumerate(shows[: len(deck_of(document).colours)] if shows else ()):
        repaint_train(document, position, {"shows": shown.value})
    if (
        any(shown in INITIALS for shown in shows)
        and "letters" not in (deck := deck_of(document)).places
    ):
        document.set(("letters",), school_letters(deck.caption_language or deck.language))
    return document.text
