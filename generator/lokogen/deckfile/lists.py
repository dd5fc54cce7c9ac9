"""The items of `colours`, `wagons`, `locomotives` and `bonus`."""

from lokogen.deckfile.keys import Section
from lokogen.deckfile.values import shown
from lokogen.problems import Problem
from lokogen.yamltext import syntax
from lokogen.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.yamltext.notes import Notes
from lokogen.yamltext.scalars import comment_after


def items_of(node: Node, name: str, section: Section, notes: Notes) -> list[Node] | None:
    """A lone item will do for a list of one. None if the node is neither, which is noted."""
    if isinstance(node, Items):
        return node.items
    if isinstance(node, Pairs) and has_key_of(node, section):
        return [node]
    hint = f"Start each item on a line of its own with a dash, or write `{name}: [one, two]`."
    slip = None
    if isinstance(node, Scalar):
        slip = syntax.missing_space(node.text, node.place)
        is_one_line = "\n" not in notes.text[node.start : node.end]
        if not slip and is_one_line and not set(node.text) & set(",;"):
            return [node]
        if is_one_line:
            hint = f"Write {shown(f'''{name}: [{node.text.replace(';', ',')}]''')}."
    notes.unread.add(name)
    notes.add(
        slip or Problem.error("needs-list", f"`{name}` must be a list", at=node.place, hint=hint)
    )
    return None


def has_key_of(node: Pairs, section: Section) -> bool:
    return any(isinstance(key, Scalar) and section.find(key.text) for key, _ in node.pairs)


def item_problem(item: Node, name: str, notes: Notes) -> Problem | None:
    """What is wrong with an item that is empty, or that has swallowed the lines below it."""
    if not isinstance(item, Scalar):
        return None
    if is_left_out(item) or not item.text.strip():
        if comment := comment_after(item, notes):
            return syntax.hash_starts_comment(*comment)
        blank = "" if name == "colours" else " For a tile with no picture, write `blank`."
        return Problem.error(
            "empty-item",
            f"this item of `{name}` is empty",
            at=item.place,
            hint=f"Fill it in or remove it.{blank}",
        )
    if item.style:
        return None
    if "\n" in notes.text[item.start : item.end] and " - " in item.text:
        return Problem.error(
            "bad-indentation",
            "the dash below this item does not line up with its own",
            at=item.place,
            why="A line that is indented further is read as more of the same item.",
            hint="Put the dashes of one list under each other.",
        )
    return syntax.missing_space(item.text, item.place) if ":" in item.text else None


def as_pairs(item: Node, key: str) -> Pairs:
    """`cow` is short for `picture: cow`, and `red` for `name: red`."""
    if isinstance(item, Pairs):
        return item
    name = Scalar(item.place, item.start, item.start, key, "")
    return Pairs(item.place, item.start, item.end, [(name, item)], in_brackets=False)
