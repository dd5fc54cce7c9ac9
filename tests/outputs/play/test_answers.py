"""What the child is to work out is shown and said only after the match."""

from play_tab import labels, turn

CLOCKS = """
rules: {game: pairs}
colours:
  - {name: red, wagons: [{clock: "3:00"}, {clock: "12:30"}, {picture: duck, count: 3, caption: ""}]}
  - {name: blue, wagons: [{text: "3:00"}, {text: "12:30"}, {text: "3"}]}
"""


def face_up(page):
    return {label.partition("face up. ")[2] for label in labels(page)} - {""}


def test_dots_and_a_sum_tell_their_amount_only_once_they_are_a_pair(listen):
    page = listen("sums-and-dots")
    assert turn(page, 16) == ("", [])
    assert turn(page, 1) == ("1 + 1", ["british: 1 plus 1"])
    dots = ", ".join(["dot"] * 7)
    assert face_up(page) == {
        f"Wagon, the yellow train: {dots}",
        "Wagon, the purple train: 1 plus 1",
    }
    assert turn(page, 16, 6) == ("5 + 2 = 7", ["british: 5 plus 2 equals 7"])
    assert turn(page, 1, 11) == ("2", ["british: 1 plus 1 equals 2"])


def test_a_clock_is_told_by_its_hands_and_things_to_count_one_by_one(listen):
    page = listen(CLOCKS)
    assert turn(page, 2) == turn(page, 3) == ("", [])
    assert {name.partition(": ")[2] for name in face_up(page)} == {
        "a clock with its short hand between 12 and 1 and its long hand at 6",
        "duck, duck, duck",
    }
    assert turn(page, 5, 1) == ("3:00", ["british: 3:00"])


def test_a_word_to_be_read_is_said_once_it_has_found_its_picture(listen):
    page = listen("picture-words")
    assert turn(page, 1) == ("", [])
    assert turn(page, 13) == ("dog", [])
    assert {name.partition(": ")[2] for name in face_up(page)} == {"cat", "dog"}
    assert turn(page, 12, 1) == ("cat", ["british: cat"])


def test_neither_the_first_screen_nor_a_screen_reader_gives_a_hidden_order_away(listen):
    page = listen("sums")
    assert turn(page, 4) == ("2 + 2", ["british: 2 plus 2"])
    assert face_up(page) == {"Wagon, the red train: 2 plus 2"}
    page.click("#leave")
    shown = "(all) => all.map(({src}) => deck.shape.numbers[deck.images.fronts.indexOf(src)] ?? -1)"
    assert set(page.eval_on_selector_all("#start img", shown)) == {-1}
