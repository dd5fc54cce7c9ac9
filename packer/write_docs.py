"""Write docs/deck.schema.json again, after a change to the deck's keys or to a language."""

from pathlib import Path

from lokogen.deckfile.schema import schema_text

SCHEMA = Path(__file__).resolve().parent.parent / "docs" / "deck.schema.json"

if __name__ == "__main__":
    SCHEMA.write_text(schema_text(), encoding="utf-8", newline="\n")
