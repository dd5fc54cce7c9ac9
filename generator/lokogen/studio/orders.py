"""From what the page asks for to an order, whose files go where a command would put them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lokogen.deck import limits
from lokogen.deck.format.reader import read_deck
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError
from lokogen.outputs.box.net import THICKNESS
from lokogen.outputs.filing.locating import OUTPUT
from lokogen.outputs.filing.printings import Printing, distinct, printing_of
from lokogen.outputs.filing.sites import printings_of
from lokogen.outputs.listing import OUTPUTS, game_outputs
from lokogen.outputs.order import Order
from lokogen.outputs.production import checked_for
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.state import Json
from lokogen.studio.workbench import Workbench


def order_for(bench: Workbench, asked: Mapping[str, Any]) -> Order:
    """Raises `DeckError` if an option cannot be read."""
    order = _game(bench)
    match asked:
        case {"kind": "game"} if asked.get("sets") in (None, *range(1, limits.SETS + 1)):
            sets, typed = int(asked.get("sets") or sets_made(bench)), asked.get("thickness")
            options = {THICKNESS.name: THICKNESS.read(str(typed))} if typed else {}
            return replace(order, options=options, sets=range(1, sets + 1) if sets > 1 else ())
        case {"kind": "reprint", "tiles": [_, *_] as ids, "set": int(n)} if 1 <= n <= limits.SETS:
            identities = bench.draft()[1]
            lost = {id(asked_for(each, identities.tiles)) for each in ids}
            tiles = identities.deck.tiles
            places = [at for at, tile in enumerate(tiles) if id(tile) in lost]
            printing = asked["printing"] if isinstance(asked.get("printing"), int) else None
            order = replace(order, outputs=["tiles"], places=places, printing=printing)
            return replace(order, sets=[n] if n > 1 else ())
        case {"kind": str(name), "options": dict(typed)} if name in OUTPUTS:
            keys = (key for key in OUTPUTS[name].options if key.in_studio and typed.get(key.name))
            options = {key.name: key.read(str(typed[key.name])) for key in keys}
            return replace(order, outputs=[name], options=options)
    raise BadRequest("there is no such file to make")


def sets_made(bench: Workbench) -> int:
    """Says how many sets the last printing had."""
    try:
        printings = printings_of(_game(bench), bench.draft()[0].deck)
    except DeckError:  # making the game says what is wrong
        return 1
    return max(printings[-1].sets) if printings else 1


def backs(bench: Workbench, language: Language) -> list[Json]:
    """Shows every back that a lost tile may have: as printed, or as the deck is now."""
    order, now = _game(bench), bench.draft()[0]
    printings = distinct(printings_of(order, now.deck))
    current = printing_of(now, "", range(1, limits.SETS + 1))
    parsed = read_deck(bench.path, bench.inputs)

    def shown(number: int, printing: Printing) -> Json:
        game = checked_for(order, parsed, bench.inputs, printing).draft or now
        images = {n: bench.previews.back(game.for_set(n).art) for n in printing.sets}
        words = printing.described().said_in(language)
        return {"printing": number, "words": words, "sets": list(images.items())}

    is_printed = any(each.look == current.look for each in printings)
    return [
        shown(*each) for each in (*enumerate(printings, 1), *([] if is_printed else [(0, current)]))
    ]


def _game(bench: Workbench) -> Order:
    return Order(bench.path, game_outputs(box=True), bench.printer, root=bench.path.parent / OUTPUT)
