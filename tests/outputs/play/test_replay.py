"""The page's rules and bots against Python's, flip by flip, for every listed game."""

import json
from dataclasses import replace
from itertools import product

import pytest

from lokogen.games.deck_shape import shape_of, without_spares
from lokogen.games.listing import GAMES

# Unequal trains, numbers that start at 3, a blank, two drivers and three bonus tiles.
ODD = """
colours: [red, blue, {name: green, wagons: [{picture: cow, number: 3}, {picture: pig, number: 4}]}]
locomotives: [{picture: cat, colour: red}]
wagons: [{picture: cow, number: 3}, {picture: pig, number: 4}, {picture: blank, number: 5}]
bonus: [sun, moon, star]
"""
SHORT = "colours: [red, blue]\nwagons: [cow, pig]"
FOUR = "rules: {game: pairs}\ncolours: [red, blue, green, yellow]\nwagons: [cow, pig, hen]"
# Two sides, one amount, a tangled group, and a plain pair.
FACES = """
rules: {game: pairs}
colours:
  - {name: red, wagons: [sun, sock, {text: 2+3}, {dice: 5}, cow, pig, hen, cat]}
  - name: blue
    wagons: [{text: s}, {text: s}, {dots: 5}, {text: 7-2}, pig, hen, cow, cat]
"""
# For each game, its decks and how many times each is played.
DECKS = {
    "locomotive": {"locomotive": 72, "farm": 200, ODD: 480, SHORT: 250},
    "pairs": {"picture-words": 64, FOUR: 128, FACES: 128},
    "together": {"little-train": 64, "picnic": 128, ODD + "rules: {game: together}": 128},
}
MEMORIES = {"forgetful": 2, "fair": 6, "sharp": None}

# Each game is replayed from Python's flips. A seat's bot is also asked what it would have flipped.
REPLAY = """(games) => JSON.stringify(JSON.parse(games).map(({choices, seed, flips}) => {
    const match = new Match(deck.shape, choices);
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    return flips.map((tile) => {
        const chosen = match.bot ? match.bot.choose(random) : tile;
        const {outcome, seat, reason} = match.flip(tile);
        const {game} = match;
        const down = match.places.filter((each) => game.faceDown[each]).length;
        const state = [game.seat, game.faceUp, game.laid[seat], game.colours, down, game.winners];
        return JSON.parse(JSON.stringify([chosen, outcome, reason, ...state]));
    });
}))"""


def numbers_from(seed):
    while True:
        seed = seed * 48271 % 2147483647
        yield seed / 2147483647


def python_game(illustrated, seed, players, trains, variant, kind):
    """A game for the page to replay, and each flip with the state after it."""
    whole, rules = illustrated.deck, GAMES[illustrated.deck.game].rules
    deck = replace(without_spares(whole, trains), same_picture=variant)
    game = rules.match(shape_of(deck, illustrated.art.loads.shows), players)
    # The page numbers the tiles of the whole deck, even when trains are left out.
    kept, count = len(deck.tiles) - len(deck.bonus), len(whole.tiles)
    on_page = [*range(kept), *range(count - len(deck.bonus), count)]
    steps, flip = [], game.flip

    def recorded(tile):
        seat, reason, outcome = game.seat, game.reason(tile), flip(tile)
        tiles = ([on_page[each] for each in some] for some in (game.face_up, game.laid[seat]))
        state = [game.seat, *tiles, list(game.colours), sum(game.face_down), game.winners]
        steps.append([on_page[tile], outcome.value, reason, *state])
        return outcome

    game.flip = recorded
    bots = rules.bots(game, MEMORIES.get(kind, 0), numbers_from(seed).__next__)
    while game.winners is None:
        bots.play()
    seats, trains = [kind] * players, [*range(trains)]
    choices = {"game": deck.game, "seats": seats, "trains": trains, "samePicture": variant}
    return {"choices": choices, "seed": seed, "flips": [step[0] for step in steps]}, steps


def games_of(illustrated, count):
    """Over every way to seat players and leave trains out. A person flips at random."""
    deck = illustrated.deck
    (fewest, most), colours = deck.player_range, len(deck.trains)
    has_spares = GAMES[deck.game].rules.has_spare_trains
    tables = [
        (players, trains)
        for players in range(fewest, most + 1)
        for trains in range(players if has_spares else colours, colours + 1)
    ]
    ways = [*product(tables, (False, True), ("person", *MEMORIES))]
    for index in range(count):
        table, variant, kind = ways[index % len(ways)]
        yield python_game(illustrated, 1 + index * 1_000_003, *table, variant, kind)


def replayed(page, games):
    return json.loads(page.evaluate(REPLAY, json.dumps(games)))


@pytest.mark.parametrize("name", GAMES)
def test_every_flip_ends_as_in_python_and_for_the_same_reason(open_deck, made, name):
    reasons = set()
    for source, count in DECKS[name].items():
        games, expected = zip(*games_of(made(source)[0], count), strict=True)
        page = open_deck(source)
        for game, steps, got in zip(games, expected, replayed(page, games), strict=True):
            assert got == steps, game["choices"]
        reasons |= {step[2] for steps in expected for step in steps}
    assert reasons == set(page.evaluate("Object.keys(deck.games[deck.game].words.why)"))


def test_the_replay_notices_a_rule_that_has_drifted(open_deck, made):
    game, steps = python_game(made("locomotive")[0], 1, 2, 4, False, "fair")
    until_attached = [step[1] for step in steps].index("attach") + 1
    game["flips"] = game["flips"][:until_attached]
    page = open_deck("locomotive")
    assert replayed(page, [game]) == [steps[:until_attached]]
    page.evaluate("deck.shape.neighbours.fill([]); deck.shape.locomotives.fill(false)")
    assert replayed(page, [game]) != [steps[:until_attached]]
