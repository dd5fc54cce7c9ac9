"""A game and an output are each added in one place, and all else follows."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Whole
from lokogen.deck.printing import Backs
from lokogen.games.booklet.flow import Heading, page_of
from lokogen.games.game import Game
from lokogen.games.listing import GAMES
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.languages.language import ENGLISH
from lokogen.languages.problems import Problem
from lokogen.outputs.listing import OUTPUTS
from lokogen.outputs.output import Made, Output
from lokogen.outputs.sheets.layout import Layout
from lokogen.outputs.sheets.pages import Card, card_pages
from lokogen.tiles.bare_loads import draw_load
from printouts import pixels, texts
from studio_tab import FARM, download, loaded, open_tab, settle

ONE_TRAIN = "colours: [red]\nwagons: [cow, pig]"


def labels(job):
    """Each load on a label, with no wagon."""
    art, cell = job.illustrated.art, Box(0, 0, job.options["width"], 40)
    cards = []
    for wagon in art.deck.trains[0].wagons:
        pen = Pen()
        draw_load(pen, art.loads.by_entry[wagon.entry].pictures, cell, art.look.ink)
        cards.append(Card(pen.figure(cell)))
    settings = replace(job.illustrated.settings, backs=Backs.NONE)
    layout = Layout(settings, len(cards), False, (cell.width, cell.height))
    pages = card_pages(layout, cards, "Labels", art.look.typeface, ENGLISH)
    return Made({"labels.pdf": pdf_bytes(pages)}, json={"labels": len(cards)})


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    # It has one trait of each shipped game, so code that goes by a game's name gets it wrong.
    game = Game(
        tiles_in_play=lambda deck: [wagon for train in deck.trains for wagon in train.wagons],
        checks=lambda deck, *_: [Problem.of("extra-bonus", n=7)],
        rules=GAMES["pairs"].rules,
        booklet=lambda art, *_: [page_of([Heading("Toy rules")], art.look.typeface, None)] * 4,
        in_brief=lambda _: [],
        rules_card=lambda _: [Heading("Toy card")],
        script=GAMES["pairs"].script,
        on_screen=GAMES["pairs"].on_screen,
        offers_variant=lambda *_: False,
        is_in_pairs=True,
        fewest_trains=1,
    )
    width = Key("width", Whole(20, 180), "Of a label.", default=60)
    monkeypatch.setitem(GAMES, "toy", game)
    monkeypatch.setitem(OUTPUTS, "labels", Output("", labels, options=(width,), is_game=False))


def test_a_toy_game_has_its_own_checks_booklet_playtest_and_page(run, deck):
    deck(f"{FARM}rules: {{game: toy}}")
    built = run("build", "deck.yaml", "--json")
    assert [problem["code"] for problem in built["problems"]] == ["extra-bonus"]
    assert "Toy rules" in texts(built["files"]["rules"])[0]
    assert run("playtest", "deck.yaml", "--games", 5, "--json")["unfinished"] == 0
    page = run("export", "play", "deck.yaml", "--json")["files"]["play.html"]
    assert 'games["toy"]' in open(page, encoding="utf-8").read()  # noqa: PTH123, SIM115


def test_a_new_deck_for_a_toy_game_in_pairs_has_a_train_for_each_column(run, deck):
    table = deck("cat,hat\ndog,frog\nbee,tree\n", "rhymes.csv")
    run("new", "deck.yaml", "--table", table, "--game", "toy")
    trains = [[wagon.entry.pictures[0].text for wagon in each.wagons] for each in loaded().trains]
    assert trains == [["cat", "dog", "bee"], ["hat", "frog", "tree"]]


def test_a_game_that_is_not_listed_is_refused_with_those_that_are(run, deck):
    deck(f"{FARM}rules: {{game: chess}}")
    (problem,) = run("check", "deck.yaml", "--json", status=1)["problems"]
    assert (problem["line"], "toy" in problem["hint"]) == (7, True)


def test_a_toy_output_has_a_command_with_its_flags_and_needs_no_playable_deck(run, deck):
    run("build", deck(ONE_TRAIN), status=1)
    answer = run("export", "labels", "deck.yaml", "--width", 170, "--json")
    (page,) = pixels(answer["files"]["labels.pdf"], 1)
    assert answer["labels"] == 2
    # One label to a row, each with its animal in the middle.
    assert [page[y - 5 : y + 5, 100:110].mean() < 245 for y in (48, 88, 128)] == [True, True, False]
    run("export", "labels", "deck.yaml", "--width", 999, status=2)


def test_the_studio_offers_both(page, deck):
    open_tab(page, "Printing", "Other files")
    page.get_by_role("group", name="labels").get_by_label("width").fill("90")
    page.get_by_role("button", name="labels").click()
    assert "Labels" in texts(deck(download(page, "labels.pdf"), "got.pdf"))[0]
    page.keyboard.press("Escape")
    open_tab(page, "Game")
    page.locator(".games button", has_text="toy").click()
    expect(page.locator("#problems")).to_contain_text("7 bonus tiles")
    settle(page)
    assert loaded().game == "toy"
    expect(page.locator(".shows")).to_have_count(2)
    expect(page.locator(".livery > button").first).to_be_enabled()
    expect(page.locator("select[id$=same_picture]")).to_have_count(1)
