import random
from pathlib import Path

import pytest

from lokogen.deck.format.reader import read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.games.listing import booklet_of
from lokogen.games.locomotive.examples import Examples
from lokogen.games.locomotive.variant import offers_variant
from lokogen.games.match import ATTACH, MISS, PAIR, SAME_PICTURE, WAIT, WIN
from lokogen.outputs.checking import check_deck


def some_illustrated(seed):
    """Of a deck that passes the validator, however odd."""
    chance = random.Random(seed)
    while True:
        colours = ["red", "blue", "green"][: chance.randint(2, 3)]
        pictures = chance.choice(
            [["cow", "pig", "cat", "dog", "bee", "owl", "blank"], ["blank", "cow"]]
        )
        first, length = chance.choice([0, 1, 1, 5]), chance.randint(0, 5)
        wagons = [
            f"{{number: {first + n}, picture: {chance.choice(pictures)}}}" for n in range(length)
        ]
        for colour in chance.sample(colours, chance.randint(0, len(colours))):
            number = first + chance.randint(0, length)
            wagons.append(
                f"{{number: {number}, colour: {colour}, picture: {chance.choice(pictures)}}}"
            )
        text = f"colours: [{', '.join(colours)}]\nwagons: [{', '.join(wagons)}]\n"
        text += chance.choice(["", "locomotives: [cat]\n", "locomotives: [blank]\n"])
        text += chance.choice(["", "bonus: [key, key]\n", "rules: {same_picture: true}"])
        checked = check_deck(read_deck_text(text, Path("deck.yaml")), Inputs())
        if not checked.has_errors:
            return checked.passed()


@pytest.mark.parametrize("seed", range(120))
def test_each_illustrated_turn_shows_its_rule_on_any_deck(seed):
    illustrated = some_illustrated(seed)
    deck, shows = illustrated.deck, illustrated.art.loads.shows
    examples = Examples(deck, shows)
    assert examples.miss().outcomes == (WAIT, MISS)
    assert examples.pair().outcomes == (WAIT, PAIR)
    assert examples.win().outcomes == (WAIT, WIN)
    assert examples.flipping_on().outcomes[-1] is MISS
    if len(examples.train.wagons) > 1:
        assert examples.attach().outcomes == examples.locomotive().outcomes == (ATTACH,)
        assert examples.flipping_on().outcomes == (WAIT, ATTACH, MISS)
    if offers_variant(deck, shows):
        assert examples.same_picture().outcomes == (WAIT, SAME_PICTURE, PAIR)
    if seed < 25:
        assert len(booklet_of(illustrated.art)) == 8
