"""The real page is played in Chromium. Time passes only when a test lets it."""

import json
import re
from random import Random

import pytest

from ligatures import joins_letters
from lokogen.games.deck_shape import shape_of
from lokogen.games.locomotive.bots import LocomotiveBots
from lokogen.games.locomotive.rules import LocomotiveMatch
from lokogen.languages.language import ENGLISH
from play_tab import (
    LOOK,
    NUMBERS,
    SAVED,
    SMALL,
    begin,
    choose,
    count,
    flip,
    labels,
    place_of,
    play_out,
)


def test_a_whole_game_by_clicking(open_deck, made):
    illustrated, _ = made(SMALL)
    game = LocomotiveMatch(shape_of(illustrated.deck, illustrated.art.loads.shows), 2)
    page, rules = begin(open_deck(SMALL)), game.flip

    def on_both(tile):
        place_of(page, tile).click()
        outcome = rules(tile)
        assert page.inner_text("#headline") == ENGLISH.say(f"booklet.outcomes.{outcome}.short")
        page.clock.run_for(LOOK)
        if game.winners is None:
            assert count(page, "down") == sum(game.face_down)
            assert count(page, "up") == len(game.face_up)
            assert page.locator("#near .car").count() == len(game.laid[0])
            assert page.locator("#far .car").count() == len(game.laid[1])
            edge = ("#near", "#far")[game.seat]
            assert page.get_attribute(f"{edge} .seat", "aria-current") == "true"
        return outcome

    game.flip, bots = on_both, LocomotiveBots(game, 6, Random(3).random)
    while game.winners is None:
        bots.play()
    assert game.turn > 2
    assert page.inner_text("#winner") == f"{('Cat', 'Dog')[game.winners[0]]} wins!"
    assert page.locator("#departing .vehicle").count() == 5
    page.get_by_role("button", name="Play again").click()
    assert count(page, "down") == 17


def test_the_line_says_why(open_deck):
    page = open_deck(SMALL)
    page.check("#variant")
    begin(page)
    story = {
        "R1": "only_one", "B2": "no_pair", "G1 B1": "same_picture", "X": "early_bonus",
        "R3 R4": "first_pair", "RL": "locomotive", "B1 G2": "other_train", "R1 R2": "train_taken",
        "R1 ": "neighbour", "R2": "complete", "X ": "one_bonus", "B1": "needs_bonus",
        "B1 B2 B4": "needs_pair", "B3": "pair", "BL G1 G2 X Y": "win",
    }  # fmt: skip
    for names, reason in story.items():
        flip(page, names)
        line = ENGLISH.say(f"play.locomotive.why.{reason}", player="Cat", train="the red train")
        assert page.inner_text("#reason") == line, names


def test_a_wagon_with_no_neighbour_goes_back_and_nobody_can_cut_the_look_short(open_deck):
    page = begin(open_deck(SMALL))
    flip(page, "R1 R2 B1 R4")
    assert page.inner_text("#reason") == ENGLISH.say("play.locomotive.why.no_neighbour")
    place_of(page, NUMBERS["G1"]).click()
    assert count(page, "up") == 2
    page.clock.run_for(LOOK)
    assert (count(page, "up"), page.inner_text("#headline")) == (0, "Dog’s turn")


def test_a_robot_plays_by_itself_with_the_chosen_trains(open_deck):
    page = choose(open_deck(SMALL, motion="no-preference"), company="robot", robot="sharp")
    page.check("#spares")
    page.get_by_role("button", name="the green train").click()
    choices = begin(page).evaluate(SAVED)["choices"]
    assert (choices["seats"], choices["trains"]) == (["person", "sharp"], [2, 0])
    flip(page, "R1 G1")
    page.clock.run_for(LOOK)
    place_of(page, NUMBERS["R1"]).dispatch_event("click")  # it is not the child's turn
    page.click("#bar .help")
    page.clock.run_for(60_000)
    assert count(page, "down") == 12
    page.click("#close")
    page.evaluate("byId('rules').dispatchEvent(new Event('close'))")  # it comes in its own time
    page.clock.run_for(LOOK)
    assert len(page.evaluate(SAVED)["flips"]) > 2


def test_the_first_seat_is_always_a_child_and_several_robots_are_numbered(open_deck):
    page = choose(open_deck(SMALL), company="robot")
    page.click("#more")
    page.locator("#chairs > *").first.click()
    assert begin(page).evaluate(SAVED)["choices"]["seats"] == ["person", "fair", "fair"]
    assert page.get_attribute("#far .face", "data-number") == "2"


def test_no_player_is_an_animal_of_the_bonus_tiles(open_deck):
    page = open_deck(SMALL + "\nbonus: [cat, dog]")
    assert page.evaluate("deck.animals.map(({name}) => name)")[:2] == ["Rabbit", "Fox"]


