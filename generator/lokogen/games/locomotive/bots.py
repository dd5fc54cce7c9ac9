"""Bots for the train game."""

from collections.abc import Callable

from lokogen.games.bot_memory import Remembering
from lokogen.games.deck_shape import BONUS
from lokogen.games.locomotive.rules import LocomotiveMatch
from lokogen.games.match import ATTACH, PAIR, WIN, Rules


class LocomotiveBots(Remembering[LocomotiveMatch]):
    def __init__(
        self, match: LocomotiveMatch, memory: int | None, random: Callable[[], float]
    ) -> None:
        super().__init__(match, memory, random)
        self._colours = match.shape.colours
        # The recalled tiles again, so that a long memory is not searched whole. BONUS is the last.
        self._by_colour: list[list[int]] = [[] for _ in range(len(match.shape.train_sizes) + 1)]

    def recall(self, tile: int) -> None:
        self.recalled.append(tile)
        self._by_colour[self._colours[tile]].append(tile)

    def forget(self, tile: int) -> None:
        self.recalled.remove(tile)
        self._by_colour[self._colours[tile]].remove(tile)

    def worth_flipping(self) -> int | None:
        game = self.match
        own = game.colours[game.seat]
        if own is None:
            # Colours go in the order seen: the deck's own order would favour its first colour.
            for colour in dict.fromkeys(map(self._colours.__getitem__, self.recalled)):
                tiles = self._by_colour[colour]
                if game.may_collect(colour) and (tile := self._best(tiles)) is not None:
                    return tile
            return None
        tiles = self._by_colour[own]
        if tiles:
            return self._best(tiles)
        tiles = self._by_colour[BONUS]
        return self._best(tiles) if tiles and game.train_is_complete() else None

    def _best(self, tiles: list[int]) -> int | None:
        """Picks a wanted tile of one colour that is won at once, or else starts a pair."""
        game = self.match
        for tile in tiles:
            outcome = game.judge(tile)
            if outcome is ATTACH or outcome is PAIR or outcome is WIN:
                return tile
        return tiles[0] if len(tiles) > 1 and not game.face_up else None


RULES = Rules(LocomotiveMatch, LocomotiveBots, has_spare_trains=True)
