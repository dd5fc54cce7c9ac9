"""`shows: first-sound`, and `letters`."""

from pathlib import Path

import pytest

from lokogen.files.inputs import Inputs
from lokogen.outputs.checking import check_deck
from lokogen.outputs.editions import read_edition
from lokogen.outputs.play.tile_words import words_of
from printouts import build_sheets, texts

PAIRS = (
    "rules: {{game: pairs}}\ncolours: [{{name: red, shows: picture}}, {{name: blue, shows: {}}}]\n"
)


def art_of(path):
    return check_deck(read_edition(Path(path), None, Inputs()), Inputs()).passed().art


@pytest.mark.parametrize(
    ("shows", "more", "printed"),
    [
        ("first-sound", "wagons: [sheep, sun, thumb]\nletters: small", "sh s th"),
        ("first-sound", "wagons: [die Schlange, Ei]\nlanguage: de", "Sch Ei"),
        ("first-sound", "wagons: [szyszka, sowa]\nlanguage: pl\nletters: both", "Sz sz Ss"),
        ("first-letter", "wagons: [sheep, cat]\nletters: both", "Ss Cc"),
    ],
)
def test_a_train_prints_first_sounds_in_the_decks_letters(deck, shows, more, printed):
    result = build_sheets(deck(PAIRS.format(shows) + more), backs="none")
    assert set(printed.split()) <= set(texts(result.files["tiles"])[0].split())


@pytest.mark.parametrize(
    ("letters", "labels", "printed"),
    [
        ("letters: both", "A B", "Aa Bb"),
        ("letters: small", "A Ch", "a ch"),
        ("letters: small", "Mo Th", "Mo Th"),
        ("", "a B", "a B"),
    ],
)
@pytest.mark.parametrize("kind", ["wall", "flashcards"])
def test_letters_changes_only_an_alphabets_labels(run, deck, kind, letters, labels, printed):
    wagons = [{"label": label, "picture": "cat"} for label in labels.split()]
    run("export", kind, deck(f"wagons: {wagons}\n{letters}"), "-o", "out")
    words = set(" ".join(texts(Path(f"out/{kind}.pdf"))).split())
    assert words & {*labels.split(), *printed.split()} == set(printed.split())


@pytest.mark.parametrize(("code", "letters"), [("en", "small"), ("de", "both"), ("fr", "capital")])
@pytest.mark.parametrize("source", [(), ("--from", "picture-words")])
def test_a_new_deck_has_the_letters_that_schools_begin_with(run, code, letters, source):
    run("new", "my.yaml", *source, "--game", "pairs", "--shows", "picture,first-sound", "-l", code)
    assert f"\nletters: {letters}\n" in Path("my.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("shows", "asked", "solved"), [("first-letter", ["S"], ["S"]), ("first-sound", [], ["sheep"])]
)
def test_a_voice_names_a_letter_and_never_spells_a_sound(deck, shows, asked, solved):
    art = art_of(deck(PAIRS.format(shows) + "letters: both\nwagons: [sheep, cat]"))
    words = words_of(art.deck.trains[1].wagons[0], art)
    assert [text for text, _ in words["says"]] == asked
    assert [text for text, _ in words.get("solved", words)["says"]] == solved


@pytest.mark.parametrize(
    "text",
    [
        "caption_language: en\nwagons: [ship]",
        "colours: [{name: red, language: en, wagons: [ship]}, blue]\nwagons: [kot]",
    ],
)
def test_a_highlight_goes_by_the_captions_language(deck, text):
    art = art_of(deck(f"language: pl\nhighlight: s\n{text}"))
    typeface = art.look.of(art.deck.trains[0].wagons[0].entry).tile_typeface
    assert typeface.highlights("ship six") == [(5, 6)]
