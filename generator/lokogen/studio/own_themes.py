"""The user's themes, which are the folders beside a deck that hold a `theme.yaml`."""

from functools import cache
from pathlib import Path

from lokogen.authoring.theme_edits import SWAPPABLE
from lokogen.deck.editing.quoting import scalar
from lokogen.deck.format.reader import read_deck_text
from lokogen.deck.format.theme_reader import shipped_theme
from lokogen.deck.model import Deck
from lokogen.deck.themes import THEME_FILE, shipped_themes
from lokogen.files.inputs import Inputs
from lokogen.languages.problems import DeckError
from lokogen.outputs.checking import check_deck
from lokogen.studio.bad_request import asked_for
from lokogen.studio.previews import row_image


def own_themes(folder: Path) -> dict[str, str]:
    """Maps each folder's name to a stamp, which changes when a file is saved in it."""
    try:
        homes = sorted(file.parent for file in folder.glob(f"*/{THEME_FILE}"))
        return {
            home.name: str(max(file.lstat().st_mtime_ns for file in home.iterdir()))
            for home in homes
        }
    except OSError:  # an editor is saving just now, and the next look finds them
        return {}


def own_parts(deck: Deck) -> dict[str, str]:
    base = shipped_theme(deck.themed.base)
    parts = {key: getattr(deck.themed, key) for key in SWAPPABLE}
    return {key: part.text for key, part in parts.items() if part and part != getattr(base, key)}


@cache
def shipped_theme_image(name: str) -> bytes:
    return theme_image(name)


def theme_image(name: str, folder: Path | None = None) -> bytes:
    """Draws the engine of a shipped theme, or of the one of that name in the folder."""
    asked_for(name, own_themes(folder) if folder else dict.fromkeys(shipped_themes()))
    typed = scalar(f"{name}/" if folder else name)
    text = f"theme: {typed}\ncolours: [blue, red]\nwagons: [blank]"
    checked = check_deck(read_deck_text(text, (folder or Path()) / "deck"), Inputs())
    if (sample := checked.draft) is None:
        raise DeckError(*checked.problems)
    return row_image(sample.deck.trains[0].tiles[:1], sample.art)
