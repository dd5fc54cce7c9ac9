"""Slips in YAML's punctuation, some of which stop the parser and some of which mislead it."""

import re

from lokogen.deckfile.values import quoted, shown
from lokogen.problems import Place, Problem

_TAB_INDENTED = re.compile(r" *\t\s*[^\s#]")


def tab_indented_lines(text: str) -> set[int]:
    if "\t" not in text:
        return set()
    return {n for n, line in enumerate(text.split("\n"), 1) if _TAB_INDENTED.match(line)}


def tab_indentation(line: int) -> Problem:
    return Problem.error(
        "tab-indentation",
        "this line is indented with a tab",
        at=Place(line, 1),
        why="Tabs are not indentation in a deck, because editors disagree on how wide they are.",
        hint="Replace each tab at the start of a line with two spaces.",
    )


def missing_space(text: str, at: Place) -> Problem | None:
    """The problem with `-cow` or `picture:cow`, if the text starts like one of them."""
    found = re.match(r"(-(?=[^\W\d])|[^\W\d][\w ]{1,40}:(?=[^\s/\\]))(\S*(?:, \S+)*)", text)
    if not found:
        return None
    return Problem.error(
        "missing-space",
        f"a space is missing after the {'dash' if found[1] == '-' else 'colon'}",
        at=at,
        hint=f"Write {shown(f'{found[1]} {found[2]}')}.",
    )


def missing_colon(typed: str, at: Place) -> Problem:
    return Problem.error(
        "missing-colon",
        f"{shown(typed)} has no colon after a key, and no dash before it",
        at=at,
        hint="Write a setting as `key: value`, and an item of a list as `- item`. "
        "Start a note to yourself with `#`.",
    )


def hash_starts_comment(typed: str, at: Place) -> Problem:
    return Problem.error(
        "hash-starts-comment",
        f"`#` starts a comment, so {shown(typed)} and the rest of the line were not read",
        at=at,
        hint=f"Put it in quotes: {quoted(typed)}",
    )


def backslash_in_quotes(typed: str, at: Place) -> Problem:
    return Problem.error(
        "backslash-in-quotes",
        "backslashes inside double quotes do not mean themselves",
        at=at,
        why="There, a backslash and the letter after it stand for a special character.",
        hint=f"Use single quotes: {quoted(typed, single=True)}",
    )


def special_first_character(character: str, at: Place) -> Problem:
    return Problem.error(
        "text-needs-quotes",
        f"text that starts with {character} needs quotes",
        at=at,
        why="At the start of a value, that sign has a meaning of its own.",
        hint="Put the whole text in quotes. If it is an item of a list, give it a line of its own.",
    )


def unknown_alias(name: str, at: Place) -> Problem:
    return Problem.error(
        "unknown-alias",
        f"{shown('*' + name)} repeats something marked {shown('&' + name)}, "
        "but nothing before it is",
        at=at,
        hint="Correct the name. If the star is part of your text, put the text in quotes.",
    )


def second_document(at: Place) -> Problem:
    return Problem.error(
        "second-document",
        "a second deck starts here",
        at=at,
        why="A line of `---` ends one deck and starts another, and a file holds only one.",
        hint="Remove the `---` above, or move the rest to a file of its own.",
    )


def control_character(character: str, at: Place) -> Problem:
    return Problem.error(
        "control-character",
        f"there is an invisible control character here (U+{ord(character):04X})",
        at=at,
        why="It cannot be printed, and usually comes in with pasted text.",
        hint="Delete this part of the line and type it again.",
    )
