"""One game in progress. `script/rules.js` says the same, for the screen."""

from collections.abc import Sequence

from lokogen.games.deck_shape import BONUS, MATCHES_NOTHING, DeckShape
from lokogen.games.match import ATTACH, MISS, PAIR, SAME_PICTURE, WAIT, WIN, Outcome


class LocomotiveMatch:
    def __init__(self, shape: DeckShape, players: int) -> None:
        if not 1 <= players <= len(shape.train_sizes):
            raise ValueError(f"{len(shape.train_sizes)} trains cannot seat {players} players")
        self.shape = shape
        self.players = players
        self.seat = 0
        self.turn = 1
        self.winners: Sequence[int] | None = None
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

    def reason(self, tile: int) -> str:
        colours, outcome = self.shape.colours, self.judge(tile)
        colour, own = colours[tile], self.colours[self.seat]
        if outcome is PAIR or outcome is ATTACH:
            taken = 2 if outcome is PAIR else 1
            if len(self.laid[self.seat]) + taken == self.shape.train_sizes[colour]:
                return "complete"
            if outcome is PAIR:
                return "first_pair" if own is None else "pair"
            return "locomotive" if self.shape.locomotives[tile] else "neighbour"
        if outcome is WAIT:
            if colour == BONUS and self.train_is_complete():
                return "one_bonus"
            return "needs_pair" if colour == own else "only_one"
        if outcome is not MISS:
            return "win" if outcome is WIN else "same_picture"
        if self.train_is_complete():
            return "needs_bonus"
        if colour == BONUS:
            return "early_bonus"
        if own is not None:
            return "no_neighbour" if colour == own else "other_train"
        return "train_taken" if any(colours[up] == colour for up in self.face_up) else "no_pair"

    def flip(self, tile: int) -> Outcome:
        if self.winners is not None:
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
                self.winners = [self.seat]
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
