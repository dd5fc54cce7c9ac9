"""Clip art as today's editors and web sites write it."""

import io
import os
import random
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

import lokogen
from lokogen.pictures.preview import preview
from lokogen.pictures.svg import confined

CASES = Path(__file__).parents[2] / "cases" / "pictures"
ROOF, WALL = (221, 51, 51), (255, 213, 74)


def near(colour):
    return pytest.approx(colour, abs=6)


def svg(body):
    Path("a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>', "utf-8"
    )
    return Path("a.svg")


def share_of(at, colour):
    points = [at(x / 20, y / 20) for x in range(20) for y in range(20)]
    return sum(point == near(colour) for point in points) / len(points)


@pytest.mark.parametrize("name", ["p3.svg", "variables.svg", "on-a-backdrop.svg"])
def test_the_whole_house_has_its_colours(printed, name):
    shutil.copy(CASES / name, name)
    at = printed(name)
    assert at.built.problems == ()
    roof, wall = ((241, 15, 37), (255, 211, 11)) if name == "p3.svg" else (ROOF, WALL)
    assert share_of(at, roof) > 0.04
    assert share_of(at, wall) > 0.1


def test_a_small_drawing_on_a_white_page_fills_the_window(printed):
    svg('<rect width="100" height="100" fill="#fff"/><circle cx="20" cy="20" r="9" fill="#00f"/>')
    assert share_of(printed("a.svg"), (0, 0, 255)) > 0.25


def test_a_tiny_view_box_is_drawn(printed):
    shutil.copy(CASES / "tiny-view-box.svg", "a.svg")
    assert share_of(printed("a.svg"), (255, 0, 0)) > 0.2


STYLES = [
    ("", "fill:oklch(0.6 0.2 30)"),
    ("", "fill:lab(50 40 -30)"),
    ("", "fill:hwb(200 10% 20%)"),
    ("", "fill:hsl(120deg 60% 40%)"),
    ("", "fill:RGB(10 120 200 / 50%)"),
    ("", "fill:color(srgb 0.2 0.4 0.6)"),
    ("", "fill:rebeccapurple"),
    ("", "fill:color-mix(in srgb, red 30%, blue)"),
    ("", "color:teal;fill:color-mix(in oklch longer hue, currentColor, gold 25%)"),
    ("", "fill:light-dark(#0a0, var(--dark, #111))"),
    ("", "fill:green;fill:color(--nobody-knows 1 2 3)"),
    ("g{--a:gold;--b:var(--a)} .r{--a:red;fill:var(--b)}", ""),
    (":root{--c:10 200 90} g>.r{fill:rgb(var(--c))!important}", "fill:red"),
    (":root{--a:red} @media (prefers-color-scheme:dark){:root{--a:blue}}", "fill:var(--a)"),
    ("g{fill:orange;--x:var(--x)}", "fill:var(--x)"),
    ("#r{fill:hsl(0 100% 50%)} .r{fill:blue}", ""),
]


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 20, "height": 20}) as page:
        yield page


@pytest.mark.parametrize(("sheet", "style"), STYLES)
def test_a_colour_is_the_one_that_a_browser_shows(page, sheet, style):
    path = svg(
        f'<style>{sheet}</style><rect width="100" height="100" fill="#fff"/>'
        f'<g><rect id="r" class="r" width="100" height="100" style="{style}"/></g>'
    )
    page.goto(path.resolve().as_uri())
    seen = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel((10, 10))
    assert preview(path, 20).convert("RGB").getpixel((10, 10)) == near(seen)


HTML = '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">MY <b>HOME</b></p></foreignObject>'


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<flowRoot><flowPara>HOME</flowPara></flowRoot>", "HOME"),
        (HTML, "MY HOME"),
        ('<rect width="9" height="9" fill="rgb(from red r g calc(b + 9))"/>', "from red"),
        ("<text>🐄</text>", "🐄"),
        ('<pattern id="p"><image href="sketch.png"/></pattern><pattern href="#p"/>', None),
        ("<flowRoot><flowPara/></flowRoot>", None),
        (f"<switch>{HTML}<text>HOME</text></switch>", None),
    ],
)
def test_what_will_be_missing_is_named(deck, body, named):
    svg(f'<circle cx="50" cy="50" r="40"/>{body}')
    problems = lokogen.check(deck("wagons: [cow, a.svg]"))
    assert [(p.code, named in p.message) for p in problems] == [("svg-part-missing", True)] * bool(
        named
    )


def test_a_filter_that_would_take_minutes_is_refused(deck):
    svg(
        '<filter id="f">' + '<feMorphology operator="dilate" radius="20"/>' * 50 + "</filter>"
        '<circle cx="50" cy="50" r="35" filter="url(#f)"/>'
    )
    assert [p.code for p in lokogen.check(deck("wagons: [cow, a.svg]"))] == ["svg-too-complex"]


def test_a_very_long_path_is_drawn_as_pixels(printed):
    svg('<path fill="#00f" d="M0 0' + "l.0005 0l.0005 0" * 100_000 + 'V100H0z"/>')
    at = printed("a.svg")
    assert at(0.5, 0.5) == near((0, 0, 255))
    assert b"/Subtype /Image" in at.built.files["tiles"].read_bytes()


def test_a_job_that_fails_is_told_from_one_that_costs_too_much():
    with pytest.raises(confined.Failed):
        confined.run("draw", 60, svg_string="<svg")


ODD = [
    *("0", "-1", "1e38", "1e-30", "NaN", "", "100%", "none", "url(#a)", "#a", "var(--a)", "var("),
    *(
        "inherit",
        "rgb(",
        "color-mix(in x)",
        "light-dark()",
        "scale(0)",
        "matrix(1)",
        "M0 0A",
        "9em",
    ),
]


def test_a_mangled_drawing_is_drawn_or_refused(deck):
    sources = [p for p in sorted(CASES.glob("*.svg")) if "slow" not in p.name]
    sources += sorted((Path(__file__).parents[3] / "packer" / "drawings").glob("*.svg"))[::20]
    path, outcomes = deck("colours: [red, blue]\nwagons: [cow, a.svg]"), set()
    for seed in range(int(os.environ.get("LOKOGEN_FUZZ_ROUNDS", 25))):
        chance = random.Random(seed)
        text = chance.choice(sources).read_text("utf-8")
        for _ in range(chance.randint(1, 4)):
            spot = chance.choice(list(re.finditer(r'(?<==")[^"]*|[\d.]+|<\w[^<>]*/>', text)))
            new = chance.choice([*ODD, spot[0] * 3, spot[0][::-1]])
            text = text[: spot.start()] + new + text[spot.end() :]
        Path("a.svg").write_text(text, "utf-8")
        refused = any(problem.is_error for problem in lokogen.check(path))
        if not refused and seed % 10 == 0:
            assert lokogen.build(path).files["tiles"].stat().st_size, seed
        outcomes.add(refused)
    assert outcomes == {True, False}
