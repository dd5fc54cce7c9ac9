"""The manual says what the product does."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from PIL import Image
from typer.main import get_command

import lokogen
from lokogen.cli.app import app_for
from lokogen.deck.format import keys
from lokogen.files.shipped import shipped_decks
from lokogen.pictures.library.pack import library_ids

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


def commands(group=None, prefix=""):
    for name, command in (group or get_command(app_for())).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


@pytest.mark.parametrize("text", blocks("yaml"), ids=lambda text: text[:20])
def test_a_deck_in_the_manual_builds_with_no_warning(deck, text):
    for index, name in enumerate(re.findall(r"photos/\w+\.jpg", text)):
        Path("photos").mkdir(exist_ok=True)
        Image.new("RGB", (900, 900), (250 - 60 * index, 230, 230)).save(name)
    assert lokogen.build(deck(text)).problems == ()


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, {})
    assert Path("out/box.pdf").exists()


def test_the_generated_pages_are_current():
    generated = runpy.run_path(ROOT / "packer/write_docs.py")["generated"]()
    assert len(generated) == 4
    for path, text in generated.items():
        assert path.read_text(encoding="utf-8") == text, "run packer/write_docs.py"


def test_the_documented_flags_are_the_real_ones():
    table = page("commands").partition("## ")[0]
    print_flags = " ".join(f"--{key.name.replace('_', '-')}" for key in keys.PRINT.keys)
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
        name = f"export {arguments.pop(0)}" if name == "export" else name
        known[name].make_context(name, arguments)


def test_links_lead_somewhere_and_the_gallery_and_library_are_current():
    for path, text in PAGES.items():
        for link in re.findall(r"\]\(([^)#]+)", text):
            assert (path.parent / link).exists(), f"{path.name}: {link}"
    assert sorted(re.findall(r"\[`(.*?)`\]", page("gallery"))) == sorted(shipped_decks())
    assert f"{len(library_ids()):,} vector pictures" in page("pictures")
