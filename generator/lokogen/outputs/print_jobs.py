"""What to print: each file, its sheets and the printer's settings."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.printing import Backs, PrintSettings
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language


class PrintJob(NamedTuple):
    path: Path
    sheets: int
    stock: str  # `card`, `paper` or `thin`
    paper: str
    sides: Phrase

    def described(self, words: Language) -> tuple[str, str]:
        """Says what to load into the printer, and what to choose in its dialog."""
        load = words.say(f"commands.printing.stock.{self.stock}", n=self.sheets, paper=self.paper)
        return load, self.sides.said_in(words)


def sheets_job(path: Path, sheets: int, settings: PrintSettings) -> PrintJob:
    """Describes the printing of tiles or cards that are to be cut out."""
    fronts, backs = (f"{n + 1}-{n + sheets}" if sheets > 1 else n + 1 for n in (0, sheets))
    sides = Phrase(f"commands.printing.sides.{settings.backs}", fronts=fronts, backs=backs)
    stock = "thin" if settings.backs is Backs.FOLD else "card"
    return PrintJob(path, sheets, stock, settings.paper.name, sides)


def heading_for(settings: PrintSettings) -> Phrase:
    return Phrase(f"commands.printing.{'scale' if settings.ink.has_colour else 'scale_in_grey'}")


def total_of(jobs: Sequence[PrintJob]) -> Phrase:
    return Phrase("commands.printing.total", n=sum(job.sheets for job in jobs))
