"""Together, as one record."""

from pathlib import Path

from lokogen.games.game import Game, OnScreen
from lokogen.games.together import pages
from lokogen.games.together.checks import problems, too_hard
from lokogen.games.together.rules import RULES
from lokogen.games.together.track import sky_at
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


def _on_screen(art: TileArt) -> OnScreen:
    deck, say, steps = art.deck, Language(art.deck.language).find, pages.steps_of(art.deck)
    words = {**say("games.together"), **say("play.together")}
    emblem = [*(train.locomotive for train in deck.trains[:2]), deck.bonus_tiles[0]]
    track = [sky_at(step, steps) for step in range(1, steps + 1)]
    return OnScreen(words, pages.outcomes(art), emblem, {"track": track, "canBeFaceUp": True})


TOGETHER = Game(
    tiles_in_play=pages.in_play,
    checks=problems,
    rules=RULES,
    booklet=pages.booklet_pages,
    in_brief=pages.in_brief,
    rules_card=pages.card_blocks,
    script=Path(__file__).with_name("script") / "game.js",
    on_screen=_on_screen,
    summary=lambda deck: {"steps": pages.steps_of(deck)},
    playtested=too_hard,
    fewest_trains=1,
    is_cooperative=True,
    smallest_tile=32,
)
