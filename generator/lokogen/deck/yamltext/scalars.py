"""The text of a node, with the traps that YAML sets for text."""

import re
import unicodedata

from lokogen.deck import limits
from lokogen.deck.yamltext.nodes import Items, Node, Pairs, Scalar
from lokogen.deck.yamltext.notes import Notes
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Place, Problem, place_at

PATH_LENGTH = 1000

# A comment with no space after its `#` is more likely a part of the value.
_HASH = re.compile(r"[^\S\n]{1,200}(#[^\s#][^\n]{0,200})")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# `\u2028` is written on purpose, by lokogen too. The short escapes come from a stray backslash.
_STRAY_ESCAPE = re.compile(r"\\[0abvfreNLPx]|\\u0000|\\[uU]0*[dD][89a-fA-F]..")
_ITEM = re.compile(r"\n[ \t]*(-[ \t][^\n]*)")
_PATH_ESCAPE = re.compile(r"\\[0abtnvfreN_LP]")


def text_of(node: Node, what: Phrase, notes: Notes, most: int = limits.TEXT_LENGTH) -> str | None:
    """The node's text, or None once the reason why it has none is noted."""
    text = _as_typed(node, what, notes, most)
    return text and _CONTROL.sub(" ", text).strip()


def _as_typed(node: Node, what: Phrase, notes: Notes, most: int) -> str | None:
    if not isinstance(node, Scalar):
        notes.add(_not_one_value(node, what, notes.text))
        return None
    # Composing letters takes quadratic time at worst, so hopeless lengths are spared it.
    text = node.text if len(node.text) > 4 * most else unicodedata.normalize("NFC", node.text)
    text = text.strip()
    if len(text) > most:
        notes.add(
            Problem.of("text-too-long", at=node.place, what=what, count=len(text), limit=most)
        )
        return None
    if _CONTROL.search(text) and (node.is_alias or _has_escape(_STRAY_ESCAPE, node, notes)):
        notes.add(
            Problem.of("backslash-in-quotes", at=node.place, typed=_inside_quotes(node, notes))
        )
        return None
    if not node.style and (item := _ITEM.search(notes.text, node.start, node.end)):
        notes.add(
            Problem.of(
                "dash-indented", at=place_at(notes.text, item.start(1)), typed=item[1], whole=text
            )
        )
    return text.replace("\t", " ")


def words_of(node: Node, what: Phrase, notes: Notes, most: int) -> str | None:
    """Text that will be printed, and so must not lose a part unnoticed."""
    text = text_of(node, what, notes, most)
    if text is not None and node.anchor and not node.is_reused:
        notes.add(
            Problem.of("ampersand-in-text", at=node.place, typed=f"&{node.anchor}", what=what)
        )
    if text is not None:
        _warn_of_comment(node, text, notes)
    return text


def path_of(node: Node, what: Phrase, notes: Notes) -> str | None:
    """A picture's name or a file's. In double quotes, `photos\\new.jpg` holds a line break."""
    if isinstance(node, Scalar) and node.style == '"' and _has_escape(_PATH_ESCAPE, node, notes):
        typed = _inside_quotes(node, notes)
        notes.add(Problem.of("backslash-in-quotes", at=node.place, typed=typed))
        return None
    text = _as_typed(node, what, notes, PATH_LENGTH)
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
            Problem.of(
                "hash-in-text",
                at=place if on_one_line else node.place,
                typed=typed,
                whole=f"{text} {typed}".strip(),
            )
        )


def _has_escape(kind: re.Pattern[str], node: Scalar, notes: Notes) -> bool:
    return bool(kind.search(_inside_quotes(node, notes).replace("\\\\", "")))


def _inside_quotes(node: Scalar, notes: Notes) -> str:
    return notes.text[node.start : node.end].strip('"')


def _not_one_value(node: Node, what: Phrase, text: str) -> Problem:
    in_brackets = isinstance(node, Items | Pairs) and node.in_brackets
    return Problem.of(
        "needs-one-value",
        None if isinstance(node, Items) else "more-keys",
        "in-brackets" if in_brackets else None,
        at=node.place,
        what=what,
        typed=text[node.start : node.end],
    )
