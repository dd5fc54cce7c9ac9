"""The cards of the first screen: the user's own decks, and the shipped ones."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import quote

from lokogen.deck.format.reader import ParsedDeck, read_deck, read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.languages.language import Language
from lokogen.outputs.checking import check_deck
from lokogen.outputs.editions import gallery, read_edition
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.previews import row_image
from lokogen.studio.state import Json
from lokogen.studio.stretches import stretch_image

_TILES = 4
_START_PIXELS = 440
# The first screen's four answers are the wagons of this train.
STARTS = ("engine", "photos", "drawings", "words", "gallery")
_STARTS_DECK = """
theme: meadow
colours: [red, yellow, green, blue, orange]
wagons:
  - {picture: camera, caption: "", label: ""}
  - {picture: [crayon, paints], caption: "", label: ""}
  - {text: A B C, label: ""}
  - {picture: present, caption: "", label: ""}
"""


def own_cards(paths: list[Path]) -> list[Json]:
    """The latest deck comes first. A file that cannot be read is listed if it looks like a deck."""
    cards: list[tuple[int, Json]] = []
    for path in paths:
        parsed = read_deck(path, Inputs())
        is_other = any(problem.code == "unknown-key" for problem in parsed.problems)
        deck = parsed.deck if parsed.deck and (parsed.deck.wagons or not is_other) else None
        if (deck and deck.places.keys() - {"format"}) or "wagons" in parsed.text:
            with suppress(OSError):
                stamp = path.stat().st_mtime_ns
                image = deck and f"cover/{quote(path.name)}?{stamp}"
                title = deck.title if deck else path.stem
                cards.append((stamp, {"name": path.name, "title": title, "image": image}))
    return [card for _, card in sorted(cards, key=lambda pair: -pair[0])]


@cache
def shipped_cards(code: str) -> list[Json]:
    """This language's editions come first."""
    own = gallery(code)
    others = [each for each in gallery("en") if all(each.name != mine.name for mine in own)]
    return [
        {
            **each._asdict(),
            "title": _title(each.name, each.language),
            "image": f"sample/{each.name}?language={each.language}",
        }
        for each in own + others
    ]


def own_cover(path: Path) -> bytes:
    return _cover(read_deck(path, Inputs()), 0)


@cache
def shipped_cover(name: str, code: str) -> bytes:
    names = [each.name for each in gallery("en")]
    parsed = read_edition(asked_for(name, shipped_decks()), code, Inputs())
    return _cover(parsed, names.index(name) if name in names else 0)


@cache
def start_image(name: str) -> bytes:
    at = asked_for(name, {each: at for at, each in enumerate(STARTS)})
    sample = check_deck(read_deck_text(_STARTS_DECK, Path("deck")), Inputs()).passed()
    return row_image([sample.deck.trains[at].tiles[at]], sample.art, _START_PIXELS)


def _title(name: str, code: str) -> str:
    if title := Language(code).get(f"gallery.{name}.title"):
        return str(title)
    deck = read_edition(shipped_decks()[name], code, Inputs()).deck
    return deck.title if deck else name


def _cover(parsed: ParsedDeck, turn: int) -> bytes:
    """The trains take turns, so that a row of cards is not all red."""
    if parsed.deck is None or not parsed.deck.trains:
        raise BadRequest("there is nothing to show")
    train = parsed.deck.trains[turn % len(parsed.deck.trains)]
    return stretch_image(parsed, train.tiles[:_TILES])
