"""Pairs go by what the child sees."""

from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import lokogen
from lokogen.deck.format.reader import read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.games.deck_shape import shape_of
from lokogen.games.pairing import pairing_of
from lokogen.games.pairs.answers import a_miss
from lokogen.games.pairs.rules import RULES
from lokogen.games.playtest import playtest
from lokogen.outputs.checking import check_deck
from printouts import texts


def written(words):
    return ", ".join(f"{{text: '{word}'}}" for word in words.split(","))


def pairs(*trains):
    names = ("red", "blue", "green", "yellow")
    own = (f"{{name: {name}, wagons: [{each}]}}" for name, each in zip(names, trains, strict=False))
    return f"rules: {{game: pairs}}\ncolours: [{', '.join(own)}]"


def art_of(text):
    return check_deck(read_deck_text(text, Path("deck")), Inputs()).draft.art


def pairs_in(text):
    """Each by its two wagons, as `r1b2` for red 1 and blue 2."""
    art = art_of(text)
    pairing = pairing_of(art.deck, art.loads.shows)
    names = {
        at: f"{tile.colour.name[0]}{tile.number}"
        for at, tile in enumerate(art.deck.train_by_train)
        if tile.number
    }
    return {names[a] + names[b] for a, b in combinations(names, 2) if pairing.is_pair(a, b)}


SOUNDS = pairs("sun, sock, ant, apple", written("s,s,a,a"))
BONDS = pairs(written("1,2,3,4"), written("4,3,2,1"))
SUMS = pairs(written("2+3,1+4,3+3"), written("10-5,7-2,8-2"))
RING = pairs("cow, pig, hen", "pig, hen, cow")


@pytest.mark.parametrize(("text", "mean"), [(SOUNDS, 7.2), (BONDS, 7.2), (SUMS, 3.8)])
def test_decks_with_several_right_answers_are_good_and_take_the_known_turns(run, deck, text, mean):
    path = deck(text)
    assert not lokogen.check(path)
    result = run("playtest", path, "--memory", 0, "--games", 4000, "--json")
    assert result["turns"]["mean"] == pytest.approx(mean, rel=0.04)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (pairs("sun, sock", written("s,s")), "r1b1 r1b2 r2b1 r2b2"),
        (pairs(written("3,7"), written("7,3")), "r1b1 r1r2 r2b2 b1b2"),
        (
            pairs("{dice: 5}, {text: 2+3}", "{dots: 5}, {text: 10 / 2}"),
            "r1r2 r1b1 r1b2 r2b1 r2b2 b1b2",
        ),
        (pairs(written("6 : 2,3"), "cat, dog"), "r1b1 r1b2 r2b1 r2b2"),
        (pairs("blank, blank", "blank, blank"), "r1b1 r2b2"),
        (pairs("cat, {picture: cat, caption: Tom}", "dog, pig"), "r1b1 r2b2"),
        (RING, "r1b1 r2b2 r3b3"),
    ],
)
def test_who_pairs_with_whom(text, expected):
    assert pairs_in(text) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (RING, set()),
        (pairs(written("2+3,5,6"), "cat, dog, dog"), {"pairs-alike"}),
        (pairs(written("2+3,5"), written("5,6")), set()),
    ],
)
def test_the_error_is_for_wagons_alike_in_a_tangled_group(deck, text, expected):
    assert {problem.code for problem in lokogen.check(deck(text))} == expected


def test_every_table_can_be_cleared_whichever_pairs_are_taken():
    random = Random(0)
    for _ in range(60):
        length, faces = random.randint(2, 5), ["a", "b", "c", "5", "2+3"][random.randint(0, 3) :]
        trains = (random.choices(faces, k=length) for _ in range(random.choice((2, 2, 4))))
        art = art_of(pairs(*(written(",".join(train)) for train in trains)))
        shape = shape_of(art.deck, art.loads.shows)
        left = [at for at, tile in enumerate(art.deck.train_by_train) if tile.number]
        while left:
            found = [two for two in combinations(left, 2) if shape.pairing.is_pair(*two)]
            taken = random.choice(found)
            assert shape.pairing.is_pair(*reversed(taken))
            left = [at for at in left if at not in taken]
        assert playtest(RULES, shape, players=1, memory=3, games=2, seed=0).won == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SOUNDS, ["red", 1, "blue", 3]),
        (SUMS, ["red", 1, "blue", 3]),
        (pairs("sun, sock", written("s,s")), ["red", 1, "red", 2]),
        (pairs(written("2+3,1+4"), written("5,5")), []),
    ],
)
def test_the_example_of_a_miss_is_a_miss(text, expected):
    miss = a_miss(art_of(text)) or ()
    assert [fact for tile in miss for fact in (tile.colour.name, tile.number)] == expected


def test_the_answers_bring_together_the_wagons_that_stand_in_for_each_other(deck):
    def last_page(text):
        return " ".join(texts(lokogen.build(deck(text)).files["rules"])[-1].split())

    said = last_page(pairs("sun, ant, sock", written("s,a,s")))
    assert "Inside a frame" in said
    assert said.index("sun") < said.index("sock") < said.index(" ant")
    assert "Inside a frame" not in last_page(RING)
