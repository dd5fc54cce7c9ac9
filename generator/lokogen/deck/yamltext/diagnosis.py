"""Saying why a text is not YAML.

The cause is worked out from the text around the spot where the parser stopped. The parser's own
words are never used: they are jargon, and differ between its C and Python versions.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lokogen.deck.yamltext import syntax
from lokogen.deck.yamltext.nodes import Node
from lokogen.languages.problems import Place, Problem, place_at

# A line's indentation and dashes, its key if it has one, and the rest.
_LINE = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>\w[\w ]{0,40}: +)?(?P<value>.*)")
_CLOSED = {'"': re.compile(r'"(?:[^"\\]++|\\.)*+"'), "'": re.compile(r"'(?:[^']++|'')*+'")}
_FIRST_QUOTE = re.compile(r"(?<![^\s\[{,])[\"']")
_BAD_ESCAPE = re.compile(
    r'\\(?![0abtnvfre "/\\N_LP]|x[0-9a-fA-F]{2}|u(?![dD][89a-fA-F])[0-9a-fA-F]{4}'
    r"|U(?:000[0-9a-fA-F]|0010)[0-9a-fA-F]{4}|$)"
)


class _Line(NamedTuple):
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
        return Problem.of("tab-indentation", at=Place(min(tabs), 1))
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
        yield Problem.of("text-needs-quotes", at=line.value_at, sign=value[0])
    if in_brackets:
        return
    if line.key and (colon := re.search(r":( |$)", value)):
        yield Problem.of(
            "colon-in-text",
            at=line.at(line.value_at.column - 1 + colon.start()),
            key=line.key.strip(),
            typed=value,
        )
    if not line.key and (problem := syntax.missing_space(line.value, line.value_at)):
        yield problem
    if not line.key and "-" not in line.lead and re.fullmatch(r"[\w/;][^:\]}]*", value):
        yield Problem.of("missing-colon", at=line.value_at, typed=value)


def _quotes(line: _Line) -> Iterator[Problem]:
    start = line.value_at.column - 1
    in_brackets = line.value[:1] in ("[", "{")
    find = _FIRST_QUOTE.search if in_brackets else _FIRST_QUOTE.match
    while opening := find(line.text, start):
        at = line.at(opening.start())
        closed = _CLOSED[opening[0]].match(line.text, opening.start())
        inside = closed[0] if closed else line.text[opening.start() :]
        if opening[0] == '"' and _BAD_ESCAPE.search(inside.replace("\\\\", "")):
            yield Problem.of("backslash-in-quotes", at=at, typed=inside.strip('"'))
        if not closed:
            yield Problem.of("quote-not-closed", at=at, quote=opening[0])
            return
        start = closed.end()
        if not re.match(r" *($|[,:\]}]| #)", line.text[start : start + 200]):
            yield Problem.of(
                "text-after-quote",
                "in-brackets" if in_brackets else None,
                at=line.at(start),
                key=line.key,
                typed=line.value.strip(),
            )


def _in_brackets(text: str, bracket: Node, stop: Place) -> Problem:
    opening = "{" if text[bracket.start : bracket.start + 1] == "{" else "["
    closing = {"[": "]", "{": "}"}[opening]
    rest = text[bracket.start :]
    own_line = rest.partition("\n")[0]
    if (hidden := re.search(r"[ \[{,](#\w+)", own_line)) and closing in own_line[hidden.end() :]:
        at = place_at(text, bracket.start + hidden.start(1))
        return Problem.of("hash-starts-comment", at=at, typed=hidden[1])
    if rest.count(opening) > rest.count(closing):
        return Problem.of("bracket-not-closed", at=bracket.place, opening=opening, closing=closing)
    return Problem.of("bad-brackets", at=stop)


def _out_of_line(stop: Place, line: str, above: str) -> Problem:
    before = line[: stop.column - 1]
    bare = re.fullmatch(r"( *- +)([^\s:\[{][^:]*)", above)
    if bare and re.match(rf" {{{len(bare[1])}}}\w+:", line):
        return Problem.of(
            "needs-keys",
            "first-line",
            at=Place(stop.line - 1, len(bare[1]) + 1),
            mended=f"- picture: {bare[2].strip()}",
        )
    if re.fullmatch(r"[ -]*(\w[\w ]{0,40})?", before):
        return Problem.of(
            "bad-indentation", at=Place(stop.line, len(line) - len(line.lstrip()) + 1)
        )
    return Problem.of("bad-syntax", at=stop)
