"""Every language has every sentence, and the code fills every gap."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

import lokogen
from lokogen.languages.language import CATALOGUES, ENGLISH, FOLDER, Language, language_codes
from lokogen.studio.choices import choices

SOURCE = Path(lokogen.__file__).parent
TREES = [ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py")]
STRINGS = {n.value for tree in TREES for n in ast.walk(tree) if isinstance(n, ast.Constant)}
PROBLEMS = ENGLISH.find("problems")
# Facts of a code, and lists of words whose length is each language's own affair.
NOT_SENTENCES = {"topic", "severity", "note", "also", "plurals", "themes"}


def gaps(entry, forms, key=""):
    """Of each sentence, by its dotted key. Plural forms must be exactly the language's."""
    if isinstance(entry, dict) and "other" in entry:
        assert set(entry) == forms, key
        each = [found - {"n"} for text in entry.values() for _, found in gaps(text, forms)]
        assert all(found == each[0] for found in each), key
        yield key, {"plural", *next(gaps(entry["other"], forms))[1]}
    elif isinstance(entry, dict):
        for name in entry.keys() - NOT_SENTENCES:
            yield from gaps(entry[name], forms, f"{key}.{name}")
    else:
        fields = Formatter().parse(entry if isinstance(entry, str) else "")
        # German keeps its nouns' capitals.
        yield key, {f"{n}:{f}".removesuffix("lower").rstrip(":") for _, n, f, _ in fields if n}


def gaps_in(code, name):
    entries = yaml.load((FOLDER / code / f"{name}.yaml").read_bytes(), yaml.BaseLoader)
    return dict(gaps(entries, {*Language(code).find("plurals"), "other"}))


@pytest.mark.parametrize("name", ["game", *(name for name in CATALOGUES if name != "gallery")])
@pytest.mark.parametrize("code", language_codes())
def test_no_sentence_is_missing_and_each_has_the_english_ones_gaps(code, name):
    assert gaps_in(code, name) == gaps_in("en", name)


def calls_of(*names):
    nodes = (node for tree in TREES for node in ast.walk(tree))
    return [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) in names]


def problem_calls():
    """Each as its code, the cases that it names for certain, and its values."""
    fixed = {"bad_value": "bad-value", "_unreadable": "table-unreadable"}
    for call in calls_of("Problem.of", "refusal", *fixed):
        function = ast.unparse(call.func)
        words = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
        code, *cases = [fixed[function], *words] if function in fixed else words
        values = {keyword.arg for keyword in call.keywords}
        yield code, cases, values | ({"name"} if function == "refusal" else set())


def test_the_code_raises_every_problem_of_the_catalogue_and_no_other():
    assert {code for code, _, _ in problem_calls() if code} == set(PROBLEMS)
    assert {case for entry in PROBLEMS.values() for case in entry.get("cases", ())} <= STRINGS


def test_each_problem_is_given_the_values_that_its_sentences_need():
    checked = 0
    for code, cases, values in problem_calls():
        if code is None or None in values:  # handed on from a caller
            continue
        entry = PROBLEMS[code]
        sentences = {part: entry.get(part, "") for part in ("message", "why", "hint")}
        for case in filter(None, cases):
            sentences |= entry["cases"][case]
        needed = {gap for _, found in gaps(sentences, {"one", "other"}) for gap in found}
        needed = {gap.partition(":")[0].replace("plural", "n") for gap in needed}
        assert needed <= values, (code, cases)
        checked += 1
    assert checked > 100


def test_each_sentence_that_a_command_names_exists_and_gets_its_values():
    named = [
        (prefix + call.args[0].value, {keyword.arg for keyword in call.keywords})
        for prefix, functions in (
            ("commands.", ("terminal.say", "terminal.words")),
            ("", ("Phrase", "words.say")),
        )
        for call in calls_of(*functions)
        if isinstance(call.args[0], ast.Constant)
    ]
    assert len(named) > 60
    for key, values in named:
        ((_, needed),) = gaps(ENGLISH.find(key), {"one", "other"})
        needed = {gap.partition(":")[0].replace("plural", "n") for gap in needed}
        assert None in values or needed <= values, key


def test_each_word_that_the_page_names_exists():
    page = "".join(path.read_text("utf-8") for path in (SOURCE / "studio/page").iterdir())
    named = re.findall(r'\bsay\("([\w.-]+)"', page)
    assert len(named) > 60
    assert set(named) <= ENGLISH.find("studio").keys()


def test_each_sentence_of_the_studio_is_used():
    page = "".join(path.read_text("utf-8") for path in (SOURCE / "studio/page").iterdir())
    offered = json.dumps(choices(ENGLISH))
    words = {*re.findall(r"[\w.-]+", page + offered), *STRINGS}
    for key in ENGLISH.find("studio"):
        assert key in words or all(
            {part, f"{part}.", f".{part}"} & words for part in key.split(".")
        ), key
