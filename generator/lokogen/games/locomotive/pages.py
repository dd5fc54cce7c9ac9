"""The eight pages of the race's booklet, and its card."""

from functools import partial

from lokogen.games.booklet.binding import bound
from lokogen.games.booklet.cover import cover, minutes_of, train_name
from lokogen.games.booklet.flow import Block, Heading, Paragraph, Scene
from lokogen.games.booklet.outcomes import OutcomeRow, outcome_scene, worded
from lokogen.games.booklet.scenes import draw_spread
from lokogen.games.locomotive.bots import RULES
from lokogen.games.locomotive.contents import contents
from lokogen.games.locomotive.examples import Examples
from lokogen.games.locomotive.scenes import PlayScenes
from lokogen.games.locomotive.variant import offers_variant
from lokogen.games.match import Outcome
from lokogen.games.playing_time import PlayingTime, playing_time
from lokogen.graphics.pdf import Page
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


def booklet_pages(art: TileArt, other_games: list[Block]) -> list[Page]:
    deck, words, shows = art.deck, Language(art.deck.language), art.loads.shows
    examples, time = Examples(deck, shows), playing_time(RULES, deck, shows)
    inside: list[list[Block]] = [
        contents(deck, art, words),
        *_rules(examples, art, words, offers_variant(deck, shows)),
        [
            Heading(words.say("booklet.reminder.title")),
            Paragraph(words.say("booklet.reminder.text")),
            outcome_scene(outcomes(art), art, 15),
            Paragraph(_time(time, words), 0.82),
        ],
    ]
    last = [Heading(words.say("booklet.more")), *other_games]
    return bound(cover(art, time), inside, last, art, words.say("booklet.credit"))


def card_blocks(art: TileArt) -> list[Block]:
    def text(key: str) -> Paragraph:
        return Paragraph(Language(art.deck.language).say(f"booklet.{key}.text"), 0.85)

    rows = outcome_scene(outcomes(art), art, 15)
    return [text("set_up"), text("turn"), text("reminder"), rows, text("winning")]


def outcomes(art: TileArt) -> list[OutcomeRow]:
    examples, variant = (
        Examples(art.deck, art.loads.shows),
        offers_variant(art.deck, art.loads.shows),
    )
    rows = {
        Outcome.WIN: examples.win().flips,
        Outcome.PAIR: examples.pair().flips,
        Outcome.ATTACH: examples.train.tiles[:2],
        Outcome.WAIT: examples.miss().flips[:1],
        **({Outcome.SAME_PICTURE: examples.same_picture().flips[:2]} if variant else {}),
        Outcome.MISS: examples.miss().flips,
    }
    return worded(rows, art, "booklet.outcomes")


def _time(time: PlayingTime, words: Language) -> str:
    minutes = minutes_of(time, words)
    parts = [words.say("booklet.time.whole", players=time.players, minutes=minutes)]
    shorter = time._replace(minutes=time.minutes_without_spares or time.minutes, at_least=False)
    if shorter.minutes < time.minutes and (fewer := minutes_of(shorter, words)) != minutes:
        parts.append(words.say("booklet.time.fewer", minutes=fewer))
    return " ".join(parts)


def _rules(examples: Examples, art: TileArt, words: Language, variant: bool) -> list[list[Block]]:
    deck = examples.deck
    name = train_name(examples.train.colour, words, art.look.ink)
    scenes = PlayScenes(art, words, examples.train, name)

    def rule(key: str, scene: Scene, *more: str) -> list[Block]:
        text = " ".join(words.say(f"booklet.{part}") for part in (f"{key}.text", *more))
        return [Heading(words.say(f"booklet.{key}.title")), Paragraph(text), scene]

    set_up = rule("set_up", Scene(partial(draw_spread, len(deck.tiles), art), 28, 44))
    if deck.player_range[0] < len(deck.trains):
        set_up.append(Paragraph(words.say("booklet.house_rule"), 0.92, framed=True))
    same_picture: list[Block] = []
    if variant:
        scene = Scene(partial(scenes.flips, examples.same_picture()), 34, 42)
        same_picture = rule(
            "variant", scene, "variant.on" if deck.same_picture else "variant.offered"
        )
    any_two = ["any_two"] if len(deck.bonus) > 2 else []
    victory = Scene(partial(scenes.victory, examples.win()), 54, 125)
    return [
        set_up + rule("turn", Scene(partial(scenes.flips, examples.miss()), 38, 48)),
        rule("pairs", Scene(partial(scenes.flips_and_train, examples.pair()), 52, 64))
        + rule("attaching", Scene(partial(scenes.flips_and_train, examples.attach()), 52, 64)),
        rule("locomotive", Scene(partial(scenes.flips_and_train, examples.locomotive()), 52, 64))
        + rule(
            "flipping_on", Scene(partial(scenes.flips_and_train, examples.flipping_on()), 52, 64)
        ),
        same_picture + rule("winning", victory, *any_two),
    ]
