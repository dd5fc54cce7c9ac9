"""A deck as the page needs it, in JSON."""

from dataclasses import asdict
from functools import lru_cache

from lokogen.authoring.dealing import LONG_TRAIN
from lokogen.authoring.train_edits import can_be_dealt, has_own_wagons
from lokogen.deck import limits
from lokogen.deck.format import keys
from lokogen.deck.model import Colour, Entry, Kind, Tile
from lokogen.deck.palette import NAMED_COLOURS
from lokogen.games.checks.vision import confusion
from lokogen.games.listing import time_of
from lokogen.graphics.picture import Load
from lokogen.languages.language import Language
from lokogen.outputs.checking import CheckedDeck
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.pictures.wording import captions_of
from lokogen.studio.facts import SETTINGS
from lokogen.studio.identities import BONUS, Identities
from lokogen.studio.own_themes import own_parts, own_themes
from lokogen.studio.previews import Previews
from lokogen.tiles.rooms import room_for

Json = dict[str, object]


def deck_state(checked: CheckedDeck, identities: Identities, previews: Previews) -> Json | None:
    illustrated = checked.draft
    if illustrated is None:
        return None
    deck, art = illustrated.deck, illustrated.art
    shared = {entry.number for entry in deck.wagons if entry.colour is None}
    drivers = deck.portrait.pictures if deck.portrait else ()
    return {
        "values": {name: _setting(name, illustrated) for name in SETTINGS},
        "trains": [
            {
                "id": id,
                **{key: getattr(train.colour, key) for key in ("name", "ink", "symbol", "shows")},
                "has_own_wagons": has_own_wagons(deck, position),
                "tiles": identities.of_train(id),
            }
            for position, (id, train) in enumerate(identities.trains.items())
        ],
        "bonus": list(identities.rows[BONUS]),
        "tiles": {
            id: _tile(tile, illustrated, previews, shared) for id, tile in identities.tiles.items()
        },
        "back": {"image": previews.back(art), "ink": art.pattern.ground},
        "portrait": next((name.text for name in drivers), None),
        "own_themes": own_themes(deck.path.parent),
        "own_parts": own_parts(deck),
        "own_printer": [key for key in ("margin", "back_offset") if key in deck.print],
        "should_deal": can_be_dealt(deck) and len(deck.wagons) > LONG_TRAIN,
        "shows_numbers": deck.shows_numbers,
        "players": deck.player_range,
        "palette": _unused_colours(deck.colours, deck.language),
        "sheets": illustrated.layout.sheets if illustrated.layout.per_sheet else None,
        "paper": illustrated.settings.paper.name,
        "time": None if checked.has_errors else time_of(art)._asdict(),
    }


def _setting(name: str, illustrated: IllustratedDeck) -> object:
    key = SETTINGS[name]
    if name.startswith("print."):
        return key.type.as_text(getattr(illustrated.settings, key.attribute))
    return key.written_from(illustrated.deck)


@lru_cache(maxsize=16)
def _unused_colours(colours: tuple[Colour, ...], code: str) -> list[Json]:
    """Those that can be added without a mistake."""
    return [
        {"name": Language(code).say(f"colours.{key}.name"), "ink": swatch.ink}
        for key, swatch in NAMED_COLOURS.items()
        if len(colours) < limits.COLOURS
        if all(key != each.named and not _is_like(swatch.ink, each.ink) for each in colours)
    ]


@lru_cache(maxsize=1024)
def _is_like(ink: str, other: str) -> bool:
    return confusion(ink, other) == "normal"


def _tile(tile: Tile, illustrated: IllustratedDeck, previews: Previews, shared: set[int]) -> Json:
    entry, art = tile.entry, illustrated.art
    load = art.loads.by_entry.get(entry, Load(()))
    caption, second = captions_of(entry, load)
    # Whether there is a tile for all trains that this one could give way to.
    is_alone = entry.home is not None or (tile.kind is Kind.WAGON and entry.number not in shared)
    return {
        **{key.name: key.written_from(entry) for key in keys.of_tile(tile.kind).keys},
        "layers": previews.layers(tile, art),
        "kind": tile.kind,
        "number": tile.number,
        "colour": tile.colour and tile.colour.name,
        "is_own": entry.colour is not None,
        "is_alone": is_alone,
        "pictures": [name.text for name in entry.pictures],
        "name": load.name,
        "printed": {"caption": caption, "second_caption": second},
        "view": load.view and {**asdict(load.view), "room": _room(entry)},
    }


def _room(entry: Entry) -> Json:
    room = room_for(entry, 1)
    return {**room._asdict(), "covered": [box._asdict() for box in room.covered]}
