"""A booklet's cover, and the facts that it gives."""

from lokogen.deck.model import Colour, Deck
from lokogen.deck.printing import InkUse
from lokogen.games.ages import least_age
from lokogen.games.booklet.flow import BLANK_RIM, HEIGHT, WIDTH, lettered
from lokogen.games.booklet.tabletop import ACCENT, EDGE
from lokogen.games.playing_time import PlayingTime
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt
from lokogen.tiles.poster import draw_poster

_FEW_MINUTES = 5  # a shorter estimate tells how fast bots play, and not how fast children do


def cover(art: TileArt, time: PlayingTime) -> Page:
    deck, words = art.deck, Language(art.deck.language)
    pen = Pen(art.look.typeface)
    page = Box(0, 0, WIDTH, HEIGHT).grown(-BLANK_RIM - 0.2)
    frame = page._replace(height=page.height - 13)
    if deck.author:
        name = lettered(deck.author, 5.4, page.width - 4, pen.typeface)
        if len(name.lines) > 1:
            name = lettered(deck.author, 3, page.width - 4, pen.typeface)
        frame = frame._replace(height=frame.height - name.height - 1.5)
        pen.letter(name, Box(page.x, frame.bottom + 2.4, page.width, name.height), ACCENT)
    with pen.clipped(frame.shape(6)):
        draw_poster(pen, frame, deck, art, words.say("booklet.subtitle"))
    pen.stroke(frame.shape(6), EDGE, 0.25)
    facts = [
        words.say("booklet.age", n=least_age(art)),
        players_of(deck, words),
        *([minutes_of(time, words)] if time.minutes >= _FEW_MINUTES else []),
        words.say("booklet.tiles", n=len(deck.tiles)),
    ]
    width = (page.width + 3) / len(facts) - 3
    for index, fact in enumerate(facts):
        pill = Box(page.x + index * (width + 3), page.bottom - 9.5, width, 9)
        pen.stroke(pill.shape(4.5), ACCENT, 0.4)
        pen.write(fact, pill.grown(-2), 4 if len(facts) < 4 else 3.5, ACCENT)
    return Page.of(pen, WIDTH, HEIGHT)


def players_of(deck: Deck, words: Language) -> str:
    if deck.player_range == (1, 1):
        return words.say("booklet.one_player")
    return words.say("booklet.players", players="–".join(map(str, sorted(set(deck.player_range)))))


def minutes_of(time: PlayingTime, words: Language) -> str:
    if time.minutes < _FEW_MINUTES:
        return words.say("booklet.few_minutes")
    return words.say(f"booklet.{'over' if time.at_least else 'about'}", n=time.minutes)


def train_name(colour: Colour, words: Language, ink_use: InkUse) -> str:
    if not ink_use.has_colour:
        return words.say(f"symbols.{colour.symbol}.train")
    if colour.named:
        return words.say(f"colours.{colour.named}.train")
    return words.say("own_colour_train", name=colour.name)
