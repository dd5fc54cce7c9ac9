"""A deck's text, changed by the path to a value.

Each change is read back. It stands only if it means what was asked for and nothing else differs.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from lokogen.deck.editing import splices, switched_off
from lokogen.deck.editing.meaning import Meaning, meaning_of, retyped, typed
from lokogen.deck.editing.splices import Collection, children, descendants
from lokogen.deck.format import keys
from lokogen.deck.format.fields import is_merge
from lokogen.deck.format.lists import has_key_of
from lokogen.deck.format.rows import Nested, Section
from lokogen.deck.format.value_types import Value
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar, is_left_out
from lokogen.languages.problems import DeckError, Problem

Step = str | int
Steps = Sequence[Step]
Route = tuple[int, ...]  # positions among children, from the root

_TOP_KEYS = [key.name for key in keys.DECK.keys]
_BEFORE_WAGONS = _TOP_KEYS[: _TOP_KEYS.index("wagons")]


class Document:
    """Paths are `("title",)`, `("print", "paper")`, `("wagons", 2)` or `("wagons", 2, "count")`.

    Raises `DeckError` where a change cannot be made safely.
    """

    def __init__(self, text: str, file: Path = Path("deck.yaml")) -> None:
        self.file = file  # a theme's folder is found from it
        self.text = text if text.endswith("\n") else text + "\n"
        self._root = compose(self.text)

    def has(self, *path: Step) -> bool:
        route = self._find(path)
        return route is not None and not is_left_out(self._node(route))

    def set(self, path: Steps, value: Value | None) -> None:
        """A value of None takes the key out, which leaves its default."""
        if value is None:
            self.remove(*path)
            return
        *above, last = path
        if len(above) == 1 and self._switch_on(str(above[0]), str(last), value):
            return
        if above and not self.has(*above):
            self.set(above, {str(last): value})
            return
        parent = self._reach(above)
        if above and isinstance(above[-1], int) and not isinstance(self._node(parent), Pairs):
            short_for = _section_at(above).short_for
            if last == short_for:
                self._replace(parent, typed(value))
                return
            self._wrap(parent, f"{{{short_for}: %s}}")
        node = self._collection(parent)
        if node.in_brackets and not node.is_alias and self.text[node.end - 1] != "}":
            self._replace(parent, retyped(meaning_of(node)))  # `[picture: cow]` needs braces
        if (route := self._find(path)) is not None:
            self._replace(route, typed(value))
            return
        wagons = self._find(("wagons",)) if not above and last in _BEFORE_WAGONS else None
        self._insert(parent, wagons[0] if wagons else None, str(last), typed(value))

    def remove(self, *path: Step) -> None:
        is_bare = len(path) > 2 and self.has(*path[:-1]) and not self._has_keys(path[:-1])
        if is_bare and path[-1] == _section_at(path[:-1]).short_for:
            self._replace(self._reach(path[:-1]), "{}")
            return
        if len(path) > 1 and self.has(*path[:-1]):
            self._reach(path[:-1])
        route = self._find(path)
        if route is None:
            return
        *parent, position = route
        if len(children(self._collection(route[:-1]))) > 1:
            self._change(
                tuple(parent),
                lambda node: splices.removed(self.text, node, position),
                lambda meaning: meaning.children.pop(position),
            )
        elif len(path) == 2 and switched_off.has_lines_off(self.text, str(path[0])):
            self._empty(tuple(parent))
        elif len(path) > 1 and isinstance(path[-2], str):
            self.remove(*path[:-1])
        else:
            self._replace(tuple(parent), "{}")

    def add(self, where: Steps, value: Value, position: int | None = None, number: int = 0) -> None:
        """Put an item into a list, at its end by default. `number` is for wagons kept by number."""
        if not self.has(*where):
            self.set(where, [value])
            return
        route = self._reach(where)
        by_number = isinstance(self._node(route), Pairs)
        self._insert(route, position, str(number) if by_number else None, typed(value))

    def move(self, where: Steps, position: int, to: int) -> None:
        self._change(
            self._reach(where),
            lambda node: splices.moved(self.text, node, position, to),
            lambda meaning: meaning.children.insert(to, meaning.children.pop(position)),
        )

    def renumber(self, where: Steps, position: int, number: int) -> None:
        route = self._reach(where)
        if isinstance(self._node(route), Items):
            self.set((*where, position, "number"), number)
            return
        self.remove(*where, position, "number")

        def rekeyed(node: Collection) -> str:
            key = children(node)[position].key or node
            return f"{self.text[: key.start]}{number}{self.text[key.end :]}"

        def rekey(meaning: Meaning) -> None:
            meaning.children[position] = str(number), meaning.children[position][1]

        self._change(route, rekeyed, rekey)

    def drop_numbers(self, where: Steps) -> None:
        """Wagons that are kept by number become a list, in which a number can stand twice."""

        def unkey(meaning: Meaning) -> None:
            meaning.is_list = True
            meaning.children = [(None, value) for _, value in meaning.children]

        def as_list(node: Collection) -> str:
            return splices.listed(self.text, node) if isinstance(node, Pairs) else self.text

        self._change(self._reach(where), as_list, unkey)

    def _switch_on(self, name: str, key: str, value: Value) -> bool:
        text = switched_off.switched_on(self.text, name, key, typed(value))
        if text is None or self._find((name, key)) is not None:
            return False
        with suppress(DeckError):
            root = compose(text)
            pair = key, meaning_of(compose(typed(value)))
            before, after = (_apart(meaning_of(each), name) for each in (self._root, root))
            if (
                before[0] == after[0]
                and pair in after[1]
                and before[1] == [other for other in after[1] if other != pair]
            ):
                self.text, self._root = text, root
                return True
        return False

    def _empty(self, route: Route) -> None:
        """Takes out a section's only key, and leaves its heading."""
        wanted = meaning_of(self._root)
        if isinstance(wanted, Meaning):
            wanted.children[route[0]] = wanted.children[route[0]][0], ""
        if not self._adopt(splices.removed(self.text, self._collection(route), 0), wanted):
            self._replace(route, "{}")

    def _has_keys(self, path: Steps) -> bool:
        return isinstance(self._node(self._reach(path)), Pairs)

    def _find(self, path: Steps) -> Route | None:
        route: Route = ()
        for depth, step in enumerate(path):
            node = self._node(route)
            if not isinstance(node, Collection):
                return None
            section = _section_at(path[:depth])
            found = [
                position
                for position, (key, _) in enumerate(children(node))
                if step in (position, (isinstance(key, Scalar) and section.find(key.text)) or None)
            ]
            if not found:
                return None
            route += (found[0],)
        return route

    def _reach(self, path: Steps) -> Route:
        """Follows a path that must exist. A lone item becomes a list of one on the way."""
        for depth, step in enumerate(path, 1):
            section = _section_at(path[:depth])
            if isinstance(step, str) and section.short_for and (route := self._find(path[:depth])):
                node = self._node(route)
                if isinstance(node, Pairs) and any(is_merge(key) for key, _ in node.pairs):
                    raise _unsafe()
                if isinstance(node, Scalar) or (
                    isinstance(node, Pairs) and has_key_of(node, section)
                ):
                    self._wrap(route, "[%s]")
        route = self._find(path)
        if route is None:
            raise _unsafe()
        return route

    def _node(self, route: Route) -> Node:
        node = children(self._collection(route[:-1]))[route[-1]].value if route else self._root
        if node is None:
            raise _unsafe()
        return node

    def _collection(self, route: Route) -> Collection:
        node = self._node(route)
        if not isinstance(node, Collection):
            raise _unsafe()
        return node

    def _wrap(self, route: Route, form: str) -> None:
        node = self._node(route)
        spelling = form % retyped(meaning_of(node))
        with suppress(DeckError):  # as it was typed, if that means the same inside brackets
            verbatim = form % self.text[node.start : node.end]
            if meaning_of(compose(verbatim)) == meaning_of(compose(spelling)):
                spelling = verbatim
        self._replace(route, spelling)

    def _replace(self, route: Route, spelling: str) -> None:
        position = route[-1]

        def replace(meaning: Meaning) -> None:
            meaning.children[position] = (
                meaning.children[position][0],
                meaning_of(compose(spelling)),
            )

        self._change(
            route[:-1],
            lambda node: splices.replaced(self.text, children(node)[position], spelling),
            replace,
        )

    def _insert(self, parent: Route, position: int | None, key: str | None, spelling: str) -> None:
        at = len(children(self._collection(parent))) if position is None else position
        self._change(
            parent,
            lambda node: splices.inserted(
                self.text, node, at, f"{key}: {spelling}" if key else spelling
            ),
            lambda meaning: meaning.children.insert(at, (key, meaning_of(compose(spelling)))),
        )

    def _change(
        self, route: Route, splice: Callable[[Collection], str], intend: Callable[[Meaning], object]
    ) -> None:
        wanted = part = meaning_of(self._root)
        for position in route:
            part = part.children[position][1] if isinstance(part, Meaning) else part
        if not isinstance(part, Meaning):
            raise _unsafe()
        intend(part)
        if self._adopt(splice(self._collection(route)), wanted):
            return
        # What an alias repeats cannot change in one place alone, so the aliases are written out.
        text = self.text
        for node in reversed([node for node in descendants(self._node(())) if node.is_alias]):
            text = text[: node.start] + retyped(meaning_of(node)) + text[node.end :]
        if not (
            self._adopt(text, meaning_of(self._root))
            and self._adopt(splice(self._collection(route)), wanted)
        ):
            raise _unsafe()

    def _adopt(self, text: str, wanted: Meaning | str) -> bool:
        with suppress(DeckError):
            root = compose(text)
            if meaning_of(root) == wanted:
                self.text, self._root = text, root
                return True
        return False


def _apart(root: Meaning | str, name: str) -> tuple[Sequence[object], Sequence[object]]:
    """Returns the deck's other keys, and the keys below this one."""
    pairs = root.children if isinstance(root, Meaning) else []
    below = [value.children for key, value in pairs if key == name and isinstance(value, Meaning)]
    return [pair for pair in pairs if pair[0] != name], below[0] if below else []


def _section_at(path: Steps) -> Section:
    """The keys of the mapping at this path, or of the items of the list there."""
    section = keys.DECK
    for step in path:
        if isinstance(step, str) and isinstance(below := section[step].type, Nested):
            section = below.section
    return section


def _unsafe() -> DeckError:
    return DeckError(Problem.of("edit-unsafe"))
