"""A deck as the page needs it, in JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from lokogen.building.examining import Examination, IllustratedDeck
from lokogen.deck.model import Colour, Deck, Tile
from lokogen.deck.palette import NAMED_COLOURS, SYMBOLS
from lokogen.deckfile import keys
from lokogen.drawing.picture import Load
from lokogen.game.playing_time import playing_time
from lokogen.languages.language import ENGLISH, Language, language_codes
from lokogen.problems import Place, Problem
from lokogen.studio.changes import SETTINGS, tiles_by_id
from lokogen.studio.previews import Previews
from lokogen.themes import all_themes

Json = dict[str, object]


def problems_of(examination: Examination, language: Language) -> list[Json]:
    """Each with the tiles and the field that it concerns."""
    fields: dict[Place, list[tuple[str | None, str]]] = {}
    if examination.draft:
        for place, tile, field in _fields(examination.draft.deck):
            fields.setdefault(place, []).append((tile, field))
    lines = examination.text.split("\n")

    def located(problem: Problem) -> Json:
        place = problem.place
        before = [p for p in fields if place and p.line == place.line and p <= place]
        owners = fields[max(before)] if before else []
        tiles = [tile for tile, _ in owners if tile]
        named = [field for tile, field in owners if field and bool(tile) == bool(tiles)]
        return {
            **problem.translated(language).as_json(),
            "tiles": list(dict.fromkeys(tiles)),
            "field": named[-1] if named else None,
            "source": "".join(lines[place.line - 1 : place.line])[:200] if place else "",
        }

    return [located(problem) for problem in examination.problems]


def _fields(deck: Deck) -> Iterator[tuple[Place, str | None, str]]:
    """Where each value was typed, with its tile and its field on the page."""
    yield from ((place, None, key) for key, place in deck.places.items())
    for colour in deck.colours:
        places = filter(None, (colour.place, *colour.places.values()))
        yield from ((place, None, "colours") for place in places)
    for id, tile in tiles_by_id(deck).items():
        if tile.entry.place:
            yield tile.entry.place, id, ""
        yield from ((place, id, key) for key, place in tile.entry.places.items())
        yield from ((name.place, id, "picture") for name in tile.entry.pictures if name.place)


def deck_state(examination: Examination, previews: Previews) -> Json | None:
    illustrated = examination.draft
    if illustrated is None:
        return None
    deck, tiles = illustrated.deck, tiles_by_id(illustrated.deck)
    words = Language(deck.language)
    ids = {id(tile): name for name, tile in tiles.items()}
    return {
        "values": {name: _setting(name, illustrated) for name in SETTINGS},
        "trains": [
            {**_colour(train.colour), "tiles": [ids[id(tile)] for tile in train.tiles]}
            for train in deck.trains
        ],
        "bonus": [ids[id(tile)] for tile in deck.bonus_tiles],
        "tiles": {name: _tile(tile, illustrated, previews) for name, tile in tiles.items()},
        "palette": [
            {"key": key, "name": words.say(f"colours.{key}.name"), "ink": swatch.ink}
            for key, swatch in NAMED_COLOURS.items()
        ],
        "sheets": illustrated.layout.sheets if illustrated.layout.per_sheet else None,
        "paper": illustrated.settings.paper.name,
        "time": None
        if examination.has_errors
        else asdict(playing_time(deck, illustrated.art.loads.shows)),
    }


def _setting(name: str, illustrated: IllustratedDeck) -> object:
    key = SETTINGS[name]
    if name.startswith("print."):
        return key.type.as_text(getattr(illustrated.settings, key.attribute))
    return key.written_from(illustrated.deck)


def _colour(colour: Colour) -> Json:
    return {"name": colour.name, "ink": colour.ink, "symbol": colour.symbol, "named": colour.named}


def _tile(tile: Tile, illustrated: IllustratedDeck, previews: Previews) -> Json:
    entry, asked = tile.entry, illustrated.art.written[tile].asked
    load = illustrated.art.loads.by_entry.get(entry, Load(()))
    return {
        **{key.name: key.written_from(entry) for key in keys.of_tile(tile.kind).keys},
        "image": previews.tiles([tile], illustrated.art),
        "kind": tile.kind,
        "number": tile.number,
        "colour": tile.colour and tile.colour.name,
        "own": entry.colour is not None,
        "in_own_list": entry.home is not None,
        "pictures": [name.text for name in entry.pictures],
        "caption": asked.caption,
        "second_caption": asked.second,
        "view": load.view and asdict(load.view),
    }


def choices(spoken: Language) -> Json:
    """What the page's menus offer, in each language. `spoken` is the terminal's."""
    codes = language_codes()
    return {
        "spoken": None if spoken == ENGLISH else spoken.code,
        "languages": {code: Language(code).say("name") for code in codes},
        "themes": {code: {t.key: t.name_in(code) for t in all_themes()} for code in codes},
        "symbols": {
            code: {key: Language(code).say(f"symbols.{key}.name") for key in SYMBOLS}
            for code in codes
        },
    }
