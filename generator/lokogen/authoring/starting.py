"""The text of a new deck, whatever it starts from."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lokogen.authoring.borrowed_look import with_look
from lokogen.authoring.dealing import LONG_TRAIN, dealt
from lokogen.authoring.deck_copy import copy_of, for_game, retitle
from lokogen.authoring.draft import Draft, starter
from lokogen.authoring.draft_repairs import mended
from lokogen.authoring.from_photos import photo_draft
from lokogen.authoring.from_table import table_draft
from lokogen.authoring.gifts import USUAL_SOURCE, Gift, shorten, sized, wrap
from lokogen.authoring.pairs_draft import paired
from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.train_edits import can_be_dealt, deal_wagons
from lokogen.authoring.unpacking import is_parcel, unpacked
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.editing.quoting import one_line, path_from
from lokogen.deck.format import keys
from lokogen.deck.format.reader import read_deck
from lokogen.deck.model import Deck, Shown
from lokogen.deck.themes import THEME_FILE
from lokogen.files.inputs import Inputs
from lokogen.files.names import name_of
from lokogen.files.paths import is_file
from lokogen.files.saving import save_all
from lokogen.files.shipped import shipped_decks
from lokogen.games.listing import is_in_pairs
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, key_for
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.checking import CheckedDeck, check_deck
from lokogen.outputs.editions import is_shipped, read_edition
from lokogen.outputs.filing.locating import deck_path


class Started(NamedTuple):
    text: str
    wagons: int
    language: str
    notes: tuple[Phrase, ...] = ()
    warnings: tuple[Problem, ...] = ()
    draft: Draft | None = None  # None for a copy
    sources: frozenset[Path] = frozenset()  # the files that it was made from


def start_deck(
    path: Path,
    *,
    source: str | None = None,
    photos: Path | None = None,
    are_drawings: bool = False,
    table: Path | None = None,
    title: str | None = None,
    language: str | None = None,
    usual: str = "en",
    choices: Choices | None = None,
    game: str | None = None,
    shows: tuple[Shown, ...] = (),
    deal: bool | None = None,
    gift: Gift | None = None,
    pool: Callable[[], Executor] | None = None,
) -> Started:
    """Starts a deck that is to be saved at `path`. Raises `DeckError`.

    It is in the `usual` language, the user's, unless `language` or its own words give another.
    Pictures that came in a table or a zip are saved beside that path.
    """
    inputs, title = Inputs(pool), title and one_line(title)
    if gift and source is None:
        source = USUAL_SOURCE
    if source is not None and is_parcel(source):
        started = _from_zip(Path(source), path, title, language)
        return _as_gift(started, path, gift, title, game, deal) if gift else started
    if gift and source and not (table or language) and is_shipped(deck_path(source)):
        language = usual
    other = _checked(source, language, inputs) if source is not None else None
    if other and not (table or photos):
        text = for_game(copy_of(other, path.parent, title, language), path, game, shows)
        started = _copied(
            Document(text, path), bool(deal), inputs.files() | {other.passed().deck.path}
        )
        return _as_gift(started, path, gift, title, game, deal) if gift else started
    if other:
        deck = other.passed().deck
        game = game or (gift.game_after(deck) if gift else deck.game)
        usual = usual if is_shipped(deck.path) else deck.language
    if table is not None:
        choices = (choices or Choices())._replace(in_pairs=is_in_pairs(game))
        draft = table_draft(table, path, language, usual, choices, game or Deck.game)
    elif photos is not None:
        draft = photo_draft(photos, path.parent, language or usual, are_drawings=are_drawings)
    else:
        draft = starter(language or usual)
    draft = replace(draft, game=game or Deck.game, shows=shows)
    has_views = other and any(colour.shows is not Shown.BOTH for colour in deck.colours)
    if is_in_pairs(game) and not shows and not has_views:
        draft = paired(draft)
    name = one_line(name_of(path).replace("_", " "))
    if name.lower() in ("deck", "my", "new", ""):
        name = Language(draft.language).say("starter.title")
    if source is not None:
        other = _checked(source, draft.language, inputs)
        text = copy_of(other, path.parent, None, draft.language)
        name = other.passed().deck.title
        if gift:
            wrap(document := Document(text, path), gift, draft.game)
            text, name = document.text, gift.title_after(deck_of(document))
        else:
            text = for_game(text, path, None if game == deck.game else game, ())
        are_photos, child = bool(photos) and not are_drawings, gift.name if gift else None
        draft = with_look(draft, text, path, are_photos=are_photos, child=child)
    title = title or name[0].upper() + name[1:]
    with _saved(draft.files):
        if gift:  # photos that cannot be used go first, or they would leave a train short
            draft = sized(mended(draft, title, path, inputs)[0], gift, deal=deal)
        else:
            draft = _dealt_if_wanted(draft, deal)
        draft, text = mended(draft, title, path, inputs)
    sources = inputs.files() | ({table} if table else set())
    notes, warnings = draft.notes, draft.warnings
    return Started(text, draft.longest_train, draft.language, notes, warnings, draft, sources)


def theme_for(typed: str, path: Path, language: str) -> str:
    """Gives a shipped theme's name, or a theme's folder as the deck at `path` must name it."""
    if key := key_for("themes", typed, language):
        return key
    folder = Path(typed).parent if Path(typed).name == THEME_FILE else Path(typed)
    if is_file(folder / THEME_FILE):
        return f"{path_from(path.parent, folder)}/"
    if "/" in typed or "\\" in typed:
        raise DeckError(Problem.of("theme-missing", name=typed))
    return str(keys.THEME["from"].read(typed, language))


def with_theme(started: Started, path: Path, theme: str) -> Started:
    document = Document(started.text, path)
    document.set(("theme",), theme)
    return started._replace(text=document.text)


def _checked(source: str, language: str | None, inputs: Inputs) -> CheckedDeck:
    original = deck_path(source)
    edition = language if is_shipped(original) else None
    checked = check_deck(read_edition(original, edition, inputs), inputs)
    if [problem.code for problem in checked.problems] == ["deck-not-found"]:
        raise DeckError(Problem.of("deck-not-found", "to-copy", decks=list(shipped_decks())))
    return checked


def _copied(document: Document, deal: bool, sources: frozenset[Path]) -> Started:
    is_refused = deal and not can_be_dealt(deck_of(document))
    if deal:
        deal_wagons(document)
    deck, notes = deck_of(document), (Phrase("commands.new.not_dealt"),) if is_refused else ()
    return Started(document.text, len(deck.trains[0].wagons), deck.language, notes, sources=sources)


def _as_gift(
    copy: Started, path: Path, gift: Gift, title: str | None, game: str | None, deal: bool | None
) -> Started:
    deck = deck_of(document := Document(copy.text, path))
    wrap(document, gift, game or gift.game_after(deck))
    shorten(document, gift, may_deal=deal is None)
    document.set(("title",), title or gift.title_after(deck))
    return copy._replace(text=document.text, wagons=len(deck_of(document).trains[0].wagons))


def _dealt_if_wanted(draft: Draft, deal: bool | None) -> Draft:
    """A class's names are dealt unasked. Any other long list is told how."""
    is_long = draft.longest_train > LONG_TRAIN
    can_be = not is_in_pairs(draft.game) and not any(wagon.colour for wagon in draft.wagons)
    if can_be and (deal or (deal is None and is_long and draft.are_names)):
        draft, note = dealt(draft), "dealt"
    elif deal or is_long:
        note = "could_deal" if can_be else "not_dealt" if deal else "long_train"
    else:
        return draft
    return replace(draft, notes=(*draft.notes, Phrase(f"commands.new.{note}")))


def _from_zip(archive: Path, path: Path, title: str | None, code: str | None) -> Started:
    checked, document, files = unpacked(archive, path)
    deck = checked.passed().deck
    retitle(document, checked, title, code)
    save_all(files)
    wagons, sources = len(deck.trains[0].wagons), frozenset([archive])
    return Started(document.text, wagons, code or deck.language, sources=sources)


def refuse_other_file(path: Path) -> None:
    """Only a deck may be replaced by a new one, and not the word list that was meant."""
    is_doubtful = path.suffix.lower() not in (".yaml", ".yml") and is_file(path)
    if is_doubtful and path.stat().st_size and read_deck(path, Inputs()).deck is None:
        raise DeckError(Problem.of("file-exists", "no-deck", path=path))


@contextmanager
def _saved(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Saves the files that are not there yet, and keeps them only if the block succeeds."""
    new = {path: data for path, data in files.items() if not path.exists()}
    save_all(new)
    try:
        yield
    except BaseException:
        for path in new:
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()
        raise
