"""The gallery, in every language."""

import re

import pytest

import lokogen
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.languages.language import language_codes
from lokogen.languages.spelling import fold
from lokogen.outputs.checking import check_deck
from lokogen.outputs.editions import gallery, read_edition
from printouts import texts

EDITIONS = [(each.name, code) for code in language_codes() for each in gallery(code)]


def edition(name, code):
    inputs = Inputs()
    return check_deck(read_edition(shipped_decks()[name], code, inputs), inputs)


def test_every_deck_is_listed_and_polish_has_them_all():
    names = {each.name for each in gallery("en")}
    assert names == {each.name for each in gallery("pl")} == shipped_decks().keys() - {"lokomotywa"}


@pytest.mark.parametrize(("name", "code"), EDITIONS)
def test_an_edition_has_no_warning_and_is_in_its_language(name, code):
    checked = edition(name, code)
    assert (checked.problems, checked.passed().deck.language) == ((), code)
    if code == "uk":  # where a word that was left in English shows by its letters
        said = (" ".join(each.printed[1:4]) for each in checked.passed().art.written.values())
        assert re.findall("[a-z]{2,}", " ".join(said)) == []


@pytest.mark.parametrize(("code", "letters"), [("en", 26), ("pl", 32), ("uk", 33), ("es", 27)])
def test_an_alphabet_is_the_languages_own(code, letters):
    illustrated = edition("alphabet", code).passed()
    wagons = illustrated.deck.trains[0].wagons
    assert len(wagons) == letters
    for wagon in wagons:
        assert fold(wagon.label) in fold(illustrated.art.caption(wagon) or wagon.entry.text)


def test_build_and_new_give_the_same_edition(run):
    built = run("build", "farm", "--language", "pl", "--json")
    run("new", "my.yaml", "--from", "farm", "--language", "pl")
    assert texts(built["files"]["tiles"]) == texts(lokogen.build("my.yaml").files["tiles"])
    assert "moo" not in texts(built["files"]["tiles"])[0]
    assert lokogen.load("my.yaml").wagons[0].pictures[0].text == "krowa"
    assert "kartonik" in " ".join(texts(built["files"]["rules"]))


def test_the_classic_is_found_under_either_name(run):
    for name, code, title in (
        ("locomotive", "pl", "lokomotywa"),
        ("lokomotywa", "en", "locomotive"),
    ):
        understood = run("check", name, "--language", code, "--json")["understood"]
        assert understood["title"] == lokogen.load(title).title


def test_a_users_own_deck_has_no_edition(run, deck):
    (problem,) = run("build", deck("wagons: [cow, pig]"), "-l", "pl", "--json", status=1)[
        "problems"
    ]
    assert problem["code"] == "no-edition"


def test_decks_lists_them_with_their_ages(run):
    farm = next(d for d in run("decks", "-l", "pl", "--json")["decks"] if d["name"] == "farm")
    assert (farm["age"], farm["title"]) == (3, edition("farm", "pl").passed().deck.title)
    assert "On the Farm" in run("decks").stdout


@pytest.mark.parametrize("code", language_codes())
def test_the_rhymes_show_no_picture_twice_and_no_first_letter_is_shared(code):
    rhymes, letters = (edition(name, code).passed() for name in ("rhymes", "first-letters"))
    tiles = [tile for tile in rhymes.deck.tiles if tile.entry.pictures]
    assert len({rhymes.art.loads.shows[tile.entry] for tile in tiles}) == len(tiles)
    assert len({letters.art.text(tile) for tile in letters.deck.trains[1].wagons}) == 10
