"""The studio treats earlier files as the commands do."""

from pathlib import Path

import httpx
import pytest
from PIL import Image

import lokogen
from loopback import LOOPBACK
from printouts import texts

SMALL = "colours: [red, blue]\nwagons: [cow, pig]\n"


@pytest.fixture
def client(serve, deck):
    with httpx.Client(base_url=serve(deck(SMALL)), timeout=120, **LOOPBACK) as client:
        yield client


def test_a_reprint_and_cut_lines_match_the_game_as_it_was_built(client):
    lokogen.build("deck.yaml", tile_size=39, ink="low", bleed=1)
    tile = client.get("state").json()["deck"]["trains"][0]["tiles"][1]
    made = client.post("make", json={"kind": "reprint", "tiles": [tile], "set": 2}).json()
    Path("got.pdf").write_bytes(client.get(made["files"]["tiles.pdf"]).content)
    assert "39 mm · bleed 1 mm · low ink · set 2" in texts("got.pdf")[0]
    assert "tiles 39 mm" in made["remarks"][0]
    made = client.post("make", json={"kind": "cut", "options": {}}).json()
    assert 'width="39"' in client.get(made["files"]["sheet-1.svg"]).text


def test_another_decks_files_stay_and_further_sets_go(client, deck):
    olas = lokogen.build(deck(SMALL, "ola/deck.yaml"), paper="a5").files["tiles"]
    before = olas.read_bytes()
    for sets in (3, 2):
        made = client.post("make", json={"kind": "game", "sets": sets}).json()
    assert (olas.read_bytes(), Path(made["folder"]).name) == (before, "deck-2")
    assert sorted(path.name for path in Path(made["folder"]).glob("set-*")) == ["set-1", "set-2"]


def test_the_number_of_sets_is_remembered(client):
    lokogen.build("deck.yaml")
    client.post("make", json={"kind": "game", "sets": 3})
    assert client.get("view/sets").json() == 3
    client.post("make", json={"kind": "game"})
    assert len(list(Path("output/deck").glob("set-*/tiles.pdf"))) == 3


def test_every_printed_back_is_offered_and_so_is_the_deck_as_it_is(client, deck):
    lokogen.build("deck.yaml", tile_size=39)
    lokogen.build(deck(SMALL + "theme: space"), tile_size=55)
    backs = client.get("view/backs").json()
    assert [(each["printing"], each["words"][:11]) for each in backs] == [
        (1, "tiles 39 mm"), (2, "tiles 55 mm"), (0, "tiles 45 mm"),
    ]  # fmt: skip
    assert backs[0]["sets"][0][1] != backs[1]["sets"][0][1]
    tile = client.get("state").json()["deck"]["trains"][0]["tiles"][1]
    for printing, size in ((1, 39), (0, 45)):
        asked = {"kind": "reprint", "tiles": [tile], "set": 1, "printing": printing}
        client.post("make", json=asked).raise_for_status()
        assert f"{size} mm" in texts("output/deck-reprint/tiles.pdf")[0]


def test_an_exports_own_warnings_are_shown(client, deck):
    Image.new("RGB", (300, 300), "teal").save("small.png")
    deck("wagons: [{picture: small.png, fit: crop}, pig]")
    assert not client.get("state").json()["problems"]
    made = client.post("make", json={"kind": "wall", "options": {}}).json()
    assert "small.png" in str(made["problems"])
