"""The files that a deck names, and where it names them."""

from collections.abc import Callable
from pathlib import Path

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import path_of
from lokogen.deck.format.theme_writer import theme_keys
from lokogen.deck.format.value_types import Value
from lokogen.deck.model import Deck, PictureName
from lokogen.deck.themes import Named
from lokogen.files.inputs import Inputs
from lokogen.files.paths import locate
from lokogen.pictures.parts.loading import part_file
from lokogen.pictures.picture_lookup import resolve

FONT_KEYS = ("font", "caption_font")
LOADS_OF_A_THEME = ("driver", "bonus", "back_picture")  # these may be library words


def rename_files(
    document: Document,
    deck: Deck,
    picture: Callable[[Path, int | None], str],
    other: Callable[[Path], str],
) -> None:
    """Writes what the two functions call each file. A picture's is also given its page."""
    inputs, folder = Inputs(), deck.path.parent
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus, deck.back_motif):
        if entry is None or entry.is_of_theme:
            continue
        sources = [(name.text, resolve(name, deck, inputs)) for name in entry.pictures]
        if any(isinstance(source, Path) for _, source in sources):
            names = [picture(s, entry.page) if isinstance(s, Path) else text for text, s in sources]
            where = ("back",) if entry is deck.back_motif else path_of(entry)
            document.set((*where, "picture"), names[0] if len(names) == 1 else names)
        if entry.art and (file := part_file(Named(entry.art, folder), inputs)):
            document.set((*path_of(entry), "art"), picture(file, None))
    if deck.back_art and (file := part_file(Named(deck.back_art, folder), inputs)):
        document.set(("back", "art"), picture(file, None))
    for key in FONT_KEYS:
        if (typed := getattr(deck, key)) and (file := locate(typed, folder)):
            document.set((key,), other(file))
    if deck.themed.folder:
        document.set(("theme",), f"{other(deck.themed.folder)}/")
    elif not deck.themed.is_shipped:
        document.set(("theme",), theme_in_place(deck, lambda file: picture(file, None)))


def theme_in_place(deck: Deck, name_for: Callable[[Path], str]) -> dict[str, Value]:
    def spelt(key: str, named: Named) -> str:
        file = theme_file(key, named, deck)
        return name_for(file) if file else named.text

    return theme_keys(deck.themed, spelt)


def theme_file(key: str, named: Named, deck: Deck) -> Path | None:
    if key not in LOADS_OF_A_THEME:
        return part_file(named, Inputs())
    source = resolve(PictureName.of_theme(named), deck, Inputs())
    return source if isinstance(source, Path) else None
