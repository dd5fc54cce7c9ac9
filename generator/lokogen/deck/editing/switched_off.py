"""Sections that stand in a deck as comments, as `# print:` does in a new one.

A key is written into such a section and not beside it, so the rest can still be switched on.
"""

import re


def _section(text: str, name: str) -> re.Match[str] | None:
    """Finds a section's heading and lines, if some of the lines are commented out."""
    for sign in ("", "# "):
        found = re.search(rf"(?m)^{sign}({name}: *(?:#.*)?\n)((?:(?:# )? +\S.*\n)+)", text)
        if found and re.search(r"(?m)^#  +\w+:", found[2]):
            return found
    return None


def has_lines_off(text: str, name: str) -> bool:
    return _section(text, name) is not None


def switched_on(text: str, name: str, key: str, typed: str) -> str | None:
    """Writes the key in place of its commented-out line, or else first in its section."""
    found = _section(text, name)
    if found is None:
        return None
    heading, lines = found.groups()
    if own := re.search(rf"(?m)^# ( +{key}: *)[^#\n]*?( +#.*)?$", lines):
        lines = f"{lines[: own.start()]}{own[1]}{typed}{own[2] or ''}{lines[own.end() :]}"
    else:
        first = lines.removeprefix("# ")
        lines = f"{first[: len(first) - len(first.lstrip())]}{key}: {typed}\n{lines}"
    return text[: found.start()] + heading + lines + text[found.end() :]
