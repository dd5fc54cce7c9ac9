"""Every picture that a deck names, ready to be drawn."""

from collections import Counter
from collections.abc import Callable

from lokogen.deck.language import language
from lokogen.deck.model import DEFAULT_LOCOMOTIVE, Deck, Entry, Kind
from lokogen.deck.problems import Problem
from lokogen.pictures.library import library_picture
from lokogen.pictures.names import find
from lokogen.pictures.picture import Load, Loads, Room
from lokogen.pictures.vocabulary import caption


def gather(deck: Deck, room: Callable[[Entry], Room], *, dpi: int = 300) -> Loads:
    loads, shows, problems = {}, {}, []
    for entry in (*deck.wagons, *deck.locomotives, *deck.bonus, DEFAULT_LOCOMOTIVE):
        names = [n for n in entry.pictures if n.text not in language(deck.language).find("blank")]
        found = [find(name.text, deck.language) for name in names]
        for name, id in zip(names, found, strict=True):
            if id is None:
                message = f"there is no picture called `{name.text}`"
                problems.append(Problem.error("picture-unknown", message, hint="", at=name.at()))
        if None in found:
            continue
        ids = [id for id in found if id] * entry.count
        words = [caption(id, deck.language, several=n > 1) for id, n in Counter(ids).items()]
        if entry.kind is Kind.LOCOMOTIVE:
            ids, words = ids or ["engine-driver"], []
        loads[entry] = Load(tuple(map(library_picture, ids)), ", ".join(words))
        shows[entry] = " ".join(sorted(ids)) or None
    return Loads(loads, shows, tuple(problems), ())
