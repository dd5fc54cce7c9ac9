import pytest

from lokogen.studio.matching import matched


def marks(wagon):
    picture, _, caption = wagon.partition(":")
    return (picture, caption), picture, caption


@pytest.mark.parametrize(
    ("new", "ids"),
    [
        ("hen cow:Daisy pig cat", [None, "a", "b", "c"]),
        ("cat cow:Daisy pig", ["c", "a", "b"]),
        ("cow:Daisy cat", ["a", "c"]),
        ("pig cow:Bella cat", ["b", "a", "c"]),
        ("pig cat goat:Daisy", ["b", "c", "a"]),
        ("cow:Daisy owl cat", ["a", "b", "c"]),
        ("cow:Daisy owl bee cat", ["a", None, None, "c"]),
        ("cow:Daisy fox cat", ["a", "gone", "c"]),
    ],
)
def test_a_wagon_is_known_by_its_picture_or_its_caption_or_else_its_place(new, ids):
    old = {"a": marks("cow:Daisy"), "b": marks("pig"), "c": marks("cat")}
    assert matched(old, [marks(wagon) for wagon in new.split()], {"gone": marks("fox")}) == ids
