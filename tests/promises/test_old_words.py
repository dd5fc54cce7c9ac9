"""A word in a saved deck keeps its picture."""

import re
from functools import cache
from pathlib import Path

import pytest

from lokogen.languages.spelling import fold, tidy
from lokogen.pictures.library import names
from lokogen.pictures.library.vocabulary import Index, everyday_words, formal_names
from promises.releases import frozen

RELEASE = Path(__file__).with_name("109518b")
LANGUAGES = ("en", "de", "es", "fr", "pl", "uk")
SAMPLE = 100


@cache
def promised():
    """Each word's picture, by the deck's language."""
    table = {}
    for line in (RELEASE / "pictures.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            picture, codes, words = re.fullmatch(r"(\S+)(?: \((.+?)\))?: (.+)", line).groups()
            for word in words.split(" | "):
                found = dict.fromkeys(codes.split() if codes else LANGUAGES, picture)
                table.setdefault(word, {}).update(found)
    for mend in frozen(RELEASE, "mends"):
        table[mend["word"]].update(dict.fromkeys(mend["languages"], mend["picture"]))
    return table


@cache
def knowing():
    """For each word, the languages whose lists have it today, with or without its diacritics."""
    lists = [(code, index(code)) for code in LANGUAGES for index in (everyday_words, formal_names)]
    spellings = ((word, tidy(word), fold(word)) for word in promised())
    return {
        word: {
            code
            for code, index in lists
            if index.meanings(spelt, exact=True) or index.meanings(plain, exact=False)
        }
        for word, spelt, plain in spellings
    }


def changed(language):
    """Foreign words are slow to find, so only a sample is tried of those that cannot be contested.

    Such a word is in one other language's lists alone, and is tried in that language.
    """

    def is_tried(at, word):
        codes = knowing()[word]
        return language in codes or len(codes) != 1 or at % SAMPLE == LANGUAGES.index(language)

    return {
        word: (was[language], now)
        for at, (word, was) in enumerate(promised().items())
        if language in was and is_tried(at, word)
        if (now := names.find(word, language)) != was[language]
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_keeps_its_picture(language):
    assert changed(language) == {}


def test_a_word_that_changes_sides_is_noticed(monkeypatch):
    german = Index([("Drachen", "dragon"), *everyday_words("de").pairs])
    monkeypatch.setattr(
        names, "everyday_words", lambda code: german if code == "de" else everyday_words(code)
    )
    assert changed("de") == {"Drachen": ("kite", "dragon")}


def test_each_mend_has_its_row_in_the_changelog():
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    rows = "\n".join(line for line in changelog.splitlines() if line.startswith("|"))
    words = (mend["word"] for mend in frozen(RELEASE, "mends"))
    assert [word for word in words if not re.search(rf"[`*]{re.escape(word)}[`*]", rows)] == []