def test_the_lines_of_a_robots_turn_name_it_and_tell_the_child_to_do_nothing(open_deck):
    page = begin(open_deck(SMALL), company="robot")
    flip(page, "R1 B1")
    page.clock.run_for(LOOK)
    lines = []
    for name in ["G1", "G2", "GL", "G3", "G4", "X", "Y"]:
        page.evaluate(
            f"table.pause(); table.showing && table.settle(); table.flip({NUMBERS[name]})"
        )
        lines.append(page.inner_text("#notice"))
    assert all(line.startswith("Robot") for line in lines)
    assert not [line for line in lines if re.search("(?i)you|flip|turn over", line)]
    assert lines[-1].startswith("Robot wins!")


@pytest.mark.parametrize(
    ("source", "game", "company", "end"),
    [
        ("picture-words", "pairs", "alone", r"Done in \d+ turns?!"),
        ("picture-words", "pairs", "friends", r".+ (wins|share the win)!"),
        ("picnic", "together", "robot", "Everyone wins!|Good night, trains!"),
        (SMALL, "together", "alone", "Everyone wins!|Good night, trains!"),
        (SMALL, "locomotive", "alone", r"Done in \d+ turns?!"),
    ],
)
def test_each_game_is_played_to_its_end(open_deck, source, game, company, end):
    page = open_deck(source)
    if page.is_visible("#games"):
        choose(page, game=game)
    play_out(begin(page, company=company))
    page.clock.run_for(LOOK)
    assert re.fullmatch(end, page.inner_text("#winner"))


def test_it_offers_only_the_games_that_the_tiles_allow(open_deck):
    offered = "Object.keys(deck.games)"
    assert open_deck("farm").evaluate(offered) == ["locomotive", "pairs", "together"]
    assert open_deck(SMALL).evaluate(offered) == ["locomotive", "together"]  # three trains
    assert open_deck("picture-words").evaluate(offered) == ["pairs"]  # no numbers to go by


def test_the_youngest_build_the_trains_with_every_wagon_face_up(open_deck):
    page = open_deck("little-train")
    page.check("#face-up")
    begin(page)
    assert page.locator(".place").count() == 3
    assert all("face up" in label for label in labels(page))
    for tile in (3, 1, 2, 3):
        place_of(page, tile).click()
        page.clock.run_for(LOOK)
    assert page.inner_text("#winner") == "Everyone wins!"


def test_a_game_goes_on_by_its_own_button_and_a_double_tap_turns_nothing(open_deck):
    page = open_deck(SMALL)
    box = page.locator("#play").bounding_box()
    spot = box["x"] + 20, box["y"] + 10
    page.mouse.dblclick(*spot)
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('.place')", spot)
    assert count(page, "up") == 0
    flip(page, "R1")
    page.click("#leave")
    assert page.locator("#resume img").count() == 4
    page.click("#resume")
    assert count(page, "up") == 1


def test_the_green_button_starts_what_is_chosen_though_a_game_is_unfinished(open_deck):
    page = begin(open_deck(SMALL))
    flip(page, "R1")
    page.click("#leave")
    choose(page, company="robot").click("#start .go")
    saved = page.evaluate(SAVED)
    assert (saved["choices"]["seats"], saved["flips"]) == (["person", "fair"], [])


def test_resizing_an_older_tab_leaves_the_newer_game_and_a_reload_shows_the_winner(open_deck):
    older = begin(open_deck(SMALL))
    page = open_deck(SMALL, beside=older)
    flip(page, "R1 R2 RL R3 R4 X Y")
    older.set_viewport_size({"width": 500, "height": 900})
    older.evaluate("dispatchEvent(new Event('resize'))")
    page.reload()
    assert page.inner_text("#winner") == "Cat wins!"


def test_neither_a_gap_nor_a_whole_train_shows_what_is_yet_to_be_found(open_deck):
    page = begin(open_deck("sums"))
    page.evaluate("table.choose(0); table.choose(1); table.settle()")
    assert page.locator("#near .gap").count() > 3
    assert page.locator("#near .gap img").count() == 0
    page = begin(open_deck(SMALL))
    flip(page, "R1 R2 RL R3 R4")
    page.clock.run_for(LOOK)
    assert page.locator("#near .goal > *").all_inner_texts() == ["?", "?"]


def test_the_arrows_work_after_the_rules_close(open_deck):
    page = begin(open_deck(SMALL))
    page.click("#bar .help")
    page.keyboard.press("Escape")
    page.evaluate("byId('rules').dispatchEvent(new Event('close'))")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert "face up" in labels(page)[1]


