"""A blot of paint for each colour that children learn to name."""

from collections.abc import Iterator

from lokogen.deck.inks import DARK, WHITE, mix

_INKS = {
    "red": "#e0281e",
    "orange": "#f58a1f",
    "yellow": "#fdd81a",
    "lime": "#a5d63c",
    "green": "#2e9e4f",
    "turquoise": "#35cfc6",
    "light-blue": "#8fd0f7",
    "blue": "#2470dd",
    "navy": "#1c2a6b",
    "purple": "#7d3cb5",
    "pink": "#f78fc0",
    "brown": "#80502a",
    "beige": "#e6cfa6",
    "white": "#ffffff",
    "grey": "#9a9fa6",
    "black": "#26272e",
}
_BLOT = (
    "M62 22C66 8 82 6 84 18C85 26 80 32 88 34C96 36 104 26 112 34C120 44 104 50 102 56"
    "C100 64 118 66 114 78C110 88 96 78 90 82C84 88 92 102 80 105C68 107 70 92 62 91"
    "C54 90 50 104 39 99C29 93 41 83 36 77C30 70 14 80 10 68C7 56 26 57 28 50"
    "C30 42 14 36 21 27C29 19 38 34 47 33C55 32 59 30 62 22Z"
)
_DROPS = ((46, 16, 5), (106, 97, 5.5), (19, 91, 4))


def blots() -> Iterator[tuple[str, bytes]]:
    """Yields each blot with its id. A darker edge lets a white blot show on white."""
    for name, ink in _INKS.items():
        drops = "".join(f'<circle cx="{x}" cy="{y}" r="{r}"/>' for x, y, r in _DROPS)
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 112">'
            f'<g fill="{ink}" stroke="{mix(ink, DARK, 0.25)}" stroke-width="1.6">'
            f'<path d="{_BLOT}"/>{drops}</g>'
            f'<path d="M42 58Q44 45 58 42" fill="none" stroke="{mix(ink, WHITE, 0.5)}"'
            ' stroke-width="5" stroke-linecap="round"/></svg>'
        )
        yield f"{name}-blot", svg.encode()
