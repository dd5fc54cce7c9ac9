"""Arithmetic on inks, which are always written `#rrggbb`."""

from functools import cache

WHITE = "#ffffff"
DARK = "#272a42"


def channels(ink: str) -> tuple[float, float, float]:
    return int(ink[1:3], 16) / 255, int(ink[3:5], 16) / 255, int(ink[5:7], 16) / 255


@cache
def mix(ink: str, other: str, share: float) -> str:
    pairs = zip(channels(ink), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in pairs)


def luminance(ink: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(ink)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    low, high = sorted((luminance(ink), luminance(other)))
    return (high + 0.05) / (low + 0.05)


@cache
def lettering_on(ink: str) -> str:
    return WHITE if contrast(ink, WHITE) >= contrast(ink, DARK) else DARK


def tint(ink: str) -> str:
    """The pale ground that a train of this ink stands against."""
    return mix(ink, WHITE, 0.83)
