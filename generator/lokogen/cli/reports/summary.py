"""A deck as it was understood, for `lokogen check`."""

from collections import Counter

from lokogen.deck.format import keys
from lokogen.deck.model import Deck, Entry, Shown, Tile
from lokogen.languages.language import ENGLISH, Language
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.pictures.library.vocabulary import caption

Row = tuple[str, ...]


def train_rows(deck: Deck, words: Language) -> list[Row]:
    rows = [_headings(words, "train", "ink", "symbol", "wagons")]
    for train in deck.trains:
        symbol = words.say(f"symbols.{train.colour.symbol}.name")
        rows.append((train.colour.name, train.colour.ink, symbol, str(len(train.wagons))))
    return rows


def tile_rows(illustrated: IllustratedDeck, words: Language) -> list[Row]:
    deck, rows = illustrated.deck, [_headings(words, "tile", "picture", "caption", "trains")]
    copies: dict[Entry, list[Tile]] = {}
    for tile in deck.tiles:
        copies.setdefault(tile.entry, []).append(tile)
    for entry, tiles in copies.items():
        tile, users = tiles[0], [each.colour.name for each in tiles if each.colour]
        name = words.say(f"commands.check.tile.{tile.kind}", number=tile.number)
        in_all = len(users) == len(deck.trains)
        rows.append(
            (
                f"{name} ({entry.label})" if entry.label else name,
                _load_of(illustrated, tile, words),
                _captions_of(illustrated, tile),
                words.say("commands.check.all_trains") if in_all else ", ".join(users),
            )
        )
    return rows


def _captions_of(illustrated: IllustratedDeck, tile: Tile) -> str:
    first, second = illustrated.art.caption(tile), illustrated.art.written[tile].printed.second
    return " / ".join((f"{first} ({second})" if second else first).splitlines())


def _headings(words: Language, *columns: str) -> Row:
    return tuple(words.say(f"commands.check.columns.{column}") for column in columns)


def _load_of(illustrated: IllustratedDeck, tile: Tile, words: Language) -> str:
    """Library pictures go by names that show what a word was taken to mean: in English, the ids."""
    if tile.entry.shown not in (Shown.BOTH, Shown.PICTURE):
        return f"{tile.entry.shown}: {illustrated.art.text(tile)}".replace("\n", " / ")
    if lesson := tile.entry.lesson:
        return f"{lesson}: {keys.WAGON[lesson].written_from(tile.entry)}".replace("\n", " / ")
    counts = Counter(illustrated.art.loads.by_entry[tile.entry].sources)
    names = {
        source: source if words == ENGLISH else caption(source, words.code) or source
        for source in counts
    }
    listed = (f"{n} x {names[source]}" if n > 1 else names[source] for source, n in counts.items())
    return ", ".join(listed) or words.say("commands.check.blank")


def summary(illustrated: IllustratedDeck) -> dict[str, object]:
    deck = illustrated.deck

    def described(tile: Tile) -> dict[str, object]:
        pictures = illustrated.art.loads.by_entry[tile.entry].sources
        numbered = {} if tile.number is None else {"number": tile.number, "label": tile.label}
        said: dict[str, object] = {
            **numbered,
            "pictures": pictures,
            "caption": illustrated.art.caption(tile),
        }
        if second := illustrated.art.written[tile].printed.second:
            said["second_caption"] = second
        if lesson := tile.entry.lesson:
            said[lesson] = keys.WAGON[lesson].written_from(tile.entry)
        if text := illustrated.art.text(tile):
            said["text"] = text
        return said

    return {
        "title": deck.title,
        "language": deck.language,
        "theme": deck.theme,
        "game": deck.game,
        "players": deck.player_range,
        "tile_size": illustrated.settings.tile_size,
        "sheets": illustrated.layout.sheets,
        "trains": [
            {
                "colour": train.colour.name,
                "ink": train.colour.ink,
                "symbol": train.colour.symbol,
                "shows": train.colour.shows,
                "locomotive": described(train.locomotive),
                "wagons": [described(wagon) for wagon in train.wagons],
            }
            for train in deck.trains
        ],
        "bonus": [described(tile) for tile in deck.bonus_tiles],
    }
