"""All that the page is told of a deck, its pictures aside. Tiles are in the order of its shape."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lokogen.deck import limits
from lokogen.deck.inks import WHITE, mix
from lokogen.deck.model import Colour, Shown, Tile
from lokogen.games.booklet.cover import train_name
from lokogen.games.booklet.tabletop import ACCENT
from lokogen.games.deck_shape import shape_of
from lokogen.games.listing import GAMES, other_games
from lokogen.languages.language import ENGLISH, Language, languages_from
from lokogen.languages.spelling import tidy
from lokogen.pictures.library.vocabulary import everyday_words, without_article
from lokogen.pictures.wording import captions_of
from lokogen.tiles.art import TileArt


def facts_of(art: TileArt) -> dict[str, Any]:
    deck, words = art.deck, Language(art.deck.language)
    shape = shape_of(replace(deck, same_picture=True), art.loads.shows)
    games = {name: _game(name, art) for name in (deck.game, *other_games(art))}
    seats = max(game["players"][1] for game in games.values())
    return {
        "title": deck.title,
        "subtitle": deck.dedication or words.say("booklet.subtitle"),
        "language": deck.language,
        "game": deck.game,
        "games": games,
        "shape": {
            "trainSizes": shape.train_sizes,
            "colours": shape.colours,
            "locomotives": shape.locomotives,
            "neighbours": shape.neighbours,
            "numbers": shape.numbers,
            "pictures": shape.pictures,
            "sides": shape.pairing.sides,
            "seeks": shape.pairing.seeks,
        },
        "trains": [_train(train.colour, art, words) for train in deck.trains],
        "tiles": [_tile(tile, art, words) for tile in deck.train_by_train],
        "animals": [
            {"id": id, "name": words.say(f"play.players.{id}")} for id in _animals(art)[:seats]
        ],
        "words": {
            **{key: entry for key, entry in words.find("play").items() if key not in GAMES},
            "variant": words.find("booklet.variant.title"),
            "credit": words.say("booklet.credit"),
        },
    }


def _game(name: str, art: TileArt) -> dict[str, Any]:
    game, deck = GAMES[name], art.deck
    places = {id(tile): at for at, tile in enumerate(deck.train_by_train)}  # two may be equal
    told = game.on_screen(art)
    as_that = deck if name == deck.game else replace(deck, game=name, players=None)

    def numbers(tiles: Iterable[Tile]) -> list[int]:
        return [places[id(tile)] for tile in tiles]

    return {
        **told.facts,
        "words": told.words,
        "outcomes": [{**row._asdict(), "tiles": numbers(row.tiles)} for row in told.outcomes],
        "emblem": numbers(told.emblem),
        "inPlay": numbers(game.tiles_in_play(deck)),
        "players": [min(count, limits.COLOURS) for count in as_that.player_range],
        "hasSpareTrains": game.rules.has_spare_trains,
        "isCooperative": game.is_cooperative,
    }


def _animals(art: TileArt) -> list[str]:
    """The players' pictures. One that is on a bonus tile would look like a prize, so comes last."""
    loads = (art.loads.by_entry[tile.entry] for tile in art.deck.bonus_tiles)
    taken = {source.removesuffix("-face") for load in loads for source in load.sources}
    return sorted(ENGLISH.find("play.players"), key=lambda id: id.removesuffix("-face") in taken)


def _tile(tile: Tile, art: TileArt, words: Language) -> dict[str, object]:
    """`word` is to be shown large, and `says` is to be read aloud, each part in its language."""
    entry, code = tile.entry, words.code
    first, second = (" ".join(each.split()) for each in _words(tile, art))
    other = art.deck.second_language or (second and _language_of(second, ""))
    says = [(first, _language_of(first, code)), (second, other)]
    return {
        "name": _name(tile, art, words),
        "label": "" if tile.number is None else tile.label,
        "word": "" if entry.shown is Shown.PICTURE and not entry.text else first or second,
        "says": [(text, language) for text, language in says if text and language],
    }


def _words(tile: Tile, art: TileArt) -> tuple[str, str]:
    entry, text = tile.entry, art.text(tile)
    caption, second = captions_of(entry, art.loads.by_entry[entry])
    if entry.shown is Shown.SECOND_WORD:
        return "", text
    lesson = _load(tile, art)[0] if entry.lesson and not text else ""
    label = tile.label if tile.number is not None and len(tile.label) > 3 else ""
    first = text or label or caption or lesson or art.loads.by_entry[entry].name
    return first.replace("\xad", ""), second if entry.shown is Shown.BOTH else ""


def _language_of(words: str, usual: str) -> str:
    """A word list may have the foreign word on top. A name is in no list, and gets the usual."""
    knowing = (
        code
        for code in languages_from(usual or "en")
        if everyday_words(code).meanings(tidy(without_article(words, code)), exact=True)
    )
    return next(knowing, usual) if words else usual


def _train(colour: Colour, art: TileArt, words: Language) -> dict[str, str]:
    ink = colour.ink if art.look.ink.has_colour else ACCENT
    return {
        "name": train_name(colour, words, art.look.ink),
        "ink": ink,
        "tint": mix(ink, WHITE, 0.84),
    }


def _name(tile: Tile, art: TileArt, words: Language) -> str:
    """A screen reader is told a picture's name where the tile prints none."""
    name = words.say(
        f"play.tile.{tile.kind}",
        train=train_name(tile.colour, words, art.look.ink) if tile.colour else "",
        label=tile.label or tile.number,
    )
    load = ", ".join(dict.fromkeys(filter(None, _load(tile, art))))
    return words.say("play.tile.loaded", tile=name, load=load) if load else name


def _load(tile: Tile, art: TileArt) -> list[str]:
    entry, caption = tile.entry, art.caption(tile)
    if text := art.text(tile):
        return [text, caption]
    if entry.clock:
        return [f"{entry.clock[0]}:{entry.clock[1]:02}", caption]
    if entry.lesson:
        return [str(getattr(entry, entry.lesson)), caption]
    load = art.loads.by_entry.get(entry)
    return [caption or (load.name if load else "")]
