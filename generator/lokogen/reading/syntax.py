"""Saying why a text is not YAML.

The cause is worked out from the text around the spot where the parser stopped. The parser's own
words are never used: they are jargon, and differ between its C and Python versions.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lokogen.deck.problems import Place, Problem
from lokogen.reading.nodes import Node, place_at
from lokogen.reading.values import quoted, shown

_TAB_INDENTED = re.compile(r" *\t\s*[^\s#]")
# A line's indentation and dashes, its key if it has one, and the rest.
_LINE = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>\w[\w ]{0,40}: +)?(?P<value>.*)")
_CLOSED = {'"': re.compile(r'"(?:[^"\\]|\\.)*"'), "'": re.compile(r"'(?:[^']|'')*+'")}
_FIRST_QUOTE = re.compile(r"(?<![^\s\[{,])[\"']")
_BAD_ESCAPE = re.compile(
    r'\\(?![0abtnvfre "/\\N_LP]|x[0-9a-fA-F]{2}|u(?![dD][89a-fA-F])[0-9a-fA-F]{4}'
    r"|U(?:000[0-9a-fA-F]|0010)[0-9a-fA-F]{4}|$)"
)


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    lead: str
    key: str
    value: str

    def at(self, offset: int) -> Place:
        return Place(self.number, offset + 1)

    @property
    def value_at(self) -> Place:
        return self.at(len(self.lead) + len(self.key))


def explain(
    error: Exception, text: str, repaired: str, reached: int, bracket: Node | None
) -> Problem:
    """`reached` is the offset up to which the text parsed, and `bracket` the one open there."""
    mark = getattr(error, "problem_mark", None)
    stop = place_at(text, min(mark.index if mark else reached, len(text.rstrip())))
    first = min(place_at(text, reached).line, stop.line)
    if tabs := [n for n in tab_indented_lines(text) if n <= stop.line and not bracket]:
        return tab_indentation(min(tabs))
    # The parser reads a little ahead, so the cause lies between what it gave and where it stopped.
    lines = repaired.split("\n")
    for number in dict.fromkeys((*range(first, min(first + 10, stop.line)), stop.line)):
        parts = _LINE.fullmatch(lines[number - 1])
        if parts and not parts["value"].startswith("#"):
            line = _Line(number, parts[0], parts["lead"], parts["key"] or "", parts["value"])
            for problem in _slips(line, in_brackets=bracket is not None):
                return problem
    if bracket is not None:
        return _in_brackets(repaired, bracket, stop, lines[stop.line - 1])
    return _out_of_line(stop, lines[stop.line - 1])


def _slips(line: _Line, in_brackets: bool) -> Iterator[Problem]:
    yield from _quotes(line)
    value = line.value.split(" #")[0].strip()
    if not value or value[0] in "\"'[{":
        return
    if re.match(r"[@`%]|[*&!](?!\w)|[*&]\w+[^\w\s,\]}-]|[|>][^-+\d]", value) or (
        line.key and re.match(r"[-?] |-$|[,\]}]", value)
    ):
        yield special_first_character(value[0], line.value_at)
    if in_brackets:
        return
    if line.key and (colon := re.search(r":( |$)", value)):
        yield Problem.error(
            "colon-in-text",
            "a colon inside text needs quotes",
            at=line.at(line.value_at.column - 1 + colon.start()),
            why="Without them, the words before the colon are taken for another key.",
            hint=f"Write {line.key.strip()} {quoted(value)}, or start a new line for a second key.",
        )
    if not line.key and (problem := missing_space(line.value, line.value_at)):
        yield problem
    if not line.key and "-" not in line.lead and re.fullmatch(r"\w[^:]*", value):
        yield Problem.error(
            "missing-colon",
            f"{shown(value)} has no colon after a key, and no dash before it",
            at=line.value_at,
            hint="Write a setting as `key: value`, and an item of a list as `- item`. "
            "Start a note to yourself with `#`.",
        )


def _quotes(line: _Line) -> Iterator[Problem]:
    start = line.value_at.column - 1
    in_brackets = line.value[:1] in ("[", "{")
    find = _FIRST_QUOTE.search if in_brackets else _FIRST_QUOTE.match
    while opening := find(line.text, start):
        at = line.at(opening.start())
        closed = _CLOSED[opening[0]].match(line.text, opening.start())
        inside = closed[0] if closed else line.text[opening.start() :]
        if opening[0] == '"' and _BAD_ESCAPE.search(inside.replace("\\\\", "")):
            yield backslash_in_quotes(inside.strip('"'), at)
        if not closed:
            yield Problem.error(
                "quote-not-closed",
                f"this {opening[0]} is never closed",
                at=at,
                hint=f"End the text with the same straight {opening[0]} that it starts with.",
            )
            return
        start = closed.end()
        if not re.match(r" *($|[,:\]}]| #)", line.text[start : start + 200]):
            yield Problem.error(
                "text-after-quote",
                "the text goes on after its closing quote",
                at=line.at(start),
                why="Text that starts with a quote ends at the next one of the same kind.",
                hint="Put a comma between the items of a list, and a text with quotes or an "
                "apostrophe in it inside the other kind of quotes."
                if in_brackets
                else f"Write {line.key}{quoted(line.value.strip())}",
            )


def _in_brackets(text: str, bracket: Node, stop: Place, line: str) -> Problem:
    opening = "{" if text[bracket.start : bracket.start + 1] == "{" else "["
    closing = {"[": "]", "{": "}"}[opening]
    rest = text[bracket.start :]
    if re.search(r"[\s:]#\w", line) and closing in line.partition("#")[2]:
        return hash_starts_comment("#", Place(stop.line, line.index("#") + 1))
    own_line = rest.partition("\n")[0]
    if (hidden := re.search(r" (#\w+)", own_line)) and closing in own_line[hidden.end() :]:
        return hash_starts_comment(hidden[1], place_at(text, bracket.start + hidden.start(1)))
    if rest.count(opening) > rest.count(closing):
        return Problem.error(
            "bracket-not-closed",
            f"this `{opening}` is never closed",
            at=bracket.place,
            hint=f"Add `{closing}` after its last item.",
        )
    return Problem.error(
        "bad-brackets",
        "the items in these brackets cannot be told apart",
        at=stop,
        hint="Put one comma between items, and quotes around text that has any of , : ? [ ] { }",
    )


def _out_of_line(stop: Place, line: str) -> Problem:
    before = line[: stop.column - 1]
    if re.fullmatch(r"[ -]*(\w[\w ]{0,40})?", before):
        return Problem.error(
            "bad-indentation",
            "this line does not line up with the lines above it",
            at=Place(stop.line, len(line) - len(line.lstrip()) + 1),
            why="The spaces at the start of a line say what it belongs to.",
            hint="Put the dashes of one list under each other, and the keys of one item too. "
            "Check that the line above has its colon.",
        )
    return Problem.error(
        "bad-syntax",
        "the line cannot be understood from here on",
        at=stop,
        hint="Write one `key: value` on a line, and put text with punctuation in quotes.",
    )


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
    found = re.match(r"(-(?=[^\W\d])|[^\W\d][\w ]{1,40}:(?=[^\s/\\]))(\S*)", text)
    if not found:
        return None
    return Problem.error(
        "missing-space",
        f"a space is missing after the {'dash' if found[1] == '-' else 'colon'}",
        at=at,
        hint=f"Write {shown(f'{found[1]} {found[2]}')}.",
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
