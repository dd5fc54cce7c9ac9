"""Scripted turns, played through the engine so that an illustration cannot show an illegal move."""

from collections.abc import Sequence
from dataclasses import replace

from lokogen.deck.model import Deck, Shows, Tile
from lokogen.games.deck_shape import BONUS, shape_of
from lokogen.games.locomotive.rules import LocomotiveMatch
from lokogen.games.match import Outcome


def play_example(
    deck: Deck,
    shows: Shows,
    laid: Sequence[Tile],
    flips: Sequence[Tile],
    *,
    same_picture: bool = False,
) -> tuple[Outcome, ...]:
    """What each flip brings a player who has laid those tiles, while no other colour is taken.

    Raises ValueError if no game could reach `laid`, or if one turn could not hold `flips`.
    """
    # Tiles are found by identity, because two bonus tiles may be equal.
    positions = {id(tile): n for n, tile in enumerate(deck.train_by_train)}
    if any(id(tile) not in positions for tile in (*laid, *flips)):
        raise ValueError("a tile is not one of the deck's")
    game = LocomotiveMatch(shape_of(replace(deck, same_picture=same_picture), shows), players=1)
    _collect(game, [positions[id(tile)] for tile in laid])
    outcomes: list[Outcome] = []
    for tile in flips:
        if outcomes and outcomes[-1] is Outcome.MISS:
            raise ValueError("a miss ends the turn")
        outcomes.append(game.flip(positions[id(tile)]))
    return tuple(outcomes)


def _collect(game: LocomotiveMatch, tiles: list[int]) -> None:
    """Win the tiles by legal flips: in pairs, then by attaching whatever is left over."""
    shape = game.shape
    colours = {shape.colours[tile] for tile in tiles}
    if len(colours) > 1 or BONUS in colours:
        raise ValueError("a player lays the tiles of one train only")

    def attaches(tile: int) -> bool:
        return shape.locomotives[tile] or any(other in tiles for other in shape.neighbours[tile])

    for tile in sorted(tiles, key=attaches):
        game.flip(tile)
    if game.face_up:
        raise ValueError("no pairs and attachments add up to the laid tiles")
