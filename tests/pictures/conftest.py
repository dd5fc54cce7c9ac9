import pytest

import lokogen
from printouts import cut_out, pixels


@pytest.fixture
def printed(deck):
    """Builds a deck with this picture in wagon 1. Gives the colour at a point of its window."""

    def build(name, more=""):
        path = deck(f"colours: [red, blue]\nwagons: [{{picture: '{name}', {more}}}, blank]")
        built = lokogen.build(path, backs="none", paper="a5", ink="low")
        tile = cut_out(pixels(built.files["tiles"]), built.tiles[2]["front"])

        def at(across, down):
            return tuple(tile[round(4.5 * (12.5 + 43.5 * down)), round(4.5 * (15 + 70 * across))])

        at.built = built
        return at

    return build
