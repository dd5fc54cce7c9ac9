"""The PDFs in `ready-to-print/` show what a build shows."""

import io
import runpy
from pathlib import Path

import pytest
from pypdf import PdfWriter

import lokogen
from lokogen.files.shipped import shipped_decks
from printouts import build_sheets

SCRIPT = runpy.run_path(Path(__file__).parents[1] / "packer/print_classic.py")
READY, EDITIONS, differing_pages = (SCRIPT[n] for n in ("READY", "EDITIONS", "differing_pages"))


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_page_shows_what_a_build_shows(edition):
    name, paper = EDITIONS[edition]
    built = lokogen.build(name, paper=paper).files.values()
    assert {path.name for path in (READY / edition).glob("*.pdf")} == {path.name for path in built}
    for path in built:
        stale = list(differing_pages((READY / edition / path.name).read_bytes(), path.read_bytes()))
        assert stale == [], f"{path.name}: run packer/print_classic.py"


def test_one_changed_letter_is_noticed(deck):
    text = shipped_decks()["locomotive"].read_text(encoding="utf-8")
    one, other = (
        build_sheets(deck(each)).files["tiles"].read_bytes()
        for each in (text, text.replace("caption: grand pianos", "caption: grand pianas"))
    )
    assert list(differing_pages(one, other)) == [1]


def test_other_bytes_pass_and_a_lost_page_does_not():
    path = READY / "english-a4/tiles.pdf"
    writer = PdfWriter(clone_from=path)
    writer.write(rewritten := io.BytesIO())
    assert rewritten.getvalue() != path.read_bytes()
    assert list(differing_pages(path.read_bytes(), rewritten.getvalue())) == []
    writer.remove_page(3)
    writer.write(shorter := io.BytesIO())
    assert list(differing_pages(path.read_bytes(), shorter.getvalue())) == [4]
