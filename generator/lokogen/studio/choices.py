"""What the page's menus offer, and the limits of its controls. None of it depends on a deck."""

from lokogen.building.print_run import FILE_NAMES
from lokogen.deck import limits
from lokogen.deck.palette import SYMBOLS
from lokogen.deck.printing import PAPERS, Backs, InkUse
from lokogen.languages.language import ENGLISH, Language, language_codes
from lokogen.photos.framing import USUAL_FOCUS
from lokogen.studio.state import Json
from lokogen.studio.topics import topics
from lokogen.themes import all_themes


def choices(spoken: Language) -> Json:
    """With names in each language. `spoken` is the terminal's."""
    codes = language_codes()
    return {
        "spoken": None if spoken == ENGLISH else spoken.code,
        "languages": {code: Language(code).say("name") for code in codes},
        "themes": {code: {t.key: t.name_in(code) for t in all_themes()} for code in codes},
        "symbols": {
            code: {key: Language(code).say(f"symbols.{key}.name") for key in SYMBOLS}
            for code in codes
        },
        "topics": list(topics()),
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "backs": list(Backs),
        "ink": list(InkUse),
        "files": {name: key for key, name in FILE_NAMES.items()},
        "zoom": limits.ZOOM,
        "usual_focus": USUAL_FOCUS,
        "most": {
            "bytes": limits.PICTURE_BYTES,
            "count": limits.PICTURES_ON_A_TILE,
            "dice": limits.DICE,
            "dots": limits.DOTS,
            "sets": limits.SETS,
        },
    }
