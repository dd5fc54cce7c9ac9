"""A theme: the pictures round a deck's loads. The shipped ones are folders in `decks/themes`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lokogen.files.shipped import shipped_folder
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import ENGLISH
from lokogen.languages.problems import Place

THEME_FILE = "theme.yaml"
PLAIN = "plain"
# The keys that each name one picture file.
PARTS = ("scenery", "locomotive", "trimmings", "wagon", "bonus_ground", "cover", "lid")


@dataclass(frozen=True)
class Named:
    """A picture as a theme names it: a file, or in some places a library word."""

    text: str
    folder: Path  # that a file is looked for from
    place: Place | None = None


@dataclass(frozen=True)
class Pinwheel:
    """A back of four turning motifs. A released one never changes, for the sake of lost tiles."""

    motif: Named
    colour: str | None = None
    ink: str | None = None
    accent: str | None = None


@dataclass(frozen=True)
class Theme:
    """What a theme leaves out has been taken from its `base` already."""

    base: str = PLAIN
    is_shipped: bool = False  # whether it is its base, and nothing more
    folder: Path | None = None  # of a user's `theme.yaml`
    scenery: Named | None = None
    locomotive: Named | None = None
    trimmings: Named | None = None
    wagon: Named | None = None
    bonus_ground: Named | None = None
    cover: Named | None = None
    lid: Named | None = None
    coloured: Named | None = None  # a photo of the train that a child coloured in
    window: tuple[float, ...] | None = None  # the driver's x, y and width; empty for none
    driver: Named | None = None
    bonus: tuple[Named, ...] = ()
    pinwheel: Pinwheel | None = None  # None: the wheels
    back_colour: str | None = None
    back_picture: Named | None = None
    back_text: str | None = None
    back_art: Named | None = None


def themes_folder() -> Path:
    return shipped_folder("decks") / "themes"


@cache
def shipped_themes() -> tuple[str, ...]:
    """Lists them in the order of the English catalogue, and any that it lacks after those."""
    found = sorted(path.parent.name for path in themes_folder().glob(f"*/{THEME_FILE}"))
    return tuple(dict.fromkeys((*(key for key in ENGLISH.find("themes") if key in found), *found)))


def theme_name(key: str) -> Phrase:
    return Phrase(f"themes.{key}.name", otherwise=key)
