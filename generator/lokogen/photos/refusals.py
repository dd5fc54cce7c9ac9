"""Why a picture file cannot be printed, before it is known which line of a deck named it."""

from lokogen.deck import limits
from lokogen.problems import DeckError, Problem


def refusal(code: str, /, *cases: str, **values: object) -> DeckError:
    """Whoever catches it gives its problem a place and the file's `name`, with `Problem.moved`."""
    return DeckError(Problem.of(code, *cases, at=None, name="", **values))


def too_many_pixels(pixels: int) -> DeckError:
    size, limit = -(-pixels // 10**6), limits.PICTURE_PIXELS // 10**6
    return refusal("picture-too-many-pixels", size=size, limit=limit)


def too_many_bytes(size: int, limit: int) -> DeckError:
    return refusal("picture-too-large", size=-(-size // 10**5) / 10, limit=limit // 10**6)
