"""What a build says to print, `all-sets.pdf`, and the spare wagons."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import lokogen
from printouts import difference, pixels, texts

SMALL = "colours: [red, blue]\nwagons: [cow, pig]"


def test_the_list_names_each_file_with_its_sheets_and_the_total(run):
    said = run("build", "birthday", "--box").stdout
    listed = {Path(p).name: int(n) for p, n in re.findall(r"(\S+\.pdf) +(\d+) sheets? of", said)}
    sides = {"tiles.pdf": 2, "rules-print.pdf": 2, "box.pdf": 1, "rules-card.pdf": 1}
    pages = {name: len(PdfReader(f"output/birthday/{name}").pages) for name in sides}
    assert listed == {name: pages[name] // sides[name] for name in sides}
    assert f"{sum(listed.values())} sheets in all" in said


@pytest.mark.parametrize(
    ("backs", "order"), [("duplex", "00 01 10 11"), ("separate", "00 10 01 11")]
)
def test_all_sets_holds_each_sets_sheets(run, deck, backs, order):
    built = run("build", deck(SMALL), "--sets", 2, "--backs", backs, "--json")
    each = [pixels(one["files"]["tiles"], 1) for one in built["sets"]]
    together = pixels(built["files"]["all_sets"], 1)
    for page, (copy, side) in zip(together, order.split(), strict=True):
        assert difference(page, each[int(copy)][int(side)]) == 0
    said = run("build", "deck.yaml", "--sets", 2).stdout
    assert re.search(r"all-sets.pdf +2 sheets", said)
    assert re.search(r"rules-print.pdf +2 sheets", said)
    run("build", "deck.yaml")
    assert not Path(built["files"]["all_sets"]).exists()


@pytest.mark.parametrize(("wagons", "spares"), [(1, 2), (2, 4), (10, 0)])
def test_there_is_at_most_one_row_of_spares(deck, wagons, spares):
    text = f"colours: [red, blue]\nwagons: {[{'dots': n} for n in range(wagons)]}"
    assert texts(lokogen.build(deck(text)).files["tiles"])[0].count("spare") == spares
