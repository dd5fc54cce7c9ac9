"""The four pages of the booklet for pairs, and its card."""

from collections.abc import Sequence
from functools import partial

from lokogen.deck.model import Tile
from lokogen.games.booklet.binding import bound
from lokogen.games.booklet.cover import cover
from lokogen.games.booklet.flow import Block, Heading, Paragraph, Scene
from lokogen.games.booklet.outcomes import OutcomeRow, outcome_scene, worded
from lokogen.games.booklet.scenes import draw_lines, draw_spread
from lokogen.games.match import Outcome
from lokogen.games.pairs.answers import a_miss, answers, draw_answers, grouped_answers
from lokogen.games.pairs.rules import RULES
from lokogen.games.playing_time import playing_time
from lokogen.graphics.pdf import Page
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


def booklet_pages(art: TileArt, _: list[Block]) -> list[Page]:
    deck, words, found = art.deck, Language(art.deck.language), answers(art.deck)

    def rule(key: str, *more: Block) -> list[Block]:
        title, text = (words.say(f"booklet.pairs_game.{key}.{part}") for part in ("title", "text"))
        return [Heading(title), Paragraph(text), *more]

    lines = [
        [train.locomotive, *(wagon for each in some for wagon in each[:2])]
        for train, some in zip(deck.trains, (found[:2], found[2:3]), strict=False)
    ]
    spread = Scene(partial(draw_spread, len(found) * len(deck.trains), art), 28, 46)
    inside = [
        rule("set_up", spread)
        + rule("turn", *_goal(art), outcome_scene(outcomes(art), art, 22, 36)),
        rule("winning", Scene(partial(draw_lines, lines, art), 45, 58))
        + rule("alone")
        + rule("easier", Scene(partial(draw_lines, [_mixed(found)], art, loose=True), 28, 36)),
    ]
    groups, last = grouped_answers(art), rule("answers")
    if len(groups) < len(found):
        last.append(Paragraph(words.say("booklet.pairs_game.answers.framed")))
    last.append(Scene(partial(draw_answers, groups, art), 130, 160))
    time = playing_time(RULES, deck, art.loads.shows)
    return bound(cover(art, time), inside, last, art, words.say("booklet.short_credit"))


def card_blocks(art: TileArt) -> list[Block]:
    say = Language(art.deck.language).say
    set_up, turn, winning, alone = (
        Paragraph(say(f"booklet.pairs_game.{key}.text"))
        for key in ("set_up", "turn", "winning", "alone")
    )
    return [set_up, turn, *_goal(art), outcome_scene(outcomes(art), art, 22, 36), winning, alone]


def in_brief(art: TileArt) -> list[Block]:
    words = Language(art.deck.language)
    groups = grouped_answers(art)
    example = [wagon for group in groups[:2] for wagon in group[0][:2]]
    keys = ["brief", "stand_in"] if any(len(group) > 1 for group in groups) else ["brief"]
    return [
        Heading(words.say("games.pairs.title"), 0.75),
        Paragraph(" ".join(words.say(f"booklet.pairs_game.{key}") for key in keys)),
        Scene(partial(draw_lines, [example], art), 16, 28),
    ]


def outcomes(art: TileArt) -> list[OutcomeRow]:
    rows: dict[Outcome, Sequence[Tile]] = {Outcome.PAIR: answers(art.deck)[0][:2]}
    if miss := a_miss(art):
        rows[Outcome.MISS] = miss
    return worded(rows, art, "booklet.pairs_game.outcomes")


def _goal(art: TileArt) -> list[Block]:
    return [Paragraph(art.deck.goal, 1.15, framed=True)] if art.deck.goal else []


def _mixed(found: Sequence[Sequence[Tile]]) -> list[Tile]:
    return [each[0] for each in found[:2]] + [each[1] for each in reversed(found[:2])]
