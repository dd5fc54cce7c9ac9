"""The page's rules and bots against Python's, flip by flip."""

import json
from itertools import product

import pytest

from lokogen.game.bots import Bots
from lokogen.game.rules import Game, Outcome
from lokogen.game.shape import in_play, shape_of

# Unequal trains, numbers that start at 3, a blank, two drivers and three bonus tiles.
ODD = """
colours: [red, blue, {name: green, wagons: [{picture: cow, number: 3}, {picture: pig, number: 4}]}]
locomotives: [{picture: cat, colour: red}]
wagons: [{picture: cow, number: 3}, {picture: pig, number: 4}, {picture: blank, number: 5}]
bonus: [sun, moon, star]
"""
SHORT = "colours: [red, blue]\nwagons: [cow, pig]"
GAMES = {"locomotive": 120, "farm": 240, ODD: 480, SHORT: 240}
MEMORIES = {"forgetful": 2, "fair": 6, "sharp": None}

# Each game is replayed from Python's flips. A seat's bot is also asked what it would have flipped.
REPLAY = """(games) => JSON.stringify(JSON.parse(games).map(({choices, seed, flips}) => {
    const match = new Match(deck.shape, choices);
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    return flips.map((tile) => {
        const chosen = match.bot ? match.bot.choose(random) : tile;
        const {outcome, seat, reason} = match.flip(tile);
        const {game} = match;
        if (!(reason in deck.words.why)) throw new Error(reason);
        const down = match.places.filter((each) => game.faceDown[each]).length;
        const state = [game.seat, game.faceUp, game.laid[seat], game.colours, down, game.winner];
        return JSON.parse(JSON.stringify([chosen, outcome, ...state]));
    });
}))"""


def numbers_from(seed):
    while True:
        seed = seed * 48271 % 2147483647
        yield seed / 2147483647


def python_game(illustrated, seed, players, trains, variant, kind):
    """A game for the page to replay, and each flip with the state after it."""
    deck = illustrated.deck
    game = Game(
        shape_of(deck, illustrated.art.loads.shows, same_picture=variant, trains=trains), players
    )
    # The page numbers the tiles of the whole deck, even when trains are left out.
    kept = sum(len(train.tiles) for train in deck.trains[:trains])
    whole = len(in_play(deck, deck.trains))
    on_page = [*range(kept), *range(whole - len(deck.bonus), whole)]
    steps, flip = [], game.flip

    def recorded(tile):
        seat, outcome = game.seat, flip(tile)
        tiles = ([on_page[each] for each in some] for some in (game.face_up, game.laid[seat]))
        state = [game.seat, *tiles, list(game.colours), sum(game.face_down), game.winner]
        steps.append([on_page[tile], outcome.value, *state])
        return outcome

    game.flip = recorded
    bots = Bots(game, MEMORIES.get(kind, 0), numbers_from(seed).__next__)
    while game.winner is None:
        bots.play()
    choices = {"seats": [kind] * players, "trains": [*range(trains)], "samePicture": variant}
    return {"choices": choices, "seed": seed, "flips": [step[0] for step in steps]}, steps


def games_of(illustrated, count):
    """Over every way to seat players and leave trains out. A person flips at random."""
    colours = len(illustrated.deck.trains)
    tables = [(p, t) for t in range(2, colours + 1) for p in range(2, t + 1)]
    ways = [*product(tables, (False, True), ("person", *MEMORIES))]
    for index in range(count):
        table, variant, kind = ways[index % len(ways)]
        yield python_game(illustrated, 1 + index * 1_000_003, *table, variant, kind)


def replayed(page, games):
    return json.loads(page.evaluate(REPLAY, json.dumps(games)))


@pytest.mark.parametrize("source", GAMES, ids=["classic", "farm", "odd", "short"])
def test_every_flip_of_over_a_thousand_games_ends_as_in_python(open_deck, made, source):
    games, expected = zip(*games_of(made(source)[0], GAMES[source]), strict=True)
    assert sum(GAMES.values()) >= 1000
    assert {step[1] for steps in expected for step in steps} == set(Outcome)
    for game, steps, got in zip(games, expected, replayed(open_deck(source), games), strict=True):
        assert got == steps, game["choices"]


def test_the_replay_notices_a_rule_that_has_drifted(open_deck, made):
    game, steps = python_game(made("locomotive")[0], 1, 2, 4, False, "fair")
    until_attached = [step[1] for step in steps].index("attach") + 1
    game["flips"] = game["flips"][:until_attached]
    page = open_deck("locomotive")
    assert replayed(page, [game]) == [steps[:until_attached]]
    page.evaluate("deck.shape.neighbours.fill([]); deck.shape.locomotives.fill(false)")
    assert replayed(page, [game]) != [steps[:until_attached]]
