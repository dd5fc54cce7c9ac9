"""One mapping of the deck, read against the keys that it may have."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from lokogen.deck.phrases import one_of
from lokogen.deckfile import keys
from lokogen.deckfile.keys import Section, squeeze
from lokogen.deckfile.values import BadValue, quoted, shown
from lokogen.languages.spelling import nearest
from lokogen.problems import Place, Problem
from lokogen.yamltext import syntax
from lokogen.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.yamltext.notes import Notes
from lokogen.yamltext.scalars import comment_after, path_of, text_of, words_of

T = TypeVar("T")
ANY_KEY = "*"


class Fields:
    """Each getter gives None for a key that is left out, or whose mistake it has just noted."""

    def __init__(self, node: Pairs, section: Section, notes: Notes) -> None:
        self.section = section
        self.notes = notes
        self.nodes: dict[str, Node] = {}
        self.places: dict[str, Place] = {"": node.place}
        self._doubted: set[str] = set()
        self._take(node)

    def doubts(self, *names: str) -> bool:
        """Whether a mistake may have kept one of these keys from being read as it was meant."""
        return not self._doubted.isdisjoint((*names, ANY_KEY))

    def suspects(self, name: str) -> bool:
        """As `doubts`, but a stray key elsewhere casts no doubt on one that is there."""
        return name in self._doubted or (name not in self.nodes and self.doubts(name))

    def node(self, name: str) -> Node | None:
        node = self.nodes.get(name)
        if node is None or not is_left_out(node):
            return node
        if name == "ink" and (comment := comment_after(node, self.notes)):
            self.refuse(name, syntax.hash_starts_comment(comment[0].split()[0], comment[1]))
        return None

    def words(self, name: str) -> str | None:
        node = self.nodes.get(name)
        return self._or_doubt(name, words_of(node, f"the {name}", self.notes)) if node else None

    def path(self, name: str) -> str | None:
        node = self.node(name)
        return self._or_doubt(name, path_of(node, f"the {name}", self.notes)) if node else None

    def value(self, name: str, convert: Callable[[str], T], listed: bool = False) -> T | None:
        """With `listed`, a list will do too, and is converted as its items with `;` between."""
        node = self.node(name)
        if node is None:
            return None
        parts = node.items if listed and isinstance(node, Items) else [node]
        texts = []
        for part in parts[:5]:
            text = self._or_doubt(name, text_of(part, f"`{name}`", self.notes))
            if text is None:
                return None
            texts.append(text)
        try:
            return convert("; ".join(texts))
        except BadValue as bad:
            self.refuse(name, bad_value(bad, node.place))
            return None

    def under(self, name: str, section: Section) -> "Fields | None":
        node = self.node(name)
        if isinstance(node, Pairs):
            return Fields(node, section, self.notes)
        if node is not None:
            slip = isinstance(node, Scalar) and syntax.missing_space(node.text, node.place)
            problem = Problem.error(
                "needs-keys",
                f"`{name}` takes keys of its own, such as `{section.keys[0].name}`",
                at=node.place,
                hint=f"Write each `key: value` on a line below `{name}:`, indented, with no dash.",
            )
            self.refuse(name, slip or problem)
        return None

    def refuse(self, name: str, problem: Problem) -> None:
        self._doubted.add(name)
        self.notes.add(problem)

    def _or_doubt(self, name: str, text: str | None) -> str | None:
        if text is None:
            self._doubted.add(name)
        return text

    def _take(self, node: Pairs) -> None:
        """A mapping's own keys win over those that `<<` brings, and earlier ones over later."""
        seen: dict[str, Node] = {}
        for key, value in self._whole_pairs(node):
            if is_merge(key):
                continue
            name = self.section.find(key.text) if isinstance(key, Scalar) else None
            if name is None:
                self._unknown(key, value)
            elif name in seen:
                self.refuse(name, _key_twice(name, key, seen[name], self.section))
            else:
                seen[name] = key
                self.nodes.setdefault(name, value)
                self.places.setdefault(name, _place_of(key, value))
        for source in merged_into(node, self.notes):
            self._take(source)

    def _whole_pairs(self, node: Pairs) -> Iterator[tuple[Node, Node]]:
        """The pairs, less the scraps that a comma leaves of a text in braces."""
        before: tuple[Node, Node] | None = None
        scraps: list[Node] = []
        for key, value in node.pairs:
            if before and node.in_brackets and self._is_scrap(key, value):
                scraps.append(key)
                continue
            if before and scraps:
                self._comma(*before, scraps)
            before, scraps = (key, value), []
            yield key, value
        if before and scraps:
            self._comma(*before, scraps)

    def _is_scrap(self, key: Node, value: Node) -> bool:
        has_colon = self.notes.text[key.end : key.end + 20].lstrip().startswith(":")
        return isinstance(value, Scalar) and value.is_empty and not has_colon

    def _comma(self, key: Node, value: Node, scraps: list[Node]) -> None:
        name = (self.section.find(key.text) if isinstance(key, Scalar) else None) or ANY_KEY
        typed = self.notes.text[value.start : scraps[-1].end]
        self.nodes.pop(name, None)
        self.refuse(
            name,
            Problem.error(
                "comma-in-braces",
                f"the comma ended the {'value' if name == ANY_KEY else name.replace('_', ' ')}",
                at=scraps[0].place,
                why="Between { and }, a comma starts the next key.",
                hint=f"Put several pictures in square brackets: {shown(f'[{typed}]')}"
                if name == "picture"
                else f"Put it in quotes: {quoted(typed)}",
            ),
        )

    def _unknown(self, key: Node, value: Node) -> None:
        typed = key.text if isinstance(key, Scalar) else self.notes.text[key.start : key.end]
        if self.section is keys.DECK and (typed.startswith(("x-", "$schema")) or _is_store(value)):
            return
        if slip := syntax.missing_space(typed, key.place):
            self.refuse(ANY_KEY, slip)
            return
        if self.section is keys.BONUS and keys.WAGON.find(typed) == "colour":
            self.refuse("colour", _bonus_with_colour(key.place))
            return
        meant, hint = _meant_by(typed, self.section)
        self.refuse(
            meant,
            Problem.error("unknown-key", f"unknown key {shown(typed)}", at=key.place, hint=hint),
        )


