"""A deck's own words in its booklet: the story, the verses, the author and the goal."""

import json
from pathlib import Path

import pytest

import lokogen
from lokogen.deck import limits
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.games.ages import least_age
from lokogen.languages.language import Language, language_codes
from lokogen.outputs.checking import check_deck
from lokogen.outputs.editions import gallery, read_edition
from printouts import inked, pixels, texts
from sighting import MARKERS, markers_in, write_markers

ANIMALS = ["cow", "pig", "hen", "cat", "dog", "fox", "owl"]


def squeezed(text):
    return "".join(text.split())


def booklet(deck, keys, **flags):
    return lokogen.build(deck(json.dumps(keys, ensure_ascii=False)), **flags).files["rules"]


def assert_inside_the_page(path):
    for page in pixels(path, 2):
        left, top, right, bottom = (edge / 2 for edge in inked(page))
        assert min(left, top, 148 - right, 210 - bottom) >= 7.5


@pytest.mark.parametrize(
    ("game", "verses", "pages"),
    [("locomotive", 0, 12), ("pairs", 1, 8), ("together", 4, 8), ("locomotive", 7, 16)],
)
def test_the_story_comes_first_in_order_and_the_booklet_still_folds(deck, game, verses, pages):
    wagons = [
        {"picture": name, "verse": f"Here is a {name}." if at < verses else ""}
        for at, name in enumerate(ANIMALS)
    ]
    keys = {"author": "Grandma Jo", "story": "One day.", "wagons": wagons, "rules": {"game": game}}
    cover, *inside = texts(booklet(deck, keys))
    assert (len(inside) + 1, "Grandma Jo" in cover, "One day." in inside[0]) == (pages, True, True)
    said = squeezed("".join(inside))
    told = [*(f"Hereisa{name}." for name in ANIMALS[:verses]), "Yourturn"]
    assert told == sorted(told, key=said.index)
    assert said.count("Hereisa") == verses


@pytest.mark.parametrize("ink", ["full", "outline"])
def test_the_longest_texts_are_printed_whole_and_inside_the_page(deck, ink):
    words = [f"w{n:03}x" for n in range(limits.STORY_LENGTH // 6)]
    verse = "\n".join(f"v{n:02}x" for n in range(99))
    wagons = [{"picture": "cow", "verse": "Ж" * limits.VERSE_LENGTH}, {"verse": verse}]
    rules = {"game": "pairs", "goal": "Ю" * limits.TEXT_LENGTH}
    keys = {"story": " ".join(words), "author": "Щ" * limits.TEXT_LENGTH, "wagons": wagons}
    path = booklet(deck, {**keys, "rules": rules}, ink=ink)
    said = "".join(texts(path))
    assert [word for word in (*words, *verse.split()) if word not in said] == []
    assert [said.count(letter) for letter in "ЖЮЩ"] == [1000, 200, 200]
    assert len(texts(path)) % 4 == 0
    assert_inside_the_page(path)


def test_a_story_has_a_limit_of_its_own(deck):
    path = deck(f"story: {'a' * 5001}\nwagons: [cow, {{picture: pig, verse: {'a' * 1001}}}]")
    assert [problem.code for problem in lokogen.check(path)] == ["text-too-long"] * 2


def test_each_trains_own_verses_stand_by_their_own_pictures(deck):
    write_markers()
    wagons = [{"picture": f"{name}.png", "verse": f"{name} " * 60} for name in MARKERS]
    colours = [{"name": "purple", "wagons": wagons[:2]}, {"name": "black", "wagons": wagons[2:]}]
    path = booklet(deck, {"colours": colours}, ink="low")
    for name, text, page in zip(MARKERS, texts(path)[1:], pixels(path, 4)[1:], strict=False):
        assert text.count(name) == 60
        assert name in markers_in(page)


def test_everyone_wins_shows_every_wagon_of_every_train(deck):
    write_markers()
    colours = [
        {"name": colour, "wagons": [*ANIMALS[:5], f"{name}.png"]}
        for colour, name in zip(("purple", "black", "brown", "grey"), MARKERS, strict=True)
    ]
    path = booklet(deck, {"colours": colours, "rules": {"game": "together"}}, ink="low")
    assert markers_in(pixels(path, 12)[2]) == set(MARKERS)
    assert_inside_the_page(path)


def test_the_goal_is_in_the_booklet_on_the_card_and_on_the_screen(deck, run):
    path = deck("wagons: [cow, pig]\nrules: {game: pairs, goal: Find the twins.}")
    files = lokogen.build(path, box=True).files
    assert "Find the twins." in texts(files["rules"])[1]
    assert "Find the twins." in texts(files["rules_card"])[0]
    run("export", "play", path)
    (page,) = Path("output").rglob("*.html")
    assert "Find the twins." in page.read_text(encoding="utf-8")


def test_the_cover_gives_an_age_and_no_time_that_only_a_bot_could_keep():
    cover = texts(lokogen.build("little-train").files["rules"])[0]
    assert "age 2+" in cover
    assert "min" not in cover


@pytest.mark.parametrize("listing", gallery("en"), ids=lambda each: each.name)
def test_a_cover_never_asks_for_an_older_child_than_the_gallery_does(listing):
    inputs = Inputs()
    checked = check_deck(read_edition(shipped_decks()[listing.name], "en", inputs), inputs)
    assert listing.age - 2 <= least_age(checked.passed().art) <= listing.age


@pytest.mark.parametrize("code", language_codes())
def test_every_edition_has_its_own_story_or_goal(code):
    def own_words(name, code):
        deck = read_edition(shipped_decks()[name], code, Inputs()).deck
        assert bool(deck.goal) == (deck.game == "pairs")
        if name in ("locomotive", "bedtime", "pirates", "birthday"):
            assert deck.story
            assert all(wagon.verse for wagon in deck.wagons)
        return {text for text, _ in deck.booklet_texts}

    for name in (each.name for each in gallery(code)):
        assert code == "en" or own_words(name, code).isdisjoint(own_words(name, "en"))


@pytest.mark.parametrize("code", language_codes())
def test_no_two_rules_of_the_race_or_its_other_games_share_a_heading(code):
    words = Language(code)
    assert words.say("booklet.pairs.title") != words.say("games.pairs.title")


@pytest.mark.parametrize(
    ("rows", "flags", "goal"),
    [
        ("cow\npig\nhen", (), "word"),
        ("cow\npig\nhen", ("--from", "rhymes"), "word"),
        ("cow\npig\nhen", ("--from", "first-letters"), "letter"),
        ("cow\npig\nhen", ("--from", "birthday"), "word"),
        ("1 + 1\n2 + 2\n3 + 3", (), "sum"),
        ("1 + 1,2\n2 + 2,4\n3 + 3,6", (), "sum"),
        ("cow,C\npig,P\nhen,H", (), "letter"),
        ("cow,milk\nhen,egg\nbee,honey", ("--from", "rhymes"), None),
    ],
)
def test_new_writes_the_goal_that_it_knows_and_borrows_no_story(deck, run, rows, flags, goal):
    run("new", "my.yaml", "--game", "pairs", "--table", deck(rows, "list.csv"), *flags)
    made = lokogen.load("my.yaml")
    assert (made.story, made.goal) == (None, goal and Language("en").say(f"goals.{goal}"))
