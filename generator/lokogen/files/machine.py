"""What the machine that lokogen runs on can do. A browser says what it lacks as it starts."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Machine(NamedTuple):
    # Does a job on an SVG within so many seconds. None: in a process of its own.
    confined: Callable[[str, float, dict[str, Any]], bytes] | None = None
    lacking_formats: tuple[str, ...] = ()
    most_pixels: int | None = None  # of a picture that has to be unpacked whole
    most_scaled: int | None = None  # of one that the browser is asked to make smaller


_machine = Machine()


def machine() -> Machine:
    return _machine


def run_on(other: Machine) -> None:
    global _machine
    _machine = other
