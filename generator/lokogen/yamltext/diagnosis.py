"""Saying why a text is not YAML.

The cause is worked out from the text around the spot where the parser stopped. The parser's own
words are never used: they are jargon, and differ between its C and Python versions.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lokogen.deckfile.values import quoted, shown
from lokogen.problems import Place, Problem
from lokogen.yamltext import syntax
from lokogen.yamltext.nodes import Node, place_at

# A line's indentation and dashes, its key if it has one, and the rest.
_LINE = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>\w[\w ]{0,40}: +)?(?P<value>.*)")
_CLOSED = {'"': re.compile(r'"(?:[^"\\]++|\\.)*+"'), "'": re.compile(r"'(?:[^']++|'')*+'")}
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
    error: Exception, text: str, repaired: str, latest: tuple[int, int], bracket: Node | None
) -> Problem:
    """`latest` is the span of the last node that parsed, and `bracket` the one open there."""
    started, reached = latest
    mark = getattr(error, "problem_mark", None)
    stop = place_at(text, min(mark.index if mark else reached, len(text.rstrip())))
    first = min(place_at(text, reached).line, stop.line)
    if first == stop.line:  # a missing quote or colon makes a value run on into later lines
        first = min(place_at(text, started).line, first)
    if tabs := [n for n in syntax.tab_indented_lines(text) if n <= stop.line and not bracket]:
        return syntax.tab_indentation(min(tabs))
    # The parser reads a little ahead, so the cause lies between what it gave and where it stopped.
    lines = repaired.split("\n")
    for number in dict.fromkeys((*range(first, min(first + 10, stop.line)), stop.line)):
        parts = _LINE.fullmatch(lines[number - 1])
        if parts and not parts["value"].startswith("#"):
            line = _Line(number, parts[0], parts["lead"], parts["key"] or "", parts["value"])
            for problem in _slips(line, in_brackets=bracket is not None):
                return problem
    if bracket is not None:
        return _in_brackets(repaired, bracket, stop)
    above = lines[stop.line - 2] if stop.line > 1 else ""
    return _out_of_line(stop, lines[stop.line - 1], above)


def _slips(line: _Line, in_brackets: bool) -> Iterator[Problem]:
    yield from _quotes(line)
    value = line.value.split(" #")[0].strip()
    if not value or value[0] in "\"'[{":
        return
    if re.match(r"[@`%]|[*&!](?!\w)|[*&]\w+[^\w\s,\]}-]|[|>][^-+\d]", value) or (
        line.key and re.match(r"[-?]( |$)|[,\]}]", value)
    ):
        yield syntax.special_first_character(value[0], line.value_at)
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
    if not line.key and (problem := syntax.missing_space(line.value, line.value_at)):
        yield problem
    if not line.key and "-" not in line.lead and re.fullmatch(r"[\w/;][^:\]}]*", value):
        yield syntax.missing_colon(value, line.value_at)


def _quotes(line: _Line) -> Iterator[Problem]:
    start = line.value_at.column - 1
    in_brackets = line.value[:1] in ("[", "{")
    find = _FIRST_QUOTE.search if in_brackets else _FIRST_QUOTE.match
    while opening := find(line.text, start):
        at = line.at(opening.start())
        closed = _CLOSED[opening[0]].match(line.text, opening.start())
        inside = closed[0] if closed else line.text[opening.start() :]
        if opening[0] == '"' and _BAD_ESCAPE.search(inside.replace("\\\\", "")):
            yield syntax.backslash_in_quotes(inside.strip('"'), at)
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


def _in_brackets(text: str, bracket: Node, stop: Place) -> Problem:
    opening = "{" if text[bracket.start : bracket.start + 1] == "{" else "["
    closing = {"[": "]", "{": "}"}[opening]
    rest = text[bracket.start :]
    own_line = rest.partition("\n")[0]
    if (hidden := re.search(r"[ \[{,](#\w+)", own_line)) and closing in own_line[hidden.end() :]:
        return syntax.hash_starts_comment(
            hidden[1], place_at(text, bracket.start + hidden.start(1))
        )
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


def _out_of_line(stop: Place, line: str, above: str) -> Problem:
    before = line[: stop.column - 1]
    bare = re.fullmatch(r"( *- +)([^\s:\[{][^:]*)", above)
    if bare and re.match(rf" {{{len(bare[1])}}}\w+:", line):
        return Problem.error(
            "needs-keys",
            "an item with keys needs one on its first line too",
            at=Place(stop.line - 1, len(bare[1]) + 1),
            hint=f"Write {shown('- picture: ' + bare[2].strip())}, or `- name:` for a colour.",
        )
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
