"""The smallest changes to a YAML text, made at the positions of its nodes.

A YAML library that keeps comments could not read the files that our reader repairs.
These only cut and paste; `document.py` checks each result.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar

Collection = Items | Pairs
_COMMENT = re.compile(r"(?<!\S)#.*")


class Child(NamedTuple):
    key: Node | None  # None in a list
    value: Node


def children(node: Collection) -> list[Child]:
    if isinstance(node, Items):
        return [Child(None, item) for item in node.items]
    return [Child(*pair) for pair in node.pairs]


def descendants(node: Node) -> Iterator[Node]:
    """Yields the node itself and then all that it holds, in the order of the text."""
    yield node
    if isinstance(node, Collection) and not node.is_alias:
        for child in children(node):
            for part in filter(None, child):
                yield from descendants(part)


def replaced(text: str, child: Child, typed: str) -> str:
    key, value = child
    start = value.start
    in_block = isinstance(value, Collection) and not value.in_brackets and not value.is_alias
    if (key and in_block) or start == value.end:
        start, typed = text.index(":", key.end) + 1 if key else start, f" {typed}"
    return _spliced(text, start, _end(text, value), typed, child)


def inserted(text: str, parent: Collection, position: int, typed: str) -> str:
    """`typed` is an item, or a `key: value`."""
    siblings = children(parent)
    if parent.in_brackets:
        if position < len(siblings):
            at, typed = _start(siblings[position]), f"{typed}, "
        elif siblings:
            at, typed = siblings[-1].value.end, f", {typed}"
        else:
            at = parent.end - 1
        return text[:at] + typed + text[at:]
    first = _head(text, siblings[0])
    dash = "- " if isinstance(parent, Items) else ""
    depth = first - _line_start(text, first)
    line = " " * depth + dash + typed
    at = (
        _lines(text, siblings[position])[0]
        if position < len(siblings)
        else _past_inner_comments(text, _lines(text, siblings[-1])[1], depth)
    )
    return f"{text[:at]}{line}\n{text[at:]}"


def listed(text: str, parent: Pairs) -> str:
    """Rewrites a mapping as a list of its values, each where it stands."""
    if parent.in_brackets:
        opening = text.index("{", parent.start)
        text = f"{text[:opening]}[{text[opening + 1 : parent.end - 1]}]{text[parent.end :]}"
    for key, value in reversed(parent.pairs):
        end = value.start if parent.in_brackets else text.find(":", key.end) + 1
        text = text[: key.start] + ("" if parent.in_brackets else "-") + text[end:]
    return text


def removed(text: str, parent: Collection, position: int) -> str:
    siblings = children(parent)
    child = siblings[position]
    start, end = _start(child), _end(text, child.value)
    if not parent.in_brackets and not text[_line_start(text, start) : _head(text, child)].strip():
        start, end = _line_start(text, _head(text, child)), _line_end(text, end)
    elif position + 1 < len(siblings):
        end = _start(siblings[position + 1])
    elif position:
        start = siblings[position - 1].value.end
    return _spliced(text, start, end, "", child)


def moved(text: str, parent: Collection, position: int, to: int) -> str:
    """Moves an item within its list. In a block, the item takes its comments along."""
    spans = [
        (_start(child), child.value.end) if parent.in_brackets else _lines(text, child)
        for child in children(parent)
    ]
    pieces = [text[start:end] for start, end in spans]
    pieces.insert(to, pieces.pop(position))
    for (start, end), piece in reversed(list(zip(spans, pieces, strict=True))):
        text = text[:start] + piece + text[end:]
    return text


def _spliced(text: str, start: int, end: int, typed: str, child: Child) -> str:
    """Comments in what is cut out go onto lines of their own, so that none is lost."""
    cut = text[start:end]
    for node in (node for part in filter(None, child) for node in descendants(part)):
        if isinstance(node, Scalar) and node.start >= start:
            first, last = node.start - start, min(node.end, end) - start
            cut = cut[:first] + "_" * (last - first) + cut[last:]
    line = _line_start(text, start)
    indent = " " * (len(text[line:end]) - len(text[line:end].lstrip(" ")))
    comments = "".join(f"{indent}{comment}\n" for comment in _COMMENT.findall(cut))
    return text[:line] + comments + text[line:start] + typed + text[end:]


def _start(child: Child) -> int:
    return (child.key or child.value).start


def _end(text: str, node: Node) -> int:
    """A block scalar's own end is past its last line break."""
    return node.start + len(text[node.start : node.end].rstrip())


def _head(text: str, child: Child) -> int:
    """Where a child of a block begins: at its key, or at its dash."""
    if child.key:
        return child.key.start
    at = child.value.start
    while not (before := text[_line_start(text, at) : at].partition("#")[0].rstrip()) and at:
        at = max(0, _line_start(text, at) - 1)
    return _line_start(text, at) + max(0, len(before) - 1)


def _lines(text: str, child: Child) -> tuple[int, int]:
    """A child's whole lines, with the comments right above it at its own depth."""
    head = _head(text, child)
    start = _line_start(text, head)
    comment = " " * (head - start) + "#"
    while start and (above := _line_start(text, start - 1)) and text.startswith(comment, above):
        start = above
    return start, _line_end(text, _end(text, child.value))


def _past_inner_comments(text: str, at: int, depth: int) -> int:
    """Lines that are switched off below a child stay with it, so that they can be switched on."""
    inner = re.compile(rf"(?: *\n)*(?: {{{depth + 1},}}#| {{{depth}}}#  ).*\n")
    while found := inner.match(text, at):
        at = found.end()
    return at


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _line_end(text: str, offset: int) -> int:
    return text.index("\n", offset) + 1
