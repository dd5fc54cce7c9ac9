"""The kinds of value that a key can have: how each is read, written back and described."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar

from lokogen.deck import limits
from lokogen.deck.format import measures, values
from lokogen.deck.printing import PAPERS, Paper
from lokogen.deck.themes import shipped_themes, theme_name
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import ENGLISH, Language, key_for, language_codes
from lokogen.languages.spelling import fold

Value = str | float | Sequence["Value"] | Mapping[str, "Value"]  # what YAML and JSON can both hold
Schema = dict[str, Any]


class Spelling(Enum):
    ONE = auto()
    PARTS = auto()  # a list will do too, and is read as its items with `;` between
    WORDS = auto()  # to be printed: `null` is a word, and no part may be lost unnoticed
    LABEL = auto()  # as words, but a key with nothing after it is left out, unlike `""`
    PATH = auto()
    NODES = auto()  # it has a structure, and a reader of its own


class ValueType:
    spelling: ClassVar = Spelling.ONE
    placeholder: ClassVar = "TEXT"  # for it in a command's help

    def read(self, text: str, what: Phrase, language: str) -> Any:
        """Raises `DeckError`. `what` names the value, and `language` is the deck's."""
        return text

    def written(self, value: Any) -> Value:
        return value  # type: ignore[no-any-return]

    def schema(self) -> Schema:
        """An editor should offer only the usual spellings. `read` forgives more."""
        return {"type": "string"}

    def choices(self) -> Sequence[str]:
        return ()

    def described(self) -> str:
        """Says what may be typed, in a sentence for the manual, if the key's own does not."""
        return f"{_one_of(self.choices())}." if self.choices() else ""

    def as_text(self, value: Any) -> str:
        """Writes a value as a flag or the saved printer holds it."""
        written = self.written(value)
        parts = written if isinstance(written, list) else [written]
        return ", ".join(f"{part:g}" if isinstance(part, float) else str(part) for part in parts)


@dataclass(frozen=True)
class Text(ValueType):
    drops_empty: bool = False  # whether `""` is as good as leaving the key out
    most: int = limits.TEXT_LENGTH
    spelling = Spelling.WORDS

    def read(self, text: str, what: Phrase, language: str) -> str | None:
        return None if self.drops_empty and not text.strip("\xad\u200c\u200d \n") else text

    def schema(self) -> Schema:
        # An editor takes `007` for a number and `no` for false; to the reader they are text.
        return {"type": ["string", "number", "boolean", "null"], "maxLength": self.most}


class Sentence(Text):
    """Its line breaks are read as spaces."""

    def read(self, text: str, what: Phrase, language: str) -> str | None:
        return super().read(re.sub(r" *\n\s*", " ", text), what, language)


class Label(Text):
    spelling = Spelling.LABEL

    def read(self, text: str, what: Phrase, language: str) -> str:
        return " ".join(text.split())


class Time(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> tuple[int, int]:
        return values.time_of_day(text)

    def written(self, value: tuple[int, int]) -> Value:
        return "{}:{:02}".format(*value)

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}


class FilePath(ValueType):
    spelling = Spelling.PATH

    def read(self, text: str, what: Phrase, language: str) -> str | None:
        return text or None


class Pictures(ValueType):
    spelling = Spelling.NODES

    def written(self, value: Any) -> Value:
        names = [picture.text for picture in value]
        return names[0] if len(names) == 1 else names

    def schema(self) -> Schema:
        name = {"type": ["string", "number"]}
        return either(name, array_of(name, limits.PICTURES_ON_A_TILE))


@dataclass(frozen=True)
class Whole(ValueType):
    least: int
    most: int

    placeholder = "N"

    def read(self, text: str, what: Phrase, language: str) -> int:
        return values.whole_number(text, what, self.least, self.most)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}

    def described(self) -> str:
        return f"From {self.least} to {self.most}." if self.least < self.most else ""


@dataclass(frozen=True)
class Number(ValueType):
    least: float
    most: float

    def read(self, text: str, what: Phrase, language: str) -> float:
        number, unit = measures.split_unit(text) or (None, "")
        if number is not None and unit == "%":
            number, unit = number / 100, ""
        if number is None or unit not in ("", "x", "×") or not self.least <= number <= self.most:
            bounds = {"least": self.least, "most": self.most}
            raise values.bad_value("not-in-range", what=what, typed=text, **bounds)
        return number

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.least, "maximum": self.most}

    def described(self) -> str:
        return f"From {self.least:g} to {self.most:g}."


