"""Reading a deck's `theme`: a shipped one's name, a folder, or the keys themselves."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from lokogen.deck import limits
from lokogen.deck.format import keys
from lokogen.deck.format.fields import Fields
from lokogen.deck.themes import PARTS, PLAIN, THEME_FILE, Named, Pinwheel, Theme, themes_folder
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Items, Pairs, Scalar
from lokogen.deck.yamltext.notes import Notes
from lokogen.deck.yamltext.scalars import path_of
from lokogen.files.encodings import decode, plain_lines
from lokogen.files.inputs import Inputs
from lokogen.files.paths import literal_path, locate
from lokogen.languages.language import Language, key_for
from lokogen.languages.problems import DeckError, Place, Problem


def read_theme(top: Fields, language: str, folder: Path, inputs: Inputs) -> tuple[str, Theme]:
    """Gives its name too. A theme that cannot be read is noted, and the plain one serves."""
    node = top.node("theme")
    if isinstance(node, Pairs):
        theme = _theme_from(top.under("theme"), language, folder)
        del top.nodes["theme"]
        return theme.base, theme
    typed = node.text if isinstance(node, Scalar) else ""
    is_folder = typed and not key_for("themes", typed, language) and _file(typed, folder, inputs)
    name = f"{typed.rstrip('/')}/" if is_folder else top.value("theme", language) or PLAIN
    top.nodes.pop("theme", None)
    if "/" not in name and "\\" not in name:
        return name, shipped_theme(name)
    try:
        return name, _theme_in(_file(typed, folder, inputs), typed, language, inputs, top.notes)
    except DeckError as error:
        for problem in error.problems:
            top.refuse("theme", problem if problem.place else problem.moved(top.places["theme"]))
        return name, shipped_theme(PLAIN)


@cache
def shipped_theme(key: str) -> Theme:
    path, notes = themes_folder() / key / THEME_FILE, Notes("")
    theme = _theme_in(path, key, "en", Inputs(), notes, is_root=key == PLAIN)
    if notes.problems:
        raise DeckError(*notes.problems)
    return replace(theme, base=key, is_shipped=True, folder=None)


def _file(typed: str, folder: Path, inputs: Inputs) -> Path | None:
    if not typed:
        return None
    whole = literal_path(typed, folder).name == THEME_FILE
    return inputs.ask(locate, typed.rstrip("/") if whole else f"{typed}/{THEME_FILE}", folder)


def _theme_in(
    path: Path | None, typed: str, language: str, inputs: Inputs, told: Notes, is_root: bool = False
) -> Theme:
    try:
        data = inputs.read(path, limits.DECK_BYTES)[: limits.DECK_BYTES] if path else None
    except OSError:
        data = None
    if path is None or data is None:
        raise DeckError(Problem.of("theme-missing", name=typed))
    text = ""

    def there(place: Place | None) -> Place | None:
        line = "".join(text.split("\n")[place.line - 1 : place.line]) if place else ""
        return place and Place(place.line, place.column, str(path), line)

    try:
        text = plain_lines(decode(data, Language(language).find("code_page")).text)
        root = compose(text) or Pairs(Place(1, 1), 0, 0, [], in_brackets=False)
        if not isinstance(root, Pairs):
            raise DeckError(Problem.of("needs-keys", at=root.place, key="theme", example="scenery"))
    except DeckError as error:
        raise DeckError(*(each.moved(there(each.place)) for each in error.problems)) from None
    notes = Notes(text)
    theme = _theme_from(Fields(root, keys.THEME, notes), language, path.parent, there, is_root)
    for problem in notes.problems:
        told.add(problem.moved(there(problem.place)))
    return replace(theme, folder=path.parent)


def _theme_from(
    fields: Fields,
    language: str,
    folder: Path,
    there: Callable[[Place | None], Place | None] = lambda place: place,
    is_root: bool = False,
) -> Theme:
    def named(source: Fields, key: str) -> Named | None:
        text = source.value(key, language)
        return Named(text, folder, there(source.places[key])) if text else None

    base, back = fields.value("from", language), fields.under("back")
    theme = Theme() if is_root else shipped_theme(base or PLAIN)
    own: dict[str, Any] = {key: named(fields, key) for key in (*PARTS, "coloured", "driver")}
    own |= {f"back_{key}": named(back, key) for key in ("picture", "art")}
    own |= {"window": fields.value("window"), "back_text": back.value("text")}
    colour, ink, accent = (back.value(key, language) for key in ("colour", "ink", "accent"))
    if motif := named(back, "motif"):
        own["pinwheel"] = Pinwheel(motif, colour, ink, accent)
    else:
        own["back_colour"] = colour
    own["bonus"] = _bonus(fields, folder, there)
    # With no `from`, a theme's own scenery is nearer to it than the plain one's countryside.
    own["cover"] = own["cover"] or own["lid"] or (None if base else own["scenery"])
    own["lid"] = own["lid"] or own["cover"]
    if own["locomotive"] or own["coloured"]:  # the base's window and hat are for its engine
        theme = replace(theme, trimmings=None, window=None, locomotive=None)
    return replace(theme, is_shipped=False, **{k: v for k, v in own.items() if v is not None})


def _bonus(
    fields: Fields, folder: Path, there: Callable[[Place | None], Place | None]
) -> tuple[Named, ...] | None:
    if (node := fields.node("bonus")) is None:
        return None
    items = (node.items if isinstance(node, Items) else [node])[: limits.BONUS_TILES]
    texts = ((path_of(item, fields.section["bonus"].subject, fields.notes), item) for item in items)
    found = tuple(Named(text, folder, there(item.place)) for text, item in texts if text)
    return (found * 2 if len(found) == 1 else found) or None
