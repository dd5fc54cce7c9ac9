"""The items of `colours`, `wagons`, `locomotives` and `bonus`."""

from lokogen.deck.format.rows import Section
from lokogen.deck.yamltext import syntax
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.deck.yamltext.notes import Notes
from lokogen.deck.yamltext.scalars import comment_after
from lokogen.languages.problems import Problem


def items_of(node: Node, name: str, section: Section, notes: Notes) -> list[Node] | None:
    """A lone item will do for a list of one. Anything else is noted, and gives None."""
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Pairs) and has_key_of(node, section):
        return [node]
    slip = mended = None
    if isinstance(node, Scalar):
        slip = syntax.missing_space(node.text, node.place)
        is_one_line = "\n" not in notes.text[node.start : node.end]
        if not slip and is_one_line and not set(node.text) & set(",;"):
            return [node]
        if is_one_line:
            mended = f"{name}: [{node.text.replace(';', ',')}]"
    case = "one-line" if mended else None
    notes.unread.add(name)
    notes.add(slip or Problem.of("needs-list", case, at=node.place, key=name, mended=mended))
    return None


def has_key_of(node: Pairs, section: Section) -> bool:
    return any(isinstance(key, Scalar) and section.find(key.text) for key, _ in node.pairs)


def item_problem(item: Node, name: str, notes: Notes) -> Problem | None:
    """Finds the problem with an item that is empty, or that has swallowed the lines below it."""
    if not isinstance(item, Scalar):
        return None
    if is_left_out(item) or not item.text.strip():
        if comment := comment_after(item, notes):
            return Problem.of("hash-starts-comment", at=comment[1], typed=comment[0])
        return Problem.of(
            "empty-item", None if name == "colours" else "tile", at=item.place, key=name
        )
    if item.style:
        return None
    if "\n" in notes.text[item.start : item.end] and " - " in item.text:
        return Problem.of("bad-indentation", "dash-below", at=item.place)
    return syntax.missing_space(item.text, item.place) if ":" in item.text else None


def as_pairs(item: Node, section: Section) -> Pairs:
    """`cow` is short for `picture: cow`, and `red` for `name: red`."""
    if isinstance(item, Pairs):
        return item
    name = Scalar(item.place, item.start, item.start, section.short_for, "")
    return Pairs(item.place, item.start, item.end, [(name, item)], in_brackets=False)
