"""The text of a node, with the traps that YAML sets for text."""

import re
import unicodedata

from lokogen.deck import limits
from lokogen.deckfile.values import quoted, shown
from lokogen.problems import Place, Problem
from lokogen.yamltext import syntax
from lokogen.yamltext.nodes import Items, Node, Pairs, Scalar
from lokogen.yamltext.notes import Notes

PATH_LENGTH = 1000

# A comment with no space after its `#` is more likely a part of the value.
_HASH = re.compile(r"[^\S\n]{1,200}(#[^\s#][^\n]{0,200})")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_PATH_ESCAPE = re.compile(r"\\[0abtnvfreN_LP]")


def text_of(node: Node, what: str, notes: Notes, most: int = limits.TEXT_LENGTH) -> str | None:
    """The node's text, or None once the reason why it has none is noted."""
    if not isinstance(node, Scalar):
        notes.add(_not_one_value(node, what, notes.text))
        return None
    # Composing letters takes quadratic time at worst, so hopeless lengths are spared it.
    text = node.text if len(node.text) > 4 * most else unicodedata.normalize("NFC", node.text)
    text = text.strip()
    if len(text) > most:
        notes.add(
            Problem.error(
                "text-too-long",
                f"{what} has {len(text):,} characters, more than the limit of {most:,}",
                at=node.place,
                hint="Shorten it.",
            )
        )
        return None
    if _CONTROL.search(text):
        notes.add(syntax.backslash_in_quotes(_inside_quotes(node, notes), node.place))
        return None
    return text.replace("\t", " ")


def words_of(node: Node, what: str, notes: Notes) -> str | None:
    """Text that will be printed, and so must not lose a part unnoticed."""
    text = text_of(node, what, notes)
    if text is not None and node.anchor and not node.is_reused:
        notes.add(
            Problem.warning(
                "ampersand-in-text",
                f"{shown('&' + node.anchor)} was not read as a part of {what}",
                at=node.place,
                why="At the start of a value, `&` gives the value a name to repeat it by.",
                hint="To print it, put the whole text in quotes.",
            )
        )
    if text is not None:
        _warn_of_comment(node, text, notes)
    return text


def path_of(node: Node, what: str, notes: Notes) -> str | None:
    """A picture's name or a file's. In double quotes, `photos\\new.jpg` holds a line break."""
    if isinstance(node, Scalar) and node.style == '"':
        typed = _inside_quotes(node, notes)
        if _PATH_ESCAPE.search(typed.replace("\\\\", "")):
            notes.add(syntax.backslash_in_quotes(typed, node.place))
            return None
    text = text_of(node, what, notes, PATH_LENGTH)
    if text is not None and (comment := comment_after(node, notes)) and "." in comment[0]:
        _warn_of_comment(node, text, notes)
    return text


def comment_after(node: Node, notes: Notes) -> tuple[str, Place] | None:
    """A comment that looks as if it was meant to be a part of this value."""
    if not isinstance(node, Scalar) or node.style:
        return None
    found = _HASH.match(notes.text, node.end)
    if not found:
        return None
    return found[1].rstrip(), Place(
        node.place.line, node.place.column + found.start(1) - node.start
    )


def _warn_of_comment(node: Node, text: str, notes: Notes) -> None:
    if comment := comment_after(node, notes):
        typed, place = comment
        on_one_line = "\n" not in notes.text[node.start : node.end]
        notes.add(
            Problem.warning(
                "hash-in-text",
                f"{shown(typed)} was read as a comment",
                at=place if on_one_line else node.place,
                why="A `#` after a space starts a comment, which is not a part of the deck.",
                hint=f"To keep it, write {quoted(f'{text} {typed}'.strip())}. "
                "If it is a comment, put a space after the `#`.",
            )
        )


def _inside_quotes(node: Scalar, notes: Notes) -> str:
    return notes.text[node.start : node.end].strip('"')


def _not_one_value(node: Node, what: str, text: str) -> Problem:
    in_brackets = isinstance(node, Items | Pairs) and node.in_brackets
    return Problem.error(
        "needs-one-value",
        f"{what} takes one value, not {'a list' if isinstance(node, Items) else 'more keys'}",
        at=node.place,
        hint=f"If the brackets are a part of it, write {quoted(text[node.start : node.end])}."
        if in_brackets
        else "Write the value right after its key, and put it in quotes if it has a colon.",
    )
