"""One game in progress. This is the only statement of the rules in code."""

from enum import StrEnum

from lokogen.game.shape import BONUS, MATCHES_NOTHING, Shape


class Outcome(StrEnum):
    WIN = "win"
    PAIR = "pair"
    ATTACH = "attach"
    WAIT = "wait"
    SAME_PICTURE = "same-picture"
    MISS = "miss"


# Looking a member up on its enum costs as much as the rest of a flip.
WIN, PAIR, ATTACH, WAIT, SAME_PICTURE, MISS = Outcome


class Game:
    """Tiles, colours and seats are numbers from 0. Seat 0 begins."""

    def __init__(self, shape: Shape, players: int) -> None:
        if not 1 <= players <= len(shape.train_sizes):
            raise ValueError(f"{len(shape.train_sizes)} trains cannot seat {players} players")
        self.shape = shape
        self.players = players
        self.seat = 0
        self.turn = 1
        self.winner: int | None = None
        self.colours: list[int | None] = [None] * players  # by seat
        self.laid: list[list[int]] = [[] for _ in range(players)]  # by seat
        self.face_up: list[int] = []
        self.face_down = [True] * len(shape.colours)  # by tile
        self._attachable = list(shape.locomotives)

    def may_collect(self, colour: int) -> bool:
        """Whether a pair of this colour would go to the player whose turn it is."""
        own = self.colours[self.seat]
        if own is None:
            return colour != BONUS and colour not in self.colours
        return colour == own

    def train_is_complete(self) -> bool:
        own = self.colours[self.seat]
        return own is not None and len(self.laid[self.seat]) >= self.shape.train_sizes[own]

    def judge(self, tile: int) -> Outcome:
        """What turning this face-down tile would bring. The first rule that applies decides."""
        colours, face_up = self.shape.colours, self.face_up
        colour = colours[tile]
        if colour == BONUS:
            # A bonus tile matches nothing, so one that is face up is alone.
            if face_up and colours[face_up[0]] == BONUS and self.train_is_complete():
                return WIN
        elif self.may_collect(colour):
            for other in face_up:
                if colours[other] == colour:
                    return PAIR
            if self._attachable[tile] and colour == self.colours[self.seat]:
                return ATTACH
        if not face_up:
            return WAIT
        # Face-up tiles all share one picture, so the first speaks for them.
        pictures = self.shape.pictures
        if pictures[tile] != MATCHES_NOTHING and pictures[tile] == pictures[face_up[0]]:
            return SAME_PICTURE
        return MISS

    def flip(self, tile: int) -> Outcome:
        if self.winner is not None:
            raise ValueError("the game is over")
        if not self.face_down[tile]:
            raise ValueError("that tile is not face down")
        outcome = self.judge(tile)
        if outcome is MISS:
            for other in self.face_up:
                self.face_down[other] = True
            self.face_up = []
            self.seat = (self.seat + 1) % self.players
            self.turn += 1
            return outcome
        self.face_down[tile] = False
        if outcome is WAIT or outcome is SAME_PICTURE:
            self.face_up.append(tile)
        elif outcome is ATTACH:
            self._lay(tile)
        else:
            self._take_with_partner(tile)
            if outcome is WIN:
                self.winner = self.seat
            else:
                self.colours[self.seat] = self.shape.colours[tile]
        return outcome

    def _take_with_partner(self, tile: int) -> None:
        colours = self.shape.colours
        for partner in self.face_up:
            if colours[partner] == colours[tile]:
                break
        self.face_up.remove(partner)
        self._lay(partner)
        self._lay(tile)

    def _lay(self, tile: int) -> None:
        self.laid[self.seat].append(tile)
        for neighbour in self.shape.neighbours[tile]:
            self._attachable[neighbour] = True
