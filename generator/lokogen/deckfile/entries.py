"""Reading `wagons`, `locomotives` and `bonus`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lokogen.deck import limits
from lokogen.deck.model import Colour, Entry, Fit, Kind, PictureName
from lokogen.deckfile import keys, measures
from lokogen.deckfile.colours import colour_not_in_deck, find_colour
from lokogen.deckfile.fields import Fields, bad_value, is_merge, merged_into
from lokogen.deckfile.lists import as_pairs, has_key_of, item_problem, items_of
from lokogen.deckfile.numbering import Numbering
from lokogen.deckfile.values import BadValue, choice, whole_number
from lokogen.problems import Place, Problem
from lokogen.yamltext.nodes import Items, Node, Pairs, Scalar
from lokogen.yamltext.notes import Notes
from lokogen.yamltext.scalars import path_of, text_of

_FITS = {fit.value: fit for fit in Fit}


@dataclass(frozen=True)
class EntryReader:
    colours: tuple[Colour, ...]
    language: str
    notes: Notes

    def read(self, node: Node | None, kind: Kind) -> tuple[Entry, ...] | None:
        """None if the list is left out, or is beyond reading."""
        name, section = keys.LISTS[kind]
        if node is None:
            return None
        listed: list[tuple[Node | None, Node]]
        if kind is Kind.WAGON and isinstance(node, Pairs) and not has_key_of(node, section):
            listed = list(self._by_number(node))
        elif (items := items_of(node, name, section, self.notes)) is not None:
            listed = [(None, item) for item in items]
        else:
            return None
        most = {
            Kind.WAGON: limits.WAGONS * (limits.COLOURS + 1),
            Kind.LOCOMOTIVE: limits.WAGONS,
            Kind.BONUS: limits.BONUS_TILES,
        }[kind]
        if len(listed) > most:
            self._refuse(name, _too_many(kind, node.place))
            return None
        numbering = Numbering()
        read = (self._entry(kind, i, *pair, numbering) for i, pair in enumerate(listed))
        entries = tuple(entry for entry in read if entry is not None)
        if kind is Kind.WAGON and (extra := _first_beyond_limit(entries)):
            self._refuse(name, _too_many(kind, extra.at()))
            return None
        return entries

    def _by_number(self, node: Pairs) -> Iterator[tuple[Node, Node]]:
        own = [(key, value) for key, value in node.pairs if not is_merge(key)]
        yield from own
        taken = {key.text.lstrip("0") for key, _ in own if isinstance(key, Scalar)}
        for source in merged_into(node, self.notes):
            for key, value in self._by_number(source):
                if isinstance(key, Scalar) and key.text.lstrip("0") not in taken:
                    taken.add(key.text.lstrip("0"))
                    yield key, value

    def _entry(
        self, kind: Kind, index: int, key: Node | None, item: Node, numbering: Numbering
    ) -> Entry | None:
        name, section = keys.LISTS[kind]
        if problem := item_problem(item, name, self.notes):
            self._refuse(name, problem)
            return None
        fields = Fields(as_pairs(item, "picture"), section, self.notes)
        colour = self._colour(fields)
        pictures, count = self._load(fields)
        entry = Entry(
            kind,
            pictures,
            count,
            caption=fields.words("caption"),
            label=" ".join((fields.words("label") or "").split()) or None,
            colour=colour,
            focus=fields.value("focus", measures.focus, listed=True),
            fit=fields.value("fit", lambda text: choice(text, "`fit`", _FITS)) or Fit.CROP,
            index=index,
            places=fields.places,
        )
        if kind is Kind.WAGON:
            entry = replace(entry, number=numbering.place(self._number(fields, key), colour))
            if entry.number > limits.NUMBER:
                too_high = f"this wagon's number would be more than the limit of {limits.NUMBER}"
                fields.refuse("number", bad_value(BadValue(too_high, "Start lower."), item.place))
        if fields.doubts("number", "colour", "picture", "count"):
            self.notes.unread.add(name)
        return entry

    def _number(self, fields: Fields, key: Node | None) -> int | None:
        number = fields.value("number", _wagon_number)
        if key is None:
            return number
        fields.places[""] = fields.places["number"] = key.place
        text = text_of(key, "a wagon's number", self.notes)
        if text is None:
            self.notes.unread.add("wagons")
            return None
        try:
            keyed = _wagon_number(text)
            if number not in (None, keyed):
                raise BadValue(f"this wagon is both {keyed} and {number}", "Remove its `number`.")
        except BadValue as bad:
            fields.refuse("number", bad_value(bad, key.place))
            return None
        return keyed

    def _colour(self, fields: Fields) -> Colour | None:
        word = fields.value("colour", str)
        if not word:
            return None
        colour = find_colour(word, self.colours, self.language)
        if colour is None and "colours" in self.notes.unread:
            self.notes.unread.update(("wagons", "locomotives"))
        elif colour is None:
            fields.refuse("colour", colour_not_in_deck(word, self.colours, fields.places["colour"]))
        return colour

    def _load(self, fields: Fields) -> tuple[tuple[PictureName, ...], int]:
        most = limits.PICTURES_ON_A_TILE
        count = fields.value("count", lambda text: whole_number(text, "`count`", 1, most)) or 1
        node = fields.node("picture")
        names = node.items if isinstance(node, Items) else [node] if node else []
        if len(names) * count > most:
            fields.refuse(
                "count",
                Problem.error(
                    "too-many-pictures",
                    f"this tile has {len(names) * count:,} pictures, more than the limit of {most}",
                    at=fields.places["count" if len(names) <= most else "picture"],
                    why="Any more would be too small to make out.",
                    hint="Use fewer pictures, or a lower `count`.",
                ),
            )
            names, count = names[:most], 1
        pictures = []
        for name in names:
            if text := path_of(name, "a picture", self.notes):
                pictures.append(PictureName(text, places={"": name.place}))
            elif text is None:
                self.notes.unread.add(_list_of(fields))
        return tuple(pictures), count

    def _refuse(self, name: str, problem: Problem) -> None:
        self.notes.unread.add(name)
        self.notes.add(problem)


def _list_of(fields: Fields) -> str:
    return next(name for name, section in keys.LISTS.values() if section is fields.section)


def _wagon_number(text: str) -> int:
    return whole_number(text, "a wagon's number", 0, limits.NUMBER)


def _first_beyond_limit(wagons: tuple[Entry, ...]) -> Entry | None:
    shared = {wagon.number for wagon in wagons if wagon.colour is None}
    lengths: Counter[Colour | None] = Counter()
    for wagon in wagons:
        if wagon.colour is None or wagon.number not in shared:
            lengths[wagon.colour] += 1
        own = max((n for colour, n in lengths.items() if colour is not None), default=0)
        if lengths[None] + own > limits.WAGONS:
            return wagon
    return None


def _too_many(kind: Kind, at: Place | None) -> Problem:
    message = {
        Kind.WAGON: f"a train has more than the limit of {limits.WAGONS} wagons",
        Kind.LOCOMOTIVE: f"there are more locomotives than the limit of {limits.COLOURS} trains",
        Kind.BONUS: f"the deck has more than the limit of {limits.BONUS_TILES} bonus tiles",
    }[kind]
    return Problem.error(
        "too-many-tiles", message, at=at, hint="Remove some, or split them between several decks."
    )
