"""The deck that is open, and all that the page can do with it. Use it from one thread."""

import os
from dataclasses import replace
from pathlib import Path

from lokogen.building.editions import edition_text, gallery, read_edition
from lokogen.building.examining import Examination, IllustratedDeck, examine
from lokogen.building.locating import deck_path, output_folder
from lokogen.building.print_run import FILE_NAMES, PrintRun
from lokogen.deck.model import Deck
from lokogen.deck.printing import InkUse
from lokogen.deckfile.reader import read_deck, read_deck_text
from lokogen.disk.inputs import Inputs
from lokogen.disk.saving import save_all
from lokogen.disk.shipped import shipped_decks
from lokogen.editing.document import Document
from lokogen.editing.operations import write_views
from lokogen.languages.language import ENGLISH, Language
from lokogen.library.names import search
from lokogen.loads.preview import preview
from lokogen.loads.resolving import resolve
from lokogen.photos.faces import turned
from lokogen.problems import DeckError
from lokogen.starters.photos import caption_from
from lokogen.starters.starting import start_deck
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.changes import Change, changed, tiles_by_id
from lokogen.studio.deck_file import Conflict, DeckFile
from lokogen.studio.previews import Previews, as_jpeg
from lokogen.studio.state import Json, deck_state, problems_of
from lokogen.studio.uploads import claim, keep_photo, save_as_new, stem_of

_GALLERY_TILES = 4
_MOST_OWN_DECKS = 12
_PHOTO_PIXELS = 640


