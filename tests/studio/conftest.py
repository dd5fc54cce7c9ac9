import os
import queue
import re
import subprocess
import sys
import threading
from contextlib import suppress

import httpx
import pytest

from lokogen.files.shipped import shipped_decks
from lokogen.languages.spoken import spoken_language
from lokogen.studio.launching import run_studio
from loopback import LOOPBACK
from studio_tab import FARM


@pytest.fixture
def studio(ctrl_c_works):
    """Starts the real command in the test's folder, and gives the address that it prints."""
    running = []

    def start(*arguments):
        command = [sys.executable, "-m", "lokogen", "studio", "--no-browser", *map(str, arguments)]
        start.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        running.append(start.process)
        return re.search(r"http\S+", start.process.stdout.readline())[0]

    yield start
    for process in running:
        process.terminate()
        assert process.communicate()[1] == ""


@pytest.fixture
def serve(caplog):
    """The same in this process, which is quicker. A bug that the server logs fails the test."""
    running = []

    def start(subject=None):
        told = queue.Queue()
        arguments = subject and str(subject), 0, spoken_language(os.environ), told.put
        thread = threading.Thread(target=run_studio, args=arguments, kwargs={"open_browser": False})
        thread.start()
        running.append((thread, told.get(timeout=60)))
        return running[-1][1]

    yield start
    for thread, address in running:
        with suppress(httpx.TransportError):  # the test has stopped it
            httpx.post(f"{address}quit", timeout=60, **LOOPBACK)
        thread.join()
    assert [r.exc_text for r in caplog.get_records("call") if r.name.startswith("lokogen")] == []


@pytest.fixture(scope="session")
def window(launch):
    """Its first tab keeps one process alive for all the others, since starting one is slow."""
    browser = launch("--renderer-process-limit=1", "--disable-site-isolation-trials")
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB")
    return context, context.new_cdp_session(context.new_page())


@pytest.fixture
def visit(window, serve):
    """Fails the test if a script throws, or if the page asks anything of another address."""
    context, devtools = window
    faults, origins = [], set()

    def open_page(address):
        page, allowed = context.new_page(), (address.partition("#")[0], "data:")
        page.on("pageerror", faults.append)
        page.on("request", lambda asked: asked.url.startswith(allowed) or faults.append(asked))
        page.on("dialog", lambda dialog: dialog.accept())
        origins.add(re.match(r"http://[^/]+", address)[0])
        page.goto(address)
        return page

    yield open_page
    for page in context.pages[1:]:
        page.close()
    for origin in origins:  # a later studio may be given the same port
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    assert faults == []


@pytest.fixture
def open_deck(visit, serve, deck):
    """Gives the page for a deck.yaml with this text, or with a shipped deck's."""

    def open_page(text):
        shipped = shipped_decks().get(text)
        page = visit(serve(deck(shipped.read_bytes() if shipped else text)))
        page.wait_for_selector("#status")
        return page

    return open_page


@pytest.fixture
def page(open_deck):
    return open_deck(FARM)
