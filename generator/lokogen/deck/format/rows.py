"""What the table in `keys.py` is made of: a row for each key, and sections of rows."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

from lokogen.deck.format.value_types import Spelling, Value, ValueType
from lokogen.languages.gaps import Phrase
from lokogen.languages.spelling import fold


@dataclass(frozen=True)
class Key:
    name: str
    type: ValueType
    about: str  # for the manual, the schema and a flag's help
    _: KW_ONLY
    default: Any = None
    usually: str = ""  # the default in words, where it is not one fixed value
    field: str = ""  # of the model, if it is not called as the key is
    also: tuple[str, ...] = ()  # other spellings that are accepted
    guesses: tuple[str, ...] = ()  # words that people try in its place: refused, with a pointer
    in_studio: bool = True  # whether the page may set it directly

    @property
    def attribute(self) -> str:
        return self.field or self.name

    @property
    def subject(self) -> Phrase:
        return subject(self.name)

    def read(self, text: str, language: str = "en") -> Any:
        """Raises `DeckError`, whose problem has no place yet."""
        return self.type.read(text, self.subject, language)

    def written_from(self, model: object) -> Value | None:
        value = getattr(model, self.attribute)
        return None if value is None else self.type.written(value)


@dataclass(frozen=True)
class Section:
    keys: tuple[Key, ...]
    short_for: str = ""  # for an item of a list: the key that a bare value stands for

    def __getitem__(self, name: str) -> Key:
        return next(key for key in self.keys if key.name == name)

    def find(self, typed: str) -> str | None:
        return self._names.get(squeeze(typed))

    def written_from(self, model: object) -> dict[str, Value]:
        """The keys that would give this model again, less those at their defaults."""
        return {
            key.name: key.type.written(value)
            for key in self.keys
            if (value := getattr(model, key.attribute)) not in (None, key.default)
        }

    @cached_property
    def _names(self) -> dict[str, str]:
        return {squeeze(word): key.name for key in self.keys for word in (key.name, *key.also)}


@dataclass(frozen=True)
class Nested(ValueType):
    section: Section
    spelling = Spelling.NODES


@dataclass(frozen=True)
class Listed(Nested):
    fewest: int = 0
    most: int | None = None
    by_number: bool = False  # whether a mapping from numbers to items will do too


def subject(name: str) -> Phrase:
    return Phrase(f"terms.subjects.{name}", otherwise=f"`{name}`")


def squeeze(typed: str) -> str:
    """Makes one spelling of `tile_size`, `Tile size`, `tile-size` and `tileSize`."""
    return fold(typed[:60]).replace(" ", "")
