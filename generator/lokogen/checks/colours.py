"""Enough colours, and each its own."""

from collections.abc import Iterator

from lokogen.checks.phrases import on_line
from lokogen.deck import limits
from lokogen.deck.model import Colour, Deck
from lokogen.deck.phrases import counted
from lokogen.languages.spelling import tidy
from lokogen.problems import Problem


def too_few_colours(deck: Deck) -> Iterator[Problem]:
    if len(deck.colours) < 2:
        yield Problem.error(
            "too-few-colours",
            f"the deck has {'only one colour' if deck.colours else 'no colours'}",
            at=deck.at("colours"),
            why="Each player collects a train of their own, so two players need two colours.",
            hint="List at least two, or leave `colours` out for red, yellow, green and blue.",
        )


def more_players_than_colours(deck: Deck) -> Iterator[Problem]:
    colours, players = len(deck.colours), deck.player_range[1]
    if 2 <= colours < players:
        add = f"Add {counted(players - colours, 'colour')}, or lower"
        yield Problem.error(
            "too-many-players",
            f"{players} players need {players} colours, and the deck has {colours}",
            at=deck.at("rules.players"),
            why="Each player collects a train that nobody else may take.",
            hint=f"{add if players <= limits.COLOURS else 'Lower'} `players` to {colours}.",
        )


def colours_alike(deck: Deck) -> Iterator[Problem]:
    """A colour listed twice has the same ink and symbol too, and only the name is mentioned."""
    for i, colour in enumerate(deck.colours):
        earlier = deck.colours[:i]
        if twice := list(_name_twice(colour, earlier)):
            yield twice[0]
        else:
            yield from list(_ink_twice(colour, earlier))[:1]
            yield from list(_symbol_twice(colour, earlier))[:1]


def _name_twice(colour: Colour, earlier: tuple[Colour, ...]) -> Iterator[Problem]:
    for other in earlier:
        if tidy(other.name) == tidy(colour.name):
            yield Problem.error(
                "colour-twice",
                f"the colour {colour.name} is also {on_line(other.at('name'))}",
                at=colour.at("name"),
                why="Two trains of one colour would get mixed up.",
                hint="Remove one, or change it to another colour.",
            )


def _ink_twice(colour: Colour, earlier: tuple[Colour, ...]) -> Iterator[Problem]:
    for other in earlier:
        if other.ink == colour.ink:
            yield Problem.error(
                "ink-twice",
                f"{other.name} and {colour.name} have the same ink, {colour.ink}",
                at=colour.places.get("ink") or other.at("ink"),
                why="Players could not tell the two trains apart.",
                hint="Give one of them another `ink`.",
            )


def _symbol_twice(colour: Colour, earlier: tuple[Colour, ...]) -> Iterator[Problem]:
    for other in earlier:
        if other.symbol == colour.symbol:
            yield Problem.error(
                "symbol-twice",
                f"{other.name} and {colour.name} have the same symbol, the {colour.symbol}",
                at=colour.places.get("symbol") or other.at("symbol"),
                why="Colour-blind players, and everyone with a grey print, go by the symbol.",
                hint="Give one of them another `symbol`, or leave it out to get an unused one.",
            )
