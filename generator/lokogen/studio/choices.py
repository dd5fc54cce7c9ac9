"""What the page's menus offer, and the limits of its controls. None of it depends on a deck."""

from lokogen.deck import limits
from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Spelling
from lokogen.deck.model import Shown
from lokogen.deck.palette import SYMBOLS
from lokogen.deck.printing import PAPERS, Backs, InkUse
from lokogen.deck.themes import shipped_themes, theme_name
from lokogen.games.listing import GAMES
from lokogen.languages.language import ENGLISH, Language, language_codes
from lokogen.outputs.building import file_key
from lokogen.outputs.listing import OUTPUTS
from lokogen.pictures.photos.framing import USUAL_FOCUS
from lokogen.studio.state import Json
from lokogen.studio.topics import topics

_GAME_FILES = ("tiles.pdf", "rules.pdf", "rules-print.pdf", "box.pdf", "rules-card.pdf")


def choices(spoken: Language) -> Json:
    """Each has its name in every language. `spoken` is the terminal's language."""
    codes = language_codes()
    return {
        "spoken": None if spoken == ENGLISH else spoken.code,
        "languages": {code: Language(code).say("name") for code in codes},
        "themes": {
            code: {key: theme_name(key).said_in(Language(code)) for key in shipped_themes()}
            for code in codes
        },
        "symbols": {
            code: {key: Language(code).say(f"symbols.{key}.name") for key in SYMBOLS}
            for code in codes
        },
        "topics": list(topics()),
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "backs": list(Backs),
        "ink": list(InkUse),
        "files": {name: file_key(name) for name in _GAME_FILES},
        "games": {
            code: {name: Language(code).get(f"games.{name}", {"title": name}) for name in GAMES}
            for code in codes
        },
        "game_traits": {
            name: {
                "fewest_trains": game.fewest_trains,
                "is_in_pairs": game.is_in_pairs,
                "has_variant": game.offers_variant is not None,
            }
            for name, game in GAMES.items()
        },
        "shows": list(Shown),
        "outputs": {
            name: {
                "is_game": output.is_game,
                "for_class": output.drawn_at is not None,
                "options": [_option(key) for key in output.options if key.in_studio],
            }
            for name, output in OUTPUTS.items()
        },
        "zoom": limits.ZOOM,
        "usual_focus": USUAL_FOCUS,
        "most": {
            "bytes": limits.PICTURE_BYTES,
            "zip": limits.PARCEL_BYTES,
            "count": limits.PICTURES_ON_A_TILE,
            "dice": limits.DICE,
            "dots": limits.DOTS,
            "sets": limits.SETS,
        },
    }


def _option(key: Key) -> Json:
    usual = "" if key.default is None else key.type.as_text(key.default)
    several = key.type.spelling is Spelling.PARTS
    return {"name": key.name, "usual": usual, "choices": key.type.choices(), "several": several}
