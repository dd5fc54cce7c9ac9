"""`lokogen export worksheets`"""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from lokogen.graphics.fonts import shipped_font
from lokogen.languages.language import Language, language_codes
from lokogen.outputs.classroom.worksheets.dealing import displaced, evenly
from printouts import inked, opened, pixels, sizes, texts

PDF = Path("out/worksheets.pdf")
KINDS = ["mat", "join", "trace", "colour", "first-sound", "order"]
WORDS = ["sheep", "cat", "owl", "chair"]
DECK = f"title: Ours\nwagons: {WORDS}"


@pytest.fixture
def export(run, deck):
    def make(text, *flags, status=0):
        return run("export", "worksheets", deck(text), "-o", "out", *flags, "--json", status=status)

    return make


def places(word, page=0):
    """Gives the middle of each place where the word is, in millimetres from the top left."""
    with opened(PDF) as pdf:
        text, found = pdf[page].get_textpage(), []
        search = text.search(word, match_case=True)
        while hit := search.get_next():
            left, bottom, _, top = text.get_charbox(hit[0])
            found.append(
                (left / 72 * 25.4, (pdf[page].get_height() - (top + bottom) / 2) / 72 * 25.4)
            )
        return found


def test_a_word_deck_gets_every_kind_with_a_name_line_and_the_answers_last(export):
    made = export(DECK)
    assert made["pages"] == {kind: [page] for page, kind in enumerate(KINDS, 1)}
    *sheets, answers = texts(PDF)
    assert len(sheets) == 6
    assert all("Name:" in page for page in sheets)
    assert answers.startswith("Answers")
    assert [n for n in range(1, 7) if f"Page {n}" in answers] == [2, 5, 6]
    assert all(word in page for word in WORDS for page in (*sheets[:4], sheets[5]))


def test_the_same_deck_gives_the_same_bytes(export):
    export(DECK)
    first = PDF.read_bytes()
    PDF.unlink()
    export(DECK)
    assert PDF.read_bytes() == first


def test_only_the_mat_has_colour_even_with_photos_dots_and_highlights(export):
    Image.new("RGB", (1200, 900), "#00c000").save("a.png")
    export("highlight: a\nwagons: [{picture: a.png, caption: Ann}, cat, {dots: 4}, {text: hat}]")
    mat, *others = (np.ptp(page.astype(int), axis=2).max() for page in pixels(PDF, 2))
    assert mat > 150
    assert max(others) < 60  # the lettering is a very dark blue


def test_a_kind_that_does_not_suit_is_explained_or_refused(run, export):
    assert export("wagons: [{text: 1 + 1}, {text: 1 + 2}]")["left_out"] == ["first-sound"]
    said = run("export", "worksheets", "deck.yaml", "-o", "out").stdout
    assert "needs pictures with words" in said
    refused = run("export", "worksheets", "sums", "--kinds", "mat,first-sound", "--json", status=1)
    (problem,) = refused["problems"]
    assert problem["code"] == "worksheet-unsuited"
    assert "needs pictures with words" in problem["why"]
    assert "trace" in run("export", "worksheets", "sums", "--kinds", "trase", status=2).stderr


@pytest.mark.parametrize(
    "sums", [["1 + 1", "1 + 2"], ["5 + 5", "4 + 6", "3 + 7", "9 + 3", "9 + 4"]]
)
def test_no_answer_stands_opposite_a_question_of_its_own(export, sums):
    export(f"wagons: [{', '.join(f'{{text: {each}}}' for each in sums)}]", "--kinds", "join")
    for question in sums:
        ((_, asked),) = places(question)
        total = str(sum(map(int, question.split("+"))))
        (answered,) = (y for x, y in places(total) if x > 120 and y < 280)
        assert abs(asked - answered) > 30


def test_the_partners_of_a_game_of_pairs_are_joined(run):
    run("export", "worksheets", "first-letters", "-o", "out", "--kinds", "join")
    assert set("ABCDE") <= set(texts(PDF)[0].split())
    assert "apple" not in texts(PDF)[0]


