"""These tests need a packed site. `.ci/web` packs one, and names it in `LOKOGEN_SITE`."""

import os
from pathlib import Path

import pytest

from web.serving import served

SITE = os.environ.get("LOKOGEN_SITE") and Path(os.environ["LOKOGEN_SITE"]).resolve()
collect_ignore_glob = [] if SITE else ["test_*.py"]


@pytest.fixture
def site():
    with served(SITE) as serving:
        yield serving


@pytest.fixture
def device(browser, site):
    """Makes a browser with a store of its own. A script that throws fails the test."""
    contexts, faults = [], []

    def new(**options):
        options = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"} | options
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(90_000)
        context.on("weberror", lambda error: faults.append(error.error))
        allowed = site.address, "data:", "blob:"
        context.on("request", lambda asked: asked.url.startswith(allowed) or faults.append(asked))
        return context

    yield new
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(device, site):
    def open_page(context=None, address=None):
        page = (context or device()).new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address or site.address)
        return page

    return open_page


@pytest.fixture
def home(visit):
    return visit()
