"""Only as much of a JPEG is decoded as a tile shows, and that changes no pixel."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.pictures.photos.decoding import decoded
from lokogen.pictures.photos.framing import in_pixels
from lokogen.pictures.photos.jpeg_markers import with_height

PARTS = (0.1, 0.05, 0.45, 0.3), (0.6, 0.7, 1, 1), (0, 0, 1, 1)


def jpeg(orientation=1, size=(1003, 757), **options):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = orientation
    pixels = np.random.default_rng(0).integers(0, 256, (*size[::-1], 3), np.uint8)
    Image.fromarray(pixels).save(file, "JPEG", exif=exif, **options)
    return file.getvalue()


def pixels_of(data, scale, part=None):
    part_for = part and (lambda _: part)
    with decoded(io.BytesIO(data), "JPEG", lambda _: scale, part_for=part_for) as photo:
        return photo.image


def is_cut_from_the_whole(data, scale, part):
    whole = pixels_of(data, scale)
    return (
        pixels_of(data, scale, part).tobytes() == whole.crop(in_pixels(part, whole.size)).tobytes()
    )


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_part_is_the_same_however_the_phone_was_held(orientation):
    data = jpeg(orientation)
    assert all(is_cut_from_the_whole(data, scale, part) for scale in (1, 0.12) for part in PARTS)


@pytest.mark.parametrize(
    "options",
    [
        {"progressive": True},
        {"restart_marker_rows": 1},
        {"subsampling": "4:2:2"},
        {"comment": jpeg(size=(16, 16))},  # as a thumbnail has, it has a height of its own
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_part_is_the_same_however_the_file_was_written(options):
    data = jpeg(**options)
    assert Image.open(with_height(io.BytesIO(data), 100)).size == (1003, 100)
    assert all(is_cut_from_the_whole(data, scale, PARTS[0]) for scale in (1, 0.45, 0.24))


def test_a_part_is_read_from_a_file_that_lacks_only_its_end_marker():
    assert is_cut_from_the_whole(jpeg()[:-2], 1, PARTS[0])


def test_a_file_that_is_cut_off_below_the_part_is_still_refused(deck):
    data = jpeg()
    Path("a.jpg").write_bytes(data[: len(data) * 9 // 10])
    problems = lokogen.check(deck("wagons: [cow, {picture: a.jpg, focus: [50, 0], zoom: 2}]"))
    assert [problem.code for problem in problems] == ["picture-damaged"]