def test_pictures_that_differ_only_in_colour_are_not_asked_about(export):
    wagons = "[{picture: red circle, caption: red}, {picture: blue circle, caption: blue}]"
    assert export(f"wagons: {wagons}")["left_out"] == ["join", "first-sound"]


@pytest.mark.parametrize(
    ("language", "word", "sound", "rest"),
    [
        ("en", "sheep", "sh", "eep"),
        ("pl", "czapka", "cz", "apka"),
        ("de", "das Schaf", "Sch", "af"),
    ],
)
def test_the_first_sound_is_missing_and_is_in_the_answers(export, language, word, sound, rest):
    text = f"language: {language}\nwagons: [{{picture: cat, caption: {word}}}]"
    export(text, "--kinds", "first-sound")
    sheet, answers = texts(PDF)
    assert rest in sheet.split()
    assert not {sound, sound + rest} & set(sheet.split())
    assert sound in answers.split()


def test_letters_to_trace_are_pale_and_large_and_what_cannot_fit_is_named(run, deck):
    long = "m" * 30
    path = deck(f"wagons: [{{picture: cat, caption: xxx}}, {{text: {long}}}]")
    assert long in run("export", "worksheets", path, "-o", "out", "--kinds", "trace").stdout
    ((x, y), *_), (page,) = places("xxx"), pixels(PDF)
    letter = page[round(10 * y) - 80 : round(10 * y) + 80, round(10 * x) : round(10 * x) + 80, 0]
    is_pale = (abs(letter.astype(int) - 176) < 4).sum(1) > 8
    assert is_pale.sum() > 75  # tenths of a millimetre


def test_words_are_traced_in_the_caption_font(export):
    export(DECK, "--kinds", "trace")
    usual = pixels(PDF, 2)[0]
    Path("hand.ttf").write_bytes(shipped_font(True).data)
    export(f"caption_font: hand.ttf\n{DECK}", "--kinds", "trace")
    assert (pixels(PDF, 2)[0] == 176).sum() > 1.3 * (usual == 176).sum()


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_a_long_list_goes_on_to_more_pages_within_the_margins(run, paper):
    made = run("export", "worksheets", "months", "-o", "out", "--paper", paper, "--json")
    pages = texts(PDF)
    for kind in ("mat", "trace", "colour", "order"):
        said = " ".join(pages[n - 1] for n in made["pages"][kind])
        assert all(month in said for month in ("January", "May", "September", "December"))
    assert [page.startswith("Answers") for page in pages].index(True) == len(pages) - 1
    (width, height), *_ = sizes(PDF)
    for left, top, right, bottom in map(inked, pixels(PDF, 1)):
        assert min(left, top, width - right, height - bottom) >= 7


def test_wagons_to_cut_out_are_mixed_up_and_4_cm_apart(export):
    words = [*WORDS, "dog", "hen", "fox", "bee"]
    export(f"wagons: {words}", "--kinds", "order")
    spots = {word: places(word)[0] for word in words}
    printed = sorted(words, key=lambda word: (round(spots[word][1] / 20), spots[word][0]))
    assert all(one != other for one, other in zip(words, printed, strict=True))
    assert np.ptp([y for _, y in spots.values()]) >= 39


@pytest.mark.parametrize("code", language_codes())
def test_the_sheets_speak_the_decks_language(run, code):
    run("export", "worksheets", "farm", "--language", code, "-o", "out", "--kinds", "colour")
    assert Language(code).say("classroom.worksheets.colour").split()[0] in texts(PDF)[0]


@pytest.mark.parametrize("count", range(2, 10))
def test_a_mixed_order_leaves_nothing_in_its_place(count):
    for page in range(6):
        order = displaced(count, page)
        assert sorted(order) == list(range(count))
        assert all(at != each for at, each in enumerate(order))
        assert count == 2 or order != displaced(count, page + 1)


def test_pages_are_filled_evenly():
    assert [len(page) for page in evenly(range(7), 6)] == [4, 3]
