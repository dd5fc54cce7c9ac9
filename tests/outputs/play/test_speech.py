"""The page speaks and chimes to stand-ins for the browser's voices and its loudspeaker."""

import pytest

from lokogen.outputs.play.spoken_sums import in_words
from play_tab import LOOK, SAVED, SMALL, flip, heard, turn


def test_it_says_the_turn_and_each_word_with_a_voice_on_the_device(listen):
    page = listen(SMALL)
    flip(page, "R1 B2")
    page.clock.run_for(LOOK)
    said = ("Cat’s turn", "cow", "pig", "Dog’s turn")
    assert heard(page) == [f"british: {words}" for words in said]


def test_a_second_language_has_its_own_voice(listen):
    page = listen(SMALL + "\nsecond_language: pl")
    flip(page, "R1")
    assert heard(page)[1:] == ["british: cow", "polish: krowa"]


def test_it_is_silent_in_a_language_whose_voice_is_not_on_the_device(listen):
    page = listen(SMALL + "\nlanguage: de")
    flip(page, "R1")
    assert heard(page) == []


def test_a_pair_chimes_and_one_button_mutes_everything(listen):
    page = listen(SMALL)
    flip(page, "R1 R2")
    assert "note" in heard(page)
    page.click("#bar .mute")
    flip(page, "RL R3 R4 X Y")
    page.clock.run_for(LOOK)
    assert page.is_visible("#winner")
    assert heard(page) == []


def test_mute_is_remembered_for_every_deck(listen, open_deck):
    page = listen(SMALL)
    page.click("#bar .mute")
    page.reload()
    assert turn(page, 1) == ("cow", [])
    other = open_deck("sums", beside=page)
    assert other.get_attribute("#start .mute", "aria-pressed") == "true"


def test_a_sandboxed_frame_is_given_its_mute_back(visit, made, deck):
    deck(made(SMALL)[1], "play.html")
    frame = """<iframe sandbox="allow-scripts" src="play.html" width=900 height=700></iframe>
        <script>window.told = new Promise((tell) => { onmessage = tell; })</script>"""
    page = visit(deck(frame, "studio.html"))
    page.frames[1].click("#start .mute")
    given = page.evaluate("told.then(({data}) => encodeURIComponent(data.savedGame))")
    again = visit(deck(frame.replace("play.html", f"play.html#{given}"), "studio.html")).frames[1]
    assert again.get_attribute("#start .mute", "aria-pressed") == "true"


def test_a_word_is_said_in_the_language_that_the_deck_records(listen):
    page = listen("""
rules: {game: pairs}
colours:
  - {name: red, language: pl, wagons: [{text: pies}, {text: poniedziałek}]}
  - {name: blue, language: es, wagons: [{text: perro}, {text: lunes}]}
  - {name: green, wagons: [{text: dog}, {text: come}]}
  - {name: yellow, language: fr, wagons: [{text: 2 - 2}, {text: chien}]}
""")
    said = [each for tile in (1, 5, 8, 10) for each in turn(page, tile)[1]]
    assert said == ["polish: pies", "spanish: lunes", "british: come", "french: 2 moins 2"]


def test_a_second_caption_of_no_known_language_is_left_unsaid(listen):
    page = listen("colours: [red, blue]\nwagons: [{picture: cow, second_caption: krowa}, pig]")
    assert turn(page, 1)[1] == ["british: cow"]


APPLE = [
    {"name": name, "voiceURI": f"com.apple.{id}", "lang": "en-US", "default": True}
    for name, id in [
        ("Bulles", "speech.synthesis.voice.Bubbles"),
        ("Albert", "speech.synthesis.voice.Albert"),
        ("Eddy", "eloquence.en-US.Eddy"),
        ("Samantha", "voice.compact.en-US.Samantha"),
    ]
]
ANDROID = [{"name": "en", "lang": "eng-US-f000"}, {"name": "pl", "lang": "pol-POL-f000"}]
LISTED = [{"name": "en", "lang": "en_US"}, {"name": "pl", "lang": "pl_PL"}]
CHROME = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0"


@pytest.mark.parametrize(
    ("voices", "device", "said"),
    [
        (APPLE, {}, ["Samantha: cow"]),
        (APPLE[:2], {}, []),
        (ANDROID, {}, ["en: cow", "pl: krowa"]),
        (LISTED, {"userAgent": CHROME, "languages": ["de-DE"]}, ["en: cow"]),
        (LISTED, {"userAgent": CHROME, "languages": ["pl-PL"]}, ["en: cow", "pl: krowa"]),
    ],
)
def test_a_plain_voice_that_is_installed_is_chosen(listen, voices, device, said):
    assert turn(listen(SMALL + "\nsecond_language: pl", voices, device), 1)[1] == said


def test_a_robot_waits_for_the_voice_but_not_for_ever(listen):
    page = listen(SMALL, company="robot")
    flip(page, "R1 B2")
    page.evaluate("speechSynthesis.speaking = true")
    page.clock.run_for(3 * LOOK)
    assert len(page.evaluate(SAVED)["flips"]) == 2
    page.evaluate("speechSynthesis.speaking = false")
    page.clock.run_for(300)
    page.evaluate("speechSynthesis.pending = true")
    page.clock.run_for(3 * LOOK)
    assert len(page.evaluate(SAVED)["flips"]) == 3
    page.clock.run_for(4 * LOOK)
    assert len(page.evaluate(SAVED)["flips"]) == 4


@pytest.mark.parametrize(
    ("code", "text", "said"),
    [
        ("en", "3-2", "3 minus 2"),
        ("en", "2.05 x 2 = __", "2 point 0 5 times 2 equals what"),
        ("en", "1 1/2 + 5/8", "1 and one half plus 5 over 8"),
        ("pl", "6:2", "6 podzielić przez 2"),
        ("de", "2,5 · 4 = 10", "2 Komma 5 mal 4 ist gleich 10"),
        ("fr", "8 / 2 - 3/4", "8 divisé par 2 moins trois quarts"),
        ("es", "1/3 < 1", "un tercio es menor que 1"),
        ("uk", "2 х 3 + 1", "2 помножити на 3 плюс 1"),
        *(("de", same, same) for same in ("12:30", "5-7", "1.000", "2,4,6", "1/2/2020", "T-Rex")),
    ],
)
def test_a_sum_is_put_into_words_where_it_is_sure_to_be_one(code, text, said):
    assert in_words(text, code) == said
