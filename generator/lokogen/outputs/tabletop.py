"""A custom deck for Tabletop Simulator, after its Knowledge Base. Not tried in the game."""

import json
import math
from collections.abc import Sequence
from hashlib import blake2b

from PIL import Image

from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import ValueType
from lokogen.deck.model import Tile
from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.rasterising import png_bytes, rasters
from lokogen.tiles.art import TileArt

# The game takes grids of up to 10 by 7, on images of up to 4096 pixels a side.
_SIDE = 7
_PIXELS = 512
_FACE_DOWN = {
    **{"posX": 0, "posY": 1, "posZ": 0},
    **{"rotX": 0, "rotY": 180, "rotZ": 180},
    **{"scaleX": 1, "scaleY": 1, "scaleZ": 1},
}


def _make(job: Job) -> Made:
    """The game will find the images under `url`, or else in the folder."""
    deck, art, folder, url = (
        job.illustrated.deck,
        job.illustrated.art,
        job.folder,
        job.options["url"],
    )
    # The game takes a local path as it is, not percent-encoded.
    base = (url or f"file:///{folder.resolve().as_posix().lstrip('/')}").rstrip("/")
    tiles = deck.train_by_train
    (back,) = rasters([art.back()], art.look, _PIXELS)
    back_image = job.free_name("back.png", "back-of-deck.png")
    files = {back_image: png_bytes(back)}
    sheets = {}
    ids: list[int] = []

    def address(name: str) -> str:
        """The game keeps an image for ever by its address, which must change when it does."""
        version = f"?v={blake2b(files[name], digest_size=5).hexdigest()}" if url else ""
        return f"{base}/{name}{version}"

    # A sheet's last place is what other players see of a card in a hand, so it holds the back.
    each = _SIDE * _SIDE - 1
    batches = [tiles[start : start + each] for start in range(0, len(tiles), each)]
    drawn = (_sheet(batch, back, art) for batch in batches)
    for number, data in enumerate(job.inputs.each(png_bytes, drawn, most_waiting=2), 1):
        count = len(batches[number - 1])
        columns, rows = _grid(count)
        ids += range(100 * number, 100 * number + count)
        files[f"sheet-{number}.png"] = data
        job.progress(number, len(batches))
        sheets[str(number)] = {
            "FaceURL": address(f"sheet-{number}.png"),
            "BackURL": address(back_image),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
    pile = {
        "Name": "DeckCustom",
        "Nickname": deck.title,
        "Transform": _FACE_DOWN,
        "DeckIDs": ids,
        "CustomDeck": sheets,
        # Cards have no names, since a tooltip could give a face-down tile away.
        "ContainedObjects": [{"Name": "Card", "CardID": id, "Transform": _FACE_DOWN} for id in ids],
    }
    saved = {"SaveName": deck.title, "ObjectStates": [pile]}
    advice = ("copy", "untried") if url else ("copy", "online", "untried")
    return Made(
        {"deck.json": json.dumps(saved, indent=2).encode(), **files},
        [Phrase(f"commands.export.tts_{key}") for key in advice],
    )


def _grid(count: int) -> tuple[int, int]:
    """Gives the columns and rows for that many fronts and the back."""
    columns = max(2, math.ceil(math.sqrt(count + 1)))
    return columns, max(2, math.ceil((count + 1) / columns))


def _sheet(tiles: Sequence[Tile], back: Image.Image, art: TileArt) -> Image.Image:
    columns, rows = _grid(len(tiles))
    sheet = Image.new("RGB", (columns * _PIXELS, rows * _PIXELS), "white")
    for index, image in enumerate(rasters([*map(art.front, tiles)], art.look, _PIXELS)):
        sheet.paste(image, (index % columns * _PIXELS, index // columns * _PIXELS))
    sheet.paste(back, (sheet.width - _PIXELS, sheet.height - _PIXELS))
    return sheet


_URL = Key(
    "url", ValueType(), "Where you will upload the images, for online play.", in_studio=False
)
TABLETOP = Output(
    "Sheet images and a saved object for Tabletop Simulator.",
    _make,
    options=(_URL,),
    usual={"bleed": 0.0},
)
