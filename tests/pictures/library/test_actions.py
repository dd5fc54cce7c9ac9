"""Verbs find children who do them, and a word that had a picture before keeps it in a deck."""

import pytest

from lokogen.languages.language import language_codes
from lokogen.pictures.library.names import best_for, find, name_to_type, search
from lokogen.pictures.library.pack import library_ids
from lokogen.pictures.library.vocabulary import better_pictures, everyday_lines


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "sit, throw, kick, cut, push, pull"),
        ("en", "sitting, throwing, kicking, cutting, pushing, pulling"),
        ("pl", "siedzi, rzucać, kopie piłkę, wycinać, pcha, ciągnąć"),
        ("de", "sitzen, wirft, kicken, schneidet, schieben, zieht"),
        ("fr", "s'asseoir, lancer, shooter, découpe, pousser, tire"),
        ("es", "sentarse, lanzar, chuta, cortar, empuja, tirar de"),
        ("uk", "сидіти, кидає, бити по м'ячу, ріже, штовхати, тягне"),
    ],
)
def test_a_search_for_a_first_verb_begins_with_a_child_who_does_it(code, words):
    actions = ["sitting", "throwing", "kicking", "cutting", "pushing", "pulling"]
    first = [search(word, code, 1)[0].id for word in words.split(", ")]
    assert first == [f"child-{action}" for action in actions]


@pytest.mark.parametrize("code", language_codes())
def test_every_child_has_words(code):
    assert {id for id in library_ids() if id.startswith("child-")} <= everyday_lines(code).keys()


def test_crying_keeps_its_face_in_a_deck_but_a_search_begins_with_the_child():
    assert find("crying", "en") == "loudly-crying-face"
    child, face = search("crying", "en", 2)
    assert (child.id, child.name, face.id) == ("child-crying", "crying child", "loudly-crying-face")


@pytest.mark.parametrize("code", language_codes())
def test_a_better_picture_is_another_one_and_has_a_name_of_its_own(code):
    pairs = better_pictures(code).pairs
    assert pairs
    for word, id in pairs:
        assert best_for(word, code) == id
        assert find(word, code) not in (id, None), word
        assert find(name_to_type(id, code), code) == id


@pytest.mark.parametrize(
    ("code", "word", "id"),
    [
        ("en", "Crying", "child-crying"),
        ("pl", "plakac", "child-crying"),
        ("de", "schaukeln", "child-swinging"),
        ("de", "Schaukeln", None),  # swings
        ("fr", "pull", None),  # a jumper
        ("en", "😭", None),
        ("en", "cow", None),
        ("en", "", None),
    ],
)
def test_only_the_verb_has_a_better_picture(code, word, id):
    assert best_for(word, code) == id
