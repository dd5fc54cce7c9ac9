"""A game that is removed in a browser takes along only what no other game has had."""

from pathlib import Path

from lokogen.studio.in_browser.removal import remove
from lokogen.studio.shelf import Shelf
from lokogen.studio.versions import Versions
from studio_tab import jpeg


def test_only_its_own_pictures_go(deck):
    for name in ("own", "former", "shared", "lent"):
        deck(jpeg("tan"), f"photos/{name}.jpg")
    gone = deck("wagons: [photos/own.jpg, photos/shared.jpg, photos/lent.jpg]", "a.yaml")
    kept = deck("wagons: [cow, Photos/Shared]", "b.yaml")
    Versions(gone).keep(b"theme: {scenery: photos/former.jpg}\nwagons: [cow]")
    Versions(kept).keep(b"wagons: [photos/lent.jpg]")
    remove(shelf := Shelf(Path.cwd(), Path("none")), "a.yaml")
    assert {file.stem for file in Path("photos").iterdir()} == {"shared", "lent"}
    assert list(shelf.decks()) == ["b.yaml"]
    assert not Versions(gone).copies()
