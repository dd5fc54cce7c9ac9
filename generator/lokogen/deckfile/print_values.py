"""Print settings from text, whether it comes from a deck, a flag or the saved printer."""

import re

from lokogen.deck import limits
from lokogen.deck.phrases import one_of
from lokogen.deck.printing import PAPERS, Backs, InkUse, Paper, PrintChoices
from lokogen.deckfile.measures import length, split_unit, two_parts
from lokogen.deckfile.values import BadValue, choice, shown, suggest
from lokogen.languages.spelling import fold

__all__ = ["BadValue", "print_choice", "thickness"]

_OTHER_BACKS = {"duplex-long": Backs.DUPLEX, "no": Backs.NONE, "false": Backs.NONE}
_OTHER_INKS = dict.fromkeys(("gray", "greyscale", "grayscale"), InkUse.GREY)


def print_choice(key: str, text: str) -> PrintChoices:
    """The one setting that `key` names, as in `PrintChoices`. Raises `BadValue`."""
    match key:
        case "paper":
            return {"paper": _paper(text)}
        case "tile_size":
            return {"tile_size": length(text, "the tile size", limits.TILE_SIZE)}
        case "backs":
            return {"backs": choice(text, "`backs`", {b.value: b for b in Backs}, _OTHER_BACKS)}
        case "back_offset":
            parts = two_parts(text, "the back offset", "[1.5, -2]")
            return {"back_offset": _two_lengths(*parts, "the back offset", limits.BACK_OFFSET)}
        case "margin":
            return {"margin": length(text, "the margin", limits.MARGIN)}
        case "bleed":
            return {"bleed": length(text, "the bleed", limits.BLEED)}
        case "ink":
            return {"ink": choice(text, "`ink`", {use.value: use for use in InkUse}, _OTHER_INKS)}
    known = PrintChoices.__annotations__
    raise BadValue(
        f"there is no print setting called {shown(key)}",
        suggest(key, known, f"Choose {one_of(known)}."),
    )


def thickness(text: str) -> float:
    return length(text, "the card thickness", limits.CARD_THICKNESS)


def _paper(text: str) -> Paper:
    name = re.sub(r"^(us|din)", "", fold(text).replace(" ", ""))
    if name in PAPERS:
        return PAPERS[name]
    sides = re.split(r"[x×х*;]|by", text.lower())
    if len(sides) != 2 or not all(map(split_unit, sides)):
        raise BadValue(
            f"there is no paper called {shown(text)}",
            f"Choose {one_of(PAPERS)}, or give a width and a height, such as 210x297 or 8x10in.",
        )
    width, height = _two_lengths(sides[0], sides[1], "a side of the paper", limits.PAPER_SIDE)
    for paper in PAPERS.values():
        if (paper.width, paper.height) == (width, height):
            return paper
    return Paper(f"{width:g} × {height:g} mm", width, height)


def _two_lengths(
    first: str, second: str, what: str, bounds: tuple[float, float]
) -> tuple[float, float]:
    """A unit after the second serves both, as in `8x10in`."""
    _, unit = split_unit(second) or (0, "")
    last = length(second, what, bounds)
    return length(first, what, bounds, unit), last