class QuarterTurn(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> int:
        degrees, unit = measures.split_unit(text) or (None, "")
        if degrees is None or unit not in ("", "°", "deg", "degrees") or degrees % 90:
            raise values.bad_value(typed=text, what=what, choices=self.choices())
        return int(degrees) % 360

    def schema(self) -> Schema:
        return {"enum": [0, 90, 180, 270, -90]}

    def choices(self) -> Sequence[str]:
        return "0", "90", "180", "270"


class Switch(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> bool:
        return values.yes_or_no(text)

    def schema(self) -> Schema:
        return {"type": "boolean"}

    def choices(self) -> Sequence[str]:
        return "true", "false"


@dataclass(frozen=True)
class Choice(ValueType):
    among: type[StrEnum]
    also: Mapping[str, StrEnum] = field(default_factory=dict, hash=False)  # not advertised
    placeholder = "HOW"

    def read(self, text: str, what: Phrase, language: str) -> StrEnum:
        return values.choice(text, what, {each.value: each for each in self.among}, self.also)

    def written(self, value: StrEnum) -> Value:
        return value.value

    def schema(self) -> Schema:
        return {"enum": list(self.choices())}

    def choices(self) -> Sequence[str]:
        return [each.value for each in self.among]


@dataclass(frozen=True)
class Length(ValueType):
    bounds: tuple[float, float]
    placeholder = "MM"

    def read(self, text: str, what: Phrase, language: str) -> float:
        return measures.length(text, what, self.bounds)

    def schema(self) -> Schema:
        return {"type": ["number", "string"]}

    def described(self) -> str:
        return "From {:g} to {:g} mm.".format(*self.bounds)


@dataclass(frozen=True)
class Offset(ValueType):
    bounds: tuple[float, float]
    spelling = Spelling.PARTS
    placeholder = "X,Y"

    def read(self, text: str, what: Phrase, language: str) -> tuple[float, float]:
        return measures.two_lengths(*measures.two_parts(text, what, "[1.5, -2]"), what, self.bounds)

    def written(self, value: tuple[float, float]) -> Value:
        return list(value)

    def schema(self) -> Schema:
        return _two({"type": ["number", "string"]})

    def described(self) -> str:
        return f"Up to {self.bounds[1]:g} mm either way."


class Percentages(ValueType):
    spelling = Spelling.PARTS

    def read(self, text: str, what: Phrase, language: str) -> tuple[float, float]:
        across, down = measures.two_parts(text, what, "[50, 30]")
        return measures.percentage(across, what), measures.percentage(down, what)

    def written(self, value: tuple[float, float]) -> Value:
        return list(value)

    def schema(self) -> Schema:
        return _two({"type": ["number", "string"], "minimum": 0, "maximum": 100})


class PaperSize(ValueType):
    spelling = Spelling.PARTS
    placeholder = "NAME"

    def read(self, text: str, what: Phrase, language: str) -> Paper:
        return measures.paper(text, what)

    def written(self, value: Paper) -> Value:
        named = (name for name, paper in PAPERS.items() if paper == value)
        return next(named, f"{value.width:g}x{value.height:g}")

    def schema(self) -> Schema:
        return _offering(PAPERS)

    def choices(self) -> Sequence[str]:
        return list(PAPERS)

    def described(self) -> str:
        return f"{_one_of(PAPERS)}, or width and height as in `200x250`."


class Players(ValueType):
    spelling = Spelling.PARTS

    def read(self, text: str, what: Phrase, language: str) -> tuple[int, int]:
        return values.player_range(text)

    def written(self, value: tuple[int, int]) -> Value:
        fewest, most = value
        return most if fewest == most else f"{fewest}-{most}"

    def schema(self) -> Schema:
        return either({"type": ["integer", "string"], "minimum": 1}, _two({"minimum": 1}))


class LanguageCode(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> str:
        return values.language_code(text)

    def schema(self) -> Schema:
        return {"enum": list(language_codes())}

    def choices(self) -> Sequence[str]:
        return language_codes()


class ShippedTheme(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> str:
        return values.theme(text, language)

    def schema(self) -> Schema:
        names = (
            theme_name(k).said_in(Language(c)) for c in language_codes() for k in self.choices()
        )
        return {"enum": list(dict.fromkeys((*self.choices(), *names)))}

    def choices(self) -> Sequence[str]:
        return shipped_themes()


class ThemeName(ShippedTheme):
    """A name with a slash in it is a folder's."""

    def read(self, text: str, what: Phrase, language: str) -> str:
        return text if "/" in text or "\\" in text else super().read(text, what, language)

    def schema(self) -> Schema:
        return either(super().schema(), {"type": "string", "pattern": "/"})


class Window(ValueType):
    spelling = Spelling.PARTS

    def read(self, text: str, what: Phrase, language: str) -> tuple[float, ...]:
        if fold(text) in ("none", "no", "false"):
            return ()
        found = tuple(measures.percentage(part, what) for part in re.split(r" *[;,] *| +", text))
        if len(found) != 3 or found[2] < 5 or max(found[:2]) + found[2] > 100:
            raise values.bad_value("not-a-window", typed=text)
        return found

    def schema(self) -> Schema:
        return either(array_of({"type": "number"}, 3), {"enum": ["none"]})


class GameName(ValueType):
    """Any word is read as a game's name. The list of games is above this package, and judges it."""

    def read(self, text: str, what: Phrase, language: str) -> str:
        return key_for("games", text, language) or fold(text)

    def schema(self) -> Schema:
        return {"enum": list(self.choices())}

    def choices(self) -> Sequence[str]:
        return list(ENGLISH.find("games"))


class SymbolName(ValueType):
    def read(self, text: str, what: Phrase, language: str) -> str:
        return values.symbol(text, language)

    def schema(self) -> Schema:
        return {"enum": _names("symbols")}


class ColourName(Text):
    """A train's colour may be one that lokogen knows, or have a name of the user's own."""

    def read(self, text: str, what: Phrase, language: str) -> str | None:
        return " ".join(text.split()) or None

    def schema(self) -> Schema:
        return _offering(_names("colours"))


class TrainName(ValueType):
    def written(self, value: Any) -> Value:
        return str(value.name)

    def schema(self) -> Schema:
        return _offering(_names("colours"))


class Ink(ValueType):
    spelling = Spelling.PARTS

    def read(self, text: str, what: Phrase, language: str) -> str:
        return values.ink(text, language)

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def array_of(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _two(item: Schema) -> Schema:
    return either(array_of(item, 2) | {"minItems": 2}, {"type": "string"})


def _offering(words: Iterable[str]) -> Schema:
    return either({"enum": list(words)}, {"type": "string"})


def _names(section: str) -> list[str]:
    entries = (e for code in language_codes() for e in Language(code).find(section).values())
    return list(dict.fromkeys(entry["name"] for entry in entries))


def _one_of(words: Iterable[str]) -> str:
    *rest, last = (f"`{word}`" for word in words)
    return f"{', '.join(rest)} or {last}"
