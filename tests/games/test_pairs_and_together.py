"""The two games in which the content, or the company, is what counts."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import lokogen
from lokogen.files.shipped import shipped_decks
from lokogen.languages.language import language_codes
from lokogen.outputs.editions import gallery
from printouts import cut_out, pixels

COLOURS = ["red", "blue", "green", "yellow"]
ANIMALS = ["cat", "dog", "pig", "hen", "fox", "bee", "ant", "owl", "goat", "lion"]


def toy(game, trains, wagons):
    return f"rules: {{game: {game}}}\ncolours: {COLOURS[:trains]}\nwagons: {ANIMALS[:wagons]}"


def codes(path):
    return {problem.code for problem in lokogen.check(path)}


def text_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize(
    ("trains", "wagons", "mean", "deviation"),
    [(2, 4, 13, 8.2), (2, 10, 91, 35), (4, 5, 42.8, 16.5)],
)
def test_pairs_with_no_memory_takes_the_known_turns(run, deck, trains, wagons, mean, deviation):
    path = deck(toy("pairs", trains, wagons))
    result = run("playtest", path, "--memory", 0, "--games", 1600, "--json")
    assert result["game"] == "pairs"
    assert result["turns"]["mean"] == pytest.approx(mean, abs=deviation / 10)


@pytest.mark.parametrize(
    ("trains", "wagons", "steps", "memory", "won"),
    [(1, 3, 4, 0, 0.317), (2, 4, 6, 0, 0.175), (4, 5, 9, 0, 0.116), (4, 5, 9, 3, 0.86)],
)
def test_together_is_won_as_often_as_is_known(run, deck, trains, wagons, steps, memory, won):
    path = deck(toy("together", trains, wagons))
    result = run("playtest", path, "--memory", memory, "--games", 2500, "--json")
    assert (result["game"], result["steps"]) == ("together", steps)
    assert result["won"] == pytest.approx(won, abs=0.03)


def test_a_deck_that_names_no_colours_has_two_trains_in_either(deck):
    for game, trains in (("pairs", 2), ("together", 2), ("locomotive", 4)):
        assert len(lokogen.load(deck(f"rules: {{game: {game}}}\nwagons: [cat]")).trains) == trains


SHOWING = (
    "rules: {{game: pairs}}\ncolours: [{{name: red, shows: picture}}, {{name: blue, shows: {}}}]\n"
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (toy("pairs", 2, 4), set()),
        (toy("together", 1, 3), set()),
        (toy("pairs", 3, 4), {"pairs-odd-trains"}),
        (toy("pairs", 2, 2).replace("'blue'", "{name: blue, wagons: [cat]}"), {"pairs-no-partner"}),
        (SHOWING.format("first-letter") + "wagons: [cat, cow]", set()),
        (SHOWING.format("second-word") + "wagons: [cat, dog]", {"nothing-to-show"}),
        (toy("together", 1, 6), {"together-long-train"}),
        (toy("together", 4, 10), {"together-long-train", "together-too-hard"}),
    ],
)
def test_each_game_has_its_own_problems_and_no_others(deck, text, expected):
    assert codes(deck(text)) == expected


@pytest.mark.parametrize(
    ("language", "word", "letter"),
    [("es", "chocolate", "C"), ("pl", "żaba", "Ż"), ("de", "der Hund", "H")],
)
def test_a_first_letter_is_the_languages_own(deck, language, word, letter):
    text = SHOWING.format("first-letter") + f"language: {language}\nwagons: [{word}]"
    words = text_of(lokogen.build(deck(text), backs="none").files["tiles"])[0].split()
    assert letter in words
    assert word.split()[-1] not in words


def test_nothing_but_the_load_tells_the_wagons_of_a_train_apart(deck):
    text = SHOWING.format("word") + "wagons: [cow, fish, apple, baby]"
    built = lokogen.build(deck(text), backs="none")
    sheet = pixels(built.files["tiles"])
    for colour in ("red", "blue"):
        own = [t for t in built.tiles if t["kind"] == "wagon" and t["colour"] == colour]
        first, *rest = (cut_out(sheet, tile["front"])[290:400, 40:410].astype(int) for tile in own)
        assert all(abs(each - first).mean() < 6 for each in rest)


def test_the_booklet_of_pairs_has_the_answers_and_that_of_together_its_track():
    pairs = text_of(lokogen.build("rhymes").files["rules"])
    assert len(pairs) == 4
    assert "cat hat" in pairs[-1]
    built = lokogen.build("picnic", box=True)
    together = text_of(built.files["rules"])
    assert len(together) == 4
    assert together[1].startswith("For the youngest")
    assert "Start1234" in together[-1].replace(" ", "")
    assert "Start1234" in text_of(built.files["rules_card"])[0].replace(" ", "")


def test_the_classic_booklet_closes_with_the_other_games_that_the_tiles_allow(deck):
    for trains, has_pairs in ((2, True), (3, False)):
        last = text_of(lokogen.build(deck(toy("locomotive", trains, 3))).files["rules"])[-1]
        assert last.startswith("More ways to play")
        assert ("Pairs" in last, "Together" in last) == (has_pairs, True)


def test_every_deck_for_two_year_olds_is_played_together():
    youngest = [each.name for each in gallery("en") if each.age == 2]
    assert len(youngest) >= 3
    assert {lokogen.load(shipped_decks()[name]).game for name in youngest} == {"together"}


def test_each_language_has_rhymes_of_its_own(run):
    texts = set()
    for code in language_codes():
        run("new", f"{code}.yaml", "--from", "rhymes", "--language", code)
        assert codes(Path(f"{code}.yaml")) == set()
        texts.add(str([w.entry.pictures for w in lokogen.load(f"{code}.yaml").trains[0].wagons]))
    assert len(texts) == len(language_codes())
