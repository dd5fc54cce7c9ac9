"""A request that the page would never make. Any other exception but `DeckError` is our bug."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class BadRequest(Exception):
    pass


def asked_for(name: object, among: Mapping[str, T]) -> T:
    if not isinstance(name, str) or name not in among:
        raise BadRequest(f"there is no {name!r}")
    return among[name]
