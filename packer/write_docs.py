"""Write the parts of the manual that follow from the code: `python packer/write_docs.py`.

They are the schema, the list of problems, and the tables of keys in the deck format.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lokogen.deck.format import keys
from lokogen.deck.format.rows import Key
from lokogen.deck.format.schema import default_of, schema_text
from lokogen.languages.language import ENGLISH

DOCS = Path(__file__).resolve().parent.parent / "docs"
_TABLES = {
    "deck-format.md": {
        "The deck": keys.DECK.keys,
        "Colours": keys.COLOUR.keys,
        "Tiles": keys.WAGON.keys,
        "The back": keys.BACK.keys,
        "Rules": keys.RULES.keys,
        "Print": keys.PRINT.keys,
    },
    "themes.md": {
        "The keys": keys.THEME.keys,
        "A theme's back": keys.THEME_BACK.keys[len(keys.BACK.keys) :],
    },
}
_PROBLEMS = """# Problems

Each message gives the place, the cause and the remedy. With `--json` it also has one of these
codes, which do not change. An error stops the build and a warning does not. A mistake in YAML's
own punctuation stops the reading; all other problems are listed in one run.

The tables give each problem's usual wording, with *italics* for what is filled in.
`packer/write_docs.py` makes this page from the English catalogue.
"""


def generated() -> dict[Path, str]:
    return {
        DOCS / "deck.schema.json": schema_text(),
        DOCS / "problems.md": _problems_page(),
        **{DOCS / name: _with_tables(name) for name in _TABLES},
    }


def _with_tables(name: str) -> str:
    text = (DOCS / name).read_text(encoding="utf-8")
    for heading, listed in _TABLES[name].items():
        table = re.search(rf"^#+ {heading}\n(?s:.*?)^((?:\|.*\n)+)", text, re.MULTILINE)
        if table is None:
            raise SystemExit(f"{name} has no table under {heading}")
        start, end = table.span(1)
        text = text[:start] + _key_table(listed) + text[end:]
    return text


def _key_table(listed: Sequence[Key]) -> str:
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    for key in listed:
        also = [f"`{word}` works too." for word in key.also]
        meaning = " ".join(filter(None, (key.about, key.type.described(), *also)))
        rows.append(f"| `{key.name}` | {default_of(key)} | {meaning} |")
    return "\n".join(rows) + "\n"


def _problems_page() -> str:
    topics: dict[str, list[str]] = {}
    for code, entry in ENGLISH.find("problems").items():
        kind = "warning" if entry.get("severity") == "warning" else "error"
        message = f"{_wording(entry['message'])}. {entry.get('note', '')}".strip()
        row = f"| `{code}` | {kind} | {message} | {_wording(entry['hint'])} |\n"
        topics.setdefault(entry["topic"], []).append(row)
    header = "| Code | Kind | What is wrong | What to do |\n|---|---|---|---|\n"
    return _PROBLEMS + "".join(f"\n## {t}\n\n{header}{''.join(rows)}" for t, rows in topics.items())


def _wording(sentence: Any) -> str:
    text = sentence["other"] if isinstance(sentence, dict) else sentence
    text = re.sub(r"`\{(\w+)\}`", r"{\1}", text)
    parts = re.split(r"(`[^`]*`)", text)  # Markdown has no italics inside backticks
    gap = r"(?<!\{)\{(\w+)(?::[^{}]*)?\}"
    text = "".join(
        re.sub(gap, lambda m: m[1].upper(), part) if index % 2 else re.sub(gap, r"*\1*", part)
        for index, part in enumerate(parts)
    )
    return text.replace("{{", "{").replace("}}", "}").replace("|", "\\|")


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
