"""Random edits, undos and outside saves, held against a plain model.

Long runs go straight to the workbench. A shorter one makes every kind of move on the real page.
"""

import json
import os
import random
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError, expect

from lokogen.studio.refusal import Refusal
from lokogen.studio.version_views import version_list
from lokogen.studio.workbench import Workbench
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
SEEDS = int(os.environ.get("LOKOGEN_STUDIO_SEEDS", "0"))
# A crossed move comes after another program's save that the tab has not heard of.
MOVES = [
    "caption", "crossed caption", "picture", "crossed picture", "crossed remove", "add", "remove",
    "move", "train", "train", "outside", "tab", "reload",
]  # fmt: skip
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


class OnPage:
    """A user at the real page."""

    def __init__(self, page):
        self.page, self.is_blind = page, False

    def choose(self, train, place):
        tile(self.page, train, place).click()

    def stop_hearing(self):
        blindfold(self.page)
        self.is_blind = True

    def write(self, caption):
        retype(field(self.page, "Caption"), caption)

    def find(self, picture):
        retype(field(self.page, "Find a picture"), picture + "\n")

    def add(self, number):
        button(self.page, "Add a wagon").first.click()
        self.page.get_by_role("heading", name=f"Wagon {number}").wait_for()

    def remove(self):
        button(self.page, "Remove").click()

    def move_forward(self):
        button(self.page, "Move towards the locomotive").click()

    def add_train(self, name):
        open_tab(self.page, "Game")
        button(self.page, name).click()

    def remove_train(self, position):
        open_tab(self.page, "Game")
        button(self.page, "Remove this train").nth(position).click()

    def step(self, name):
        """Tells whether the step was taken with no question."""
        button(self.page, name).click()
        settle(self.page)
        return not button(self.page, f"{name} all the same").count()

    def insist(self, name):
        button(self.page, f"{name} all the same").click()

    def is_told_of_a_save(self):
        expect(self.page.locator("#tray")).to_contain_text("Another program saved")

    def bring_back(self):
        self.page.locator("#versions").click()
        button(self.page, "Bring back").first.click()

    def reload(self):
        self.page.reload()

    def shows(self, labels):
        with suppress(TimeoutError):  # the assertion says what differs
            self.page.wait_for_function(f"(all) => {LABELS}.join() === all.join()", arg=labels)
        assert self.page.evaluate(LABELS) == labels
        settle(self.page)
        if self.is_blind:
            self.page.unroute("**/state?*")
            self.is_blind = False

    def lists_versions(self, count):
        self.page.locator("#versions").click()
        expect(self.page.locator("dialog li").first).to_contain_text("As it is now")
        while (older := button(self.page, "Show older ones")).count():
            older.click()
        expect(self.page.locator("dialog li")).to_have_count(count)


class OnBench:
    """The same user, whose changes are sent as the page sends them, from the state last heard."""

    def __init__(self, bench, name):
        self.bench, self.name, self.gestures = bench, name, 0
        self.state = self.before = bench.state(tab=name)

    def send(self, gesture=None, seen=None, **change):
        made = self.bench.change(change, seen or self.state["revision"], gesture, self.name)
        self.reload()
        return made

    def choose(self, train, place):
        self.row = self.state["deck"]["trains"][train]["tiles"]
        self.chosen = self.row[place]

    def stop_hearing(self):
        """This tab hears of nothing until it asks."""

    def write(self, caption):
        self.gestures += 1
        gesture, seen = f"{self.name} {self.gestures}", self.state["revision"]
        for typed in caption[:1], caption.strip():
            self.send(gesture, seen, op="tile", tile=self.chosen, values={"caption": typed})

    def find(self, picture):
        self.send(op="picture", tile=self.chosen, picture=picture)

    def add(self, number):
        self.send(op="add", row=self.state["deck"]["trains"][0]["id"], tiles=[{"picture": "blank"}])
        self.choose(0, number)

    def remove(self):
        self.send(op="remove", tile=self.chosen)

    def move_forward(self):
        self.send(op="move", tile=self.chosen, to=self.row[self.row.index(self.chosen) - 1])

    def add_train(self, name):
        self.send(op="add_train", name=name)

    def remove_train(self, position):
        self.send(op="remove_train", train=self.state["deck"]["trains"][position]["id"])

    def step(self, name):
        try:
            self.send(op=name.lower())
        except Refusal as refusal:
            if refusal.reason != f"{name.lower()}_all":
                raise
            return False
        return True

    def insist(self, name):
        self.send(op=name.lower(), all=True)

    def is_told_of_a_save(self):
        assert self.state["outside_saves"] == self.before["outside_saves"] + 1

    def bring_back(self):
        self.send(op="bring_back", version=version_list(self.bench)[1]["name"])

    def reload(self):
        self.before, self.state = self.state, self.bench.state(tab=self.name)

    def shows(self, labels):
        self.reload()
        deck = self.state["deck"]
        wagons = [deck["tiles"][id] for train in deck["trains"] for id in train["tiles"][1:]]
        assert [
            label(w["colour"], w["number"], w["printed"]["caption"] or w["pictures"][0])
            for w in wagons
        ] == labels

    def lists_versions(self, count):
        listed = version_list(self.bench)
        assert [each["is_now"] for each in listed] == [True] + [False] * (count - 1)


