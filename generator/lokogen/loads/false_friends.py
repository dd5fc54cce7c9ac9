"""A deck in another language that does not say so, and gets an English word's picture."""

from collections.abc import Iterator, Mapping

from lokogen.deck.model import Deck, PictureName
from lokogen.languages.language import Language, languages_from
from lokogen.languages.spelling import tidy
from lokogen.library.vocabulary import everyday_words
from lokogen.problems import Problem


def false_friends(deck: Deck, found: Mapping[PictureName, str]) -> Iterator[Problem]:
    """`found` has the library id of each word."""

    def meanings(code: str) -> dict[PictureName, set[str]]:
        index = everyday_words(code)
        return {name: ids for name in found if (ids := index.meanings(tidy(name.text), exact=True))}

    if "language" in deck.places or deck.language != "en" or len(meanings("en")) == len(found):
        return
    code = max(languages_from("en"), key=lambda each: len(meanings(each)))
    for name, ids in meanings(code).items():
        if found[name] not in ids and code != "en":
            language = Language(code).find("name")
            yield Problem.of(
                "language-missing", at=name.place, name=name.text, language=language, tag=code
            )
