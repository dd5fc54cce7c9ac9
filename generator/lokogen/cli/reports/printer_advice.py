"""What to tell the person at the printer."""

from collections.abc import Sequence

from lokogen.cli.terminal import show, show_table
from lokogen.deck.format.print_values import print_texts
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.games.playing_time import LONG_MINUTES, PlayingTime
from lokogen.languages.language import Language
from lokogen.outputs.print_jobs import PrintJob, heading_for, total_of
from lokogen.outputs.sheets.layout import Layout
from lokogen.outputs.tile_sheets import NamedTile


def show_jobs(jobs: Sequence[PrintJob], settings: PrintSettings, words: Language) -> None:
    show(heading_for(settings).said_in(words))
    show_table([(str(job.path), *job.described(words)) for job in jobs])
    if len(jobs) > 1:
        show(total_of(jobs).said_in(words))


def chosen_lines(tiles: Sequence[NamedTile], words: Language) -> list[str]:
    """Gives a line for each train of a reprint."""
    trains: dict[str, list[str]] = {}
    for tile in tiles:
        name = words.say(f"commands.check.tile.{tile.kind}", number=tile.label)
        trains.setdefault(tile.colour, []).append(f"{name} ({tile.words})" if tile.words else name)
    lines = [
        f"  {colour}: {', '.join(names)}" if colour else f"  {', '.join(names)}"
        for colour, names in trains.items()
    ]
    return [words.say("commands.build.chosen"), *lines] if lines else []


def remarks(
    layout: Layout, smaller: Layout | None, from_printer: PrintChoices, words: Language
) -> list[str]:
    said = []
    if from_printer:
        used = "; ".join(f"{key} {text}" for key, text in print_texts(from_printer).items())
        said.append(words.say("commands.printing.saved_settings", settings=used))
    if smaller:
        size, saving = smaller.settings.tile_size, layout.sheets - smaller.sheets
        said.append(words.say("commands.printing.tip", size=size, n=saving))
    return said


def length_advice(time: PlayingTime, words: Language) -> list[str]:
    if time.minutes < LONG_MINUTES:
        return []
    minutes = words.say("booklet.over" if time.at_least else "booklet.about", n=time.minutes)
    said = [words.say("commands.build.long", minutes=minutes, players=time.players)]
    if time.minutes_without_spares and time.minutes_without_spares < time.minutes:
        fewer = words.say("booklet.about", n=time.minutes_without_spares)
        said.append(words.say("commands.build.without_spares", minutes=fewer))
    return said
