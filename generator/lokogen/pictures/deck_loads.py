"""Every picture that a deck names, ready to be drawn."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.model import DEFAULT_LOCOMOTIVE, Deck, Entry, Kind, PictureName
from lokogen.files.inputs import Inputs
from lokogen.graphics.picture import Load, Loads, Picture, Prepared, Progress, Room
from lokogen.languages.problems import Problem, in_file_order
from lokogen.pictures.false_friends import false_friends
from lokogen.pictures.library.pack import library_picture
from lokogen.pictures.library.vocabulary import caption
from lokogen.pictures.photos.framing import BLURRY_DPI, PRINT_DPI, Framing
from lokogen.pictures.picture_lookup import resolve
from lokogen.pictures.preparing import Request, prepare_all

_PORTRAIT = 70  # mm: how wide it is on the lid
_MOST_SUGGESTED = 20  # a deck with more unknown names than this should still be refused quickly


class _Named(NamedTuple):
    name: PictureName
    source: str | Path | Problem


def pictured(deck: Deck) -> tuple[Entry, ...]:
    every = (*deck.wagons, *deck.locomotives, *deck.bonus, DEFAULT_LOCOMOTIVE, deck.back_motif)
    return tuple(entry for entry in every if entry and not (entry.lesson or entry.art))


def framing_of(entry: Entry, deck: Deck, room: Room, dpi: int = PRINT_DPI) -> Framing:
    enlarged = _PORTRAIT / room.window[0] if entry is deck.portrait else 1
    return Framing(room, entry.view, round(dpi * max(1, enlarged)))


def gather(
    deck: Deck,
    inputs: Inputs,
    room: Callable[[Entry], Room],
    *,
    dpi: int = PRINT_DPI,
    progress: Progress | None = None,
) -> Loads:
    """Whatever is wrong with a picture comes back as a problem; nothing is raised."""
    entries = pictured(deck)
    # Entries that differ only in their place are equal, so these are pairs and not a mapping.
    resolved, problems = _in_the_words_language(_resolved(entries, deck, inputs), deck)
    named = list(zip(entries, resolved, strict=True))
    requests = {
        (entry, source): Request(source, framing_of(entry, deck, room(entry), dpi))
        for entry, items in named
        for _, source in items
        if isinstance(source, Path)
    }
    files = prepare_all(requests.values(), inputs, progress)
    loads, shows = {}, {}
    for entry, items in named:
        pictures: list[tuple[str, Picture]] = []  # each with its identity
        view = None
        for name, source in items:
            outcome = files[requests[entry, source]] if isinstance(source, Path) else source
            match outcome:
                case str():
                    pictures.append(
                        (
                            f"{outcome}{entry.turn or ''}",
                            library_picture(outcome).turned(entry.turn),
                        )
                    )
                case Prepared():
                    view = outcome.view if len(items) == 1 else None
                    pictures.append((f"file:{outcome.digest}:{entry.view}", outcome.picture))
                    problems += (
                        each.moved(name.place, name=name.text) for each in outcome.warnings
                    )
                    if outcome.dpi is not None and round(outcome.dpi) < BLURRY_DPI:
                        problems.append(_blurry(name, outcome.dpi))
                case Problem():
                    problems.append(outcome.moved(name.place, name=name.text))
        if len(pictures) == len(items):
            pictures *= entry.count
            code = deck.language_of(entry)
            other = None if deck.second_language == code else deck.second_language
            words = _default_caption(entry, items, code)
            second = (
                other and other != code and _default_caption(entry, items, other, echoing=False)
            )
            origins = (
                tuple(s if isinstance(s, str) else name.text for name, s in items) * entry.count
            )
            loads[entry] = Load(
                tuple(picture for _, picture in pictures), words, origins, view, second or ""
            )
            shows[entry] = " ".join(sorted(identity for identity, _ in pictures)) or None
    return Loads(loads, shows, in_file_order(problems))


def _resolved(entries: tuple[Entry, ...], deck: Deck, inputs: Inputs) -> list[list[_Named]]:
    """Finds the pictures of each entry, and leaves out blanks."""
    resolved = []
    unknown = 0
    for entry in entries:
        items = []
        names = entry.pictures
        if entry.kind is Kind.LOCOMOTIVE and not names and deck.themed.driver:
            names = (PictureName.of_theme(deck.themed.driver),)
        for name in names:
            source = resolve(name, deck, inputs, suggest=unknown < _MOST_SUGGESTED)
            unknown += isinstance(source, Problem)
            if source is not None:
                items.append(_Named(name, source))
        resolved.append(items)
    return resolved


def _in_the_words_language(
    resolved: list[list[_Named]], deck: Deck
) -> tuple[list[list[_Named]], list[Problem]]:
    typed = (item for items in resolved for item in items if not item.name.home)
    friends = false_friends(deck, {n: id for n, id in typed if isinstance(id, str) and n.place})
    meant = {friend.name: friend.id for friend in friends}
    mended = [[_Named(name, meant.get(name, found)) for name, found in each] for each in resolved]
    return mended, [friend.warning for friend in friends]


def _default_caption(
    entry: Entry, items: list[_Named], language: str, *, echoing: bool = True
) -> str:
    typed = {
        source: "" if name.home else name.text
        for name, source in reversed(items)
        if isinstance(source, str)
    }
    counts = Counter(source for _, source in items)
    if entry.kind is Kind.LOCOMOTIVE or len(typed) < len(counts):
        return ""
    words = (
        caption(
            str(id), language, several=n * entry.count > 1, typed=typed[str(id)] if echoing else ""
        )
        for id, n in counts.items()
    )
    return ", ".join(filter(None, words))


def _blurry(name: PictureName, dpi: float) -> Problem:
    return Problem.of(
        "picture-blurry", at=name.place, name=name.text, dpi=round(dpi), least=BLURRY_DPI
    )
