import io
import random

import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.photos.decoding import Need, decoded
from lokogen.photos.framing import WHOLE, before_turning

KINDS = [
    ("RGB", {"subsampling": "4:2:0"}),
    ("RGB", {"subsampling": "4:2:2", "restart_marker_rows": 1}),
    ("RGB", {"subsampling": "4:4:4", "optimize": True}),
    ("L", {}),
    ("CMYK", {}),
]


def noise(mode="RGB", orientation=1, size=(653, 491), **options):
    """With no black in it."""
    pixels = np.random.default_rng(1).integers(90, 256, (size[1], size[0], 3), dtype=np.uint8)
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    Image.fromarray(pixels).convert(mode).save(file, "JPEG", exif=exif, **options)
    return file.getvalue()


def pixels_of(data, scale=1, part=WHOLE, turn=0):
    need = Need(scale, before_turning(part, turn))
    with decoded(io.BytesIO(data), "JPEG", lambda size: need) as photo:
        return np.asarray(photo.image.rotate(-turn, expand=True))


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_part_is_the_same_as_in_the_whole_photo(orientation, turn):
    chance, spared = random.Random(orientation + turn), 0
    for mode, options in KINDS:
        data = noise(mode, orientation, **options)
        for scale in (1, 0.49, 0.24, 0.12):
            left, top = chance.uniform(0, 0.7), chance.uniform(0, 0.7)
            whole = pixels_of(data, scale, turn=turn)
            some = pixels_of(data, scale, (left, top, left + 0.3, top + 0.3), turn)
            rows, columns = (
                slice(int(start * side), int((start + 0.3) * side) + 2)
                for start, side in zip((top, left), whole.shape, strict=False)
            )
            assert some.shape == whole.shape
            assert (some[rows, columns] == whole[rows, columns]).all()
            spared += (some != whole).any()
    assert spared >= 10


def test_the_rows_below_are_not_decoded_and_data_after_the_end_does_no_harm():
    for data in (noise(), noise() + b"a phone's own data" * 100):
        some = pixels_of(data, part=(0, 0, 1, 0.25))
        assert some[:123].all(axis=2).mean() > 0.99
        assert not some[200:].any()


def with_stray_marker(data):
    return data[:-20_000] + b"\xff\x96" + data[-20_000:]


@pytest.mark.parametrize(
    "data",
    [noise(progressive=True), noise()[:-2], with_stray_marker(noise(restart_marker_rows=1))],
    ids=["progressive", "no end", "stray marker"],
)
def test_an_unusual_file_is_decoded_whole(data):
    assert (pixels_of(data, part=(0, 0, 1, 0.25)) == pixels_of(data)).all()


@pytest.mark.parametrize("padding", [b"", bytes(100_000)], ids=["cut", "padded"])
def test_a_file_that_is_cut_off_below_the_part_is_still_refused(deck, padding):
    data = noise(size=(1600, 1200))
    deck(data[: len(data) * 3 // 4] + padding, "a.jpg")
    problems = lokogen.check(deck("wagons: [{picture: a.jpg, focus: [50, 10], zoom: 3}, cat]"))
    assert "picture-damaged" in [problem.code for problem in problems]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("focus", ["[20, 15]", "[80, 85]"])
def test_a_zoomed_photo_is_printed_to_its_edges(printed, deck, turn, focus):
    deck(noise(orientation=6, size=(2400, 1800)), "a.jpg")
    at = printed("a.jpg", f"focus: {focus}, zoom: 3, turn: {turn}")
    assert min(min(at(x, y)) for x in (0.1, 0.3, 0.7, 0.9) for y in (0.1, 0.7)) > 80
