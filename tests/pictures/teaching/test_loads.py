"""Text, dice, dots and clocks, as they are printed."""

import math

import numpy as np
import pytest

import lokogen
from lokogen.pictures.teaching.sums import with_true_signs
from printouts import texts
from sighting import area_of, coloured, fronts, patches, words_on

DARK, NAVY, HOUR_HAND = (39, 42, 66), (38, 53, 107), (200, 40, 28)


@pytest.fixture
def build(deck):
    def made(*wagons, more="", **settings):
        text = f"colours: [yellow, blue]\nwagons: [{', '.join(wagons)}]\n{more}"
        return lokogen.build(deck(text), backs="none", **settings)

    return made


def loads(built):
    """The part above the wagon's side, of the first train's wagons."""
    pairs = zip(built.tiles, fronts(built), strict=True)
    return [front[:238] for tile, front in pairs if tile["number"] and tile["colour"] == "yellow"]


def discs(mask):
    round_ones = ((area_of(patch), patch.sum()) for patch in patches(mask, 300))
    return [area for area, size in round_ones if size > 0.7 * area.width * area.height]


@pytest.mark.parametrize("ink", ["full", "low"])
def test_dice_and_dots_can_be_counted(build, ink):
    dice = loads(build(*(f"{{dice: {n}}}" for n in range(1, 13)), ink=ink))
    assert [len(discs(coloured(load, DARK, 12))) for load in dice] == list(range(1, 13))
    dots = loads(build(*(f"{{dots: {n}}}" for n in range(21)), ink=ink))
    assert [len(discs(coloured(load, NAVY, 12))) for load in dots] == list(range(21))


@pytest.mark.parametrize(("typed", "degrees"), [("7:30", 225), ("7.30", 225), ("15:00", 90)])
def test_the_hour_hand_moves_with_the_minutes(build, typed, degrees):
    built = build(f"{{clock: {typed}, label: ''}}", "cow")
    load = loads(built)[0]
    rows, columns = np.nonzero(coloured(load, HOUR_HAND, 12))
    face = max(map(area_of, patches(coloured(load, NAVY, 12))), key=lambda area: area.width)
    x, y = columns.mean() - face.x, rows.mean() - (face.top + face.width / 2)
    assert math.degrees(math.atan2(x, -y)) % 360 == pytest.approx(degrees, abs=6)
    assert {"12", "3", "6", "9"} <= set(words_on(built)[2])


@pytest.mark.parametrize("text", ["W", "Ą", "ma", "2 + 3", "butterfly", "The cat sat on the mat"])
def test_text_fills_its_board(build, text):
    ink = area_of(coloured(loads(build(f"{{text: {text}}}", "cow"))[0], DARK, 12))
    assert max(ink.width / 319, ink.height / 175) > 0.9
    assert (ink.left > 55, ink.right < 395, ink.top > 48, ink.bottom < 238) == (True,) * 4


def last_letters(built):
    """Of each of the first train's loads."""
    inks = (patches(coloured(load, DARK, 40), 60) for load in loads(built))
    on_boards = ([area for area in map(area_of, ink) if area.top > 48] for ink in inks)
    return [max(areas, key=lambda area: area.right) for areas in on_boards]


def test_texts_along_a_train_share_a_baseline_and_a_size(build):
    words = "lo", "ko", "mo", "go", "Żo", "hippopotamo"
    *short, long = last_letters(build(*(f"{{text: {word}}}" for word in words)))
    for letter in short:
        assert (letter.bottom, letter.height) == pytest.approx(
            (long.bottom, short[0].height), abs=2
        )
    assert short[0].height > 2 * long.height


def test_a_train_is_not_shrunk_for_another_trains_texts(deck):
    def height(others):
        own = "{name: yellow, wagons: [{text: lo}, {text: ko}]}"
        path = deck(f"colours: [{own}, {{name: blue, wagons: [{others}]}}]")
        return last_letters(lokogen.build(path, backs="none"))[0].height

    assert height("{text: jogo}, {text: Żago}") == height("cow, pig")


