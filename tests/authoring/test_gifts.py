"""`new --for NAME --age N`."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.authoring.gifts import Gift
from printouts import texts
from studio_tab import PORTRAIT


def album(deck, count, *portraits):
    """Saves that many photos with nobody in them, and the portraits."""
    deck(b"", "pics/.keep")
    for n in range(count):
        noise = np.random.default_rng(n).integers(0, 200, (6, 8, 3), dtype=np.uint8)
        Image.fromarray(noise).resize((800, 600)).save(f"pics/IMG_{n + 1000}.jpg")
    for n, name in enumerate(portraits):
        Image.open(PORTRAIT).resize((1200 + n, 1200 + n)).save(f"pics/{name}.jpg")


def gift(run, age, *more):
    return run("new", "gift.yaml", "--for", "Leo", "--age", age, *more).stdout


def photos_along(train):
    return [wagon.entry.pictures[0].text for wagon in train.wagons]


@pytest.mark.parametrize(
    ("age", "count", "game", "lengths"),
    [
        (3, 2, "together", [2, 2]),
        (3, 8, "together", [4, 4]),
        (2, 11, "together", [4, 4, 4]),
        (4, 7, "locomotive", [4] * 4),
        (6, 8, "locomotive", [8] * 4),
    ],
)
def test_the_age_chooses_the_game_and_every_photo_rides(run, deck, age, count, game, lengths):
    album(deck, count - 1, "Leo")
    gift(run, age, "--from", "birthday", "--photos", "pics")
    made = lokogen.load("gift.yaml")
    assert (made.game, [len(train.wagons) for train in made.trains]) == (game, lengths)
    riding = {photo for train in made.trains for photo in photos_along(train)}
    assert len(riding) == count
    assert "blank" not in riding
    built = lokogen.build("gift.yaml", box=True)
    assert not built.problems
    assert f"Leo is {age}!" in texts(built.files["box"])[1]


def test_photos_with_no_room_are_named_and_a_broken_one_leaves_no_train_short(run, deck):
    album(deck, 21)
    deck(b"no picture", "pics/a.jpg")
    assert "left out: IMG_1020.jpg" in gift(run, 3, "--photos", "pics")
    assert [len(train.wagons) for train in lokogen.load("gift.yaml").trains] == [5] * 4


@pytest.mark.parametrize(
    ("portraits", "driver"),
    [
        (("Anna", "Leo and Rex", "leo"), "leo"),
        (("Anna", "Leo on the swing", "Leonard"), "Leo on the swing"),
        (("Grandpa", "IMG_2000"), "IMG_2000"),
    ],
)
def test_the_child_drives_and_the_command_says_so(run, deck, portraits, driver):
    album(deck, 1, *portraits)
    assert f"{driver}.jpg drives" in gift(run, 6, "--photos", "pics")
    assert lokogen.load("gift.yaml").portrait.pictures[0].text == f"pics/{driver}.jpg"


def test_a_face_that_may_be_a_pets_does_not_drive(run, deck, monkeypatch):
    from lokogen.graphics.box import Box
    from lokogen.pictures.photos.faces import Face

    dog = Face(Box(0.3, 0.3, 0.4, 0.4), 0.85)
    monkeypatch.setattr("lokogen.authoring.child_photo.upright_faces", lambda *_: (0, [dog]))
    album(deck, 2)
    assert "the usual driver stays" in gift(run, 3, "--photos", "pics")
    assert lokogen.load("gift.yaml").portrait is None


@pytest.mark.parametrize("source", ["birthday", "zoo", "picnic", "rhymes"])
@pytest.mark.parametrize("age", [3, 6])
def test_a_shipped_deck_is_a_gift_without_photos_too(run, source, age):
    gift(run, age, "--from", source)
    made = lokogen.load("gift.yaml")
    assert made.title == (f"Leo is {age}!" if source == "birthday" else f"Leo, age {age}")
    assert made.game == ("pairs" if source == "rhymes" else {3: "together", 6: "locomotive"}[age])
    assert not lokogen.check("gift.yaml")


@pytest.mark.parametrize(
    ("code", "age", "title"),
    [
        ("pl", 1, "Leo ma roczek!"),
        ("pl", 3, "Leo ma 3 lata!"),
        ("pl", 6, "Leo ma 6 lat!"),
        ("uk", 6, "Leo святкує 6 років!"),
        ("es", 1, "¡Leo cumple 1 año!"),
    ],
)
def test_the_title_agrees_with_the_age(deck, code, age, title):
    source = lokogen.load(deck(f"language: {code}\ntheme: birthday\nwagons: [🐈, 🐕]"))
    assert Gift("Leo", age).title_after(source) == title


def test_other_flags_overrule_the_age(run, deck):
    album(deck, 6)
    gift(run, 3, "--photos", "pics", "--game", "locomotive", "--no-deal", "--title", "Choo")
    made = lokogen.load("gift.yaml")
    assert (made.title, made.game, len(made.trains[0].wagons)) == ("Choo", "locomotive", 6)


@pytest.mark.parametrize(
    ("flags", "missing"),
    [(["--for", "Leo"], "--age"), (["--age", 3], "--for"), (["--for", " ", "--age", 3], "--for")],
)
def test_a_gift_needs_a_name_and_an_age(run, flags, missing):
    assert f"needs {missing}" in run("new", "gift.yaml", *flags, status=2).stderr


def test_along_a_train_windows_have_one_width_and_wheels_one_size(run, deck):
    for name, size in (("tall", (600, 1200)), ("wide", (1600, 1100))):
        Image.new("RGB", size, "green").save(f"{name}.png")
    path = deck(
        "colours: [red, blue]\nwagons:\n- {picture: tall.png, fit: whole, caption: Jo}\n"
        "- {picture: wide.png, fit: crop, caption: Grandma and Grandpa Joe}"
    )
    folder = Path("png")
    run("export", "png", path, "-o", folder)
    first, second = (
        np.asarray(Image.open(file).convert("RGB").resize((450, 450))).astype(int)
        for file in sorted(folder.rglob("*red-*[12].png"))
    )
    is_wall = [(tile[135, :, 0] > 170) & (tile[135, :, 1] < 90) for tile in (first, second)]
    assert is_wall[0].sum() == pytest.approx(is_wall[1].sum(), abs=4)
    assert np.abs(first[385:405] - second[385:405]).mean() < 2
