"""A deck that is yet to be written, and its text."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.meaning import retyped
from lokogen.deck.editing.quoting import one_line, scalar
from lokogen.deck.games import usual_for
from lokogen.deck.model import LESSONS, Deck, Shown
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.languages.problems import Problem
from lokogen.languages.sounds import school_letters
from lokogen.pictures.library.names import find
from lokogen.pictures.library.vocabulary import caption

BLANK = "blank"
INITIALS = (Shown.FIRST_LETTER, Shown.FIRST_SOUND)
# What makes a pair, by what the trains show of one list.
_GOALS: Mapping[tuple[str, ...], str] = {
    (): "same",
    ("picture", "word"): "word",
    ("picture", "second-word"): "word",
    ("second-word", "word"): "meaning",
    ("first-letter", "picture"): "letter",
    ("first-sound", "picture"): "sound",
}


@dataclass(frozen=True)
class Wagon:
    picture: str | None
    caption: str | None = None  # None: the picture's name
    label: str | None = None
    count: int = 1
    origin: Phrase | str = ""  # for messages: `row 4`, or a photo's name
    is_optional: bool = False  # whether to leave it out, or else blank, if the picture is no good
    remark: str = ""  # a comment above it
    more: Mapping[str, str] = field(default_factory=dict)  # its other keys, as text
    colour: str | None = None  # None: of every train
    second_caption: str | None = None

    @property
    def text(self) -> str | None:
        return self.more.get("text")

    def described(self, language: Language) -> tuple[str, ...]:
        origin = self.origin.said_in(language) if isinstance(self.origin, Phrase) else self.origin
        lessons = (
            f"{language.say(f'terms.columns.{key}')}: {self.more[key]}"
            for key in LESSONS
            if key in self.more
        )
        load = self.picture or next(lessons, "")
        words = (self.colour, self.label, self.caption, self.second_caption)
        load = load if self.count == 1 else f"{self.count} × {load}"
        return origin, one_line(load), one_line(" · ".join(filter(None, words)))


@dataclass(frozen=True)
class Draft:
    language: str
    wagons: tuple[Wagon, ...]
    first_number: int = 1
    notes: tuple[Phrase, ...] = ()  # how the source was understood
    warnings: tuple[Problem, ...] = ()  # where the deck is not what the source asked for
    files: Mapping[Path, bytes] = field(default_factory=dict)  # pictures that the source held
    table: Mapping[str, object] | None = None  # how it was read, for JSON
    rows: tuple[Mapping[int, str], ...] = ()  # the table's cells as they were read, by column
    accounted: tuple[str, ...] = ()  # the table's cells that are on wagons, or named as left out
    caption_language: str | None = None
    second_language: str | None = None
    game: str = Deck.game
    shows: tuple[Shown, ...] = ()  # of the first trains
    goal: str = ""  # the catalogue's key for what makes a pair, where `shows` does not tell
    are_text: bool = False  # no word of the table was given a picture
    are_names: bool = False  # of people
    look: str = ""  # the text of another deck, without its title, its colours and its wagons
    colours: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # its keys, by name

    @property
    def longest_train(self) -> int:
        lengths = Counter(wagon.colour for wagon in self.wagons)
        return lengths.pop(None, 0) + max(lengths.values(), default=0)


class Line(NamedTuple):
    text: str
    wagon: int | None = None  # the position of the wagon that it describes
    key: str = ""


def starter(code: str) -> Draft:
    return Draft(code, tuple(Wagon(word) for word in Language(code).find("starter.wagons")))


def usual_colours(draft: Draft) -> list[str]:
    say = Language(draft.language).say
    return [*draft.colours] or [say(f"colours.{k}.name") for k in usual_for(draft.game).colours]


def lines_of(draft: Draft, title: str) -> list[Line]:
    """Each key gets a line, so that a problem's line tells which value it is about."""
    say = Language(draft.language).say
    usual = usual_colours(draft)
    own = list(dict.fromkeys(wagon.colour for wagon in draft.wagons if wagon.colour))
    colours = own if len(own) > 1 else list(dict.fromkeys((*own, *usual)))
    about = "colours" if draft.game == Deck.game else "trains"
    rules = ["rules:", f"  game: {draft.game}"] if draft.game != Deck.game else []
    if goal := _goal_of(draft):
        rules.append(f"  goal: {scalar(goal)}")
    first, second = draft.caption_language, draft.second_language
    views = (*draft.shows, *(keys.get("shows") for keys in draft.colours.values()))
    has_letters = any(view in INITIALS for view in views) and "\nletters:" not in f"\n{draft.look}"
    above = [
        f"# {say('starter.comments.top')}",
        f"title: {scalar(title)}",
        f"language: {draft.language}",
        *([f"caption_language: {first}"] if first and first != draft.language else []),
        *([f"second_language: {second}"] if second else []),
        *([f"letters: {school_letters(first or draft.language)}"] if has_letters else []),
        *(_borrowed(draft.look, goal).split("\n") if draft.look else rules),
        "",
        f"# {say(f'starter.comments.{about}')}",
    ]
    lines = [*map(Line, above)]
    is_long = bool(own or draft.shows or any(draft.colours.values()))
    lines.append(Line("colours:" if is_long else f"colours: [{', '.join(map(scalar, colours))}]"))
    for colour, shown in zip(
        colours if is_long else (), chain(draft.shows, repeat(None)), strict=False
    ):
        lines.append(Line(f"  - name: {scalar(colour)}"))
        more = {**draft.colours.get(colour, {}), **({"shows": shown.value} if shown else {})}
        lines += [Line(f"    {key}: {scalar(value)}") for key, value in more.items()]
        if colour in own:
            lines += [Line("    wagons:"), *_wagons_of(draft, colour, indent="      ")]
    if len(own) < len(colours):
        heading = ("", f"# {say('starter.comments.wagons')}", "wagons:")
        lines += [*map(Line, heading), *_wagons_of(draft, None, indent="  ")]
    below = [
        f"  # {say('starter.comments.example')}",
        f"  # - picture: {say('starter.example.picture')}",
        f"  #   caption: {say('starter.example.caption')}",
        "",
        f"# {say('starter.comments.print')}",
        "# print:",
        "#   paper: a4        # a4, letter, a3, legal, a5",
        "#   tile_size: 45    # mm",
        "#   backs: duplex    # duplex, duplex-short, separate, fold, none",
    ]
    if draft.look:
        return lines
    return [*lines, *map(Line, below if len(own) < len(colours) else below[3:])]


