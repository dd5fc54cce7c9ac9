"""The page asks for changes in JSON, and they are carried out here."""

from collections.abc import Mapping

from lokogen.authoring import gifts, theme_edits, tile_edits, train_edits
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.editing.quoting import one_line
from lokogen.deck.format import keys
from lokogen.deck.format.colours import find_colour
from lokogen.deck.model import Deck, Entry, Shown
from lokogen.games.listing import is_in_pairs
from lokogen.graphics.picture import Load
from lokogen.languages.language import Language, key_for
from lokogen.languages.spelling import fold
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.pictures.wording import captions_of
from lokogen.studio.bad_request import BadRequest
from lokogen.studio.facts import DECK, SETTINGS
from lokogen.studio.history import Change
from lokogen.studio.identities import TRAINS, Identities, Plan
from lokogen.studio.refusal import Refusal
from lokogen.studio.tile_changes import TileChanges
from lokogen.studio.typed_values import value_for, values_for
from lokogen.studio.uploads import is_kept_font


def owner_of(change: Change) -> str:
    return str(change.get("tile") or change.get("train") or DECK)


def carry_out(
    change: Change, document: Document, identities: Identities, illustrated: IllustratedDeck
) -> Plan:
    """Raises `BadRequest` for nonsense, and `Refusal` or `DeckError` for what cannot be done."""
    plan, loads = identities.plan(), illustrated.art.loads.by_entry
    tiles = TileChanges(document, identities, plan, bool(change.get("this_train")))
    match change:
        case {"op": "set", "key": str(name), "value": typed} if name in SETTINGS:
            _set(name, typed, document, loads)
        case {"op": "part", "key": str(name), "value": typed} if name in theme_edits.SWAPPABLE:
            theme_edits.set_part(document, name, None if typed is None else str(typed))
        case {"op": "portrait", "picture": str(picture)}:
            document.set(("locomotives",), [picture])
            gifts.dedicate(document)
        case {"op": "follow_printer"}:
            for name in ("margin", "back_offset"):
                document.remove("print", name)
        case {"op": "tile", "tile": str(id), "values": typed}:
            tile = identities.tiles.get(id)
            tiles.set(id, values_for(keys.of_tile(tile.kind) if tile else keys.WAGON, typed))
        case {"op": "picture", "tile": str(id), "picture": str(picture)}:
            caption = one_line(str(change.get("caption") or "")) or None
            page = values_for(keys.WAGON, {"page": change.get("page")})
            tiles.load(id, picture, caption, page, beside=bool(change.get("beside")))
        case {"op": "share", "tile": str(id)}:
            tiles.share(id)
        case {"op": "add", "row": str(row), "tiles": list(typed)} if row != TRAINS:
            tiles.add(row, [values_for(keys.BONUS, each) for each in typed])
        case {"op": "remove", "tile": str(id)}:
            tiles.remove(id)
        case {"op": "move", "tile": str(id), "to": str(to)}:
            tiles.move(id, to)
        case {"op": "deal"}:
            train_edits.deal_wagons(document)
            plan = {row: plan[row] for row in plan if row not in identities.trains}
        case {"op": "add_train", "name": str(name)}:
            _check_name(name, identities.deck, None)
            train_edits.add_train(document, name)
            plan[TRAINS].append(None)
        case {"train": str(id)}:
            if id not in identities.trains:
                raise Refusal("gone")
            _change_train(change, id, document, identities, plan)
        case _:
            raise BadRequest("unknown change")
    return plan


def _set(name: str, typed: object, document: Document, loads: Mapping[Entry, Load]) -> None:
    value = value_for(SETTINGS[name], typed)
    if not SETTINGS[name].in_studio and value is not None and not is_kept_font(str(value)):
        raise BadRequest("not a font that the page sent")
    if name == "language" and value:
        tile_edits.change_language(document, str(value), loads)
        return
    if name == "theme" and value:
        theme_edits.set_theme(document, str(value))
        return
    if name == "rules.game":
        _suit_trains(document, str(value), loads)
    document.set(name.split("."), value)


def _suit_trains(document: Document, game: str, loads: Mapping[Entry, Load]) -> None:
    """The trains become what the game's picture shows, unless the user has said what they show."""
    deck = deck_of(document)
    if is_in_pairs(game) == is_in_pairs(deck.game):
        return
    if not is_in_pairs(game):
        train_edits.unpair_trains(document)
    elif all(colour.shows is Shown.BOTH for colour in deck.colours):
        pictured = (e for e in deck.wagons if any(name.text != "blank" for name in e.pictures))
        words = [captions_of(entry, loads.get(entry, Load(())))[0] for entry in pictured]
        train_edits.pair_trains(document, have_words=bool(words) and all(words))


def _change_train(
    change: Change, id: str, document: Document, identities: Identities, plan: Plan
) -> None:
    position = list(identities.trains).index(id)
    match change:
        case {"op": "rename", "name": str(typed)}:
            _check_name(name := one_line(typed), identities.deck, position)
            train_edits.rename_train(document, position, name)
            _check_apart(name, deck_of(document))
        case {"op": "repaint", "values": dict(typed)} if "name" not in typed:
            train_edits.repaint_train(document, position, values_for(keys.COLOUR, typed))
        case {"op": "own_wagons", "own": True}:
            train_edits.give_own_wagons(document, position)
        case {"op": "own_wagons", "own": False}:
            train_edits.drop_own_wagons(document, position)
            del plan[id]
        case {"op": "remove_train"}:
            train_edits.remove_train(document, position)
            plan[TRAINS].remove(id)
        case _:
            raise BadRequest("unknown change")


def _check_name(name: str, deck: Deck, position: int | None) -> None:
    """Tiles name their train, so two trains with one name would share out their drivers anew."""
    if not name:
        raise Refusal("no_name")
    if not name[0].isupper() and (named := key_for("colours", name, deck.language)):
        printed = Language(deck.language).say(f"colours.{named}.name")
        if printed.casefold() != name.casefold():
            raise Refusal("name_is_colour", name=name, colour=printed)
    for at, other in enumerate(deck.colours):
        if at != position and fold(other.name) == fold(name):
            raise Refusal("name_taken", name=other.name)


def _check_apart(name: str, deck: Deck) -> None:
    if any(find_colour(each.name, deck.colours, deck.language) != each for each in deck.colours):
        raise Refusal("name_taken", name=name)
