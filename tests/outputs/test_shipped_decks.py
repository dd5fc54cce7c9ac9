from pathlib import Path

import pytest

import lokogen
from lokogen.files.shipped import shipped_decks


@pytest.mark.parametrize("name", shipped_decks())
def test_a_shipped_deck_builds_by_name_with_no_warning(name):
    built = lokogen.build(name)
    assert built.problems == ()
    assert sorted(path.name for path in Path("output", name).glob("*.pdf")) == [
        "rules-print.pdf",
        "rules.pdf",
        "tiles.pdf",
    ]


@pytest.mark.parametrize("name", ["locomotive", "lokomotywa"])
def test_the_classic_deck_has_46_tiles_and_no_warning_at_other_sizes(name):
    assert len(lokogen.load(name).tiles) == 46
    assert lokogen.check(name, tile_size=50) == lokogen.check(name, tile_size="4 cm") == ()
