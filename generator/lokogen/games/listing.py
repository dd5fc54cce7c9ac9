"""Every game, by the name that `rules.game` has for it."""

from collections.abc import Iterator
from dataclasses import replace

from lokogen.deck.format.rows import subject
from lokogen.deck.format.values import not_among
from lokogen.deck.games import usual_for
from lokogen.deck.model import Deck
from lokogen.games.game import Game
from lokogen.games.locomotive.record import LOCOMOTIVE
from lokogen.games.pairs.record import PAIRS
from lokogen.games.playing_time import PlayingTime, playing_time
from lokogen.games.together.record import TOGETHER
from lokogen.graphics.pdf import Page
from lokogen.languages.problems import Problem
from lokogen.tiles.art import TileArt

GAMES: dict[str, Game] = {"locomotive": LOCOMOTIVE, "pairs": PAIRS, "together": TOGETHER}


def unknown_game(deck: Deck) -> Iterator[Problem]:
    if deck.game not in GAMES:
        (problem,) = not_among(deck.game, GAMES, what=subject("game")).problems
        yield problem.moved(deck.at("rules.game"))


def is_in_pairs(name: str | None) -> bool:
    return name in GAMES and GAMES[name].is_in_pairs


def other_games(art: TileArt) -> list[str]:
    """Lists the other games that these tiles can play. Most need to know the wagons' order."""
    deck = art.deck
    is_ordered = deck.shows_numbers or not usual_for(deck.game).hides_order

    def can_be_played(name: str) -> bool:
        as_that = replace(deck, game=name, players=None, same_picture=None)
        problems = GAMES[name].checks(as_that, art.loads.shows, frozenset())
        return not any(problem.is_error for problem in problems)

    return [name for name in GAMES if name != deck.game and is_ordered and can_be_played(name)]


def booklet_of(art: TileArt) -> list[Page]:
    others = [block for name in other_games(art) for block in GAMES[name].in_brief(art)]
    return GAMES[art.deck.game].booklet(art, others)


def time_of(art: TileArt) -> PlayingTime:
    """The deck must be one that can be played."""
    return playing_time(GAMES[art.deck.game].rules, art.deck, art.loads.shows)
