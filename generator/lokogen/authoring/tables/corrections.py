"""A user who has seen how a table was read may correct its columns. Its rows stay as they were."""

from dataclasses import replace

from lokogen.authoring.tables.choices import Choices, Loads
from lokogen.authoring.tables.interpretation import Table
from lokogen.authoring.tables.roles import Columns, lack_pictures

_WORDED = ("word", "picture", "caption", "second_caption", "text")


def corrected(table: Table, choices: Choices) -> Table:
    columns = _chosen(table, choices) if choices.corrections else table.columns
    if choices.loads:
        are_text, are_names = choices.loads is not Loads.PICTURES, choices.loads is Loads.NAMES
        columns = replace(columns, are_text=are_text, are_names=are_names)
    if columns.are_names and "word" in columns.roles:
        columns = replace(columns, languages=columns.languages | {"word": None})
    if not choices.corrections:
        return table._replace(columns=columns)
    used = columns.roles.values()
    unwanted = [cell for row in table.rows for at, cell in row.cells.items() if at not in used]
    return table._replace(
        columns=columns,
        is_indexed=table.is_indexed
        and columns.roles.get("number") == table.columns.roles["number"],
        warnings=tuple(each for each in table.warnings if not each.is_case("columns")),
        named=[*table.named, *unwanted],
    )


def _chosen(table: Table, choices: Choices) -> Columns:
    roles = {each.role: each.column for each in choices.corrections}
    languages = {each.role: each.language for each in choices.corrections if each.role in _WORDED}
    columns, was = Columns(roles, languages), table.columns
    if "word" in roles:
        own, other = languages["word"], languages.get(columns.partner)
        columns.are_names = was.are_names and own is None and roles["word"] == was.roles.get("word")
        columns.is_bilingual = not columns.are_names and other not in (None, own)
        # Beside a caption, a word that only found the picture would be lost.
        columns.prints_both = "caption" in roles and "second_caption" not in roles
    if roles.keys() & {"word", "caption"} and "picture" not in roles:
        columns.are_text = columns.are_names or lack_pictures(table.rows, columns)
    return columns
