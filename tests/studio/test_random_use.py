"""Random edits, undos and outside saves through the real page, held against a plain model."""

import json
import os
import random
from contextlib import suppress
from copy import deepcopy

import pytest
from playwright.sync_api import TimeoutError, expect

from strict_yaml import read_strictly
from studio_tab import (
    blindfold,
    button,
    field,
    open_tab,
    retype,
    save_in_editor,
    saved,
    settle,
    tile,
    versions,
)

ANIMALS = "cow horse pig sheep goat hen duck cat dog owl fox bee frog lion zebra tiger snail crab"
WORDS = ["Daisy", "no", "a: b", "#1", "007", "Żółw", "it's", "[x, y]", "*a &b", "null"]
SEEDS = range(int(os.environ.get("LOKOGEN_STUDIO_SEEDS", "2")))
STEPS = 30
MOVES = [
    "caption",
    "caption",
    "picture",
    "add",
    "remove",
    "move",
    "train",
    "Undo",
    "Undo",
    "Redo",
    "outside",
    "open",
    "stale",
    "tab",
    "reload",
]
LABELS = '[...document.querySelectorAll("#yard [aria-label*=Wagon]")].map((t) => t.ariaLabel)'


class Model:
    """The trains' names, and the wagons that they all share, with every version there has been."""

    def __init__(self):
        wagons = [{"picture": name} for name in ANIMALS.split()[:4]]
        self.now = {"colours": ["red", "blue"], "wagons": wagons}
        self.undos, self.redos = [], []  # this tab's: the game that each starts from, and leads to
        self.buffer = self.now  # what the editor has open
        self.states = []  # the texts that the file has had

    def commit(self, game):
        if game != self.now:
            self.undos.append((game, self.now))
            self.now, self.redos = game, []


def in_file():
    written = read_strictly(saved())
    wagons = [w if isinstance(w, dict) else {"picture": w} for w in written["wagons"]]
    return {"colours": written["colours"], "wagons": wagons}


def facts(game):
    return {*game["colours"], *(fact for wagon in game["wagons"] for fact in wagon.items())}


def step(page, model, name):
    """It takes back this tab's step alone, or else asks, and is then told to go ahead."""
    source, other = (model.undos, model.redos)[:: 1 if name == "Undo" else -1]
    (start, end), before = source.pop(), model.now
    button(page, name).click()
    settle(page)
    if (anyway := button(page, f"{name} all the same")).count():
        assert in_file() == before != start
        anyway.click()
        model.now = end
    elif before == start:
        model.now = end
    else:
        model.now = in_file()
        assert facts(model.now) ^ facts(before) <= facts(start) ^ facts(end)
    other.append((model.now, before))


def save_an_older_buffer(page, model, chance):
    """The editor saves the file as it was when it was opened, with one change of its own."""
    mine, theirs = model.now, deepcopy(model.buffer)
    theirs["wagons"][0]["caption"] = f"stale {len(model.states)}"
    save_in_editor(as_text(theirs))
    agree(page, theirs)
    expect(page.locator("#tray")).to_contain_text("Another program saved")
    model.now = theirs
    model.states.append(saved())
    if chance.random() < 0.5:
        page.locator("#versions").click()
        button(page, "Bring back").first.click()
        model.commit(mine)


def agree(page, game):
    wagons = game["wagons"]
    labels = [
        f"{colour}, Wagon {number}, {wagon.get('caption', wagon['picture'])}".replace(
            "blank", "Blank"
        )
        for colour in game["colours"]
        for number, wagon in enumerate(wagons, 1)
    ]
    with suppress(TimeoutError):  # the assertion says what differs
        page.wait_for_function(f"(wanted) => {LABELS}.join() === wanted.join()", arg=labels)
    assert page.evaluate(LABELS) == labels
    settle(page)
    assert in_file() == game
    assert saved().startswith("# ours\n")


def as_text(game):
    lines = "".join(f"  - {json.dumps(wagon)}\n" for wagon in game["wagons"])
    return f"# ours\ncolours: [{', '.join(game['colours'])}]\nwagons:\n{lines}"


