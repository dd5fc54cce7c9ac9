"""A game that an earlier release packed opens whole, even after a Mac has zipped it again."""

import unicodedata
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import lokogen

FAMILY = Path(__file__).parent / "109518b" / "family.zip"


@pytest.mark.parametrize("form", [None, "NFC", "NFD"])
def test_an_old_zip_opens_with_all_its_photos(run, form):
    if form:
        with zipfile.ZipFile(FAMILY) as old, zipfile.ZipFile("again.zip", "w") as new:
            for name in old.namelist():
                new.writestr(unicodedata.normalize(form, name), old.read(name))
    run("new", "mine.yaml", "--from", "again.zip" if form else str(FAMILY))
    deck = lokogen.load("mine.yaml")
    inks = [Image.open(wagon.pictures[0].text).getpixel((9, 9)) for wagon in deck.wagons]
    wanted = [(0, 128, 128), (255, 165, 0), (128, 0, 128)]
    assert inks == [pytest.approx(ink, abs=3) for ink in wanted]
    assert deck.title == "Family"
