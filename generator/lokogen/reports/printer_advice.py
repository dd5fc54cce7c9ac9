"""What to tell the person at the printer."""

from lokogen.deck.printing import InkUse, PrintChoices
from lokogen.deckfile.print_values import print_texts
from lokogen.game.playing_time import LONG_MINUTES, PlayingTime
from lokogen.languages.language import Language
from lokogen.sheets.layout import Layout, thriftier


def printing_advice(layout: Layout, words: Language) -> list[str]:
    settings = layout.settings
    scale = "scale_in_grey" if settings.ink is InkUse.GREY else "scale"
    return [
        words.say("commands.printing.load", n=layout.sheets, paper=settings.paper.name),
        "  " + words.say(f"commands.printing.{scale}"),
        "  " + words.say(f"commands.printing.sides.{settings.backs}"),
    ]


def remarks(layout: Layout, from_printer: PrintChoices, words: Language) -> list[str]:
    said = []
    if from_printer:
        used = "; ".join(f"{key} {text}" for key, text in print_texts(from_printer).items())
        said.append(words.say("commands.printing.saved_settings", settings=used))
    # A reprint, which has no spares, has to match the first printing. So it gets no tip.
    if layout.spares and (smaller := thriftier(layout)):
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
