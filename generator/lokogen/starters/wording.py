"""The words that a new deck is written with, and that tables and file names are read by."""

from functools import cache
from pathlib import Path

import yaml

from lokogen.deck.language import Language

FOLDER = Path(__file__).with_name("languages")


@cache
def wording(code: str) -> Language:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays text
    return Language(code, yaml.load((FOLDER / f"{code}.yaml").read_bytes(), loader))