def _goal_of(draft: Draft) -> str | None:
    """Says what makes a pair, if that is known."""
    if not usual_for(draft.game).hides_order:
        return None
    shows = draft.shows or [each.get("shows", "") for each in draft.colours.values()]
    is_one_list = not any(wagon.colour for wagon in draft.wagons)
    key = draft.goal
    if is_one_list:
        views = {str(each) for each in shows if each}
        key = _GOALS.get(tuple(sorted(views)), "")
    return Language(draft.language).say(f"goals.{key}") if key else None


def _borrowed(look: str, goal: str | None) -> str:
    """Another deck's story and goal are about its own wagons, so they stay behind."""
    document = Document(look)
    document.remove("story")
    document.set(("rules", "goal"), goal)
    return document.text.strip()


def text_of(lines: list[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def _wagons_of(draft: Draft, colour: str | None, indent: str) -> Iterator[Line]:
    """A wagon with no colour serves every train."""
    serving = [pair for pair in enumerate(draft.wagons) if pair[1].colour in (None, colour)]
    for position, wagon in serving:
        values = {} if wagon.picture is None else {"picture": scalar(wagon.picture)}
        values |= {key: retyped(text) for key, text in wagon.more.items()}
        usual, usual_second = _usual_captions(wagon, draft)
        if wagon.caption is not None and wagon.caption not in usual:
            values["caption"] = scalar(wagon.caption)
        if wagon.second_caption is not None and wagon.second_caption not in usual_second:
            values["second_caption"] = scalar(wagon.second_caption)
        if wagon.label:
            values["label"] = scalar(wagon.label)
        if wagon.count != 1:
            values["count"] = str(wagon.count)
        if position == serving[0][0] and draft.first_number != 1:
            values["number"] = str(draft.first_number)
        if wagon.remark:
            yield Line(f"{indent}# {one_line(wagon.remark)}")
        for index, (key, value) in enumerate(values.items()):
            yield Line(f"{indent}{' ' if index else '-'} {key}: {value}", position, key)


def _usual_captions(wagon: Wagon, draft: Draft) -> tuple[set[str], set[str]]:
    """A picture's own name is left unwritten, so that the caption follows a new picture."""
    id = find(wagon.picture, draft.language) if wagon.picture else None
    if id is None or wagon.picture == BLANK:
        return set(), set()
    own = draft.colours.get(wagon.colour or "", {}).get("language")
    code, second = own or draft.caption_language or draft.language, draft.second_language
    several = wagon.count > 1
    first = {caption(id, code, several=n, typed=wagon.picture or "") for n in (False, several)}
    is_translated = second != code and wagon.caption in first - {""}
    return first - {""}, {
        caption(id, second, several=several)
    } if second and is_translated else set()
