"""The four pages of the booklet for together, and its card."""

from collections.abc import Sequence
from functools import partial

from lokogen.deck.model import Deck, Tile
from lokogen.games.booklet.binding import bound
from lokogen.games.booklet.cover import cover
from lokogen.games.booklet.flow import Block, Heading, Paragraph, Scene
from lokogen.games.booklet.outcomes import OutcomeRow, outcome_scene, worded
from lokogen.games.booklet.scenes import draw_lines, draw_spread, draw_trains
from lokogen.games.match import Outcome
from lokogen.games.playing_time import playing_time
from lokogen.games.together.marker import marker_blocks
from lokogen.games.together.rules import RULES, steps_for
from lokogen.games.together.track import track_scene
from lokogen.graphics.pdf import Page
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt

_SHOWN = 5  # wagons of a train
_IN_BRIEF = 4  # wagons of each of two trains, where the deck is another game's


def steps_of(deck: Deck) -> int:
    return steps_for([len(train.wagons) for train in deck.trains])


def in_play(deck: Deck) -> list[Tile]:
    return [*(wagon for train in deck.trains for wagon in train.wagons), *deck.bonus_tiles[:2]]


def booklet_pages(art: TileArt, _: list[Block]) -> list[Page]:
    deck, words, train = art.deck, Language(art.deck.language), art.deck.trains[0]

    def rule(key: str, *more: Block) -> list[Block]:
        title, text = (words.say(f"booklet.together.{key}.{part}") for part in ("title", "text"))
        return [Heading(title), Paragraph(text), *more]

    first, *rest = train.wagons[:_SHOWN]
    begun: list[list[Tile | str]] = [[train.locomotive, first, *(wagon.label for wagon in rest)]]
    building = partial(draw_lines, [*begun, rest[::-1]] if rest else begun, art, loose=bool(rest))
    whole = Scene(partial(draw_trains, deck.trains, art), 28, 24 * len(deck.trains) + 8)
    inside = [
        rule("youngest", Scene(building, 48, 62))
        + rule("set_up", Scene(partial(draw_spread, len(in_play(deck)), art), 26, 42)),
        rule("turn", outcome_scene(outcomes(art), art, 20, 27)) + rule("winning", whole),
    ]
    last = rule("track", track_scene(steps_of(deck), art, 50), *marker_blocks(art))
    time = playing_time(RULES, deck, art.loads.shows)
    return bound(cover(art, time), inside, last, art, words.say("booklet.short_credit"))


def card_blocks(art: TileArt) -> list[Block]:
    words = Language(art.deck.language)
    texts = (words.say("booklet.together.youngest.text"), words.say("booklet.together.brief"))
    track = track_scene(steps_of(art.deck), art, 41)
    return [*(Paragraph(text, 0.9) for text in texts), track, *marker_blocks(art)]


def in_brief(art: TileArt) -> list[Block]:
    words = Language(art.deck.language)
    lengths = [min(_IN_BRIEF, len(train.wagons)) for train in art.deck.trains[:2]]
    few = words.say("booklet.together.few", n=max(lengths))
    return [
        Heading(words.say("games.together.title"), 0.75),
        Paragraph(" ".join((few, words.say("booklet.together.brief")))),
        track_scene(steps_for(lengths), art),
        *marker_blocks(art),
    ]


def outcomes(art: TileArt) -> list[OutcomeRow]:
    train = max(art.deck.trains, key=lambda each: len(each.wagons))
    rows: dict[Outcome, Sequence[Tile]] = {Outcome.ATTACH: train.tiles[:2]}
    if len(train.wagons) > 1:
        rows[Outcome.MISS] = train.locomotive, train.wagons[:3][-1]
    rows[Outcome.STEP] = art.deck.bonus_tiles[:2]
    return worded(rows, art, "booklet.together.outcomes")
