"""`new --deal`, and `new --from` with the user's own wagons."""

import numpy as np
import pytest
from PIL import Image

import lokogen
from printouts import pixels
from studio_tab import PORTRAIT, jpeg

NAMES = [
    "Amelia",
    "Oliver",
    "Isla",
    "Noah",
    "Ava",
    "George",
    "Mia",
    "Leo",
    "Freya",
    "Arthur",
    "Emily",
    "Oscar",
    "Sophia",
    "Harry",
    "Grace",
    "Jack",
    "Ella",
    "Charlie",
    "Evie",
    "Henry",
    "Zofia",
    "Jakub",
    "Fatima",
    "Yusuf",
]
THINGS = [
    "cat",
    "dog",
    "pig",
    "hen",
    "fox",
    "bee",
    "ant",
    "owl",
    "goat",
    "lion",
    "sun",
    "car",
    "bus",
]


def trains(name="my.yaml"):
    assert not [problem for problem in lokogen.check(name) if problem.is_error]
    return [
        [
            wagon.entry.text or wagon.entry.caption or wagon.entry.pictures[0].text
            for wagon in train.wagons
        ]
        for train in lokogen.load(name).trains
    ]


def test_a_classs_names_are_dealt_unasked(run, deck):
    table = deck("\n".join(NAMES), "class.txt")
    assert "--no-deal" in run("new", "my.yaml", "--table", table).stdout
    assert trains() == [NAMES[at : at + 6] for at in range(0, 24, 6)]
    run("new", "my.yaml", "--table", table, "--no-deal", "--force")
    assert trains() == [NAMES] * 4


def test_another_long_list_is_told_of_the_flag_and_its_trains_end_equally_long(run, deck):
    table = deck("\n".join(THINGS), "list.txt")
    assert "add --deal" in run("new", "my.yaml", "--table", table).stdout
    assert trains() == [THINGS] * 4
    run("new", "my.yaml", "--table", table, "--deal", "--force")
    assert trains() == [THINGS[:4], *([*THINGS[at : at + 3], "blank"] for at in (4, 7, 10))]


def test_pairs_are_never_dealt(run, deck):
    table = deck("\n".join(THINGS), "list.txt")
    said = run("new", "my.yaml", "--table", table, "--deal", "--game", "pairs").stdout
    assert ("not shared out" in said, trains()) == (True, [THINGS] * 2)


def test_a_copy_is_dealt_too(run):
    run("new", "my.yaml", "--from", "alphabet", "--deal")
    first, second = lokogen.load("my.yaml").trains
    assert (first.wagons[-1].label, second.wagons[0].label, second.wagons[0].number) == (
        "M",
        "N",
        1,
    )


@pytest.mark.parametrize(
    "source", ["seaside", "picture-words", "zoo", "months", "picnic", "lokomotywa"]
)
def test_a_table_takes_another_decks_look_in_its_own_language(run, deck, source):
    run("new", "my.yaml", "--from", source, "--table", deck("pies\nkrowa\nżaba", "list.txt"))
    run("new", "theirs.yaml", "--from", source, "--language", "pl")
    mine, theirs = map(lokogen.load, ("my.yaml", "theirs.yaml"))
    for key in ("title", "language", "theme", "game", "colours", "bonus", "locomotives", "print"):
        assert getattr(mine, key) == getattr(theirs, key), key
    assert trains()[0] == ["pies", "krowa", "żaba"]


def test_a_gift_is_one_command_and_its_lid_shows_the_child_large(run, deck):
    deck(jpeg("orange"), "pics/cake.jpg")
    Image.open(PORTRAIT).resize((1200, 1200)).save("pics/IMG_2.jpg")
    run("new", "leo.yaml", "--from", "birthday", "--photos", "pics")
    gift = lokogen.load("leo.yaml")
    assert (gift.theme, len(gift.wagons)) == ("birthday", 2)
    assert gift.locomotives[0].pictures[0].text == "pics/IMG_2.jpg"
    lid = pixels(lokogen.build("leo.yaml", box=True, ink="low").files["box"], 2)[-1]
    r, g, b = np.asarray(lid).astype(int).transpose(2, 0, 1)
    skin = (r > 150) & (r - g > 12) & (r - g < 60) & (g - b > 5) & (g - b < 50)
    assert np.count_nonzero(skin.sum(0) > 24) / 2 > 18  # mm of face
