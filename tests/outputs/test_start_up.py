"""A command imports only what it uses, and threads change no file."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from lokogen.files.inputs import Inputs
from lokogen.files.threads import threads
from lokogen.outputs.building import fulfil
from lokogen.outputs.listing import GAME, OUTPUTS
from lokogen.outputs.order import Order
from lokogen.pictures import preparing
from lokogen.pictures.photos.decoding import Decoded
from lokogen.pictures.photos.photo import reduced

_LISTING_MODULES = """
import atexit, sys
from lokogen.cli import main
atexit.register(lambda: print(*sys.modules))
main()
"""
_EXPORTS = {OUTPUTS[name].make.__module__: name for name in OUTPUTS}


def imported_by(*arguments):
    command = [sys.executable, "-c", _LISTING_MODULES, *arguments]
    said = subprocess.run(command, capture_output=True, check=True).stdout
    return set(said.splitlines()[-1].decode().split())


def noise(seed, width, height):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)
    return Image.fromarray(pixels)


@pytest.fixture
def photo_deck(deck):
    for seed in range(3):
        noise(seed, 1200, 900).save(f"{seed}.jpg")
    wagons = (f"{{picture: {n}.jpg, caption: Photo {n}, focus: [50, 50]}}" for n in range(3))
    return deck(f"wagons: [{', '.join(wagons)}]")


def test_a_build_imports_no_export_and_no_library_that_it_does_not_need():
    unused = {*_EXPORTS, GAME["box"].make.__module__, "multiprocessing", "svgelements"}
    imported = imported_by("build", "locomotive")
    assert GAME["rules"].make.__module__ in imported
    assert imported & unused == set()


def test_an_export_imports_no_other():
    imported = imported_by("export", "wall", "locomotive")
    assert [name for module, name in _EXPORTS.items() if module in imported] == ["wall"]


def test_the_list_of_commands_imports_nothing_that_draws():
    assert imported_by("--help") & {"PIL", "uharfbuzz", "lokogen.tiles.art"} == set()


@pytest.mark.parametrize("flags", [(), ("--tile-size", 40)])
def test_photos_that_were_begun_early_are_not_decoded_again(run, photo_deck, monkeypatch, flags):
    decoded, prepare = [], preparing.prepare_photo

    def noting(file, *rest):
        decoded.append(Path(file.name).name)
        return prepare(file, *rest)

    monkeypatch.setattr(preparing, "prepare_photo", noting)
    run("build", photo_deck, *flags)
    assert sorted(decoded) == ["0.jpg", "1.jpg", "2.jpg"]


@pytest.mark.parametrize("outputs", [["tiles", "rules"], ["deck"], ["play"], ["png"]])
def test_with_no_pool_no_thread_starts_and_the_files_are_the_same(photo_deck, monkeypatch, outputs):
    order = Order(photo_deck, outputs, Path("printer.json"))
    side_by_side = fulfil(order, Inputs(threads)).files
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("a thread was started"))
    assert side_by_side
    assert fulfil(order, Inputs()).files == side_by_side


def test_a_photo_that_is_scaled_in_strips_has_no_seams():
    image = noise(0, 1200, 900)
    whole = image.resize((800, 600), Image.Resampling.HAMMING)
    assert reduced(Decoded(image, image.size), 800).tobytes() == whole.tobytes()
