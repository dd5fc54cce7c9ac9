"""Why a picture file cannot be printed, before it is known which line of a deck named it."""

from lokogen.deck import limits
from lokogen.problems import Place, Problem


class Refusal(Exception):
    """`predicate` finishes a sentence that starts with the file's name."""

    def __init__(self, code: str, predicate: str, *, hint: str, why: str = "") -> None:
        super().__init__(predicate)
        self.code = code
        self.predicate = predicate
        self.hint = hint
        self.why = why

    def problem(self, name: str, at: Place | None = None) -> Problem:
        message = f"`{name}` {self.predicate}"
        return Problem.error(self.code, message, hint=self.hint, at=at, why=self.why)


def damaged() -> Refusal:
    return Refusal(
        code="picture-damaged",
        predicate="is damaged or cut off",
        why="This happens when a download or a copy stops part of the way through.",
        hint="Copy the picture again from where it came from.",
    )


def too_many_pixels(pixels: int) -> Refusal:
    return Refusal(
        code="picture-too-many-pixels",
        predicate=f"has {-(-pixels // 10**6)} megapixels,"
        f" and the limit is {limits.PICTURE_PIXELS // 10**6}",
        hint="Save a smaller copy. 1000 pixels across is plenty for a tile.",
    )


def too_many_bytes(size: int, limit: int) -> Refusal:
    return Refusal(
        code="picture-too-large",
        predicate=f"takes {-(-size // 10**5) / 10:g} MB, and the limit is {limit // 10**6} MB",
        hint="Save a smaller copy, as JPEG or PNG. 1000 pixels across is plenty for a tile.",
    )


def invisible() -> Refusal:
    return Refusal(
        code="picture-invisible",
        predicate="shows nothing: it is transparent all over",
        hint="Choose another picture, or write `blank` for an empty wagon.",
    )
