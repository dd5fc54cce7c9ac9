"""Building several decks at once."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from lokogen.languages.problems import Problem
from lokogen.outputs.building import BuildReport, build_one
from lokogen.outputs.filing.locating import folder_name
from lokogen.outputs.order import Order
from lokogen.outputs.workers import in_workers


def build_many(orders: Sequence[Order]) -> Iterator[BuildReport]:
    """Builds across the cores, and gives the results in the order that they were asked for."""
    owners: dict[str, Order] = {}
    for order in orders:
        owners.setdefault(str(_wanted_folder(order)).casefold(), order)
    with closing(in_workers(build_one, list(owners.values()))) as reports:
        for order in orders:
            owner = owners[str(_wanted_folder(order)).casefold()]
            if owner is order:
                yield next(reports) or BuildReport(order, (Problem.of("worker-stopped"),))
            else:
                yield BuildReport(order, (_clash(order, owner),))


def _wanted_folder(order: Order) -> Path:
    return order.folder or order.root / folder_name(order.deck, order.language)


def _clash(order: Order, owner: Order) -> Problem:
    return Problem.of("output-clash", deck=owner.deck, folder=_wanted_folder(order))
