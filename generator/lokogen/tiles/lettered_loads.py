"""The loads that are drawn in the tiles' own lettering: lessons, and words in place of pictures."""

from collections.abc import Collection
from dataclasses import replace

from lokogen.deck.model import Deck, Entry, Shown
from lokogen.graphics.picture import Loads
from lokogen.graphics.typeface import SMALLEST_POINTS
from lokogen.languages.problems import Problem
from lokogen.pictures.lessons import lesson_of
from lokogen.pictures.teaching.text import text_pictures
from lokogen.pictures.wording import text_shown
from lokogen.tiles.look import Look


def with_lessons(pictures: Loads, deck: Deck, look: Look) -> Loads:
    loads, shows, problems = dict(pictures.by_entry), dict(pictures.shows), [*pictures.problems]
    size = look.unit_points, look.tile_size
    for entry in (*deck.wagons, *deck.bonus):
        if entry.lesson:
            loads[entry], shows[entry], own = lesson_of(entry, look.of(entry).tile_typeface, *size)
            problems += own
    texts = {}
    for entry in dict.fromkeys(wagon.entry for train in deck.trains for wagon in train.wagons):
        if (plain := replace(entry, shown=Shown.BOTH)) not in loads:  # its picture was not read
            continue
        loads[entry], shows[entry] = loads[plain], shows[plain]
        typeface = look.of(entry).tile_typeface
        text = text_shown(entry, loads[plain], deck.language_of(entry), deck.letters)
        if text == "" or (entry.shown is Shown.PICTURE and shows[plain] is None):
            shown, at = entry.shown.value, entry.at()
            problems.append(Problem.of("nothing-to-show", at=at, number=entry.number, shown=shown))
            loads[entry] = loads[plain]._replace(pictures=())
            del shows[entry]
        elif text:
            as_text = Entry(entry.kind, text=text, place=entry.at("caption", "text"))
            load, shows[entry], own = lesson_of(as_text, typeface, *size)
            loads[entry] = loads[plain]._replace(pictures=load.pictures)
            problems += own
        if loads[entry].pictures and (words := text or entry.text):
            texts[entry] = words, typeface
    least = SMALLEST_POINTS / look.unit_points
    for group in filter(None, _side_by_side(deck, texts)):
        boards = text_pictures({entry: texts[entry] for entry in group}, least)
        loads |= {each: loads[each]._replace(pictures=(boards[each],)) for each in group}
    return Loads(loads, shows, tuple(problems))


def _side_by_side(deck: Deck, entries: Collection[Entry]) -> list[set[Entry]]:
    """Groups the entries by train. Trains that share an entry count as one train."""
    groups: list[set[Entry]] = []
    for train in deck.trains:
        own = {wagon.entry for wagon in train.wagons if wagon.entry in entries}
        joined = own.union(*(group for group in groups if group & own))
        groups = [*(group for group in groups if not group & own), joined]
    return groups
