"""Every part that a deck's theme and its `art` keys name, and what is wrong with them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.model import Deck, Entry
from lokogen.deck.printing import Backs
from lokogen.deck.themes import PARTS, Named
from lokogen.files.inputs import Inputs
from lokogen.files.paths import is_file, locate, similar_file, with_suffix_added
from lokogen.languages.problems import DeckError, Problem, in_file_order
from lokogen.pictures.parts.packed import name_for, packed
from lokogen.pictures.parts.part import Part
from lokogen.pictures.photos.formats import opened, unreadable
from lokogen.pictures.photos.framing import BLURRY_DPI, PRINT_DPI
from lokogen.pictures.preparing import weight_of

_POSTER = 132.0  # mm: how wide the cover is
_TALL = 1.4
_VEHICLES = ("locomotive", "wagon")
_SQUARE = (*_VEHICLES, "trimmings", "scenery", "bonus_ground", "art")
_MOST_OVER_LOAD, _DARKEST, _BUSIEST = 0.45, 0.3, 0.09


class Parts(NamedTuple):
    by_key: Mapping[str, Part]  # by the theme's keys, and `motif` and `back_art`
    by_entry: Mapping[Entry, Part]  # the tiles that have `art`
    problems: tuple[Problem, ...]


def load_parts(deck: Deck, inputs: Inputs, tile_size: float) -> Parts:
    theme, folder = deck.themed, deck.path.parent
    wanted: dict[str | Entry, Named | None] = {key: getattr(theme, key) for key in PARTS}
    wanted["motif"] = theme.pinwheel.motif if theme.pinwheel else None
    wanted["back_art"] = (
        Named(deck.back_art, folder, deck.at("back.art")) if deck.back_art else theme.back_art
    )
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus):
        wanted[entry] = Named(entry.art, folder, entry.at("art")) if entry.art else None
    asked = {key: named for key, named in wanted.items() if named}
    faults: dict[str | Entry, list[Problem]] = {key: [] for key in asked}

    def load(each: tuple[str | Entry, Named]) -> Part | None:
        role = each[0] if isinstance(each[0], str) else "art"
        return _part(role, each[1], inputs, tile_size, faults[each[0]])

    is_all_packed = theme.is_shipped and asked.keys() <= {*PARTS, "motif"}
    loaded = (map if is_all_packed else inputs.each)(load, asked.items())
    found = {key: part for key, part in zip(asked, loaded, strict=True) if part}
    # One file may serve as scenery, cover and lid, and each of its faults is told once.
    told = reversed([problem for each in faults.values() for problem in each])
    problems = list({(problem.code, problem.place): problem for problem in told}.values())
    by_key = {key: part for key, part in found.items() if isinstance(key, str)}
    by_entry = {key: part for key, part in found.items() if isinstance(key, Entry)}
    if theme.coloured:
        by_key |= _coloured(theme.coloured, inputs, tile_size, problems)
    if (art := wanted["back_art"]) and deck.print.get("backs") not in (Backs.FOLD, Backs.NONE):
        problems.append(Problem.of("back-shows-drift", at=art.place))
    return Parts(by_key, by_entry, in_file_order(problems))


def part_file(named: Named, inputs: Inputs) -> Path | None:
    path = inputs.ask(locate, named.text, named.folder)
    path = path or inputs.ask(with_suffix_added, named.text, named.folder)
    return path if path and is_file(path) else None


def _coloured(
    named: Named, inputs: Inputs, tile_size: float, problems: list[Problem]
) -> dict[str, Part]:
    from lokogen.pictures.parts.colouring_sheet import coloured_parts

    def weigh(parts: dict[str, Part]) -> int:
        return sum(weight_of(part.picture.figure) for part in parts.values())

    parts, pixels = {}, _pixels("coloured", tile_size)
    with _noting(named, problems):
        path = _found(named, inputs)
        parts = inputs.made_from(
            path, ("coloured", pixels), partial(coloured_parts, path, pixels), weigh
        )
        faults = _faults("coloured", parts["wagon"], tile_size)
        problems += (each.moved(named.place, name=named.text) for each in faults)
    return parts


def _part(
    role: str, named: Named, inputs: Inputs, tile_size: float, problems: list[Problem]
) -> Part | None:
    part, pixels = None, _pixels(role, tile_size)
    with _noting(named, problems):
        path = _found(named, inputs)
        if path.suffix.lower() == ".svg":
            part = packed(name_for(inputs.read(path, limits.SVG_BYTES)))
        part = part or inputs.made_from(
            path,
            (role, pixels),
            partial(read_part, path, role, pixels),
            lambda made: weight_of(made.picture.figure),
        )
        faults = _faults(role, part, _width(role, tile_size))
        problems += (each.moved(named.place, name=named.text) for each in faults)
    return part


def _found(named: Named, inputs: Inputs) -> Path:
    if path := part_file(named, inputs):
        return path
    near = inputs.ask(similar_file, named.text, named.folder)
    raise DeckError(
        Problem.of("picture-file-missing", "near" if near else None, name="", near=near)
    )


@contextmanager
def _noting(named: Named, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except (OSError, DeckError) as error:
        refusal = error if isinstance(error, DeckError) else unreadable(error)
        problems.append(refusal.problems[0].moved(named.place, name=named.text))


def _pixels(role: str, tile_size: float) -> int:
    return min(2400, round(_width(role, tile_size) / 25.4 * PRINT_DPI))


def read_part(path: Path, role: str, pixels: int) -> Part:
    """Raises `DeckError`. What it imports is slow to load, and no shipped theme needs it."""
    from lokogen.pictures.parts.from_pixels import ground_part, vehicle_part
    from lokogen.pictures.parts.measuring import looks_of

    with opened(path) as (file, kind):
        if kind == "SVG":
            from lokogen.pictures.parts.from_svg import svg_part

            part = svg_part(file, pixels)
        elif role in _VEHICLES:
            part = vehicle_part(path, pixels, role)
        else:
            shapes = {"cover": _TALL, "trimmings": None, "motif": None, "back_art": None}
            part = ground_part(path, pixels, shapes.get(role, 1))
    return replace(part, looks=looks_of(part)) if role in _SQUARE else part


def _width(role: str, tile_size: float) -> float:
    return _POSTER if role in ("cover", "lid") else tile_size


def _faults(role: str, part: Part, width: float) -> Iterator[Problem]:
    yield from part.warnings
    picture, looks = part.picture, part.looks
    if part.pixels and role != "motif" and (dpi := round(part.pixels / width * 25.4)) < BLURRY_DPI:
        yield Problem.of("picture-blurry", name="", dpi=dpi, least=BLURRY_DPI)
    sides = sorted((picture.width, picture.height))
    if role in _SQUARE and sides[1] > 1.1 * sides[0]:
        yield Problem.of("part-not-square", name="")
    if role == "scenery" and (looks.light < _DARKEST or looks.detail > _BUSIEST):
        yield Problem.of("part-hides-loads", "dark" if looks.light < _DARKEST else None, name="")
    if role == "wagon" and not part.is_drawing and looks.over_load > _MOST_OVER_LOAD:
        yield Problem.of("part-hides-loads", "wagon", name="")
