"""The manual says what the product does."""

import ast
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from typer.main import get_command

import lokogen
from lokogen.cli.app import app
from lokogen.deck.printing import PrintChoices
from lokogen.deckfile import keys
from lokogen.disk.shipped import shipped_decks
from lokogen.library.pack import library_ids

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(kind):
    return [
        block
        for text in PAGES.values()
        for block in re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)
    ]


def first_cells(text):
    return {
        word
        for cell in re.findall(r"^\| (`.*?`) \|", text, re.MULTILINE)
        for word in re.findall("`(.*?)`", cell)
    }


def commands(group=None, prefix=""):
    for name, command in (group or get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda text: text[:20])
def test_a_deck_in_the_manual_builds_with_no_warning(deck, text):
    for index, name in enumerate(re.findall(r"photos/\w+\.jpg", text)):
        Path("photos").mkdir(exist_ok=True)
        Image.new("RGB", (900, 900), (60 * index, 0, 0)).save(name)
    assert lokogen.build(deck(text)).problems == ()


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, {})
    assert Path("out/box.pdf").exists()


def test_the_documented_keys_are_the_real_ones():
    sections = dict(
        re.findall(r"^## (.*?)\n(.*?)(?=^## )", page("deck-format"), re.DOTALL | re.MULTILINE)
    )
    real = {
        "The deck": keys.DECK,
        "Colours": keys.COLOUR,
        "Tiles": keys.WAGON,
        "Rules": keys.RULES,
        "Print": keys.PRINT,
    }
    for heading, section in real.items():
        assert first_cells(sections[heading]) == {key.name for key in section.keys}


def test_the_documented_flags_are_the_real_ones():
    table = page("commands").partition("## ")[0]
    print_flags = " ".join(f"--{key.replace('_', '-')}" for key in PrintChoices.__annotations__)
    documented = {
        name: set(re.findall(r"--[a-z-]+", flags.replace("print flags", print_flags)))
        for name, flags in re.findall(r"^\| `(.*?)` \|.*\|(.*)\|$", table, re.MULTILINE)
    }
    assert documented == {
        name: {param.opts[0] for param in command.params if param.opts[0].startswith("--")}
        for name, command in commands()
    }


def test_each_command_line_in_the_manual_parses():
    known = dict(commands())
    lines = [
        line
        for block in blocks("sh")
        for line in re.findall(r"^lokogen ([a-z].*)", block, re.MULTILINE)
    ]
    assert len(lines) > 10
    for line in lines:
        name, *arguments = shlex.split(line, comments=True)
        known[name].make_context(name, arguments)


def test_every_problem_code_is_listed():
    codes = set()
    for path in ROOT.glob("generator/**/*.py"):
        source = path.read_text(encoding="utf-8")
        codes |= set(re.findall(r'\bcode(?:, [\w, ]+)? ?= ?\(?\s*"([a-z]+-[a-z-]+)"', source))
        for node in ast.walk(ast.parse(source)):
            is_problem = isinstance(node, ast.Call) and ast.unparse(node.func).startswith(
                "Problem."
            )
            if is_problem and isinstance(node.args[0], ast.Constant):
                codes.add(node.args[0].value)
    assert first_cells(page("problems")) == codes


def test_links_lead_somewhere_and_the_gallery_and_library_are_current():
    for path, text in PAGES.items():
        for link in re.findall(r"\]\(([^)#]+)", text):
            assert (path.parent / link).exists(), f"{path.name}: {link}"
    assert re.findall(r"\[`(.*?)`\]", page("gallery")) == list(shipped_decks())
    assert f"{len(library_ids()):,} vector pictures" in page("pictures")
