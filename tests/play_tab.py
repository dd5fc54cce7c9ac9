"""These steps work the play page in a browser tab, whose clock moves only when a test lets it."""

SMALL = "title: Small\ncolours: [red, blue, green]\nwagons: [cow, pig, cat, dog]"
NUMBERS = {f"{c}{n}": 5 * i + j for i, c in enumerate("RBG") for j, n in enumerate("L1234")}
NUMBERS |= {"X": 15, "Y": 16}
LOOK = 2500  # in milliseconds: longer than any pause
SAVED = "JSON.parse(Object.values(localStorage)[0])"


def choose(page, **choices):
    for name, value in choices.items():
        page.click(f".choice[name={name}][value={value}]")
    return page


def begin(page, **choices):
    choose(page, **choices).click("#play")
    getattr(page, "page", page).clock.run_for(600)  # a tap before this is half of a double one
    return page


def place_of(page, tile):
    """Finds where the shuffle put a tile, which is the one thing that a player cannot know."""
    return page.locator(".place").nth(page.evaluate(f"table.match.places.indexOf({tile})"))


def flip(page, names):
    """Each tile but the last is given time to be taken or turned back."""
    for name in names.split():
        page.clock.run_for(LOOK)
        place_of(page, NUMBERS[name]).dispatch_event("click")


def labels(page):
    return page.eval_on_selector_all(".place", "(all) => all.map((each) => each.ariaLabel)")


def count(page, state):
    return page.locator(f'.place[data-state="{state}"]').count()


def play_out(page, until="game.winners"):
    """A sharp robot plays for every seat, by the page's own steps."""
    page.evaluate(f"""() => {{
        const {{match}} = table, {{game}} = match;
        const wanted = (recalled) => match.script.worthFlipping(game, recalled);
        const left = match.places.filter((tile) => game.faceDown[tile]);
        const bot = new Bot(wanted, left, Infinity, match.choices.faceUp);
        while (!({until})) {{
            table.pause();
            if (table.showing) table.settle();
            table.flip(bot.choose(Math.random));
            bot.see(match.last.tile, match.last.goesBack ? match.last.involved : []);
        }}
    }}""")


def turn(page, *tiles):
    """Turns tiles by their numbers, and gives the large word and what is said of the last one."""
    for tile in tiles:
        page.clock.run_for(LOOK)
        heard(page)
        place_of(page, tile).dispatch_event("click")
    return page.text_content("#large-word"), [each for each in heard(page) if each != "note"]


def heard(page):
    return page.evaluate("heard.splice(0)")
