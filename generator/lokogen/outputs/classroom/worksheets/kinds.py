"""The kinds of worksheet, and the option that names several of them."""

import re
from collections.abc import Sequence
from enum import StrEnum

from lokogen.deck.format import values
from lokogen.deck.format.value_types import Spelling, Value, ValueType
from lokogen.languages.gaps import Phrase


class SheetKind(StrEnum):
    """The sheets are printed in this order."""

    MAT = "mat"
    JOIN = "join"
    TRACE = "trace"
    COLOUR = "colour"
    FIRST_SOUND = "first-sound"
    ORDER = "order"


class SheetKinds(ValueType):
    spelling = Spelling.PARTS
    placeholder = "LIST"

    def read(self, text: str, what: Phrase, language: str) -> tuple[SheetKind, ...]:
        known, also = {kind.value: kind for kind in SheetKind}, {"color": SheetKind.COLOUR}
        parts = [part.strip() for part in re.split("[,;]", text) if part.strip()] or [text]
        named = {values.choice(part, what, known, also) for part in parts}
        return tuple(kind for kind in SheetKind if kind in named)

    def written(self, value: Sequence[SheetKind]) -> Value:
        return [kind.value for kind in value]

    def choices(self) -> Sequence[str]:
        return [kind.value for kind in SheetKind]
