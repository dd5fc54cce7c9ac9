"""The turns that the booklet shows, chosen from the deck and played through the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lokogen.deck.model import Deck, Kind, Shows, Tile, Train
from lokogen.games.locomotive.scripted import play_example
from lokogen.games.match import Outcome

SHOWN = 5  # so many tiles from the head of a train


class Turn(NamedTuple):
    laid: tuple[Tile, ...]
    flips: tuple[Tile, ...]
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Examples:
    """A train of one wagon is complete with its first pair, so its examples are all that pair."""

    deck: Deck
    shows: Shows

    @cached_property
    def train(self) -> Train:
        """The train that the examples show the booklet's reader collecting."""
        return max(self.deck.trains, key=lambda train: min(len(train.tiles), SHOWN))

    @property
    def _head(self) -> tuple[Tile, ...]:
        return self.train.tiles[:SHOWN]

    @property
    def _others(self) -> list[Train]:
        return [train for train in self.deck.trains if train is not self.train]

    def _play(self, laid: Sequence[Tile], flips: Sequence[Tile], variant: bool = False) -> Turn:
        variant = variant or bool(self.deck.same_picture)
        outcomes = play_example(self.deck, self.shows, laid, flips, same_picture=variant)
        return Turn(tuple(laid), tuple(flips), outcomes)

    def _unlike(self, tile: Tile) -> Tile:
        """Picks a tile of another colour and another picture."""
        train = next(train for train in self.deck.trains[::-1] if train.colour != tile.colour)
        last = train.tiles[:SHOWN][-1]
        is_alike = last.number == tile.number or self.shows[last.entry] == self.shows[tile.entry]
        return train.locomotive if is_alike else last

    def miss(self) -> Turn:
        return self._play((), (self._head[1], self._unlike(self._head[1])))

    def pair(self) -> Turn:
        head = self._head
        return self._play((), (head[1], head[-1] if len(head) > 2 else head[0]))

    def attach(self) -> Turn:
        head = self._head
        if len(head) > 3:
            return self._play(self.pair().flips, (head[2],))
        return self._play(head[:2], head[2:]) if len(head) == 3 else self.pair()

    def locomotive(self) -> Turn:
        head = self._head
        return self._play(head[-2:], head[:1]) if len(head) > 2 else self.pair()

    def flipping_on(self) -> Turn:
        head, stray = self._head, self._others[0].wagons[0]
        if len(head) == 2:
            return self._play((), (*head, stray, self.deck.bonus_tiles[0]))
        other = self._unlike(stray)
        ending = self.deck.bonus_tiles[0] if other.colour == self.train.colour else other
        return self._play(head[-2:], (stray, head[-3], ending))

    def same_picture(self) -> Turn:
        """The deck must support the same-picture variant."""
        seen: dict[tuple[Kind, str], Tile] = {}
        wagons = (tile for tile in self.deck.tiles if tile.kind is Kind.WAGON)
        for tile in (*wagons, *(train.locomotive for train in self.deck.trains)):
            picture = self.shows[tile.entry]
            if picture and (twin := seen.setdefault((tile.kind, picture), tile)) is not tile:
                train = next(train for train in self.deck.trains if train.colour == tile.colour)
                partner = next(other for other in train.tiles[:SHOWN][::-1] if other is not tile)
                return self._play((), (twin, tile, partner), variant=True)
        raise ValueError("no two tiles share a picture")

    def win(self) -> Turn:
        return self._play(self.train.tiles, self.deck.bonus_tiles[:2])
