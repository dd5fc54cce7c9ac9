"""The one way from a deck to its files, all in memory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.format.print_values import print_texts
from lokogen.deck.format.reader import ParsedDeck
from lokogen.deck.model import Tile
from lokogen.files.inputs import Inputs
from lokogen.graphics.picture import Progress
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.checking import CheckedDeck, check_deck
from lokogen.outputs.filing.printings import Printing, to_match
from lokogen.outputs.filing.sites import Site
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.listing import GAME, OUTPUTS, output_named
from lokogen.outputs.order import Options, Order
from lokogen.outputs.output import Job, Made
from lokogen.outputs.print_jobs import PrintJob
from lokogen.outputs.sheets.selection import chosen_tiles


class Part(NamedTuple):
    output: str
    folder: Path
    options: Options
    made: Made

    @property
    def files(self) -> dict[Path, bytes]:
        return {self.folder / name: data for name, data in self.made.files.items()}


@dataclass(frozen=True)
class Batch:
    """This is all that came of an order. It has no parts if the deck has an error."""

    order: Order
    problems: tuple[Problem, ...]
    text: str = ""  # of the deck's file, which the problems' places refer to
    game: IllustratedDeck | None = None
    only: tuple[Tile, ...] = ()
    parts: Sequence[Part] = ()
    along: Sequence[Part] = ()  # earlier exports, made again to fit the new sheets
    remarks: Sequence[Phrase] = ()
    folder: Path = field(default_factory=Path)  # that holds all of its parts

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    @property
    def files(self) -> dict[Path, bytes]:
        return {path: data for part in self.parts for path, data in part.files.items()}

    @property
    def to_print(self) -> list[PrintJob]:
        """One file with all the sets takes the place of each set's own."""
        has_all = any(part.output == "all_sets" for part in self.parts)
        parts = (part for part in self.parts if not (has_all and part.output == "tiles"))
        order = ["all_sets", *GAME, self.order.outputs[0]]
        return [
            job
            for p in sorted(parts, key=lambda p: order.index(p.output))
            for job in p.made.to_print
        ]


def produce(
    order: Order, parsed: ParsedDeck, inputs: Inputs, site: Site, progress: Progress | None = None
) -> Batch:
    """Checks the deck as the order needs it, and makes every file. Nothing is raised or saved."""
    try:
        printing = to_match(site.printings, order.flags, min(site.folders), order.printing)
    except DeckError as error:
        return Batch(order, (*parsed.problems, *error.problems), parsed.text)
    checked = checked_for(order, parsed, inputs, printing, progress)
    batch = Batch(order, checked.problems, checked.text)
    if checked.has_errors or (order.strict and checked.problems):
        return batch
    game = checked.passed()
    try:
        only = chosen_tiles(game.art, order.only) if order.only else ()
        only += tuple(game.deck.tiles[at] for at in sorted(order.places))
        job = Job(game, text=checked.text, only=only, sets=order.sets, inputs=inputs)
        job = replace(job, progress=progress) if progress else job
        parts = list(_ordered(order, site, job))
        along = [
            _sparing(_part(name, folder, _as_before(name, options), site, job), site)
            for folder, outputs in site.followers.items()
            for name, options in outputs.items()
            if name not in GAME
        ]
    except DeckError as error:
        return replace(batch, problems=(*batch.problems, *error.problems))
    warnings = dict.fromkeys(warning for part in parts for warning in part.made.warnings)
    remarks = [*_matching(order, site, printing, game), *(r for p in parts for r in p.made.remarks)]
    folder = site.home if order.sets else parts[0].folder
    return Batch(
        order, (*batch.problems, *warnings), batch.text, game, only, parts, along, remarks, folder
    )


def checked_for(
    order: Order,
    parsed: ParsedDeck,
    inputs: Inputs,
    printing: Printing | None = None,
    progress: Progress | None = None,
) -> CheckedDeck:
    """A flag beats the printing that is to be matched, and that beats the deck."""
    output = output_named(order.outputs[0])
    options = output.options_from(order.options)
    if printing and parsed.deck:
        parsed = parsed._replace(deck=printing.applied_to(parsed.deck))
    checked = check_deck(
        parsed,
        inputs,
        {**output.usual, **(printing.choices if printing else {}), **order.flags},
        printer=order.printer if output.matches_sheets or output.drawn_at else None,
        drawn_at=output.drawn_at and partial(output.drawn_at, options),
        dpi=output.dpi(options),
        as_game=output.is_game,
        progress=progress,
    )
    if printing and printing.back and (game := checked.draft):
        art = replace(game.art, own_back=printing.back.as_drawn())
        return checked._replace(draft=game._replace(art=art))
    return checked


def _ordered(order: Order, site: Site, job: Job) -> Iterator[Part]:
    """A box or a rules card that an earlier build made is made again, for every set."""
    wanted = dict.fromkeys(order.outputs, order.options)
    for outputs in site.followers.values():
        for name in outputs.keys() & GAME.keys():
            wanted[name] = {**_as_before(name, outputs[name]), **order.options}
    for number, folder in site.folders.items():
        own = replace(job, illustrated=job.illustrated.for_set(number))
        for name in sorted(wanted, key=[*GAME, *order.outputs].index):
            part = _part(name, folder, wanted[name], site, own)
            yield part if name in order.outputs else _sparing(part, site)
    if order.sets and order.is_whole:
        yield _part("all_sets", site.home, {}, site, job)


def _part(name: str, folder: Path, chosen: Options, site: Site, job: Job) -> Part:
    output, earlier = output_named(name), site.records[folder].files
    taken = [file for file, written in earlier.items() if written.output not in (name, "")]
    options = output.options_from(chosen)
    made = output.make(replace(job, options=options, folder=folder, taken=taken))
    return Part(name, folder, options, made)


def _sparing(part: Part, site: Site) -> Part:
    """What was not asked for gives way to a user's file of its name."""
    files = {path.name: data for path, data in part.files.items() if path not in site.changed}
    return part._replace(made=replace(part.made, files=files) if files else Made({}))


def _as_before(name: str, texts: Mapping[str, str]) -> Options:
    keys = output_named(name).options
    return {key.name: key.read(texts[key.name]) for key in keys if key.name in texts}


def _matching(
    order: Order, site: Site, printing: Printing | None, game: IllustratedDeck
) -> Iterator[Phrase]:
    if printing:
        used = replace(printing, settings=printing.settings | print_texts(order.flags))
        key = "sheets" if used.look == printing.look else "overruled"
        key = key if printing.back or not order.is_build else "no_back"
        if key == "sheets" and order.is_build and printing.back and not printing.back.theme:
            key = "own_theme"  # whose files are not in the record
        yield Phrase(f"commands.matching.{key}", printing=used.described())
        return
    is_matched = order.is_reprint or (
        not order.is_build and OUTPUTS[order.outputs[0]].matches_sheets
    )
    if is_matched and not site.printings and "tile_size" not in order.flags:
        yield Phrase("commands.matching.nothing", size=game.settings.tile_size)
