"""Seeded pictures for the benchmark: clip art, and photos as hard to compress as a camera's."""

import colorsys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

PHONE = (4000, 3000)
_PORTRAIT = Path(__file__).resolve().parent.parent / "tests/samples/astronaut.jpg"


def clip_art(seed: int) -> Image.Image:
    """Draws flat colours with smooth edges on a transparent square of 512 pixels."""

    def hue(turn: float) -> tuple[int, ...]:
        return tuple(int(255 * v) for v in colorsys.hsv_to_rgb((seed / 12 + turn) % 1, 0.7, 0.9))

    image = Image.new("RGBA", (2048, 2048))
    draw = ImageDraw.Draw(image)
    draw.regular_polygon((1024, 600, 480), 3 + seed, fill=hue(0.4), outline="black", width=24)
    draw.rounded_rectangle((120, 900, 1928, 1600), 120, fill=hue(0), outline="black", width=24)
    for x in (520, 1528):
        draw.ellipse((x - 260, 1420, x + 260, 1940), fill="#555", outline="black", width=24)
    return image.resize((512, 512), Image.Resampling.LANCZOS)


def photo(seed: int, size: tuple[int, int], with_face: bool) -> Image.Image:
    chance = np.random.default_rng(seed)

    def field(width: int, height: int, least: int, most: int) -> np.ndarray:
        small = Image.fromarray(chance.integers(least, most, (height, width, 3), dtype=np.uint8))
        return np.asarray(small.resize(size, Image.Resampling.BICUBIC), dtype=np.float32)

    pixels = field(5, 4, 20, 220) + field(200, 150, 0, 24)
    if with_face:
        portrait = Image.open(_PORTRAIT)
        height = round(size[1] * (0.3 + seed % 5 / 10))
        width, left = height * portrait.width // portrait.height, size[0] * (1 + seed % 4) // 8
        pixels[200 : 200 + height, left : left + width] = portrait.resize((width, height))
    pixels += 6 * chance.standard_normal((size[1], size[0], 1), dtype=np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def picture_set(folder: Path, photos: int, size: tuple[int, int], with_faces: bool) -> None:
    """Writes the wagons' pictures, then the locomotive's and the bonus tiles', in name order."""
    folder.mkdir(parents=True, exist_ok=True)
    for index in range(max(photos, 10) + 2):
        path = folder / f"{index:03}.{'jpg' if index < photos else 'png'}"
        if not path.exists():
            image = photo(index, size, with_faces) if index < photos else clip_art(index % 12)
            image.save(path, quality=90)
