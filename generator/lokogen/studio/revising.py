"""A deck's text with one of the page's changes made, and read back."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from lokogen.authoring.tile_edits import write_views
from lokogen.deck.editing.document import Document
from lokogen.deck.format.reader import ParsedDeck, read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.checking import CheckedDeck, check_deck
from lokogen.studio.changes import carry_out
from lokogen.studio.deck_file import encoded_like
from lokogen.studio.facts import differences
from lokogen.studio.history import Change, Step, Version
from lokogen.studio.identities import Identities, Register
from lokogen.studio.refusal import Refusal
from lokogen.studio.text_comparison import changed_alike


def revised(
    change: Change, old: CheckedDeck, start: Version, register: Register, inputs: Inputs
) -> Version:
    """A value that could not be read back is refused, so the file holds what the field shows."""
    identities = start.identities
    if old.draft is None:
        raise Refusal("unreadable")
    path = identities.deck.path
    document = Document(old.text, path)
    plan = carry_out(change, document, identities, old.draft)
    parsed = read_deck_text(document.text, path)
    if (mistakes := _new_mistakes(parsed, old.text, path)) or parsed.deck is None:
        raise DeckError(*mistakes)
    after = register.identify(parsed.deck, identities, plan)
    if change["op"] in ("picture", "add") and _frame_new_photos(
        document, parsed, identities, after, inputs
    ):
        after = Identities(read_deck_text(document.text, path).deck or after.deck, after.rows)
    return Version(encoded_like(start.data, document.text), document.text, after)


def stepped_beside(step: Step, now: Version, register: Register) -> Version | None:
    """With the step taken in a deck that others have changed since, if it touches nothing else."""
    text, path = changed_alike(step.start.text, step.end.text, now.text), now.identities.deck.path
    parsed = read_deck_text(text or "", path)
    if not text or parsed.deck is None or _new_mistakes(parsed, now.text, path):
        return None
    is_in_step = now.identities.plan() == step.start.identities.plan()
    plan = (step.end if is_in_step else now).identities.plan()
    after = register.identify(parsed.deck, now.identities, plan)
    version, own = Version(encoded_like(now.data, text), text, after), step.end.facts
    wanted = {**now.facts, **{key: own.get(key) for key in differences(step.start.facts, own)}}
    return None if differences(wanted, version.facts) else version


def _new_mistakes(parsed: ParsedDeck, old_text: str, path: Path) -> list[Problem]:
    errors = [problem for problem in parsed.problems if problem.is_error]
    if not errors:
        return []
    new = _counted(errors) - _counted(read_deck_text(old_text, path).problems)
    return [problem for problem in errors if _counted([problem]) & new]


def _counted(problems: Iterable[Problem]) -> Counter[tuple[str, str]]:
    """Other messages may name a line, which any change can shift."""
    return Counter((p.code, p.message if p.code == "bad-value" else "") for p in problems)


def _frame_new_photos(
    document: Document, parsed: ParsedDeck, before: Identities, after: Identities, inputs: Inputs
) -> bool:
    """What lokogen chose for them is written down, where it can be changed."""
    new = {
        tile.entry: None
        for id, tile in after.tiles.items()
        if any("/" in name.text for name in tile.entry.pictures)
        if id not in before.tiles or before.tiles[id].entry != tile.entry
    }
    draft = check_deck(parsed, inputs).draft if new else None
    if draft:
        write_views(document, draft.art.loads.by_entry, new)
    return draft is not None
