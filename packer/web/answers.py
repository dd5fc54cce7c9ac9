"""The studio's answers that depend on no game. With them, the first screen needs no Python."""

import io
import json

from PIL import Image

from lokogen.deck.themes import shipped_themes
from lokogen.games.listing import GAMES
from lokogen.languages.language import ENGLISH, Language, language_codes
from lokogen.outputs.editions import gallery as listings
from lokogen.studio import gallery
from lokogen.studio.choices import choices
from lokogen.studio.own_themes import theme_image
from lokogen.studio.views import game_image

_NEEDS_A_DISK = "tts"  # Tabletop Simulator reads its images from a folder on the computer


def ready_answers() -> dict[str, bytes]:
    """Each is named by its request's path, and by its language after a dash."""
    offered = json.loads(json.dumps(choices(ENGLISH)))
    del offered["outputs"][_NEEDS_A_DISK]
    texts = {"choices": offered}
    images = {f"start/{name}": gallery.start_image(name) for name in gallery.STARTS}
    images |= {f"theme/{name}": theme_image(name) for name in shipped_themes()}
    for code in language_codes():
        words = Language(code)
        texts[f"words/{code}"] = words.find("studio") | words.find("site.studio")
        texts[f"shipped/{code}"] = gallery.shipped_cards(code)
        images |= {f"game/{name}-{code}": game_image(name, code) for name in GAMES}
        for each in listings(code):
            images[f"sample/{each.name}-{code}"] = gallery.shipped_cover(each.name, code)
    images = {name: _lighter(data) for name, data in images.items()}
    return images | {name: json.dumps(value).encode() for name, value in texts.items()}


def _lighter(jpeg: bytes) -> bytes:
    Image.open(io.BytesIO(jpeg)).save(file := io.BytesIO(), "WEBP", quality=85)
    return file.getvalue()
