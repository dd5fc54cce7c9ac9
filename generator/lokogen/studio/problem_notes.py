"""Problems as the page shows them: by their tile and field, and in words about fields."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from lokogen.deck.editing.splices import descendants
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Scalar
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError, Place, Problem
from lokogen.outputs.checking import CheckedDeck
from lokogen.studio.facts import DECK
from lokogen.studio.identities import Identities

# The catalogue's hints for these speak of keys and commands. The page has its own, under `mend.`.
_REMEDIES = {
    "trains": ("too-few-colours",),
    "players": ("too-many-players",),
    "differ": ("colour-twice", "ink-twice", "symbol-twice", "colour-without-name"),
    "wagons": ("no-wagons", "one-wagon"),
    "even": ("pairs-odd-trains",),
    "show": ("nothing-to-show",),
    "bonus": ("too-few-bonus",),
    "variant": ("variant-no-match", "variant-picture-twice", "variant-bonus-picture"),
    "shorten": ("caption-too-long", "label-too-long", "text-does-not-fit", "caption-small"),
    "caption": ("caption-left-out",),
    "letters": ("letters-missing", "script-unsupported"),
    "font": ("font-unused", "font-missing"),
    "picture": (
        *("picture-unknown", "picture-ambiguous", "picture-file-missing", "picture-is-address"),
        *("picture-is-folder", "picture-invisible", "picture-twice"),
    ),
    "fewer": ("too-many-pictures",),
    "printer": ("printer-unreadable",),
    "in_the_way": ("output-not-ours", "output-is-input"),
    "offset": ("back-out-of-reach", "back-near-edge"),
    "words": ("table-empty", "too-many-tiles"),
    "table": ("table-left-out", "table-guessed"),
}
_REMEDY_FOR = {code: remedy for remedy, codes in _REMEDIES.items() for code in codes}
_KEY = re.compile(r"^`(\w+)`")  # a value that has no name in words goes by its key
# These are about how the file is typed, and no field can mend them.
_OF_THE_TEXT = re.compile(
    "unknown-key|key-twice|number-twice|wagon-gap|not-from-one|two-lo|colour-not-in|bonus-with"
    "|needs-|empty-item|hash-|ampersand|comma-in|missing-|dash-|encoding-|bad-(?!value)"
)


def problem_note(problem: Problem, language: Language) -> dict[str, object]:
    said, words = problem.translated(language), language.find("studio")
    message = words["mend.same_name"] if problem.code == "colour-twice" else said.message
    hint = words.get(f"mend.{_REMEDY_FOR.get(problem.code)}", said.hint)
    if problem.code in ("bad-value", "text-too-long"):
        message = _KEY.sub(lambda key: _labelled(key[1], words), message, count=1)
    if re.match(r"\w+\s", message):  # a file's name stays as it is
        message = message[0].upper() + message[1:]
    texts = {"message": message, "why": said.why, "hint": hint}
    quoted = {
        part: re.sub("`(.*?)`", words["quotes"].format(text=r"\1"), text)
        for part, text in texts.items()
    }
    return {"severity": problem.severity, "code": problem.code, **quoted}


def _labelled(key: str, words: Mapping[str, str]) -> str:
    """Returns the page's label for the field of that key."""
    names = (key, f"load.{key}", f"option.{key}", f"rules.{key}")
    return f"`{next((words[name] for name in names if name in words), key)}`"


def problem_notes(
    checked: CheckedDeck, identities: Identities | None, language: Language
) -> list[dict[str, object]]:
    """Each note has the `owners` and the `field` that it concerns, or else its line."""
    fields: dict[Place, list[tuple[str, str]]] = {}
    if identities and checked.problems:
        for place, owner, field in _fields(identities):
            fields.setdefault(place, []).append((owner, field))
    lines = checked.text.split("\n")

    def located(problem: Problem) -> dict[str, object]:
        place, note = problem.place, problem_note(problem, language)
        if place and place.file:
            source = f"{Path(place.file).name}: {place.text.strip()[:200]}"
            return note | {"owners": [DECK], "field": "theme", "line": place.line, "source": source}
        before = [p for p in fields if place and p.line == place.line and p <= place]
        found = fields[max(before)] if before and not _OF_THE_TEXT.match(problem.code) else []
        found = [pair for pair in found if pair[0] != DECK] or found
        note["owners"] = list(dict.fromkeys(owner for owner, _ in found))
        note["field"] = next((field for _, field in reversed(found) if field), None)
        if place and not found:
            note |= {
                "line": place.line,
                "source": "".join(lines[place.line - 1 : place.line])[:200],
            }
        elif place and problem.code in ("bad-value", "text-too-long"):
            note["typed"] = _typed_at(place, checked.text)
        return note

    return [located(problem) for problem in checked.problems]


def _typed_at(place: Place, text: str) -> str | None:
    """The deck has the default in place of a bad value, and the field is to show the bad one."""
    with suppress(DeckError):
        for node in descendants(root) if (root := compose(text)) else ():
            if node.place == place:
                return node.text if isinstance(node, Scalar) else text[node.start : node.end]
    return None


def _fields(identities: Identities) -> Iterator[tuple[Place, str, str]]:
    """Where each value was typed, with its owner and its field on the page."""
    yield from ((place, DECK, key) for key, place in identities.deck.places.items())
    for id, train in identities.trains.items():
        if train.colour.place:
            yield train.colour.place, id, "name"
        places = train.colour.places.items()
        yield from ((place, id, key) for key, place in places if key != "wagons")
    for id, tile in identities.tiles.items():
        if tile.entry.place:
            yield tile.entry.place, id, ""
        yield from ((place, id, key) for key, place in tile.entry.places.items())
        yield from ((name.place, id, "picture") for name in tile.entry.pictures if name.place)
