"""Pictures of the game being played."""

from collections.abc import Sequence
from typing import NamedTuple

from lokogen.deck.inks import DARK, mix
from lokogen.deck.model import Tile, Train
from lokogen.games.booklet.scenes import draw_table
from lokogen.games.booklet.tabletop import (
    badge_ink,
    draw_arrow,
    draw_badge,
    draw_card,
    draw_gap,
)
from lokogen.games.locomotive.examples import SHOWN, Turn
from lokogen.games.match import Outcome
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt

_WORDS_HEIGHT = 7.0


class PlayScenes(NamedTuple):
    art: TileArt
    words: Language
    train: Train  # the reader's
    train_name: str

    def flips(self, turn: Turn, pen: Pen, box: Box) -> None:
        self._draw_flips(pen, turn, draw_table(pen, box, self.art.look.ink))

    def flips_and_train(self, turn: Turn, pen: Pen, box: Box) -> None:
        table = draw_table(pen, box, self.art.look.ink)
        above = Box(table.x, table.y, table.width, table.height * 0.57)
        self._draw_flips(pen, turn, above)
        below = Box(table.x, above.bottom + 1, table.width, table.bottom - above.bottom - 1)
        name = Box(below.x + 1, below.y, 25, below.height)
        pen.write(
            self.words.say("booklet.yours", train=self.train_name),
            name,
            3.2,
            DARK,
            align="left",
            bold=False,
        )
        taken = [tile for tile in turn.flips if tile.colour == self.train.colour]
        rest = Box(name.right + 2, below.y, below.right - name.right - 2, below.height)
        self._draw_train(pen, self.train.tiles[:SHOWN], (*turn.laid, *taken), rest)

    def victory(self, turn: Turn, pen: Pen, box: Box) -> None:
        table = draw_table(pen, box, self.art.look.ink)
        tiles = self.train.tiles
        rows = 2 if len(tiles) > 7 and table.height > 60 else 1
        each = min(-(-len(tiles) // rows), 7)
        size = min(table.width / each, table.height * (0.36 if rows == 1 else 0.26))
        shown: list[Tile | None] = list(tiles)
        if len(shown) > rows * each:
            shown[rows * each - 3 : -2] = [None]
        for index, tile in enumerate(shown):
            row, column = divmod(index, each)
            x = table.centre_x + (column - each / 2) * size
            spot = Box(x, table.y + row * (size + 1), size, size)
            if tile:
                draw_card(pen, self.art.front(tile), spot)
            else:
                pen.write("…", spot, size / 2, DARK)
        top = table.y + rows * (size + 1) + 3
        self._draw_flips(pen, turn, Box(table.x, top, table.width, table.bottom - top))

    def _draw_flips(self, pen: Pen, turn: Turn, box: Box) -> None:
        pitch = min(box.width / len(turn.flips), 46)
        size = min(box.height - _WORDS_HEIGHT - 0.5, pitch - 9)
        top = box.centre_y - (size + _WORDS_HEIGHT) / 2 + 0.5
        for index, (tile, outcome) in enumerate(zip(turn.flips, turn.outcomes, strict=True)):
            x = box.centre_x + (index - (len(turn.flips) - 1) / 2) * pitch
            card = Box(x - size / 2, top, size, size)
            draw_card(pen, self.art.front(tile), card)
            draw_badge(pen, outcome, card.right - 0.6, card.y + 1.6, min(3.4, size / 7))
            if index:
                draw_arrow(pen, x - pitch / 2, card.centre_y, 5)
            words = Box(x - pitch / 2 + 1, card.bottom, pitch - 2, _WORDS_HEIGHT)
            ink = mix(badge_ink(outcome), DARK, 0.4 if outcome is Outcome.WIN else 0.15)
            pen.write(self.words.say(f"booklet.outcomes.{outcome}.short"), words, 3.5, ink)

    def _draw_train(self, pen: Pen, tiles: Sequence[Tile], laid: Sequence[Tile], box: Box) -> None:
        size = min(box.height, box.width / len(tiles))
        for index, tile in enumerate(tiles):
            spot = Box(box.x + index * size, box.centre_y - size / 2, size, size)
            if tile in laid:
                draw_card(pen, self.art.front(tile), spot)
            else:
                draw_gap(pen, spot, "" if tile.number is None else tile.label)
