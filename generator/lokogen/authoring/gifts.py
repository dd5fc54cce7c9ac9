"""A deck for one child: their name in the title, and a game of a size that suits their age."""

from dataclasses import replace
from itertools import cycle
from math import ceil
from typing import NamedTuple

from lokogen.authoring.dealing import shares
from lokogen.authoring.draft import Draft, usual_colours
from lokogen.authoring.train_edits import can_be_dealt, deal_wagons, remove_train
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.model import Deck
from lokogen.games.listing import is_in_pairs
from lokogen.games.together.checks import MOST_WAGONS
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language

AGES = range(1, 100)
USUAL_SOURCE = "birthday"
_TOGETHER = "together"
_TILE_FOR_SMALL_HANDS = 60


class Gift(NamedTuple):
    name: str
    age: int

    @property
    def is_for_toddler(self) -> bool:
        return self.age <= 3

    def game_after(self, deck: Deck) -> str:
        """Chooses the game for a gift made from this deck. Halves of pairs suit no other."""
        if is_in_pairs(deck.game):
            return deck.game
        return _TOGETHER if self.is_for_toddler else Deck.game

    def most_wagons(self, game: str) -> int:
        if game == _TOGETHER:
            return MOST_WAGONS
        return 6 if self.age <= 5 else 10

    def title_after(self, deck: Deck) -> str:
        occasion = "birthday" if deck.theme == "birthday" else "any_day"
        return Language(deck.language).say(f"starter.gift.{occasion}", name=self.name, n=self.age)


def dedicate(document: Document) -> None:
    """Only a deck with a dedication has its driver's photo on the cover and the lid."""
    if not (deck := deck_of(document)).dedication:
        document.set(("dedication",), Language(deck.language).say("starter.gift.dedication"))


def wrap(document: Document, gift: Gift, game: str) -> None:
    """Gives a copy of a deck the gift's game, tile size and dedication."""
    deck = deck_of(document)
    if game != deck.game:
        document.remove("rules")  # its players and its variant are the other game's
        document.set(("rules", "game"), game)
    if gift.is_for_toddler and "tile_size" not in deck.print:
        document.set(("print", "tile_size"), _TILE_FOR_SMALL_HANDS)
    dedicate(document)


def shorten(document: Document, gift: Gift, *, may_deal: bool) -> None:
    """Suits the trains of a copy, which keeps all of its wagons, to the child's age."""
    deck = deck_of(document)
    if not can_be_dealt(deck):
        return
    groups = ceil(len(deck.wagons) / gift.most_wagons(deck.game)) if may_deal else 1
    if deck.game == _TOGETHER:
        for position in reversed(range(max(2, groups), len(deck.colours))):
            remove_train(document, position)
    if groups > 1:
        deal_wagons(document)


def sized(draft: Draft, gift: Gift, *, deal: bool | None) -> Draft:
    """Shares the wagons out among trains that are short enough, and names any left over."""
    if is_in_pairs(draft.game) or any(wagon.colour for wagon in draft.wagons):
        return draft
    colours, most = usual_colours(draft), gift.most_wagons(draft.game)
    room = len(draft.wagons) if deal is False else most * len(colours)
    wagons, rest = draft.wagons[:room], draft.wagons[room:]
    is_shared = (deal or draft.game == _TOGETHER) and len(wagons) >= 4
    groups = 1 if deal is False else max(ceil(len(wagons) / most), 2 if is_shared else 1)
    if draft.game == _TOGETHER:
        colours = colours[: max(2, groups)]
    notes = [Phrase("commands.new.dealt")] if groups > 1 else []
    if rest:
        names = [each.origin for each in rest]
        notes.append(Phrase("commands.new.gift.too_many", names=names, n=room))
    if groups > 1:
        # A train that is one short ends as the first does, so that no wagon is blank.
        last_of_first = wagons[ceil(len(wagons) / groups) - 1]
        trains = zip(colours, cycle(shares(wagons, groups, last_of_first)))
        wagons = tuple(replace(wagon, colour=colour) for colour, own in trains for wagon in own)
    return replace(
        draft,
        wagons=wagons,
        first_number=1,
        colours={name: draft.colours.get(name, {}) for name in colours},
        notes=(*draft.notes, *notes),
    )
