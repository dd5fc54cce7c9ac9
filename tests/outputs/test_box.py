import numpy as np
import pytest
from pypdf import PdfReader

import lokogen
from lokogen.deck.printing import PAPERS, PrintSettings
from lokogen.outputs.box.net import FLAP, MARK, parts, printable, tray_for
from printouts import PER_MM, darkest, inked, pixels, texts


@pytest.mark.parametrize("paper", ["a4", "a5", "letter"])
@pytest.mark.parametrize(
    ("tiles", "size", "thickness"), [(48, 45, 0.5), (48, 45, 2), (384, 45, 1), (12, 120, 3)]
)
def test_the_tiles_fit_the_tray_and_the_parts_make_the_net(paper, tiles, size, thickness):
    settings = PrintSettings(PAPERS[paper], size)
    tray, page = tray_for(tiles, thickness, settings), printable(settings)
    assert (tray.width // size) * (tray.length // size) * (tray.depth // thickness) >= tiles
    assert (tray.lid.width - tray.width, tray.lid.length - tray.length) == (2, 2)
    pieces, whole = parts(tray.lid, page), tray.lid.whole
    assert sum(p.width * p.height for p in pieces) == pytest.approx(whole.width * whole.height)
    for piece in pieces:
        assert piece.width + FLAP * (piece.width < whole.width) <= page.width
        assert piece.height + FLAP * (piece.height < whole.height) <= page.height


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("margin", [5, 10])
def test_the_printed_booklet_lies_flat_in_a_tray_from_one_sheet(paper, margin):
    files = lokogen.build("farm", box=True, paper=paper, margin=margin).files
    sheet = PdfReader(files["rules_print"]).pages[0].mediabox
    pages = pixels(files["box"])
    assert len(pages) == 2
    tray = pages[0]
    is_wall = darkest(tray) < 235
    middle = np.array(is_wall.shape) // 2
    floor = [
        (ray[at:].argmax() + ray[at::-1].argmax()) / PER_MM
        for ray, at in ((is_wall[middle[0]], middle[1]), (is_wall[:, middle[1]], middle[0]))
    ]
    folded = [float(side) / 72 * 25.4 for side in (sheet.width / 2, sheet.height)]
    assert floor == pytest.approx([side + 3 for side in folded], abs=0.6)


def test_the_nets_measure_true_and_the_lids_folds_are_marked_only_beside_it(deck):
    path = deck("title: Plain\nwagons: [cow, pig]")
    box = lokogen.build(path, box=True, card_thickness=2, ink="low").files["box"]
    depth, below_header = 15, 22 * PER_MM
    for page, play in zip(pixels(box), (3, 5), strict=True):
        left, top, right, bottom = inked(page[below_header:])
        around = play + 2 * (depth + MARK)
        assert (right - left) / PER_MM == pytest.approx(148.5 + around, abs=0.6)
        assert (bottom - top) / PER_MM == pytest.approx(210 + around, abs=0.6)
    fold, middle = below_header + top + (MARK + depth) * PER_MM, (left + right) // 2
    along = page[round(fold) - 4 : round(fold) + 4].min(axis=(0, 2)) < 235
    assert along[left : left + PER_MM].all()
    assert not along[middle : middle + 8 * PER_MM].any()
    assert "Plain" in texts(box)[1]
    assert "2 mm thick" in texts(box)[0]


def test_the_lids_sides_follow_the_theme(deck):
    def side(theme):
        box = lokogen.build(deck(f"theme: {theme}\nwagons: [cow, pig]"), box=True).files["box"]
        lid = pixels(box)[1]
        bottom = inked(lid)[3]
        return lid[bottom - 14 * PER_MM : bottom - 6 * PER_MM, 62 * PER_MM : 75 * PER_MM].mean(
            (0, 1)
        )

    assert np.abs(side("meadow") - side("winter")).max() > 40


def test_a_box_too_large_for_a_sheet_is_split():
    said = texts(lokogen.build("farm", box=True, tile_size=170).files["box"])
    assert len(said) == 4
    assert "part 1 of 2" in said[0]
    assert "glue the next part here" in said[0]