def test_a_class_sees_the_word_large_calls_a_place_and_taps_to_end_a_miss(open_deck):
    page = begin(open_deck(SMALL, size=(1920, 1080)))
    marks = page.locator(".marks span").locator("visible=true").all_inner_texts()
    assert {"A", "B", "1", "2"} <= set(marks)
    flip(page, "R1 B2")
    assert page.inner_text("#large-word") == "pig"
    small_letter = """(word) => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(word).font;
        return pen.measureText("x").actualBoundingBoxAscent;
    }"""
    assert page.locator("#large-word").evaluate(small_letter) >= 60
    page.clock.run_for(60_000)
    assert count(page, "up") == 2
    page.locator(".place[data-state=down]").first.click()
    assert count(page, "up") == 0


def test_a_browser_that_is_too_old_gets_a_sentence(visit, made, deck):
    path = deck(made(SMALL)[1], "play.html")
    page = visit(path)
    assert not page.is_visible("#unable")
    page.add_init_script("delete window.HTMLDialogElement")
    page.reload()
    assert "up-to-date web browser" in page.inner_text("body")


def test_keys_and_fingers_turn_tiles(open_deck):
    page = open_deck(SMALL, touch=True)
    page.focus("#play")
    for key in ("Enter", "ArrowRight", "ArrowDown", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    below_first = page.evaluate(SAVED)["columns"]
    assert "face up" in labels(page)[below_first]
    page.locator(".place").first.tap()
    assert count(page, "up") == 2


def test_a_screen_reader_is_told_face_up_tiles_and_no_others(open_deck):
    page = begin(open_deck(SMALL))
    first_deal = page.inner_html("#board")
    assert labels(page) == [f"Tile {n}, face down" for n in range(1, 18)]
    flip(page, "R2")
    assert sum(label.endswith("Wagon 2, the red train: pig") for label in labels(page)) == 1
    assert "Wagon 2, the red train: pig" in page.text_content("[role=log]")
    flip(page, "B1")
    page.clock.run_for(LOOK)
    assert page.inner_html("#board") == first_deal
    page.click("#leave")
    assert begin(page).inner_html("#board") == first_deal


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_those_who_ask(open_deck, motion, moves):
    page = open_deck(SMALL, motion=motion)
    # Each action is looked at in the same instant, before any animation can end.
    acts = [
        "start.show(null)",
        "byId('play').click()",
        "table.choose(0); table.choose(1); table.settle()",
        "[2, 3, 4, 15, 16].forEach((tile) => table.choose(tile)); table.settle()",
    ]
    for act in acts:
        page.evaluate(
            "byId('start').hidden = true; document.getAnimations().map((a) => a.cancel())"
        )
        assert page.evaluate(f"{act}; document.getAnimations().length > 0") == moves, act
    assert page.is_visible("#winner")


def test_a_game_goes_on_after_a_reload_and_another_deck_does_not_get_it(open_deck):
    page = begin(open_deck(SMALL))
    flip(page, "B1 G2 R1 R2 B3")
    before = labels(page), page.inner_html("#far"), page.inner_text("#notice")
    other = open_deck("farm", beside=page)
    assert other.evaluate("localStorage.length") == 1
    begin(other).locator(".place").first.click()
    again = open_deck(SMALL, beside=page)
    assert (labels(again), again.inner_html("#far"), again.inner_text("#notice")) == before
    again.click("#leave")
    again.get_by_role("button", name="Back to the game").click()
    assert labels(again) == before[0]


def test_a_damaged_saved_game_is_passed_over(open_deck):
    page = begin(open_deck(SMALL))
    key, saved = page.evaluate("Object.keys(localStorage)[0]"), page.evaluate(SAVED)
    changes = ({"flips": [0, 0]}, {"flips": [99]}, {"places": [1]}, {"choices": {}})
    for text in ("{", *(json.dumps(saved | change) for change in changes)):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        page.reload()
        assert page.is_visible("#play"), text


def test_it_plays_in_a_sandboxed_frame_where_storage_throws(visit, made, deck):
    deck(made(SMALL)[1], "play.html")
    frame = '<iframe sandbox="allow-scripts" src="play.html" width=900 height=700></iframe>'
    page = visit(deck(frame, "studio.html")).frames[1]
    assert page.evaluate("() => { try { localStorage } catch { return 'refused' } }") == "refused"
    begin(page).locator(".place").first.click()
    assert count(page, "up") == 1


def test_a_decks_words_stay_text(open_deck):
    title, caption = "</title><b>$script & {player}", "</script><!--<i>"
    page = open_deck(
        f"title: '{title}'\ndedication: <u>Leo</u>\nwagons: [{{picture: cow, label: <s>,"
        f" caption: '{caption}'}}, pig]\ncolours: [{{name: <q>, ink: '#aa2200'}}, blue]"
    )
    assert page.title() == page.inner_text("#title") == title
    assert page.inner_text("#subtitle") == "<u>Leo</u>"
    flip(begin(page), "R1 R2")
    assert f"Wagon <s>, the “<q>” train: {caption}" in page.text_content("[role=log]")
    page.clock.run_for(LOOK)
    assert page.locator("b, i, u, s, q").count() == 0


BOXES = """() => [...document.querySelectorAll(".place, .seat, .gap, #notice")]
    .map((each) => each.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize(
    ("size", "least"), [((1024, 700), 70), ((768, 960), 70), ((390, 700), 44), ((1920, 1080), 90)]
)
def test_the_classic_deck_fits_without_scrolling(open_deck, size, least):
    page = open_deck("locomotive", size=size)
    for players in (2, 3, 4):
        for box in begin(page).evaluate(BOXES):
            assert 0 <= box["left"] < box["right"] <= size[0]
            assert 0 <= box["top"] < box["bottom"] <= size[1]
        assert page.locator(".seat").count() == players
        assert not page.locator(".scrolls").count()
        assert page.locator(".place").first.bounding_box()["width"] >= least
        page.click("#leave")
        page.locator("#more").dispatch_event("click")


def test_tiles_keep_their_neighbours_when_the_screen_is_turned(open_deck):
    page = begin(open_deck("locomotive", size=(390, 750)))
    spots = "table.fit(), table.board.spots.map(({x, y}) => [x, y])"
    before = page.evaluate(spots)
    page.set_viewport_size({"width": 844, "height": 340})
    last_column = max(x for x, _ in before)
    assert page.evaluate(spots) == [[y, last_column - x] for x, y in before]
    for box in page.evaluate(BOXES):
        assert 0 <= box["top"] < box["bottom"] <= 340
    assert page.locator(".place").first.bounding_box()["width"] >= 44


def test_no_letters_are_joined(open_deck):
    page = open_deck("colours: [red, blue]\nwagons: [fish, {text: flag}]")
    assert not any(joins_letters(page, tag) for tag in ("div", "button"))


def test_a_double_tap_on_a_board_neither_wipes_a_miss_nor_turns_a_tile_after_it(open_deck):
    page = begin(open_deck(SMALL, size=(1920, 1080)))
    flip(page, "R1")
    place_of(page, NUMBERS["B2"]).dblclick()
    page.clock.run_for(LOOK)
    assert count(page, "up") == 2
    place_of(page, NUMBERS["G1"]).dblclick()
    assert count(page, "up") == 0


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_a_board_can_be_switched_on_and_has_whole_words_and_one_largest_tile(open_deck, size):
    page = open_deck("colours: [red, blue]\nwagons: [{text: pachycephalosaurus}, pig]", size=size)
    assert page.is_checked("#classroom") == (size[0] > 1400)
    page.check("#classroom")
    page.reload()
    flip(begin(page), "R1")
    lines = """(word) => {
        const range = new Range();
        range.selectNodeContents(word);
        return [...range.getClientRects()].map(({width}) => width <= word.clientWidth + 1);
    }"""
    assert page.locator("#large-word").evaluate(lines) == [True]
    large = page.locator("#large-tile img").bounding_box()
    assert min(large["width"], large["height"]) > 1.3 * place_of(page, 1).bounding_box()["width"]


@pytest.mark.parametrize("source", ["picnic", "locomotive"])
def test_the_whole_track_is_seen_on_a_small_phone(open_deck, source):
    page = open_deck(source, size=(667, 375))
    if page.is_visible("#games"):
        choose(page, game="together")
    is_seen = """(step) => {
        const {left, right, top, bottom} = step.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]]
            .every((point) => document.elementFromPoint(...point) === step);
    }"""
    begin(page)
    assert {step.evaluate(is_seen) for step in page.locator(".step").all()} == {True}


def test_the_rules_of_face_up_together_have_no_night_and_turn_nothing(open_deck):
    page = open_deck("little-train")
    page.check("#face-up")
    page.click("#start .help")
    assert page.locator("#outcomes li").count() == 2
    assert not re.search("(?i)sun|moon|bonus|marker|turn (it|one)", page.inner_text("#rules"))


def test_pairs_shows_its_score(open_deck):
    page = begin(open_deck("picture-words"))
    page.evaluate("[1, 12, 2, 13].forEach((tile) => table.choose(tile)); table.settle()")
    assert (page.inner_text("#near .score"), page.inner_text("#far .score")) == ("2", "0")
    assert page.get_attribute("#near .seat", "aria-label") == "Cat: 2 pairs"
    play_out(page)
    page.clock.run_for(LOOK)
    assert sum(map(int, page.locator("#scores .score").all_inner_texts())) == 10


@pytest.mark.parametrize("size", [(667, 375), (1024, 768), (1920, 1080)])
def test_the_first_screen_needs_no_scrolling(open_deck, size):
    page = begin(open_deck(SMALL, size=size), company="robot")
    page.click("#leave")
    assert page.locator("#start").evaluate("(all) => all.scrollHeight") == size[1]
