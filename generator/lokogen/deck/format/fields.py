"""One mapping of the deck, read against the keys that it may have."""

from collections.abc import Iterator
from typing import Any

from lokogen.deck.format import keys
from lokogen.deck.format.rows import Key, Nested, Section, squeeze
from lokogen.deck.format.value_types import Ink, Spelling, Text
from lokogen.deck.yamltext import syntax
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.deck.yamltext.notes import Notes
from lokogen.deck.yamltext.scalars import comment_after, path_of, text_of, words_of
from lokogen.languages.problems import DeckError, Place, Problem
from lokogen.languages.spelling import nearest

ANY_KEY = "*"


class Fields:
    def __init__(self, node: Pairs, section: Section, notes: Notes) -> None:
        self.section = section
        self.notes = notes
        self.nodes: dict[str, Node] = {}
        self.place = node.place
        self.places: dict[str, Place] = {}
        self._doubted: set[str] = set()
        self._read: dict[str, Any] = {}
        self._take(node)

    def doubts(self, *names: str) -> bool:
        """Whether a mistake may have kept one of these keys from being read as it was meant."""
        return not self._doubted.isdisjoint((*names, ANY_KEY))

    def suspects(self, name: str) -> bool:
        """This is like `doubts`, but a stray key casts no doubt on a key that is there."""
        return name in self._doubted or (name not in self.nodes and self.doubts(name))

    def node(self, name: str) -> Node | None:
        node = self.nodes.get(name)
        if node is None or not is_left_out(node):
            return node
        if isinstance(self.section[name].type, Ink) and (
            comment := comment_after(node, self.notes)
        ):
            typed, at = comment
            self.refuse(name, Problem.of("hash-starts-comment", at=at, typed=typed.split()[0]))
        return None

    def values(self, language: str) -> dict[str, Any]:
        plain = (key for key in self.section.keys if key.type.spelling is not Spelling.NODES)
        read = {key.attribute: self.value(key.name, language) for key in plain}
        return {name: value for name, value in read.items() if value is not None}

    def value(self, name: str, language: str = "en") -> Any:
        """Returns None for a key that is left out, or whose mistake has just been noted."""
        if name not in self._read:
            self._read[name] = self._value(self.section[name], language)
        return self._read[name]

    def _value(self, key: Key, language: str) -> Any:
        name = key.name
        is_words = key.type.spelling in (Spelling.WORDS, Spelling.LABEL)
        node = self.nodes.get(name) if is_words else self.node(name)
        if node is None:
            return None
        text = self._text(key, node)
        if text is None:
            self._doubted.add(name)
            return None
        if key.type.spelling is Spelling.LABEL and isinstance(node, Scalar) and node.is_empty:
            return None
        try:
            return key.read(text, language)
        except DeckError as error:
            self.refuse(name, error.problems[0].moved(node.place))
            return None

    def under(self, name: str) -> "Fields":
        """Returns the keys below this one, or none if it is left out or is not a mapping."""
        node, below = self.node(name), self.section[name].type
        section = below.section if isinstance(below, Nested) else keys.THEME
        if isinstance(node, Pairs):
            return Fields(node, section, self.notes)
        if node is not None:
            slip = isinstance(node, Scalar) and syntax.missing_space(node.text, node.place)
            problem = Problem.of(
                "needs-keys", at=node.place, key=name, example=section.keys[0].name
            )
            self.refuse(name, slip or problem)
        return Fields(Pairs(self.place, 0, 0, [], in_brackets=False), section, self.notes)

    def refuse(self, name: str, problem: Problem) -> None:
        self._doubted.add(name)
        self.notes.add(problem)

    def _text(self, key: Key, node: Node) -> str | None:
        if isinstance(key.type, Text):
            return words_of(node, key.subject, self.notes, key.type.most)
        match key.type.spelling:
            case Spelling.PATH:
                return path_of(node, key.subject, self.notes)
            case Spelling.PARTS if isinstance(node, Items):
                texts = []
                for part in node.items[:5]:
                    if (text := text_of(part, key.subject, self.notes)) is None:
                        return None
                    texts.append(text)
                return "; ".join(texts)
        return text_of(node, key.subject, self.notes)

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
        """Returns the pairs, less the scraps that a comma leaves of a text in braces."""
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
        case = {ANY_KEY: "no-key", "picture": "pictures"}.get(name)
        values = {"key": name.replace("_", " "), "typed": typed, "mended": f"[{typed}]"}
        self.refuse(name, Problem.of("comma-in-braces", case, at=scraps[0].place, **values))

    def _unknown(self, key: Node, value: Node) -> None:
        typed = key.text if isinstance(key, Scalar) else self.notes.text[key.start : key.end]
        if (self.section is keys.DECK or self.section is keys.THEME) and (
            typed.startswith(("x-", "$schema")) or _is_store(value)
        ):
            return
        if slip := syntax.missing_space(typed, key.place):
            self.refuse(ANY_KEY, slip)
            return
        if self.section is keys.BONUS and keys.WAGON.find(typed) == "colour":
            self.refuse("colour", Problem.of("bonus-with-colour", at=key.place))
            return
        self.refuse(*_unknown_key(typed, key.place, self.section))


