"""YAML as it was typed: every value is still text, and knows where it stands."""

from dataclasses import dataclass, field

from lokogen.languages.problems import Place


@dataclass(slots=True, eq=False)
class Node:
    place: Place
    start: int  # `text[start:end]` is the node as typed, with its quotes, brackets or anchor
    end: int
    anchor: str | None = field(default=None, kw_only=True)
    is_reused: bool = field(default=False, kw_only=True)  # some alias refers to its anchor
    is_alias: bool = field(default=False, kw_only=True)  # its children stand at the anchor


@dataclass(slots=True, eq=False)
class Scalar(Node):
    text: str
    style: str  # "" if plain, else its opening quote (which may be curly), `|` or `>`

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.style


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node]
    in_brackets: bool


@dataclass(slots=True, eq=False)
class Pairs(Node):
    """In this mapping a key that is typed twice stands twice, and `<<` is a key like any other."""

    pairs: list[tuple[Node, Node]]
    in_brackets: bool


def is_left_out(node: Node) -> bool:
    """Whether this is one of YAML's ways to say nothing."""
    return isinstance(node, Scalar) and not node.style and node.text.lower() in ("", "~", "null")
