"""What the user has saved about their printer."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

from lokogen.deck.printing import PAPERS, Paper, PrintChoices
from lokogen.deckfile.print_values import BadValue, print_choice
from lokogen.disk.saving import save_all
from lokogen.problems import DeckError, Problem

KEYS = ("paper", "margin", "back_offset")
_FORMAT = 1


def printer_file() -> Path:
    if folder := os.environ.get("LOKOGEN_CONFIG_DIR"):
        return Path(folder, "printer.json")
    from platformdirs import user_config_path

    return user_config_path("lokogen", appauthor=False) / "printer.json"


def saved_printer() -> PrintChoices:
    """Raises `DeckError` for a damaged file: to ignore it would waste a print."""
    path = printer_file()
    choices: PrintChoices = {}
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] != _FORMAT:
            raise DeckError(_unreadable(path, "they were saved by a newer lokogen"))
        for key in KEYS:
            choices.update(print_choice(key, str(saved[key])) if key in saved else {})
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except BadValue as bad:
        raise DeckError(_unreadable(path, bad.message)) from bad
    except OSError as error:
        raise DeckError(_unreadable(path, error.strerror or "no reason given")) from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise DeckError(_unreadable(path, "the file is damaged")) from error
    return choices


def save_printer(choices: PrintChoices) -> None:
    saved = {"format": _FORMAT, **setting_texts(choices)}
    save_all({printer_file(): json.dumps(saved, indent=2).encode() + b"\n"})


def setting_texts(choices: Mapping[str, object]) -> dict[str, str]:
    """Each setting as text that `print_choice` reads back."""

    def text(value: object) -> str:
        match value:
            case Paper():
                named = (name for name, paper in PAPERS.items() if paper == value)
                return next(named, f"{value.width:g}x{value.height:g}")
            case (right, down):
                return f"{right:g}, {down:g}"
            case float() | int():
                return f"{value:g}"
        return str(value)

    return {key: text(value) for key, value in choices.items()}


def _unreadable(path: Path, cause: str) -> Problem:
    return Problem.error(
        "printer-unreadable",
        f"the printer settings in {path} cannot be read: {cause}",
        hint="Run `lokogen printer --forget`, and save them again.",
    )
