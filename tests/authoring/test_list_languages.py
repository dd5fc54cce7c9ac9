"""The language of a new deck, and lists whose words are in none."""

from pathlib import Path

import pytest
from PIL import Image

import lokogen
from lokogen.languages.language import language_codes
from lokogen.studio.shelf import Shelf
from wording import captions

CLASSES = {
    "en": ["Rose", "Oliver", "Tamsin", "Daisy"],
    "pl": ["Zosia", "Mikołaj", "Jagoda", "Staś", "Kuba", "Róża"],
    "de": ["Nikolaus", "Greta M.", "Wolf", "Emil", "Lotta"],
    "fr": ["Pierre", "Léa", "Cerise", "Jean-Luc"],
    "es": ["PALOMA", "SOL", "MATEO", "ESTRELLA"],
    "uk": ["Миколай", "Оля", "Лев", "Устим"],
}


@pytest.mark.parametrize("code", CLASSES)
@pytest.mark.parametrize("is_asked_for", [False, True])
def test_childrens_names_are_text_in_the_users_language(run, deck, monkeypatch, code, is_asked_for):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "en" if is_asked_for else code)
    flags = ["--language", code] if is_asked_for else []
    table = deck("\n".join(CLASSES[code]), "class.txt")
    assert run("new", "deck.yaml", "--table", table, *flags, "--json")["problems"] == []
    made = lokogen.load("deck.yaml")
    assert (made.language, [wagon.text for wagon in made.wagons]) == (code, CLASSES[code])


def test_the_note_on_names_gives_a_flag_that_brings_the_pictures_back(run, deck):
    table = deck("Rose\nDaisy\nOlivia", "flowers.txt")
    assert "--columns word=1:en" in run("new", "a.yaml", "--table", table).stdout
    run("new", "b.yaml", "--table", table, "--columns", "word=1:en")
    assert lokogen.load("b.yaml").wagons[0].pictures[0].text == "Rose"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("2 + 2\n3 + 1", "fr"),
        ("picture,caption\n🐄,Daisy\n🐖,Percy", "fr"),
        ("picture,caption\n🐄,Daisy\n🐖,Percy\n🦆,Кря-кря\n🐕,Rex\n🐈,Tom", "fr"),
        ("picture,caption\n🐄,Зірочка\n🐖,Рохкало\n🦆,Кря-кря\n🐕,Rex", "uk"),
        ("obrazek,podpis\n🐄,Mućka\n🐖,Percy", "pl"),
        ("pizza\nrobot", "fr"),
        ("cow\npig", "en"),
        ("cow - vache\npig - cochon", "fr"),
        ("Kuh - cow\nSchwein - pig", "de"),
    ],
)
def test_a_deck_is_in_the_users_language_unless_its_words_say(run, deck, monkeypatch, text, code):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    run("new", "deck.yaml", "--table", deck(text, "words.txt"))
    assert lokogen.load("deck.yaml").language == code


@pytest.mark.parametrize("code", language_codes())
def test_the_starter_and_photos_are_in_the_users_language(run, monkeypatch, code):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", code)
    Path("pics").mkdir()
    for name in ("a.png", "b.png"):
        Image.new("RGB", (600, 600), "teal").save(Path("pics", name))
    run("new", "a.yaml")
    run("new", "b.yaml", "--photos", "pics")
    assert lokogen.load("a.yaml").language == lokogen.load("b.yaml").language == code


def test_a_list_pasted_into_the_studio_is_read_as_a_table_is():
    asked = {"from": "words", "words": "dog - pies\n3 apples", "language": "pl"}
    name = Shelf(Path(), Path("none")).begin(asked)[0]
    made = lokogen.load(name)
    assert (made.language, made.caption_language, made.second_language) == ("pl", "en", "pl")
    assert [wagon.count for wagon in made.wagons] == [1, 3]
    assert captions(name) == [("dog", "pies"), ("apples", "jabłka")]
