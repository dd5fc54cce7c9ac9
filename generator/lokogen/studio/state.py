"""A deck as the page needs it, in JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from lokogen.building.examining import Examination, IllustratedDeck
from lokogen.deck.model import Colour, Deck, Tile
from lokogen.deck.palette import NAMED_COLOURS, SYMBOLS, THEMES
from lokogen.drawing.picture import Cargo, Load
from lokogen.game.playing_time import playing_time
from lokogen.languages.language import language, language_codes
from lokogen.photos.framing import DEFAULT_FOCUS
from lokogen.problems import Place, Problem
from lokogen.saved_printer import setting_texts
from lokogen.studio.changes import tiles_by_id
from lokogen.studio.previews import Previews

Json = dict[str, object]
PAGE_LANGUAGES = ("en", "pl")


def problems_of(examination: Examination) -> list[Json]:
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
            **problem.as_json(),
            "tiles": list(dict.fromkeys(tiles)),
            "field": named[-1] if named else None,
            "source": "".join(lines[place.line - 1 : place.line])[:200] if place else "",
        }

    return [located(problem) for problem in examination.problems]


def _fields(deck: Deck) -> Iterator[tuple[Place, str | None, str]]:
    yield from ((place, None, key) for key, place in deck.places.items())
    for colour in deck.colours:
        yield from ((place, None, "colours") for place in colour.places.values())
    for id, tile in tiles_by_id(deck).items():
        yield from ((place, id, key) for key, place in tile.entry.places.items())
        yield from ((name.places[""], id, "picture") for name in tile.entry.pictures if name.places)


def deck_state(examination: Examination, previews: Previews) -> Json | None:
    illustrated = examination.draft
    if illustrated is None:
        return None
    deck, tiles = illustrated.deck, tiles_by_id(illustrated.deck)
    words = language(deck.language)
    players = "-".join(map(str, sorted(set(deck.players)))) if deck.players else ""
    ids = {id(tile): name for name, tile in tiles.items()}
    return {
        "values": {
            "title": deck.title,
            "language": deck.language,
            "theme": deck.theme,
            "rules.players": players,
            "rules.same_picture": deck.same_picture,
            **{
                f"print.{key}": text
                for key, text in setting_texts(vars(illustrated.settings)).items()
            },
        },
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


def _colour(colour: Colour) -> Json:
    return {"name": colour.name, "ink": colour.ink, "symbol": colour.symbol, "named": colour.named}


def _tile(tile: Tile, illustrated: IllustratedDeck, previews: Previews) -> Json:
    entry = tile.entry
    load = illustrated.art.loads.by_entry.get(entry, Load(()))
    return {
        "image": previews.tiles([tile], illustrated.art),
        "kind": tile.kind,
        "number": tile.number,
        "colour": tile.colour and tile.colour.name,
        "own": entry.colour is not None,
        "pictures": [name.text for name in entry.pictures],
        "caption": load.name if entry.caption is None else entry.caption,
        "count": entry.count,
        "label": entry.label or "",
        "is_photo": any(picture.cargo is Cargo.PHOTO for picture in load.pictures),
        "focus": entry.focus or DEFAULT_FOCUS,
        "fit": entry.fit,
    }


def choices() -> Json:
    """What the page's menus offer, in each of its languages."""

    def named(section: str, keys: tuple[str, ...]) -> Json:
        return {
            code: {key: language(code).say(f"{section}.{key}.name") for key in keys}
            for code in PAGE_LANGUAGES
        }

    return {
        "languages": {code: language(code).say("name") for code in language_codes()},
        "themes": named("themes", THEMES),
        "symbols": named("symbols", SYMBOLS),
    }
