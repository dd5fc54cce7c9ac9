import unicodedata

import pytest

import lokogen
from lokogen.deck.printing import Backs

PLAIN = """\
title: Żółta ciuchcia
language: pl
colours: [żółty, zielony]
wagons:
  - picture: koń
    caption: Gniady koń
    count: 2
  - picture: słoń
    count: 2
print:
  tile_size: 45
"""
SAME = {
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "utf-16 with no mark": PLAIN.encode("utf-16-le"),
    "utf-16 big-endian": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "non-breaking spaces": PLAIN.replace(": ", ":\xa0").replace("  ", "\xa0\xa0"),
    "curly quotes": PLAIN.replace("Gniady koń", "„Gniady koń”"),
    "bullets": PLAIN.replace("- ", "– "),
    "keys": PLAIN.replace("tile_size", "Tile Size").replace("colours", "COLORS"),
    "no diacritics": PLAIN.replace("żółty", "zolty"),
    "units": PLAIN.replace("45", "4,5 cm"),
    "markers": f"%YAML 1.1\n---\n{PLAIN}...\n",
    "trailing blanks": PLAIN.replace("\n", " \t\n"),
    "merge keys": "x-two: &two {count: 2}\n" + PLAIN.replace("count: 2", "<<: *two"),
}


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("kind", SAME)
def test_another_way_of_typing_gives_the_same_deck(deck, kind):
    assert lokogen.load(deck(PLAIN)) == lokogen.load(deck(SAME[kind]))


def test_one_line_is_a_whole_game(deck):
    game = lokogen.load(deck("wagons: [cow, horse, pig, sheep, duck]", "My farm.yaml.txt"))
    assert game.title == "My farm"
    assert [colour.name for colour in game.colours] == ["red", "yellow", "green", "blue"]
    assert len(game.tiles) == 4 * 6 + 2
    assert game.player_range == (2, 4)


def test_an_entry_with_a_colour_replaces_the_wagon_in_that_train_alone(deck):
    game = lokogen.load(deck("wagons: [cow, pig, {number: 1, colour: blue, picture: cat}, dog]"))
    loads = [[wagon.entry.pictures[0].text for wagon in train.wagons] for train in game.trains]
    assert loads == [["cow", "pig", "dog"]] * 3 + [["cat", "pig", "dog"]]


def test_wagons_may_be_a_mapping_from_number(deck):
    game = lokogen.load(deck("wagons: {2: pig, 1: {picture: cow, caption: no}}"))
    assert [(w.number, w.entry.caption) for w in game.trains[0].wagons] == [(1, "no"), (2, None)]


def test_print_values_take_units(deck):
    text = "wagons: [cow]\nprint: {paper: 8x10in, backs: Duplex Short, back_offset: [1.5, -2 mm]}"
    choices = lokogen.load(deck(text)).print
    assert (choices["paper"].width, choices["paper"].height) == (203.2, 254)
    assert choices["backs"] is Backs.DUPLEX_SHORT
    assert choices["back_offset"] == (1.5, -2)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("colours: [rde, blue]", "`red`"),
        ("theme: wintr", "`winter`"),
        ("print: {papre: a4}", "`paper`"),
        ("paper: a4", "under `print:`"),
        ("locomotives: [{colour: bleue, picture: hrose}]", "`horse`"),
    ],
)
def test_a_slip_gets_the_nearest_name(deck, text, meant):
    (problem,) = lokogen.check(deck(f"wagons: [cow, pig]\n{text}"))
    assert meant in problem.hint
    assert problem.place.line == 2


def test_a_dash_that_is_indented_too_far_is_named(deck):
    text = "wagons:\n  - picture: cow\n    caption: Daisy\n      - pig\n  - horse\n"
    (problem,) = lokogen.check(deck(text))
    assert (problem.code, problem.place.line, problem.place.column) == ("dash-indented", 4, 7)
    assert lokogen.check(deck(text.replace("Daisy\n      - pig", "Daisy - pig"))) == ()


def test_a_false_friend_in_a_deck_with_no_language_gets_its_own_picture(deck, run):
    for words, picture in (("kot, pies, krowa", "dog"), ("cow, pies, kot", "pie")):
        (train, *_) = run("check", deck(f"wagons: [{words}]"), "--json")["understood"]["trains"]
        assert train["wagons"][1]["pictures"] == [picture]
    (problem,) = lokogen.check(deck("wagons: [krowa, pies, kot]"))
    assert (problem.code, problem.hint) == ("language-missing", "Add the line `language: pl`.")
    for text in (
        "wagons: [krowa, kot]",
        "wagons: [cow, pies, kot]",
        "language: en\nwagons: [krowa, pies, kot]",
    ):
        assert lokogen.check(deck(text)) == ()
