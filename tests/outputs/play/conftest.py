import json
from functools import cache
from pathlib import Path

import pytest

from lokogen.deck.format.reader import read_deck, read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.outputs.checking import check_deck
from lokogen.outputs.play.assembling import play_page
from play_tab import begin

VOICES = [
    {"name": "cloud", "lang": "en-US", "localService": False, "default": True},
    {"name": "british", "lang": "en-GB"},
    {"name": "polish", "lang": "pl_PL"},
    {"name": "spanish", "lang": "es-ES"},
    {"name": "french", "lang": "fr-FR"},
    {"name": "far away", "lang": "de-DE", "localService": False},
]
STAND_INS = """(voices, device) => {
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => voices.map((voice) => ({localService: true, ...voice})),
        speak: ({text, voice}) => heard.push(`${voice.name}: ${text}`),
        cancel() {},
    }});
    for (const key in device) Object.defineProperty(navigator, key, {value: device[key]});
    OscillatorNode.prototype.start = () => heard.push("note");
    OscillatorNode.prototype.stop = () => {};
}"""


@pytest.fixture(scope="session")
def made():
    """Gives a deck, by its shipped name or its text, and its page."""

    @cache
    def make(source):
        inputs, shipped = Inputs(), shipped_decks().get(source)
        reading = read_deck(shipped, inputs) if shipped else read_deck_text(source, Path("d.yaml"))
        illustrated = check_deck(reading, inputs).passed()
        return illustrated, play_page(illustrated.art)

    return make


@pytest.fixture
def visit(browser):
    """Opens a file, with a clock that moves only when told to.

    Fails the test if a script throws, the browser refuses something, or a page asks for anything
    that is not a file.
    """
    contexts, faults = [], []

    def open_file(path, *, beside=None, size=(1024, 768), motion="reduce", touch=False, script=""):
        if beside is None:
            viewport = dict(zip(("width", "height"), size, strict=True))
            context = browser.new_context(viewport=viewport, reduced_motion=motion, has_touch=touch)
            context.clock.install(time=0)
            context.clock.pause_at(3600)
            contexts.append(context)
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda asked: asked.url.startswith("file:") or faults.append(asked.url))
        if script:
            page.add_init_script(script)
        page.goto(Path(path).resolve().as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_deck(visit, made, deck):
    """Opens the page of a deck, which is always saved under one name."""
    return lambda source, **options: visit(deck(made(source)[1], "play.html"), **options)


@pytest.fixture
def listen(open_deck):
    """Begins a game on a device with these voices. `device` replaces facts of the `navigator`."""

    def open_page(source, voices=VOICES, device=None, **choices):
        page = open_deck(source, script=f"({STAND_INS})(...{json.dumps([voices, device])})")
        return begin(page, **choices)

    return open_page
