"""Reading `wagons`, `locomotives` and `bonus`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from lokogen.deck import limits
from lokogen.deck.format import keys
from lokogen.deck.format.colours import OwnWagons, colour_not_in_deck, find_colour
from lokogen.deck.format.fields import Fields, is_merge, merged_into
from lokogen.deck.format.lists import as_pairs, has_key_of, item_problem, items_of
from lokogen.deck.format.numbering import Numbering
from lokogen.deck.format.values import bad_value
from lokogen.deck.model import LESSONS, Colour, Entry, Kind, PictureName
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar
from lokogen.deck.yamltext.notes import Notes
from lokogen.deck.yamltext.scalars import path_of, text_of
from lokogen.languages.language import key_for
from lokogen.languages.problems import DeckError, Place, Problem


class EntryReader(NamedTuple):
    colours: tuple[Colour, ...]
    language: str
    notes: Notes
    own: OwnWagons | None = None  # if it is one train's own list that is read

    def read(self, node: Node | None, kind: Kind) -> tuple[Entry, ...] | None:
        """Returns None if the list is left out, or is beyond reading."""
        name, section = keys.LISTS[kind], keys.OWN_WAGON if self.own else keys.of_tile(kind)
        if node is None:
            return None
        listed: list[tuple[Node | None, Node]]
        if kind is Kind.WAGON and isinstance(node, Pairs) and not has_key_of(node, section):
            listed = list(self._by_number(node))
            if problem := self._listed_by_colour(node):
                self._refuse(name, problem)
                return None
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

    def _listed_by_colour(self, node: Pairs) -> Problem | None:
        for key, value in node.pairs:
            word = key.text if isinstance(key, Scalar) else ""
            colour = find_colour(word, self.colours, self.language)
            if word and not word.isdigit() and (colour or key_for("colours", word, self.language)):
                typed = self.notes.text[value.start : value.end]
                wagons = typed if typed.startswith("[") and len(typed) < 40 else "[…]"
                mended = f"colours: [{{name: {word}, wagons: {wagons}}}, …]"
                return Problem.of("bad-value", "wagons-by-colour", at=key.place, mended=mended)
        return None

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
        """`key` is the wagon's number, where the wagons are a mapping."""
        name, section = keys.LISTS[kind], keys.OWN_WAGON if self.own else keys.of_tile(kind)
        if problem := item_problem(item, name, self.notes):
            self._refuse(name, problem)
            return None
        fields = Fields(as_pairs(item, section), section, self.notes)
        values = fields.values(self.language)
        if self.own:
            values |= {"colour": self.own.colour, "home": self.own.position}
        else:
            values["colour"] = self._colour(values.get("colour"), fields)
        _keep_one_load(values, fields)
        values["pictures"], values["count"] = self._pictures(values.get("count", 1), fields, name)
        if kind is Kind.WAGON:
            number = values.get("number")
            if key is not None:
                fields.place = fields.places["number"] = key.place
                number = self._keyed_number(key, number, fields)
            values["number"] = numbering.place(number, values["colour"])
            if values["number"] > limits.NUMBER:
                fields.refuse(
                    "number",
                    Problem.of("bad-value", "counted-too-high", at=item.place, most=limits.NUMBER),
                )
        if fields.doubts("number", "colour", "picture", "count", *LESSONS):
            self.notes.unread.add(name)
        return Entry(kind, **values, index=index, place=fields.place, places=fields.places)

    def _keyed_number(self, key: Node, number: int | None, fields: Fields) -> int | None:
        row = fields.section["number"]
        text = text_of(key, row.subject, self.notes)
        if text is None:
            self.notes.unread.add("wagons")
            return None
        try:
            keyed: int = row.read(text)
            if number not in (None, keyed):
                raise bad_value("two-numbers", first=keyed, second=number)
        except DeckError as error:
            fields.refuse("number", error.problems[0].moved(key.place))
            return None
        return keyed

    def _colour(self, word: str | None, fields: Fields) -> Colour | None:
        if not word:
            return None
        colour = find_colour(word, self.colours, self.language)
        if colour is None and "colours" in self.notes.unread:
            self.notes.unread.update(("wagons", "locomotives"))
        elif colour is None:
            fields.refuse("colour", colour_not_in_deck(word, self.colours, fields.places["colour"]))
        return colour

    def _pictures(
        self, count: int, fields: Fields, list_name: str
    ) -> tuple[tuple[PictureName, ...], int]:
        """Reads a tile's pictures and its count. A count that makes too many is dropped."""
        most, node = limits.PICTURES_ON_A_TILE, fields.node("picture")
        names = node.items if isinstance(node, Items) else [node] if node else []
        if len(names) * count > most:
            at = fields.places["count" if len(names) <= most else "picture"]
            too_many = Problem.of("too-many-pictures", at=at, count=len(names) * count, limit=most)
            fields.refuse("count", too_many)
            names, count = names[:most], 1
        pictures = []
        for name in names:
            if text := path_of(name, fields.section["picture"].subject, self.notes):
                pictures.append(PictureName(text, place=name.place))
            elif text is None:
                self.notes.unread.add(list_name)
        return tuple(pictures), count

    def _refuse(self, name: str, problem: Problem) -> None:
        self.notes.unread.add(name)
        self.notes.add(problem)


def _keep_one_load(values: dict[str, Any], fields: Fields) -> None:
    """A tile has one load, and a `count` belongs to a picture."""
    lessons = [key for key in (*LESSONS, "art") if key in values]
    others = (
        ["picture"] if fields.node("picture") else ["count"] if values.get("count", 1) > 1 else []
    )
    if lessons and len(typed := sorted((*others, *lessons), key=fields.places.__getitem__)) > 1:
        at = fields.places[typed[1]]
        fields.refuse(typed[1], Problem.of("two-loads", at=at, first=typed[0], second=typed[1]))
        for key in lessons if others else lessons[1:]:
            del values[key]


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
    match kind:
        case Kind.LOCOMOTIVE:
            return Problem.of("too-many-tiles", "locomotives", at=at, limit=limits.COLOURS)
        case Kind.BONUS:
            return Problem.of("too-many-tiles", "bonus", at=at, limit=limits.BONUS_TILES)
    return Problem.of("too-many-tiles", at=at, limit=limits.WAGONS)
