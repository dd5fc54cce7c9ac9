"""Each of the page's changes to tiles edits the document, and the plan of where the ids go."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from lokogen.authoring import tile_edits, train_edits
from lokogen.authoring.file_names import caption_from
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.format import keys
from lokogen.deck.format.value_types import Value
from lokogen.deck.model import LESSONS, Entry, Kind, Tile
from lokogen.outputs.editions import shipped_captions, shipped_verses
from lokogen.pictures.teaching.sums import is_sum
from lokogen.studio.identities import BONUS, Identities, Plan, row_of
from lokogen.studio.refusal import Refusal

Values = Mapping[str, Value | None]
_UNFRAMED: Values = dict.fromkeys(("focus", "zoom", "turn", "fit", "page"))


@dataclass(frozen=True)
class TileChanges:
    document: Document
    identities: Identities
    plan: Plan
    this_train: bool

    def set(self, id: str, values: Values) -> None:
        tile = self._tile(id)
        if not tile.entry.lesson and any(values.get(key) is not None for key in LESSONS):
            values = {**_UNFRAMED, **self._caption_after(tile.entry, None), **values}
        if values.get("picture") == "blank":
            values = {**values, **_words_as_captions(tile.entry)}
        tile_edits.change_tile(self.document, tile, values, this_train=self.this_train)

    def load(
        self, id: str, picture: str, caption: str | None, page: Values, *, beside: bool
    ) -> None:
        """`caption` is the one that a photo's name suggests."""
        entry = self._tile(id).entry
        kept = [name.text for name in entry.pictures if beside and name.text != "blank"]
        values = {**_UNFRAMED, **page, "picture": [*kept, picture] if kept else picture}
        if not kept and entry.verse in shipped_verses(self.identities.deck.language):
            values["verse"] = None  # it told of the picture that is going
        if not kept:
            values |= _words_as_captions(entry) or self._caption_after(entry, caption)
        elif caption and entry.caption is None:
            values["caption"] = caption
        if kept or "/" in picture or picture == "blank":
            values["count"] = None
        self.set(id, values)

    def share(self, id: str) -> None:
        tile_edits.share_again(self.document, self._tile(id).entry)

    def add(self, row: str, tiles: list[Values]) -> None:
        if row not in self.plan:
            raise Refusal("gone")
        home = None if row == BONUS else self._home_of(row)
        for values in tiles:
            given = {key: value for key, value in values.items() if value is not None}
            short_for = keys.WAGON.short_for
            tile = given[short_for] if given.keys() == {short_for} else given
            if row == BONUS:
                tile_edits.add_bonus(self.document, tile)
            else:
                tile_edits.add_wagon(self.document, tile, home)
            for each in [BONUS] if row == BONUS else self._served_by(home):
                self.plan[each].append(None)

    def remove(self, id: str) -> None:
        tile = self._tile(id)
        if tile.kind is Kind.BONUS:
            tile_edits.remove_bonus(self.document, tile.entry)
            self.plan[BONUS].remove(id)
        elif tile.kind is Kind.WAGON:
            home = self._list_to_change(id)
            tile_edits.remove_wagon(self.document, tile.entry.number, home)
            for row in self._served_by(home):
                self.plan[row] = [each for each, n in self._numbers(row) if n != tile.number]

    def move(self, id: str, to: str) -> None:
        number, place = self._tile(id).number, self._tile(to).number
        if number is None or place is None:
            raise Refusal("gone")
        if row_of(id) != row_of(to):
            source, target = self._home_of(row_of(id)), self._home_of(row_of(to))
            if source is None or target is None:
                raise Refusal("gone")
            train_edits.hand_over(self.document, source, number, target, place)
            del self.plan[row_of(id)], self.plan[row_of(to)]
            return
        home = self._list_to_change(id)
        tile_edits.move_wagon(self.document, number, place, home)
        between = place + (0.5 if place > number else -0.5)
        for row in self._served_by(home):
            order = {each: between if n == number else n for each, n in self._numbers(row)}
            self.plan[row] = [*sorted(order, key=order.__getitem__)]

    def _caption_after(self, entry: Entry, suggested: str | None) -> Values:
        """A caption that the user wrote stays. One that came with its picture goes with it."""
        names, caption = tuple(name.text for name in entry.pictures), entry.caption
        given = [caption_from(PurePosixPath(name).stem) for name in names if "/" in name]
        is_ours = (
            caption is None
            or caption in given
            or (names, caption) in shipped_captions(self.identities.deck.language)
        )
        return {"caption": suggested} if is_ours else {}

    def _tile(self, id: str) -> Tile:
        if id not in self.identities.tiles:
            raise Refusal("gone")
        return self.identities.tiles[id]

    def _list_to_change(self, id: str) -> int | None:
        """A train needs wagons of its own before it can differ in length or order."""
        if self.this_train:
            train_edits.give_own_wagons(
                self.document, list(self.identities.trains).index(row_of(id))
            )
        return self._home_of(row_of(id))

    def _home_of(self, row: str) -> int | None:
        position = list(self.identities.trains).index(row)
        return position if train_edits.has_own_wagons(deck_of(self.document), position) else None

    def _served_by(self, home: int | None) -> list[str]:
        rows = list(self.identities.trains)
        if home is not None:
            return [rows[home]]
        deck = self.identities.deck
        return [row for at, row in enumerate(rows) if not train_edits.has_own_wagons(deck, at)]

    def _numbers(self, row: str) -> list[tuple[str, int]]:
        return [(id, self.identities.tiles[id].entry.number) for id in self.identities.rows[row]]


def _words_as_captions(entry: Entry) -> Values:
    """A word that rode as text for want of a picture becomes the caption when it gets one."""
    text, (first, second) = entry.text, (entry.caption, entry.second_caption)
    if not text or is_sum(text) or (len(text) == 1 and not second) or (first and second):
        return {}
    return {"caption": text, "second_caption": second or (first if first != text else None) or None}
