"""Building again whenever an input changes.

This polls. A few `stat` calls cost next to nothing, and unlike the system's notifications they
work on network drives, for files that do not exist yet, and with editors that save by renaming.
"""

import time
from collections.abc import Iterable, Iterator

from lokogen.files.inputs import Inputs
from lokogen.files.threads import threads
from lokogen.outputs.building import BuildReport, build_one
from lokogen.outputs.order import Order

_PAUSE = 0.02


def rebuilds(orders: Iterable[Order]) -> Iterator[BuildReport]:
    """Build each now, and again whenever something that it read has changed. Never ends."""
    watched = [(order, Inputs(threads)) for order in orders]
    for order, inputs in watched:
        yield build_one(order, inputs)
    while True:
        started = time.monotonic()
        stale = [(order, inputs) for order, inputs in watched if inputs.have_changed()]
        looking = time.monotonic() - started
        for order, inputs in stale:
            _wait_until_written(inputs)
            inputs.start_again()
            yield build_one(order, inputs)
        time.sleep(max(_PAUSE, 10 * looking))  # a slow drive is asked less often


def _wait_until_written(inputs: Inputs) -> None:
    before, now = None, inputs.answers_now()
    while now != before:
        time.sleep(_PAUSE / 3)
        before, now = now, inputs.answers_now()
