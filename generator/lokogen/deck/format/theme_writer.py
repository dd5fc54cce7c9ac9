"""A theme as the keys that a deck can hold in place."""

from collections.abc import Callable

from lokogen.deck.format.theme_reader import shipped_theme
from lokogen.deck.format.value_types import Value
from lokogen.deck.themes import PARTS, Named, Theme


def theme_keys(theme: Theme, spelt: Callable[[str, Named], str]) -> dict[str, Value]:
    """Gives only what its base lacks. `spelt` writes each picture, and is told the field's name."""
    base = shipped_theme(theme.base)
    own = {key: value for key, value in vars(theme).items() if value != getattr(base, key)}
    keys: dict[str, Value] = {"from": theme.base}
    keys |= {key: spelt(key, own[key]) for key in (*PARTS, "coloured", "driver") if own.get(key)}
    if theme.window is not None and own.keys() & {"window", "locomotive", "coloured"}:
        keys["window"] = list(theme.window) or "none"
    if "bonus" in own:
        keys["bonus"] = [spelt("bonus", each) for each in theme.bonus]
    back = {key: own.get(f"back_{key}") for key in ("colour", "text")}
    for key in ("picture", "art"):
        back[key] = own.get(field := f"back_{key}") and spelt(field, own[field])
    if pinwheel := own.get("pinwheel"):
        back |= {**vars(pinwheel), "motif": spelt("motif", pinwheel.motif)}
    if given := {key: value for key, value in back.items() if value}:
        keys["back"] = given
    return keys
