"""Nothing that a small child handles in together may be small enough to swallow."""

import numpy as np
import pypdfium2
import pytest

import lokogen
from lokogen.languages.language import Language, language_codes
from printouts import opened, texts

TOGETHER = "rules: {game: together}\nwagons: [cow, pig, hen]\n"
RACE = "wagons: [cow, pig, hen]\n"
PIXELS = 6  # to a millimetre


def rendered(path, page):
    with opened(path) as pdf:
        return np.array(pdf[page].render(PIXELS * 25.4 / 72).to_pil().convert("RGB")).astype(int)


def marker_sides(path, page):
    """In mm, from the sky-blue ground inside its cutting line, at the page's bottom left."""
    image = rendered(path, page)
    with opened(path) as pdf:
        letters = pdf[page].get_textpage()
        index, _ = letters.search("The marker", match_case=True).get_next()
        left, _, _, top = (edge * PIXELS * 25.4 / 72 for edge in letters.get_charbox(index))
    corner = image[len(image) - round(top) - 4 * PIXELS :, : round(left)]
    rows, columns = np.nonzero(abs(corner - (0xCF, 0xEA, 0xFC)).max(axis=2) < 2)
    return np.ptp(rows) / PIXELS, np.ptp(columns) / PIXELS


@pytest.mark.parametrize("text", [TOGETHER, RACE])
@pytest.mark.parametrize(("paper", "margin"), [("a4", 6), ("letter", 6), ("letter", 20), ("a5", 6)])
def test_the_printed_marker_is_at_least_45_mm(deck, text, paper, margin):
    files = lokogen.build(deck(text), paper=paper, margin=margin, only=["bonus"]).files
    assert all(45 <= side <= 55 for side in marker_sides(files["rules_print"], 0))


def test_the_rules_card_has_a_marker_too(deck):
    card = lokogen.build(deck(TOGETHER), box=True).files["rules_card"]
    assert all(45 <= side <= 55 for side in marker_sides(card, 0))


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("text", [TOGETHER, RACE])
def test_cutting_the_marker_out_takes_no_word_from_either_side(deck, code, text):
    path = lokogen.build(deck(f"{text}language: {code}"), only=["bonus"]).files["rules"]
    assert Language(code).say("booklet.together.marker.title") in texts(path)[-1]
    with opened(path) as pdf:
        for page, across in ((len(pdf) - 1, (0, 70)), (len(pdf) - 2, (78, 148))):
            letters = pdf[page].get_textpage()
            left, right, top = (mm * 72 / 25.4 for mm in (*across, 66))
            assert letters.get_text_bounded(left, 0, right, top) == ""
            inside = range(letters.count_chars())
            sizes = [pypdfium2.raw.FPDFText_GetFontSize(letters, at) for at in inside]
            assert np.median(sizes) >= 3  # mm


@pytest.mark.parametrize("ink", ["full", "low", "grey", "outline"])
def test_the_marker_is_drawn_in_every_ink(deck, ink):
    page = rendered(lokogen.build(deck(TOGETHER), ink=ink).files["rules"], 3)
    corner = page[146 * PIXELS :, : 68 * PIXELS]
    rows, columns = np.nonzero(corner.max(axis=2) < 128)
    assert min(np.ptp(rows), np.ptp(columns)) >= 53 * PIXELS


@pytest.mark.parametrize(
    ("text", "flags", "lines"),
    [
        (TOGETHER + "print: {tile_size: 31}", {}, [3]),
        (TOGETHER + "print: {tile_size: 40}", {"tile_size": 31}, [None]),
        (TOGETHER + "print: {tile_size: 31}", {"tile_size": 32}, []),
        (RACE + "print: {tile_size: 31}", {}, []),
    ],
)
def test_tiles_under_32_mm_get_a_warning_in_together(deck, text, flags, lines):
    found = [p for p in lokogen.check(deck(text), **flags) if p.code == "together-small-tiles"]
    assert [problem.place and problem.place.line for problem in found] == lines
    assert not any(problem.is_error for problem in found)
