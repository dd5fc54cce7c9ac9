import re

import pytest

from lokogen.drawing.typeface import Typeface
from lokogen.languages.language import key_for, language, language_codes
from lokogen.library.vocabulary import everyday_lines
from lokogen.starters.wording import wording

each_language = pytest.mark.parametrize("code", language_codes())


def strings(entry, forms, key=""):
    """Each text by its dotted key. One with plural forms must have exactly the language's."""
    if isinstance(entry, dict) and "other" in entry:
        assert set(entry) == forms, key
        yield key, " ".join(entry.values())
    elif isinstance(entry, dict):
        for name in entry.keys() - {"also", "plurals"}:
            yield from strings(entry[name], forms, f"{key}.{name}")
    else:
        yield key, entry if isinstance(entry, str) else " ".join(entry)


def flat(code, source):
    return dict(strings(dict(source(code).strings), {*language(code).find("plurals"), "other"}))


def test_six_languages_are_shipped():
    assert set(language_codes()) == {"en", "pl", "de", "fr", "es", "uk"}


@each_language
@pytest.mark.parametrize("source", [language, wording])
def test_no_string_is_missing_and_each_has_its_blanks(code, source):
    def blanks(texts):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in texts.items()}

    assert blanks(flat(code, source)) == blanks(flat("en", source))


@each_language
def test_every_everyday_picture_has_a_word_that_the_font_can_print(code):
    lines = everyday_lines(code)
    assert lines.keys() == everyday_lines("en").keys()
    words = "".join(line.caption + line.plural for line in lines.values())
    assert Typeface().missing(words + "".join(flat(code, language).values())) == []


@each_language
def test_a_colour_name_means_one_colour_in_every_language(code):
    for key, entry in language(code).find("colours").items():
        assert {key_for("colours", entry["name"], first) for first in language_codes()} == {key}


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("pl", ["1 wagon", "2 wagony", "5 wagonów", "12 wagonów", "21 wagonów", "22 wagony"]),
        ("uk", ["1 вагон", "2 вагони", "5 вагонів", "11 вагонів", "21 вагон", "112 вагонів"]),
        ("es", ["1 vagón", "21 vagones"]),
    ],
)
def test_plurals(code, said):
    assert [language(code).say("booklet.wagons", n=text.split()[0]) for text in said] == said
