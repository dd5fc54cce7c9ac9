from dataclasses import replace

import pytest

from games.toy_decks import shows_of, tiles, toy_deck
from lokogen.deck.model import Entry, Kind
from lokogen.games.locomotive.scripted import play_example
from lokogen.games.match import Outcome

DECK = toy_deck(length=6)


def play(laid: str, flips: str, same_picture: bool = False) -> str:
    script = tiles(DECK, laid), tiles(DECK, flips)
    return " ".join(play_example(DECK, shows_of(DECK), *script, same_picture=same_picture))


@pytest.mark.parametrize(
    ("laid", "flips", "outcomes"),
    [
        ("", "R1 R4 R2", "wait pair attach"),
        ("R3 R4", "B1 R2 Y4", "wait attach miss"),
        ("R1 R2 R5", "R6", "attach"),
        ("RL R3 R5", "R1", "attach"),
        ("RL R1 R2 R3 R4 R5 R6", "X X", "wait win"),
    ],
)
def test_a_script_is_played_from_the_laid_tiles(laid: str, flips: str, outcomes: str) -> None:
    assert play(laid, flips) == outcomes


def test_the_variant_is_played_on_request() -> None:
    assert play("R1 R2", "B4 Y4", same_picture=True) == "wait same-picture"


def test_two_equal_bonus_tiles_are_still_two_tiles() -> None:
    deck = replace(DECK, bonus=(Entry(Kind.BONUS),) * 2)
    outcomes = play_example(deck, {}, deck.trains[0].tiles, deck.bonus_tiles)
    assert outcomes == (Outcome.WAIT, Outcome.WIN)


@pytest.mark.parametrize(
    ("laid", "flips", "reason"),
    [
        ("R1 B1", "", "one train only"),
        ("X X", "", "one train only"),
        ("R1", "", "no pairs and attachments"),
        ("R1 R3 R5", "", "no pairs and attachments"),
        ("R1 R2", "R1", "not face down"),
        ("", "B1 Y2 R1", "a miss ends the turn"),
        ("RL R1 R2 R3 R4 R5 R6", "X X B1", "the game is over"),
    ],
)
def test_an_impossible_script_is_refused(laid: str, flips: str, reason: str) -> None:
    with pytest.raises(ValueError, match=reason):
        play(laid, flips)


def test_a_tile_of_another_deck_is_refused() -> None:
    with pytest.raises(ValueError, match="not one of the deck's"):
        play_example(DECK, {}, [], tiles(toy_deck(), "R1"))