def bad_value(bad: BadValue, at: Place) -> Problem:
    return Problem.error("bad-value", bad.message, at=at, hint=bad.hint)


def is_merge(key: Node) -> bool:
    return isinstance(key, Scalar) and key.text == "<<"


def merged_into(node: Pairs, notes: Notes) -> Iterator[Pairs]:
    for key, value in node.pairs:
        if is_merge(key):
            for source in value.items if isinstance(value, Items) else [value]:
                if isinstance(source, Pairs):
                    yield source
                else:
                    notes.add(
                        Problem.error(
                            "bad-merge",
                            "`<<` copies keys, and this has none",
                            at=source.place,
                            hint="Write `<<: *name`, where `&name` marks an item with keys.",
                        )
                    )


def _place_of(key: Node, value: Node) -> Place:
    return key.place if isinstance(value, Scalar) and value.is_empty else value.place


def _is_store(node: Node) -> bool:
    """Whether the node is there only to be repeated elsewhere, as `defaults: &usual` is."""
    if node.is_reused and not node.is_alias:
        return True
    if isinstance(node, Pairs):
        return bool(node.pairs) and all(_is_store(value) for _, value in node.pairs)
    return isinstance(node, Items) and bool(node.items) and all(map(_is_store, node.items))


def _meant_by(typed: str, section: Section) -> tuple[str, str]:
    """The key that an unknown one stands for, and a hint that says so."""
    words = {word: key.name for key in section.keys for word in (key.name, *key.also)}
    guesses = {word: key.name for key in section.keys for word in key.guesses}
    meant = guesses.get(squeeze(typed))
    if meant is None:
        for other in keys.SECTIONS:
            if name := other.find(typed):
                if close := nearest(name, words, cutoff=0.85):
                    return words[close[0]], f"Did you mean `{words[close[0]]}`?"
                # A key at the wrong depth may have taken others with it.
                return ANY_KEY, f"`{name}` belongs {other.where}."
        near = nearest(typed[:60], words) or nearest(typed[:60], guesses, cutoff=0.8)
        meant = (guesses | words)[near[0]] if near else None
    if meant is None:
        return ANY_KEY, f"Here you can use {one_of(key.name for key in section.keys)}."
    return meant, f"Did you mean `{meant}`?"


def _key_twice(name: str, key: Node, first: Node, section: Section) -> Problem:
    in_list = section not in (keys.DECK, keys.RULES, keys.PRINT)
    return Problem.error(
        "key-twice",
        f"`{name}` is also on line {first.place.line}",
        at=key.place,
        why="Only one of the two could count.",
        hint="Remove one. If a new item starts here, put a dash before it."
        if in_list
        else "Join the two, or remove one.",
    )


def _bonus_with_colour(at: Place) -> Problem:
    return Problem.error(
        "bonus-with-colour",
        "a bonus tile cannot have a colour",
        at=at,
        why="Bonus tiles belong to no train: whoever completes theirs first goes after them.",
        hint="Remove the colour, or move this tile to `wagons`.",
    )
