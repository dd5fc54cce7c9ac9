"""From text to nodes.

The nodes are built here from the parser's events, with no recursion, so that the limits hold
before a deep or self-multiplying file can do harm.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from lokogen.deck import limits
from lokogen.deck.yamltext import syntax
from lokogen.deck.yamltext.diagnosis import explain
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar
from lokogen.deck.yamltext.repairs import inside_curly_quotes, repair, unrepaired
from lokogen.languages.problems import DeckError, Place, Problem, place_at

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_TOO_DEEP = re.compile(rf"(?:[\[{{][^\[\]{{}}]{{0,100}}+){{{limits.NESTING + 1}}}")
_HARMLESS_TAGS = {
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
}


def compose(text: str) -> Node | None:
    """Parses a deck's text into nodes, or None if it is empty. Raises `DeckError`."""
    if found := _UNPRINTABLE.search(text):
        at = place_at(text, found.start())
        raise DeckError(Problem.of("control-character", at=at, number=ord(found[0])))
    composer = _Composer(text)
    try:
        for event in yaml.parse(composer.repaired, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            composer.take(event)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        if deep := _TOO_DEEP.search(composer.repaired, composer.latest):
            # The C parser reads ahead, and may stop at a depth limit of its own before ours.
            raise DeckError(_too_deep(place_at(text, deep.start()))) from None
        # The last two are the Python parser's answer to an escape beyond Unicode.
        latest = composer.latest, composer.reached
        raise DeckError(explain(error, text, composer.repaired, latest, composer.bracket)) from None
    return composer.root


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come."""

    node: Items | Pairs
    nodes_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _Composer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.repaired = repair(text)
        self.root: Node | None = None
        self.reached = 0  # the offset up to which the text made sense
        self.latest = 0  # where the node that reached it starts
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self._nodes = 0
        self._tab_lines = syntax.tab_indented_lines(text)

    @property
    def bracket(self) -> Node | None:
        """The innermost list or mapping in brackets that is not closed yet."""
        return self._open[-1].node if self._open and self._open[-1].node.in_brackets else None

    def take(self, event: Any) -> None:
        mark, end = event.start_mark, event.end_mark.index
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(end)
        elif isinstance(event, yaml.NodeEvent):
            place = Place(mark.line + 1, mark.column + 1)
            self.latest, self.reached = mark.index, end
            if place.line in self._tab_lines and not self.bracket:
                raise DeckError(Problem.of("tab-indentation", at=Place(place.line, 1)))
            if isinstance(event, yaml.AliasEvent):
                self._alias(str(event.anchor), place, mark.index)
            else:
                self._start(event, place, mark.index)

    def _start(self, event: Any, place: Place, start: int) -> None:
        if event.tag is not None and event.tag not in _HARMLESS_TAGS:
            raise DeckError(Problem.of("text-needs-quotes", at=place, sign="!"))
        if isinstance(event, yaml.ScalarEvent):
            # A very long value weighs more, or aliases could multiply it without limit.
            size = 1 + (self.reached - start) // 2000
            self._count(size, 0, place)
            self._finish(self._scalar(event, place, start), size, 0)
            return
        self._count(1, 1, place)
        kind = Items if isinstance(event, yaml.SequenceStartEvent) else Pairs
        node = kind(place, start, start, [], bool(event.flow_style), anchor=event.anchor)
        self._open.append(_Open(node, self._nodes - 1))

    def _scalar(self, event: Any, place: Place, start: int) -> Scalar:
        end, style = self.reached, event.style or ""
        text = unrepaired(event.value, style, self.text[start:end], self.repaired[start:end])
        if not style and not text.isascii() and (inside := inside_curly_quotes(text)) is not None:
            text, style = inside, text[0]
        return Scalar(place, start, end, text, style, anchor=event.anchor)

    def _alias(self, name: str, place: Place, start: int) -> None:
        if name not in self._anchors:
            raise DeckError(
                Problem.of("unknown-alias", at=place, alias=f"*{name}", anchor=f"&{name}")
            )
        node, size, height = self._anchors[name]
        node.is_reused = True
        self._count(size, height, place)
        alias = replace(node, place=place, start=start, end=self.reached, anchor=None)
        alias.is_alias = True
        self._finish(alias, size, height)

    def _close(self, end: int) -> None:
        closed = self._open.pop()
        node, children = closed.node, closed.children
        node.end = end if node.in_brackets or not children else children[-1].end
        self.latest = self.reached = node.end
        if isinstance(node, Items):
            node.items = children
        else:
            node.pairs = list(zip(children[0::2], children[1::2], strict=True))
        self._finish(node, self._nodes - closed.nodes_before, closed.height)

    def _finish(self, node: Node, size: int, height: int) -> None:
        if node.anchor:
            self._anchors[node.anchor] = node, size, height
        if self._open:
            parent = self._open[-1]
            parent.children.append(node)
            parent.height = max(parent.height, height + 1)
        elif not (isinstance(node, Scalar) and node.is_empty):
            if self.root is not None:
                raise DeckError(Problem.of("second-document", at=node.place))
            self.root = node

    def _count(self, size: int, height: int, place: Place) -> None:
        self._nodes += size
        if len(self._open) + height > limits.NESTING:
            raise DeckError(_too_deep(place))
        if self._nodes > limits.NODES:
            raise DeckError(Problem.of("too-many-nodes", at=place, limit=limits.NODES))


def _too_deep(place: Place) -> Problem:
    return Problem.of("nested-too-deep", at=place, limit=limits.NESTING)