class Workbench:
    def __init__(self, name: str | None, folder: Path, printer: Path) -> None:
        """A name that is no file yet is given to the deck that is chosen from the gallery."""
        self.previews = Previews()
        self.documents: dict[str, bytes] = {}  # the last build's, by file name
        self._folder = folder
        self._file: DeckFile | None = None
        self._wanted: Path | None = None
        self._examination = Examination((), "")
        self._printer = printer
        self._inputs = Inputs()
        self._revision: str | None = None  # of the file that was examined
        self._version = 0
        if name is None:
            return
        path = deck_path(name)
        if path == shipped_decks().get(name.lower()):
            self.start(name.lower(), None)
        elif os.path.lexists(path):
            self._file = DeckFile(path)
        else:
            self._wanted = path if path.suffix else path.with_suffix(".yaml")

    def state(self, language: Language = ENGLISH, since: str | None = None) -> Json | None:
        """None if nothing has changed `since` that version."""
        examination = self._fresh()
        version = f"{self._version}-{language.code}"
        if since == version:
            return None
        if self._file is None:
            return {"version": version, "file": None}
        return {
            "version": version,
            "file": self._file.path.name,
            "revision": self._revision,
            "can_undo": bool(self._file.undos),
            "can_redo": bool(self._file.redos),
            "problems": problems_of(examination, language),
            "deck": deck_state(examination, self.previews),
        }

    def gallery(self, language: Language = ENGLISH) -> list[Json]:
        """The folder's own decks, then the shipped ones, with this language's editions first."""
        own = [(path, None) for path in self._own_decks().values()]
        listings = {each.name: each for each in gallery("en") + gallery(language.code)}
        names = dict.fromkeys(each.name for each in gallery(language.code) + gallery("en"))
        cards: list[Json] = []
        inputs = Inputs()
        for index, (path, listing) in enumerate(
            [*own, *((shipped_decks()[n], listings[n]) for n in names)]
        ):
            draft = examine(read_edition(path, listing and listing.language, inputs), inputs).draft
            if draft and draft.deck.wagons and draft.deck.trains:
                train = draft.deck.trains[index % len(draft.deck.trains)]
                cards.append(
                    {
                        **(listing._asdict() if listing else {"name": path.name}),
                        "own": listing is None,
                        "title": draft.deck.title,
                        "image": self.previews.tiles(train.tiles[:_GALLERY_TILES], draft.art),
                    }
                )
        return cards

    def start(self, name: str | None, code: str | None, own: bool = False) -> None:
        """Open one of the folder's decks, or save a copy of a shipped one, or of the starter."""
        if self._file is not None:
            raise Conflict
        if own:
            self._file = DeckFile(asked_for(name, self._own_decks()))
            return
        if name and code and Language(code).get(f"gallery.{name}"):
            data = edition_text(asked_for(name, shipped_decks()), code).encode()
        elif name:
            data = asked_for(name, shipped_decks()).read_bytes()
        else:
            data = start_deck(Path("deck.yaml"), language=code).text.encode()
        if self._wanted is None:
            self._file = DeckFile(save_as_new(self._folder, f"my-{name or 'train'}", "yaml", data))
            return
        is_ours = claim(self._wanted, data)
        self._file = DeckFile(self._wanted)
        if not is_ours:
            raise Conflict

    def change(self, change: Change, revision: str, gesture: str | None) -> None:
        file = self._open()
        file.expect(revision)
        if change.get("op") in ("undo", "redo"):
            file.step(revision, back=change["op"] == "undo")
        else:
            illustrated = self._draft()
            text = changed(self._examination.text, illustrated, change)
            if change.get("op") in ("tile", "add_wagons"):
                text = self._with_new_photos_framed(text, illustrated.deck)
            file.save(text, revision, gesture)

    def _with_new_photos_framed(self, text: str, before: Deck) -> str:
        reading, inputs = read_deck_text(text, before.path), self._inputs
        had = {(tile.kind, tile.number, tile.entry.pictures) for tile in before.tiles}
        tiles = reading.deck.tiles if reading.deck else ()
        new = {t.entry: None for t in tiles if (t.kind, t.number, t.entry.pictures) not in had}
        draft = examine(reading, inputs, printer=self._printer).draft if new else None
        if draft is None:
            return text
        document = Document(text)
        write_views(document, draft.art.loads.by_entry, new)
        return document.text

    def upload(self, data: bytes, name: str) -> Json:
        picture = keep_photo(data, name, self._open().path.parent)
        return {"picture": picture, "caption": caption_from(stem_of(name))}

    def pictures(self, word: str) -> list[Json]:
        found = search(word, self._draft().deck.language, 60 if word.strip() else None)
        return [{"name": match.name, "image": f"thumbnail/{match.id}"} for match in found]

    def photo(self, tile: str) -> bytes:
        """The whole of a tile's photo, for setting its focus."""
        deck = self._draft().deck
        entry = asked_for(tile, tiles_by_id(deck)).entry
        load = self._draft().art.loads.by_entry.get(entry)
        sources = [resolve(name, deck, self._inputs) for name in entry.pictures]
        files = [source for source in sources if isinstance(source, Path)]
        if not files:
            raise BadRequest("the tile has no photo")
        return as_jpeg(
            turned(preview(files[0], _PHOTO_PIXELS), load.view.turn if load and load.view else 0)
        )

    def view(self, name: str) -> list[str] | dict[str, str]:
        """The images for one of the page's tabs."""
        if name == "grey":
            illustrated = self._draft()
            art = replace(illustrated.art, look=replace(illustrated.art.look, ink=InkUse.GREY))
            return {
                id: self.previews.tiles([t], art) for id, t in tiles_by_id(illustrated.deck).items()
            }
        run = PrintRun(self._fresh().sound())
        pages = asked_for(name, {"sheets": run.sheets, "booklet": run.booklet})()
        return [self.previews.page(page, run.illustrated.art) for page in pages]

    def build(self, language: Language) -> Json:
        run, path = PrintRun(self._fresh().sound(), box=True), self._open().path
        documents = run.documents()
        self.documents = {FILE_NAMES[key]: data for key, data in documents.items()}
        folder = path.parent / output_folder(path)
        problems = []
        try:
            save_all({folder / FILE_NAMES[key]: data for key, data in documents.items()})
        except DeckError as error:  # the downloads are still good
            problems = [problem.translated(language).as_json() for problem in error.problems]
        return {
            "files": {key: f"output/{FILE_NAMES[key]}" for key in documents},
            "folder": str(folder.resolve()),
            "problems": problems,
        }

    def _own_decks(self) -> dict[str, Path]:
        paths = [] if self._wanted else sorted(self._folder.glob("[!.]*.y*ml"))
        return {path.name: path for path in paths[:_MOST_OWN_DECKS]}

    def _open(self) -> DeckFile:
        if self._file is None:
            raise BadRequest("no deck is open")
        return self._file

    def _draft(self) -> IllustratedDeck:
        examination = self._fresh()
        if examination.draft is None:
            raise DeckError(*examination.problems)
        return examination.draft

    def _fresh(self) -> Examination:
        """Examines the deck again if anything that went into it has changed."""
        inputs = self._inputs
        while self._file and (self._revision is None or inputs.have_changed()):
            inputs.start_again()
            self._revision = None  # so that a bug on the way is met again, and not hidden
            revision = inputs.ask(self._file.revision)
            reading = read_deck(self._file.path, inputs)
            self._examination = examine(reading, inputs, printer=self._printer)
            self._revision, self._version = revision, self._version + 1
        return self._examination