def step(user, model, name):
    """It takes back this tab's step alone, or else asks, and is then told to go ahead."""
    source, other = (model.undos, model.redos)[:: 1 if name == "Undo" else -1]
    (start, end), before = source.pop(), model.now
    if not user.step(name):
        assert in_file() == before != start
        user.insist(name)
        model.now = end
    elif before == start:
        model.now = end
    else:
        model.now = in_file()
        assert facts(model.now) ^ facts(before) <= facts(start) ^ facts(end)
    other.append((model.now, before))


def save_an_older_buffer(user, model):
    """The editor saves the file as it was when it was opened, with one change of its own."""
    theirs = deepcopy(model.buffer)
    theirs["wagons"][0]["caption"] = f"stale {len(model.states)}"
    save_in_editor(as_text(theirs))
    agree(user, model, theirs)
    user.is_told_of_a_save()
    model.now = theirs


def label(colour, number, load):
    return f"{colour}, Wagon {number}, {load}".replace("blank", "Blank")


def agree(user, model, game):
    user.shows([
        label(colour, number, wagon.get("caption", wagon["picture"]))
        for colour in game["colours"]
        for number, wagon in enumerate(game["wagons"], 1)
    ])  # fmt: skip
    assert in_file() == game
    assert saved().startswith("# ours\n")
    model.states.append(saved())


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


def use(user, second, model, chance, moves):
    def fresh():
        used = [wagon["picture"] for wagon in model.now["wagons"]]
        return chance.choice([name for name in ANIMALS.split() if name not in used])

    for turn, move in enumerate(moves):
        at = chance.randrange(move == "move", len(model.now["wagons"]))
        chosen = model.now["wagons"][at]["picture"]
        user.choose(chance.randrange(2), at + 1)
        if move.startswith("crossed"):
            user.stop_hearing()
            edit_outside(model, chance, fresh, chosen)
        game = deepcopy(model.now)
        wagons = game["wagons"]
        (wagon,) = (each for each in wagons if each["picture"] == chosen)
        match move.removeprefix("crossed "):
            case "remove" if len(wagons) > 3:
                user.remove()
                wagons.remove(wagon)
            case "picture":
                wagon["picture"] = fresh()
                user.find(wagon["picture"])
            case "add" if len(wagons) < 7 and all(each["picture"] != "blank" for each in wagons):
                user.add(len(wagons) + 1)
                model.commit({**game, "wagons": [*deepcopy(wagons), {"picture": "blank"}]})
                wagons.append({"picture": fresh()})
                user.find(wagons[-1]["picture"])
            case "move":
                user.move_forward()
                wagons.insert(at - 1, wagons.pop(at))
            case "train" if len(game["colours"]) > 2:
                gone = chance.randrange(3)
                user.remove_train(gone)
                del game["colours"][gone]
            case "train":
                name = chance.choice(sorted({"red", "blue", "green"} - {*game["colours"]}))
                user.add_train(name)
                game["colours"].append(name)
            case "Undo" | "Redo":
                for _ in range(min(len(model.undos if move == "Undo" else model.redos), 2)):
                    step(user, model, move)
                    agree(user, model, model.now)
                game = model.now
            case "stale" | "stale, brought back":
                wagon["caption"] = f"soon lost {turn}"
                user.write(wagon["caption"] + "\n")
                model.commit(game)
                agree(user, model, game)
                save_an_older_buffer(user, model)
                if move == "stale":
                    game = model.now
                else:
                    user.bring_back()
            case "open":
                model.buffer = model.now
                wagon["caption"] = f"after opening {turn}"
                user.write(wagon["caption"] + "\n")
            case "tab":
                agree(second, model, game)
                second.choose(0, at + 1)
                wagon["caption"] = f"second {turn}"
                second.write(wagon["caption"] + "\n")
                model.now = game
            case "outside":
                edit_outside(model, chance, fresh, None)
                game = model.now
            case "reload":
                user.reload()
            case _:
                wagon["caption"] = f"{chance.choice(WORDS)} {turn}"
                user.write(wagon["caption"])
        model.commit(game)
        agree(user, model, game)
    kept = versions()
    assert [state for state in model.states if state not in kept] == []
    user.lists_versions(len(kept))


@pytest.mark.parametrize("seed", range(SEEDS or 4))
def test_the_workbench_the_file_and_the_model_agree(deck, seed):
    chance, model = random.Random(seed), Model()
    bench = Workbench(str(deck(as_text(model.now))), Path(), Path("printer.json"))
    pool = [*MOVES, "Undo", "Undo", "Redo", "open", "stale", "stale, brought back"]
    moves = chance.choices(pool, k=30)
    moves[10], moves[15] = "open", chance.choice(pool[-2:])
    use(OnBench(bench, "first"), OnBench(bench, "second"), model, chance, moves)


@pytest.mark.parametrize("seed", range(SEEDS or 1))
def test_the_page_the_file_and_the_model_agree(open_deck, visit, seed):
    chance, model = random.Random(seed), Model()
    page = open_deck(as_text(model.now))
    moves = chance.sample(MOVES, len(MOVES))
    moves[4:4], moves[9:9] = ["open"], ["stale, brought back"]
    moves[12:12] = ["Undo", "Redo"]
    use(OnPage(page), OnPage(visit(page.url)), model, chance, moves)
