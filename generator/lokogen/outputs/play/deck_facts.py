"""The page is told these facts of a deck. Tiles are in the order of the deck's shape."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from lokogen.deck import limits
from lokogen.deck.inks import WHITE, mix
from lokogen.deck.model import Colour, Deck, Tile
from lokogen.games.booklet.cover import train_name
from lokogen.games.booklet.tabletop import ACCENT
from lokogen.games.deck_shape import shape_of
from lokogen.games.game import order_is_a_puzzle
from lokogen.games.listing import GAMES, other_games
from lokogen.languages.language import ENGLISH, Language
from lokogen.outputs.play.tile_words import words_of
from lokogen.tiles.art import TileArt


def facts_of(art: TileArt) -> dict[str, Any]:
    deck, words = art.deck, Language(art.deck.language)
    shape = shape_of(replace(deck, same_picture=True), art.loads.shows)
    games = {name: _game(name, art) for name in (deck.game, *other_games(art))}
    seats = max(game["players"][1] for game in games.values())
    goal = deck.goal if GAMES[deck.game].is_in_pairs else None
    return {
        "title": deck.title,
        "subtitle": deck.dedication or goal or words.say("booklet.subtitle"),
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
        "tiles": [words_of(tile, art) for tile in deck.train_by_train],
        "arriving": _numbers(_arriving(deck), deck),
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
    told = game.on_screen(art)
    as_that = deck if name == deck.game else replace(deck, game=name, players=None)
    return {
        **told.facts,
        "words": told.words,
        "outcomes": [
            {**row._asdict(), "tiles": _numbers(row.tiles, deck)} for row in told.outcomes
        ],
        "emblem": _numbers(told.emblem, deck),
        "inPlay": _numbers(game.tiles_in_play(deck), deck),
        "players": [min(count, limits.COLOURS) for count in as_that.player_range],
        "hasSpareTrains": game.rules.has_spare_trains,
        "isCooperative": game.is_cooperative,
    }


def _numbers(tiles: Iterable[Tile], deck: Deck) -> list[int]:
    places = {id(tile): at for at, tile in enumerate(deck.train_by_train)}  # two may be equal
    return [places[id(tile)] for tile in tiles]


def _animals(art: TileArt) -> list[str]:
    """A player's picture that is on a bonus tile would look like a prize, so it comes last."""
    loads = (art.loads.by_entry[tile.entry] for tile in art.deck.bonus_tiles)
    taken = {source.removesuffix("-face") for load in loads for source in load.sources}
    return sorted(ENGLISH.find("play.players"), key=lambda id: id.removesuffix("-face") in taken)


def _arriving(deck: Deck) -> Sequence[Tile]:
    """The first screen has a whole train, unless its order is for the child to work out."""
    if not GAMES[deck.game].is_in_pairs and order_is_a_puzzle(deck):
        return [train.locomotive for train in deck.trains]
    return deck.trains[0].tiles


def _train(colour: Colour, art: TileArt, words: Language) -> dict[str, str]:
    ink = colour.ink if art.look.ink.has_colour else ACCENT
    return {
        "name": train_name(colour, words, art.look.ink),
        "ink": ink,
        "tint": mix(ink, WHITE, 0.84),
    }