def edit_outside(model, chance, fresh, spared):
    """`spared` is the wagon that the user is at work on, which may move but stays as it is."""
    game = deepcopy(model.now)
    wagons = game["wagons"]
    other = chance.choice([wagon for wagon in wagons if wagon["picture"] != spared])
    match chance.choice(["insert", "delete", "shuffle", "caption"]):
        case "insert" if len(wagons) < 7:
            wagons.insert(chance.randrange(len(wagons)), {"picture": fresh()})
        case "delete" if len(wagons) > 3:
            wagons.remove(other)
        case "shuffle":
            wagons.append(wagons.pop(0))
        case _:
            other["caption"] = f"outside {len(model.undos)} {chance.randrange(999)}"
    save_in_editor(as_text(game))
    model.states.append(as_text(game))
    model.now = game


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_the_file_and_the_model_agree(open_deck, visit, seed):
    chance, model = random.Random(seed), Model()
    page = open_deck(as_text(model.now))
    second = visit(page.url)

    def fresh():
        used = [wagon["picture"] for wagon in model.now["wagons"]]
        return chance.choice([name for name in ANIMALS.split() if name not in used])

    for turn in range(STEPS):
        move = {STEPS // 3: "open", STEPS // 2: "stale"}.get(turn) or chance.choice(MOVES)
        at = chance.randrange(len(model.now["wagons"]))
        chosen = model.now["wagons"][at]["picture"]
        tile(page, chance.randrange(2), at + 1).click()
        is_crossed = move in ("caption", "picture", "remove") and chance.random() < 0.5
        if is_crossed:  # the page has not heard of this save when the user acts
            blindfold(page)
            edit_outside(model, chance, fresh, chosen)
        game = deepcopy(model.now)
        wagons = game["wagons"]
        (wagon,) = (each for each in wagons if each["picture"] == chosen)
        match move:
            case "remove" if len(wagons) > 3:
                button(page, "Remove").click()
                wagons.remove(wagon)
            case "picture":
                wagon["picture"] = fresh()
                retype(field(page, "Find a picture"), wagon["picture"] + "\n")
            case "add" if len(wagons) < 7 and all(each["picture"] != "blank" for each in wagons):
                button(page, "Add a wagon").first.click()
                page.get_by_role("heading", name=f"Wagon {len(wagons) + 1}").wait_for()
                model.commit({**game, "wagons": [*deepcopy(wagons), {"picture": "blank"}]})
                wagons.append({"picture": fresh()})
                retype(field(page, "Find a picture"), wagons[-1]["picture"] + "\n")
            case "move" if at:
                button(page, "Move towards the locomotive").click()
                wagons.insert(at - 1, wagons.pop(at))
            case "train":
                open_tab(page, "Game")
                if len(game["colours"]) > 2:
                    gone = chance.randrange(3)
                    button(page, "Remove this train").nth(gone).click()
                    del game["colours"][gone]
                else:
                    name = chance.choice(sorted({"red", "blue", "green"} - {*game["colours"]}))
                    button(page, name).click()
                    game["colours"].append(name)
            case "Undo" | "Redo":
                for _ in range(min(len(model.undos if move == "Undo" else model.redos), 2)):
                    step(page, model, move)
                    agree(page, model.now)
                    model.states.append(saved())
                game = model.now
            case "stale":
                wagon["caption"] = f"soon lost {turn}"
                retype(field(page, "Caption"), wagon["caption"] + "\n")
                model.commit(game)
                agree(page, game)
                model.states.append(saved())
                save_an_older_buffer(page, model, chance)
                game = model.now
            case "open":
                model.buffer = model.now
                wagon["caption"] = f"after opening {turn}"
                retype(field(page, "Caption"), wagon["caption"] + "\n")
            case "tab":
                agree(second, game)
                tile(second, 0, at + 1).click()
                wagon["caption"] = f"second {turn}"
                retype(field(second, "Caption"), wagon["caption"] + "\n")
                model.now = game
            case "outside":
                edit_outside(model, chance, fresh, None)
                game = model.now
            case "reload":
                page.reload()
            case _:
                wagon["caption"] = f"{chance.choice(WORDS)} {turn}"
                retype(field(page, "Caption"), wagon["caption"])
        model.commit(game)
        agree(page, game)
        model.states.append(saved())
        if is_crossed:
            page.unroute("**/state?*")
    kept = versions()
    assert [state for state in model.states if state not in kept] == []
    page.locator("#versions").click()
    expect(page.locator("dialog li").first).to_contain_text("As it is now")
    while (older := button(page, "Show older ones")).count():
        older.click()
    expect(page.locator("dialog li")).to_have_count(len(kept))
