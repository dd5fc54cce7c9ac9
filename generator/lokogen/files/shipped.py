"""Where the decks and fonts that come with lokogen are."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal


@cache
def shipped_folder(name: Literal["decks", "fonts"]) -> Path:
    """A wheel carries these inside the package; a checkout has them at its top level."""
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "data" / name
    return in_wheel if in_wheel.is_dir() else package.parent.parent / name


@cache
def shipped_decks() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("decks").glob("*.yaml"))}