def test_a_fraction_is_stacked(build):
    parts = patches(coloured(loads(build("{text: 3/4}", "cow"))[0], DARK, 40))
    top, bar, bottom = sorted(map(area_of, parts), key=lambda area: area.y)
    assert top.bottom < bar.top < bar.bottom < bottom.top
    assert bar.width > 4 * bar.height


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("5-2", "5−2"),
        ("3 x 4 = ?", "3 × 4 = ?"),
        ("3*4", "3×4"),
        ("6 / 2", "6 ÷ 2"),
        ("6 : 2", "6 : 2"),
        ("x + 1 = 2", "x + 1 = 2"),
        ("ma-ma", "ma-ma"),
        ("T-rex 2", "T-rex 2"),
        ("2024-05-01", "2024-05-01"),
    ],
)
def test_only_a_sum_gets_true_signs(typed, printed):
    assert with_true_signs(typed) == printed


def test_the_variant_matches_what_is_shown(deck):
    def codes(wagons):
        return [problem.code for problem in lokogen.check(deck(f"wagons: [{wagons}]"))]

    assert codes("{text: 2 + 3}, {dots: 5}, {dice: 5}, {text: 5}") == []
    assert codes("{text: 2 + 3}, {text: 2+3}") == ["picture-twice"]
    assert codes("{clock: 7:30}, {clock: 19:30}") == ["picture-twice"]


@pytest.mark.parametrize(
    ("tile", "code", "column"),
    [
        ("{dice: 13}", "bad-value", 22),
        ("{dots: -1}", "bad-value", 22),
        ("{clock: 25:70}", "bad-value", 23),
        ("{picture: pig, text: A}", "two-loads", 36),
        ("{dice: 2, dots: 2}", "two-loads", 31),
        ("{text: A, count: 2}", "two-loads", 32),
        ("{text: " + "w" * 60 + "}", "text-does-not-fit", 22),
    ],
)
def test_a_bad_load_is_pointed_at(deck, tile, code, column):
    (problem,) = lokogen.check(deck(f"wagons: [cow, {tile}]"))
    assert (problem.code, problem.place.column) == (code, column)


def test_a_bare_sum_and_wagons_by_colour_are_shown_how(deck):
    assert '{text: "2 + 3"}' in lokogen.check(deck("wagons: [cow, 2 + 3]"))[0].hint
    (problem,) = lokogen.check(deck("wagons: {red: [cow, pig], blue: [car, bus]}"))
    assert "{name: red, wagons: [cow, pig]}" in problem.hint


@pytest.mark.parametrize(
    ("labels", "said"),
    [
        (("A", "B"), "its letter"),
        (("May", "June"), "its sign"),
        (("''", "''"), "tells you its place"),
    ],
)
def test_the_booklet_speaks_of_what_the_wagons_show(build, labels, said):
    built = build(*(f"{{dots: {n}, label: {label}}}" for n, label in enumerate(labels)))
    booklet = " ".join(texts(built.files["rules"]))
    assert said in booklet
    assert "number" not in booklet


def test_check_and_the_exports_know_them(run, deck):
    path = deck("wagons: [{text: A}, {clock: 7.30}]\nbonus: [{dice: 3}, {dots: 4}]")
    understood = run("check", path, "--json")["understood"]
    assert understood["trains"][0]["wagons"][1]["clock"] == "7:30"
    assert "dice: 3" in run("check", path).stdout
    assert len(run("export", "png", path, "--ink", "grey", "--dpi", 30, "--json")["files"]) == 15


def test_a_long_game_is_mentioned(run, deck):
    assert "outlast a small child" in run("build", deck(f"wagons: [{'blank, ' * 30}]")).stdout
    assert "outlast" not in run("build", "locomotive").stdout


def test_a_table_gives_lessons_and_trains_of_their_own(run, deck):
    rows = "text,dice,clock,colour\n2+3,,,red\n,4,,red\n,,7:30,blue\ncow,,,blue\nxqz,,,\n"
    run("new", "new.yaml", "--table", deck(rows, "t.csv"))
    trains = lokogen.load("new.yaml").trains
    assert {t.colour.name: [w.entry.lesson for w in t.wagons] for t in trains} == {
        "red": ["text", "dice", "text"],
        "blue": ["clock", "text", "text"],
    }
