"""Words that look English, in a deck that is in another language and does not say so."""

from collections.abc import Mapping
from typing import NamedTuple

from lokogen.deck.model import Deck, PictureName
from lokogen.languages.language import Language, languages_from
from lokogen.languages.problems import Problem
from lokogen.languages.spelling import tidy
from lokogen.pictures.library.vocabulary import (
    bare_emoji,
    emoji_ids,
    everyday_words,
    without_article,
)


class FalseFriend(NamedTuple):
    name: PictureName
    id: str  # of the picture that it means among the deck's other words
    warning: Problem


def false_friends(deck: Deck, found: Mapping[PictureName, str]) -> list[FalseFriend]:
    """Beside `kot` and `krowa`, `pies` is a dog. `found` has the library id of each word."""

    def meanings(code: str) -> dict[PictureName, set[str]]:
        index = everyday_words(code)
        nouns = {name: tidy(without_article(name.text, code)) for name in found}
        return {name: ids for name in found if (ids := index.meanings(nouns[name], exact=True))}

    if "language" in deck.places or deck.language != "en" or not found:
        return []
    known = {"en": meanings("en")}
    # Each language's words take time to read, and an emoji is among none of them.
    if all(name in known["en"] or bare_emoji(name.text) in emoji_ids() for name in found):
        return []
    known |= {each: meanings(each) for each in languages_from("en") if each not in known}
    code = max(known, key=lambda each: len(known[each]))
    language = Language(code).find("name")
    return [
        FalseFriend(
            name,
            min(ids),
            Problem.of(
                "language-missing", at=name.place, name=name.text, language=language, tag=code
            ),
        )
        for name, ids in known[code].items()
        if found[name] not in ids and code != "en"
    ]
