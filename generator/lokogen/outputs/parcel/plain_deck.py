"""A deck is written afresh from what it means, so that no note of its owner's comes along.

Aliases and merges are written out, since an anchor's name or an overridden value may be private.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lokogen.deck.editing.entry_paths import path_of
from lokogen.deck.editing.quoting import scalar
from lokogen.deck.format import keys
from lokogen.deck.format.fields import is_merge
from lokogen.deck.format.lists import has_key_of
from lokogen.deck.format.reader import read_deck_text
from lokogen.deck.format.rows import Nested, Section
from lokogen.deck.model import Deck, Entry
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.languages.problems import DeckError, Problem

Tree = dict[str, Any]  # its values are trees, lists, and YAML text

_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def plain_tree(text: str, deck: Deck) -> Tree:
    """Raises `DeckError` unless the tree reads back as the same deck."""
    root = compose(text)
    pairs = _mapping(root, keys.DECK) if isinstance(root, Pairs) else {}
    tree = {name: value for name, value in pairs.items() if keys.DECK.find(name)}
    again = read_deck_text(text_of(tree), deck.path).deck
    if again is None or replace(again, print=deck.print) != deck:
        raise DeckError(Problem.of("edit-unsafe"))
    return tree


def keys_of(tree: Tree, entry: Entry) -> Tree:
    """Returns the entry's own mapping in the tree, which a bare picture is first turned into."""
    holder: Any = None
    found: Any = tree
    for step in path_of(entry):
        by_position = isinstance(step, int) and isinstance(found, dict)
        holder, key = found, list(found)[int(step)] if by_position else step
        found = holder[key]
    if not isinstance(found, dict):
        holder[key] = {"picture": found}
    mapping: Tree = holder[key]
    return mapping


def text_of(tree: Tree) -> str:
    lines = []
    for name, value in tree.items():
        if isinstance(value, list) and value:
            lines += [f"{name}:", *(f"  - {_inline(item)}" for item in value)]
        elif isinstance(value, dict) and value:
            lines += [f"{name}:", *(f"  {key}: {_inline(each)}" for key, each in value.items())]
        else:
            lines.append(f"{name}: {_inline(value)}")
    return "".join(line.rstrip() + "\n" for line in lines)


def _inline(value: Tree | list[Any] | str) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_inline(item) or "null" for item in value) + "]"
    return value


def _plain(node: Node, section: Section) -> Tree | list[Any] | str:
    if isinstance(node, Pairs):
        return _mapping(node, section)
    if isinstance(node, Items):
        return [_plain(item, section) for item in node.items]
    text = node.text if isinstance(node, Scalar) else ""
    is_bare = is_left_out(node) or _NUMBER.fullmatch(text) or text in ("true", "false")
    return text if is_bare else scalar(text)


def _mapping(node: Pairs, section: Section) -> Tree:
    tree: Tree = {}
    for key, value in _pairs(node):
        name = section.find(key)
        if name is None:  # a wagon's number, or a note at the top
            spelt = str(int(key)) if key.isdecimal() else scalar(key)
            tree.setdefault(spelt, _plain(value, section))
        elif isinstance(nested := section[name].type, Nested):
            plain = _plain(value, nested.section)
            tree.setdefault(name, [plain] if _is_lone_item(value, nested.section) else plain)
        else:
            tree.setdefault(name, _plain(value, section))
    return tree


def _is_lone_item(node: Node, section: Section) -> bool:
    """A list of one tile or one colour may be typed without its dash."""
    if isinstance(node, Pairs):
        return bool(section.short_for) and has_key_of(node, section)
    return section.short_for == "picture" and isinstance(node, Scalar) and not is_left_out(node)


def _pairs(node: Pairs) -> Iterator[tuple[str, Node]]:
    """A mapping's own keys come first, since they win over those that `<<` brings."""
    for key, value in node.pairs:
        if isinstance(key, Scalar) and not is_merge(key):
            yield key.text, value
    for key, value in node.pairs:
        if is_merge(key):
            for source in value.items if isinstance(value, Items) else [value]:
                if isinstance(source, Pairs):
                    yield from _pairs(source)
