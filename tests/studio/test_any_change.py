"""Every kind of change, at random, on shipped decks of every build."""

import os
import random
from pathlib import Path

import pytest

from lokogen.files.shipped import shipped_decks
from lokogen.languages.problems import DeckError
from lokogen.studio.identities import row_of
from lokogen.studio.refusal import Refusal
from lokogen.studio.workbench import Workbench
from strict_yaml import read_strictly

SEEDS = range(int(os.environ.get("LOKOGEN_STUDIO_SEEDS", "1")))
VALUES = [
    {"caption": "a: b"}, {"caption": None}, {"second_caption": "no"}, {"count": "2"}, {"label": ""},
    {"text": "2 + 3"}, {"text": ""}, {"dice": "3"}, {"clock": "7:30"}, {"picture": "blank"},
]  # fmt: skip
SETTINGS = [
    ("language", "pl"), ("second_language", "de"), ("theme", "night"), ("back.text", "Leo"),
    ("back.text", None), ("rules.players", "2"), ("rules.same_picture", None), ("print.ink", "low"),
    ("print.tile_size", "40"), ("print.tile_size", None), ("dedication", "#1"),
]  # fmt: skip


def any_change(chance, deck):
    train = chance.choice(deck["trains"])
    id = chance.choice([*train["tiles"], *deck["bonus"]])
    tile = {"tile": id, "this_train": chance.random() < 0.4 and id in train["tiles"]}
    fits = [values for values in VALUES if values.keys() <= deck["tiles"][id].keys()]
    key, value = chance.choice(SETTINGS)
    name = chance.choice(["Ola", "Jan", "red", "purple"])
    return chance.choice([
        {"op": "tile", **tile, "values": chance.choice(fits)},
        {"op": "picture", **tile, "picture": "🐝", "beside": chance.random() < 0.5},
        {"op": "remove", **tile},
        {"op": "share", **tile},
        {"op": "move", **tile, "to": chance.choice(train["tiles"])},
        {"op": "add", "row": chance.choice([train["id"], "bonus"]), "tiles": [{"picture": "🔑"}]},
        {"op": "set", "key": key, "value": value},
        {"op": "rename", "train": train["id"], "name": name},
        {"op": "own_wagons", "train": train["id"], "own": not train["has_own_wagons"]},
        {"op": "remove_train", "train": train["id"]}
        if len(deck["trains"]) > 2
        else {"op": "add_train", "name": deck["palette"][0]["name"]},
    ])  # fmt: skip


def refusal_of(bench, change, seen):
    try:
        bench.change(change, seen, None)
    except Refusal as refusal:
        return [refusal.reason]
    except DeckError as error:
        return [problem.code for problem in error.problems]
    return []


def carried(deck, ids):
    tiles = {id: deck["tiles"][id] for id in ids}
    return {
        id: (t["name"], t["pictures"][1:], t["caption"], t.get("text")) for id, t in tiles.items()
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ["zoo", "seaside", "sums", "shapes", "farm", "lokomotywa"])
def test_the_file_stays_valid_and_other_tiles_keep_their_ids_and_loads(deck, name, seed):
    original = shipped_decks()[name].read_bytes()
    chance = random.Random(f"{name} {seed}")
    bench = Workbench(str(deck(original)), Path(), Path("printer.json"))
    state = bench.state()
    for _ in range(30):
        before = state["deck"]
        change = any_change(chance, before)
        refusal = refusal_of(bench, change, state["revision"])
        state = bench.state()
        assert "edit-unsafe" not in refusal, change
        if refusal:
            continue
        text, after = Path("deck.yaml").read_text("utf-8"), state["deck"]
        read_strictly(text)
        others = before["tiles"].keys() & after["tiles"].keys()
        if change["op"] in ("tile", "picture", "share"):
            aimed = before["tiles"][change["tile"]]
            is_alone = change["this_train"] or aimed["is_own"] or aimed["kind"] == "bonus"
            others -= {change["tile"]} | {
                id
                for id in others
                if not is_alone and before["tiles"][id]["number"] == aimed["number"]
            }
        if change.get("own") is False:
            others = {id for id in others if row_of(id) != change["train"]}
        if change.get("key") != "language":
            assert carried(after, others) == carried(before, others), (change, text)
    while (state := bench.state())["undo"]:
        bench.change({"op": "undo"}, state["revision"], None)
    assert Path("deck.yaml").read_bytes() == original
