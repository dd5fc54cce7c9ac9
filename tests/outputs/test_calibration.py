"""A printer is played by shifting the raster of the second side."""

import numpy as np
import pytest

from printouts import PER_MM, build_sheets, inked, lightest, opened, pixels, texts

SHEET = "output/calibrate.pdf"


def misprinted(page, drift):
    return np.roll(page, [round(n * PER_MM) for n in drift], axis=(1, 0))


def numbers_on_the_back():
    """Each number of the scales, with its middle in pixels."""
    with opened(SHEET) as pdf:
        letters, height = pdf[1].get_textpage(), pdf[1].get_height()
        word, boxes = "", []
        for index in range(letters.count_chars()):
            letter = letters.get_text_range(index, 1)
            if letter.strip():
                word, boxes = word + letter, [*boxes, letters.get_charbox(index)]
            elif word:
                x, y = (boxes[0][0] + boxes[-1][2]) / 2, height - (boxes[-1][1] + boxes[-1][3]) / 2
                if word.lstrip("-").replace(".", "").isdigit() and not word.endswith("."):
                    yield float(word), x / 72 * 25.4 * PER_MM, y / 72 * 25.4 * PER_MM
                word, boxes = "", []


def read_as_instructed(front, back, drift):
    """Against the light: the number beside the dash that lies on each line."""
    lines, dashes = (lightest(page) < 30 for page in (front[:, ::-1], misprinted(back, drift)))
    ys, xs = np.nonzero(lines & dashes)
    middle_y, middle_x = np.array(lines.shape) / 2
    upright, level = np.abs(xs - middle_x) < 4, np.abs(ys - middle_y) < 4
    row, column = np.median(ys[upright & ~level]), np.median(xs[level])
    row, column = row - drift[1] * PER_MM, column - drift[0] * PER_MM
    numbers = list(numbers_on_the_back())
    beside = [n for n in numbers if abs(n[1] - middle_x - 120) < 40 and abs(n[2] - middle_y) > 130]
    below = [n for n in numbers if abs(n[2] - middle_y - 98) < 15]
    return min(beside, key=lambda n: abs(n[2] - row))[0], min(
        below, key=lambda n: abs(n[1] - column)
    )[0]


@pytest.mark.parametrize("drift", [(2, -3), (-4, 1.5), (0.5, 4)])
def test_the_numbers_read_from_the_sheet_cancel_the_drift(run, drift):
    run("calibrate")
    offset = read_as_instructed(*pixels(SHEET), drift)

    def pattern(back_offset, drift):
        pages = pixels(build_sheets("bedtime", back_offset=back_offset).files["tiles"])
        return inked(misprinted(pages[1], drift))

    assert pattern(offset, drift) == pytest.approx(pattern((0, 0), (0, 0)), abs=1)


@pytest.mark.parametrize(("axis", "words"), [(1, "All is well"), (0, "duplex-short")])
def test_the_dot_shows_in_the_ring_of_the_edge_that_was_flipped(run, axis, words):
    run("calibrate")
    front, back = pixels(SHEET)
    black = lightest(np.flip(front, axis)) < 30
    solid = black & np.roll(black, 30, 0) & np.roll(black, 30, 1)
    y, x = (round(np.median(each)) - 10 for each in np.nonzero(solid))
    left, top, right, bottom = inked(back[y - 95 : y + 95, x - 90 : x + 90])
    assert (right - left, bottom - top) == pytest.approx((165, 165), abs=15)
    with opened(SHEET) as pdf:
        level = pdf[1].get_height() - y / PER_MM / 25.4 * 72
        assert words in " ".join(
            pdf[1].get_textpage().get_text_bounded(0, level - 25, 600, level + 25).split()
        )


def test_the_sheet_speaks_the_language_and_refuses_small_paper(run):
    run("calibrate", "--language", "pl", "-o", "test.pdf")
    assert "linijka musi mieć 100 mm" in texts("test.pdf")[0]
    assert "A5" in run("calibrate", "--paper", "100x150", status=1).stderr
