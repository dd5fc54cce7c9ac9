"""Pairs, as one record."""

from pathlib import Path

from lokogen.games.game import Game, OnScreen
from lokogen.games.pairs import pages
from lokogen.games.pairs.answers import answers
from lokogen.games.pairs.checks import problems
from lokogen.games.pairs.rules import RULES
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


def _on_screen(art: TileArt) -> OnScreen:
    say = Language(art.deck.language).find
    words = {**say("games.pairs"), **say("play.pairs")}
    if art.deck.goal:
        words["aim"] = f"{art.deck.goal} {words['aim']}"
    return OnScreen(words, pages.outcomes(art), answers(art.deck)[0][:2])


PAIRS = Game(
    tiles_in_play=lambda deck: [wagon for train in deck.trains for wagon in train.wagons],
    checks=problems,
    rules=RULES,
    booklet=pages.booklet_pages,
    in_brief=pages.in_brief,
    rules_card=pages.card_blocks,
    script=Path(__file__).with_name("script") / "game.js",
    on_screen=_on_screen,
    is_in_pairs=True,
)
