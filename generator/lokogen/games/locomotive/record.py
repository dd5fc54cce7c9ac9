"""This record holds all that makes up the train game."""

from pathlib import Path

from lokogen.games.game import Game, OnScreen, order_is_a_puzzle
from lokogen.games.locomotive.bots import RULES
from lokogen.games.locomotive.checks import problems
from lokogen.games.locomotive.pages import booklet_pages, card_blocks, outcomes
from lokogen.games.locomotive.variant import offers_variant
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


def _on_screen(art: TileArt) -> OnScreen:
    deck, say = art.deck, Language(art.deck.language).find
    words = {
        **say("games.locomotive"),
        **say("play.locomotive"),
        "order": say("booklet.reminder.text"),
    }
    variant = {"offered": offers_variant(deck, art.loads.shows), "on": bool(deck.same_picture)}
    locomotives = [train.locomotive for train in deck.trains]
    emblem = locomotives if order_is_a_puzzle(deck) else deck.trains[0].tiles
    return OnScreen(words, outcomes(art), emblem[:3], {"variant": variant})


LOCOMOTIVE = Game(
    tiles_in_play=lambda deck: deck.train_by_train,
    checks=problems,
    rules=RULES,
    booklet=booklet_pages,
    in_brief=lambda _: [],  # its rules take a booklet of their own
    rules_card=card_blocks,
    script=Path(__file__).with_name("script") / "game.js",
    on_screen=_on_screen,
    offers_variant=offers_variant,
)
