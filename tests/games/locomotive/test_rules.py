from dataclasses import replace

import pytest

from games.toy_decks import GREEN, RED, shows_of, tiles, toy_deck, wagons
from lokogen.deck.model import DEFAULT_LOCOMOTIVE, Deck, Entry, Kind, Shows
from lokogen.games.deck_shape import shape_of
from lokogen.games.locomotive.rules import LocomotiveMatch

DECK = toy_deck()


class Table:
    """Two players. The first has collected green and missed; it is the second one's turn."""

    def __init__(
        self, laid: str = "", variant: bool = False, deck: Deck = DECK, shows: Shows | None = None
    ) -> None:
        self.deck = deck
        shape = shape_of(
            replace(deck, same_picture=variant), shows_of(deck) if shows is None else shows
        )
        self.game = LocomotiveMatch(shape, players=2)
        assert self.flip("GL G3 X X") == "wait pair wait miss"
        self.flip(laid)
        assert self.game.seat == 1
        assert self.game.face_up == []

    def numbers(self, script: str) -> list[int]:
        order = [id(tile) for tile in self.deck.train_by_train]
        return [order.index(id(tile)) for tile in tiles(self.deck, script)]

    def flip(self, script: str) -> str:
        return " ".join(self.game.flip(tile) for tile in self.numbers(script))


@pytest.mark.parametrize(
    ("laid", "variant", "flips", "outcomes", "taken", "still_up"),
    [
        ("", False, "R1 R4", "wait pair", "R1 R4", ""),
        ("", False, "G1 G2", "wait miss", "", ""),
        ("", False, "RL B2", "wait miss", "", ""),
        ("R1 R4", False, "R2", "attach", "R2", ""),
        ("R3 R4", False, "B1 R2 Y4", "wait attach miss", "R2", ""),
        ("R3 R4", False, "R1 R2", "wait pair", "R1 R2", ""),
        ("R3 R4", False, "RL", "attach", "RL", ""),
        ("RL R4", False, "R1", "attach", "R1", ""),
        ("R1 R2", False, "B1 B2", "wait miss", "", ""),
        ("R1 R2", False, "X X", "wait miss", "", ""),
        ("RL R1 R2 R3", False, "X R4 X", "wait attach win", "R4 X X", ""),
        ("R1 R2", True, "B4 Y4 G4 R3 B1", "wait same-picture same-picture attach miss", "R3", ""),
        ("R1 R2", True, "B4 R4 RL Y1", "wait same-picture pair miss", "R4 RL", ""),
        ("", True, "B2 R2 R4", "wait same-picture pair", "R2 R4", "B2"),
    ],
)
def test_a_turn(
    laid: str, variant: bool, flips: str, outcomes: str, taken: str, still_up: str
) -> None:
    table = Table(laid, variant)
    assert table.flip(flips) == outcomes
    game = table.game
    assert game.laid[1] == table.numbers(f"{laid} {taken}")
    assert game.face_up == table.numbers(still_up)
    assert game.seat == (0 if outcomes.endswith("miss") else 1)
    assert game.winners == ([1] if outcomes.endswith("win") else None)
    gone = {tile for tile, down in enumerate(game.face_down) if not down}
    assert gone == set(table.numbers(f"GL G3 {laid} {taken} {still_up}"))


def test_the_first_pair_gives_the_colour() -> None:
    assert [DECK.colours[colour or 0] for colour in Table("R1 R4").game.colours] == [GREEN, RED]


def test_the_winning_turn_counts() -> None:
    table = Table("RL R1 R2 R3 R4")
    table.flip("X X")
    assert table.game.turn == 2


def test_a_train_without_its_locomotive_does_not_win() -> None:
    assert Table("R1 R2 R3 R4").flip("X X") == "wait miss"


def test_the_last_wagon_of_one_train_is_not_beside_the_next_locomotive() -> None:
    assert Table("YL Y2").flip("Y4") == "wait"


def test_the_lowest_number_is_beside_the_locomotive() -> None:
    deck = replace(DECK, wagons=wagons([3, 4, 5, 6]))
    assert Table("RL R6", deck=deck).flip("R3") == "attach"


def test_nothing_attaches_across_a_gap() -> None:
    deck = replace(DECK, wagons=wagons([1, 3, 4]))
    assert Table("RL R1", deck=deck).flip("R3") == "wait"


def test_equal_pictures_miss_without_the_variant() -> None:
    assert Table().flip("B4 Y4") == "wait miss"


def test_locomotives_with_one_driver_match_each_other() -> None:
    assert Table(variant=True).flip("BL YL") == "wait same-picture"


def test_a_locomotive_never_matches_a_wagon() -> None:
    shows = {**shows_of(DECK), DEFAULT_LOCOMOTIVE: "load 1"}
    assert Table(variant=True, shows=shows).flip("BL Y1") == "wait miss"


def test_blanks_match_nothing() -> None:
    shows = {**shows_of(DECK), DECK.wagons[0]: None}
    assert Table(variant=True, shows=shows).flip("B1 Y1") == "wait miss"


def test_bonus_tiles_match_nothing() -> None:
    shows = {**shows_of(DECK), **dict.fromkeys(DECK.bonus, "load 1")}
    assert Table(variant=True, shows=shows).flip("X Y1") == "wait miss"


def test_a_picture_that_replaces_a_wagon_in_one_train_matches_no_other() -> None:
    own = Entry(Kind.WAGON, number=2, colour=RED)
    deck = replace(DECK, wagons=(*DECK.wagons, own))
    shows = {**shows_of(deck), own: "grandma"}
    assert Table(variant=True, deck=deck, shows=shows).flip("B2 R2") == "wait miss"


def test_a_tile_that_is_not_face_down_cannot_be_turned() -> None:
    with pytest.raises(ValueError, match="not face down"):
        Table().flip("B1 B1")


def test_each_player_needs_a_train() -> None:
    with pytest.raises(ValueError, match="4 trains cannot seat 5 players"):
        LocomotiveMatch(shape_of(DECK, {}), players=5)