def is_merge(key: Node) -> bool:
    return isinstance(key, Scalar) and key.text == "<<"


def merged_into(node: Pairs, notes: Notes) -> Iterator[Pairs]:
    for key, value in node.pairs:
        if is_merge(key):
            for source in value.items if isinstance(value, Items) else [value]:
                if isinstance(source, Pairs):
                    yield source
                else:
                    notes.add(Problem.of("bad-merge", at=source.place))


def _place_of(key: Node, value: Node) -> Place:
    return key.place if isinstance(value, Scalar) and value.is_empty else value.place


def _is_store(node: Node) -> bool:
    """Whether the node is there only to be repeated elsewhere, as `defaults: &usual` is."""
    if node.is_reused and not node.is_alias:
        return True
    if isinstance(node, Pairs):
        return bool(node.pairs) and all(_is_store(value) for _, value in node.pairs)
    return isinstance(node, Items) and bool(node.items) and all(map(_is_store, node.items))


def _unknown_key(typed: str, at: Place, section: Section) -> tuple[str, Problem]:
    """The key that an unknown one stands for, and a problem that says so."""
    words = {word: key.name for key in section.keys for word in (key.name, *key.also)}
    guesses = {word: key.name for key in section.keys for word in key.guesses}
    choices = [key.name for key in section.keys]
    meant = guesses.get(squeeze(typed))
    is_of_a_deck = section is not keys.THEME and section is not keys.THEME_BACK
    if meant is None and is_of_a_deck and (elsewhere := _home_of(typed)):
        case, parent, name = elsewhere
        close = nearest(name, words, cutoff=0.85)
        if not close:  # a key at the wrong depth may have taken others with it
            return ANY_KEY, Problem.of(
                "unknown-key", case, at=at, typed=typed, key=name, parent=parent, choices=choices
            )
        meant = words[close[0]]
    elif meant is None:
        near = nearest(typed[:60], words) or nearest(typed[:60], guesses, cutoff=0.8)
        meant = (guesses | words)[near[0]] if near else None
    return meant or ANY_KEY, Problem.of(
        "unknown-key", "near" if meant else None, at=at, typed=typed, near=meant, choices=choices
    )


def _home_of(typed: str) -> tuple[str, str, str] | None:
    """Finds where a stray key belongs: the problem's case, the key above it, and its own name."""
    if name := keys.DECK.find(typed):
        return "belongs-at-top", "", name
    # Of the places that know a key, the likeliest are tried first.
    for parent in dict.fromkeys(("wagons", "print", *keys.BELOW)):
        section = keys.BELOW[parent]
        if name := section.find(typed):
            return "belongs-in-item" if section.short_for else "belongs-under", parent, name
    return None


def _key_twice(name: str, key: Node, first: Node, section: Section) -> Problem:
    case = "in-item" if section.short_for else None
    return Problem.of("key-twice", case, at=key.place, key=name, line=first.place.line)
