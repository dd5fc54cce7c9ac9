"""From what stands in a field of the page to what is written in the deck."""

from lokogen.deck.format.rows import Key, Section
from lokogen.deck.format.value_types import Spelling, Value
from lokogen.studio.bad_request import BadRequest

_AS_TYPED = (Spelling.WORDS, Spelling.LABEL, Spelling.PATH)


def value_for(key: Key, typed: object) -> Value | None:
    """Returns None to take the key out. Raises `DeckError` for what the reader would refuse."""
    parts = typed if isinstance(typed, list) else [] if typed is None else [typed]
    if not all(isinstance(part, str | int | float) for part in parts):
        raise BadRequest("not a value")
    texts = [str(part).strip() for part in parts]
    if not texts:
        return None
    if key.type.spelling is Spelling.NODES:
        return texts if len(texts) > 1 else texts[0]
    text = "; ".join(texts)
    return text if key.type.spelling in _AS_TYPED else key.type.written(key.read(text))


def values_for(section: Section, typed: object) -> dict[str, Value | None]:
    allowed = {key.name for key in section.keys if key.in_studio}
    if not isinstance(typed, dict) or not allowed.issuperset(typed):
        raise BadRequest("unknown key")
    return {name: value_for(section[name], each) for name, each in typed.items()}
