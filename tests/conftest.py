import gc
import json
import os
import shutil
import signal
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

import lokogen
from lokogen.cli.app import app_for
from printouts import cut_out, pixels

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def pytest_configure():
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")  # as the command does; workers inherit it


def pytest_xdist_auto_num_workers():
    return (os.cpu_count() or 1) + 1  # one of them is usually waiting for a browser or a server


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through thousands of collected tests
    gc.set_threshold(20_000)  # decks and figures are many small objects, and seldom in cycles


@pytest.fixture(autouse=True, scope="session")
def compiled_once(tmp_path_factory):
    """Where Python may leave no bytecode beside the source, the tests' children keep theirs aside.

    Otherwise each of them would compile the whole program again.
    """
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with no saved printer, on a system that speaks English."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOKOGEN_CONFIG_DIR", str(tmp_path / ".config"))
    monkeypatch.setenv("LC_MESSAGES", "C")
    monkeypatch.setenv("LOKOGEN_SHARE_ADDRESS", "127.0.0.1")  # no test reaches past this machine
    for name in ("LOKOGEN_LANGUAGE", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def ctrl_c_works():
    """A test run that was started in the background ignores Ctrl-C, and so would its children."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def run():
    """Runs a command and checks its exit status. A crash fails the test."""

    def invoke(*arguments, status=0):
        typed = [str(argument) for argument in arguments]
        result = CliRunner().invoke(app_for(typed), typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result

    return invoke


@pytest.fixture
def deck():
    """Writes a deck file and gives its path."""

    def write(text, name="deck.yaml"):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture(scope="session")
def program():
    """Finds a program that pip cannot install. CI has them all, and may skip nothing."""

    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        if found is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return found

    return find


@pytest.fixture
def printed(deck):
    """Builds a deck with this picture in wagon 1. Gives the colour at a point of its window."""

    def build(name, more=""):
        path = deck(f"colours: [red, blue]\nwagons: [{{picture: '{name}', {more}}}, blank]")
        built = lokogen.build(path, backs="none", paper="a5", ink="low")
        tile = cut_out(pixels(built.files["tiles"]), built.tiles[2]["front"])

        def at(across, down):
            return tuple(tile[round(4.5 * (9.4 + 62 * down)), round(4.5 * (10.5 + 79 * across))])

        at.built = built
        return at

    return build


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium with these flags, which lasts until the last test."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    with ExitStack() as stack:
        playwright = cache(lambda: stack.enter_context(sync_playwright()))

        def start(*flags):
            try:
                chromium = playwright().chromium.launch(executable_path=path, args=flags)
            except Exception as error:  # a bare one if Playwright cannot start, as under Wine
                cause = str(error).partition("\n")[0]
                reason = f"no Chromium ({cause}); `playwright install chromium` fetches it"
                (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
            stack.callback(chromium.close)
            return chromium

        yield start


@pytest.fixture(scope="session")
def browser(launch):
    return launch()
