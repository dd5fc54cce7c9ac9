"""Values as YAML text on one line, and what a node means apart from how it is spelt."""

from collections.abc import Mapping
from dataclasses import dataclass

from lokogen.deck.editing.quoting import scalar
from lokogen.deck.editing.splices import Collection, children
from lokogen.deck.format.value_types import Value
from lokogen.deck.yamltext.nodes import Items, Node, Scalar


def typed(value: Value) -> str:
    match value:
        case str():
            return scalar(value)
        case bool():
            return str(value).lower()
        case float() | int():
            return f"{value:g}"
        case Mapping():
            return "{" + ", ".join(f"{scalar(k)}: {typed(v)}" for k, v in value.items()) + "}"
    return "[" + ", ".join(map(typed, value)) + "]"


@dataclass
class Meaning:
    is_list: bool
    children: list[tuple["Meaning | str | None", "Meaning | str"]]


def meaning_of(node: Node | None) -> Meaning | str:
    if not isinstance(node, Collection):
        return node.text if isinstance(node, Scalar) else ""
    return Meaning(
        isinstance(node, Items),
        [(meaning_of(k) if k else None, meaning_of(v)) for k, v in children(node)],
    )


def retyped(meaning: Meaning | str | None) -> str:
    if not isinstance(meaning, Meaning):
        text = meaning or ""
        return text if text == "<<" or text.isdecimal() else scalar(text)
    if meaning.is_list:
        return "[" + ", ".join(retyped(value) for _, value in meaning.children) + "]"
    return "{" + ", ".join(f"{retyped(k)}: {retyped(v)}" for k, v in meaning.children) + "}"
