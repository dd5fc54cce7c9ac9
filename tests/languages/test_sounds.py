"""The sounds of a word, by its spelling."""

from unicodedata import normalize

import pytest

from lokogen.deck.model import Letters
from lokogen.graphics.typeface import Typeface
from lokogen.languages.language import language_codes
from lokogen.languages.sounds import first_sound, places_of, school_letters, sounds_of, written
from lokogen.pictures.library.vocabulary import everyday_lines

SPLIT = {
    "en": "Sh·ee·p th·u·mb kn·igh·t qu·ee·n w·a·tch a·w·ay o·r·a·n·g·e g·r·a·ss·h·o·pp·er",
    "pl": "Sz·y·sz·k·a si·a·n·o zi·m·a dzi·k DŻ·E·M m·a·r·z·n·ą·ć m·a·rz·e·c",
    "de": "Sch·l·a·ng·e St·e·r·n F·e·n·s·t·e·r S·ee·st·e·r·n O·s·t·e·r·n H·ä·s·ch·e·n Pf·au"
    " H·au·s·sch·u·h",
    "fr": "ch·i·en a·n·a·n·a·s oi·s·eau a·b·e·ill·e v·i·ll·e b·a·l·ei·n·e gu·i·t·a·r·e",
    "es": "ll·a·v·e qu·e·s·o gu·i·t·a·rr·a a·g·u·a p·i·n·g·ü·i·n·o",
    "uk": "дж·м·і·ль дзь·о·б п·і·д·з·е·м·н·и·й",
    "xx": "s·h·i·p",
}


@pytest.mark.parametrize("code", SPLIT)
def test_words_are_split_as_a_teacher_would(code):
    for word in SPLIT[code].split():
        assert sounds_of(word.replace("·", ""), code) == word.split("·")


@pytest.mark.parametrize("code", language_codes())
def test_no_letter_of_a_word_is_lost(code):
    for word in ("", "İß 2-ї", *(line.caption for line in everyday_lines(code).values())):
        for typed in (word, normalize("NFD", word)):
            assert "".join(sounds_of(typed, code)) == typed


@pytest.mark.parametrize("code", language_codes())
def test_each_language_names_its_schools_letters(code):
    assert school_letters(code) in list(Letters)


@pytest.mark.parametrize(
    ("code", "word", "sound"),
    [
        ("es", "¡Árbol!", "a"),
        ("fr", "école", "é"),
        ("fr", "âne", "a"),
        ("pl", normalize("NFD", "Dźwig"), "dź"),
        ("en", "?", ""),
    ],
)
def test_a_first_sound_keeps_only_an_accent_that_is_heard(code, word, sound):
    assert first_sound(word, code) == sound


@pytest.mark.parametrize(
    ("code", "sound", "forms"),
    [
        ("en", "A", "A|a|Aa"),
        ("de", "sch", "Sch|sch|Sch sch"),
        ("es", "ch", "CH|ch|CH ch"),
        ("de", "ß", "ẞ|ß|ß"),
        ("en", "7", "7|7|7"),
    ],
)
def test_a_sound_is_written_in_capital_small_or_both(code, sound, forms):
    assert [written(sound, letters, code) for letters in Letters] == forms.split("|")


@pytest.mark.parametrize(
    ("code", "sound", "word", "places"),
    [
        ("en", "s", "ship", ""),
        ("en", "SH", "mushroom", "middle"),
        ("en", "l", "ball", "end"),
        ("en", "k", "cake", "end"),
        ("en", "ch", "watch", "end"),
        ("en", "sh", "fish tank", ""),
        ("fr", "ch", "vache", "end"),
        ("pl", "sz", "szyszka", "start middle"),
        ("pl", "i", "zima", "middle"),
        ("de", "ch", "Fisch", ""),
        ("de", "t", "Stern", "middle"),
        ("uk", "н", "кінь", "end"),
        ("en", " ", "fish tank", ""),
    ],
)
def test_a_sound_is_found_in_its_place(code, sound, word, places):
    assert places_of(sound, word, code) == set(places.split())


@pytest.mark.parametrize(
    ("code", "highlight", "text", "marked"),
    [
        ("en", "s", "Ships", "Ship[s]"),
        ("en", "s, sh", "Ships", "[Sh]ip[s]"),
        ("en", "at", "cat boat", "c[at] boat"),
        ("en", "e", "Ee", "[E][e]"),
        ("pl", "s", "szosa siano", "szo[s]a siano"),
        ("pl", "i", "zima siano", "z[i]ma siano"),
        ("pl", "rz", "marznie rzeka", "marznie [rz]eka"),
        ("fr", "an", "ananas orange", "ananas or[an]ge"),
        ("uk", "ь", "кінь", "кін[ь]"),
    ],
)
def test_a_highlight_marks_no_letter_of_another_sound(code, highlight, text, marked):
    for start, end in reversed(Typeface(language=code, highlight=highlight).highlights(text)):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    assert text == marked
