"""Fonts of the user's own, from Debian's packages where they are installed."""

import io
import os
import re
import subprocess
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

import lokogen
from lokogen.files.shipped import shipped_folder
from printouts import difference
from sighting import area_of, coloured, fronts, patches

DARK = (39, 42, 66)
FONTS = Path("/usr/share/fonts").absolute()  # under Wine, on the drive of the repository


@pytest.fixture
def build(deck):
    def made(key, font, text):
        path = next(FONTS.rglob(font), None) if "/" not in font else font
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{font} is not installed")
        lines = f"{key}: {path}\ncolours: [yellow, blue]\nwagons: [{{text: '{text}'}}, cow]"
        return lokogen.build(deck(lines), backs="none")

    return made


def letters(built):
    return patches(coloured(fronts(built)[2][:238], DARK, 60))


@pytest.mark.parametrize(
    ("key", "font", "text"),
    [
        ("font", "NotoSansArabic-Bold.ttf", "السلام"),
        ("font", "NotoSansHebrew-Bold.ttf", "שלום"),
        ("font", "NotoSansDevanagari-Bold.ttf", "बिल्ली"),
        ("font", "NotoSans-Bold.ttf", "σκύλος"),
        ("font", "wqy-microhei.ttc", "小猫"),
        ("caption_font", "DancingScript-Bold.otf", "office"),
        ("caption_font", "Inter.var.ttf", "żółw"),
    ],
)
def test_each_kind_of_font_prints_and_can_be_searched(build, program, key, font, text):
    built = build(key, font, text)
    assert built.problems == ()
    assert area_of(sum(letters(built))).width > 250
    found = subprocess.run(
        [program("pdftotext"), "-enc", "UTF-8", built.files["tiles"], "-"], capture_output=True
    )
    assert (text in found.stdout.decode(), found.stderr) == (True, b"")


def test_arabic_joins_and_runs_from_the_right(build):
    assert len(letters(build("font", "NotoSansArabic-Bold.ttf", "محمد"))) == 1
    # A tall alef is typed first, and a low seen last.
    seen, alef = map(area_of, letters(build("font", "NotoSansArabic-Bold.ttf", "اس")))
    assert alef.height > 3 * alef.width
    assert seen.width > seen.height


def test_letters_are_kerned(build):
    a, v = map(area_of, letters(build("caption_font", "NotoSans-Bold.ttf", "AV")))
    assert v.left < a.right


def test_a_font_that_nothing_needs_points_to_caption_font(build):
    (problem,) = build("font", "NotoSans-Bold.ttf", "cat").problems
    assert (problem.code, "`caption_font`" in problem.hint) == ("font-unused", True)


def test_a_font_that_calls_itself_andika_is_kept_apart_from_ours(build):
    font = TTFont(shipped_folder("fonts") / "Andika-Bold.ttf")
    for table in font["cmap"].tables:
        table.cmap[ord("A")] = "W"
    font.save("own.ttf")
    swapped = fronts(build("caption_font", "./own.ttf", "A"))[2]
    assert difference(swapped, fronts(build("caption_font", "./own.ttf", "W"))[2]) < 0.1


def test_damaged_glyphs_are_found_by_check(deck):
    source = shipped_folder("fonts") / "Andika-Bold.ttf"
    table, data = TTFont(source).reader.tables["glyf"], bytearray(source.read_bytes())
    data[table.offset : table.offset + table.length] = b"\x7f" * table.length
    deck(bytes(data), "own.ttf")
    (problem,) = lokogen.check(deck("caption_font: own.ttf\nwagons: [cow, pig]"))
    assert (problem.code, problem.place.line) == ("font-unreadable", 1)


def with_rights(name, rights):
    font = TTFont(next(FONTS.rglob(name), None) or shipped_folder("fonts") / "Andika-Bold.ttf")
    font["OS/2"].fsType = rights
    font.save("own.ttf")
    return len(font.getGlyphOrder())


@pytest.mark.parametrize("rights", [0x0002, 0x0200, 0x0208])
def test_a_font_whose_outlines_may_not_be_embedded_is_refused(deck, rights):
    with_rights("Andika-Bold.ttf", rights)
    (problem,) = lokogen.check(deck("caption_font: own.ttf\nwagons: [cow, pig]"))
    assert (problem.code, "must allow embedding" in problem.why) == ("font-unreadable", True)


@pytest.mark.parametrize("name", ["Andika-Bold.ttf", "DancingScript-Bold.otf"])
def test_a_font_that_may_not_be_cut_is_embedded_whole(build, name):
    glyphs = with_rights(name, 0x0100)
    built = build("caption_font", "./own.ttf", "cat")
    assert area_of(sum(letters(built))).width > 200
    reader = PdfReader(built.files["tiles"])
    objects = (reader.get_object(number) for number in reader.xref[0])
    fonts = [each for each in objects if isinstance(each, dict) and "/FontFile2" in each]
    (whole,) = (each["/FontFile2"] for each in fonts if "+" not in each["/FontName"])
    assert TTFont(io.BytesIO(whole.get_data()))["maxp"].numGlyphs == glyphs


def test_a_font_over_the_limit_is_refused_with_the_limit(deck, monkeypatch):
    monkeypatch.setattr("lokogen.deck.limits.FONT_BYTES", 1_000_000)
    deck((shipped_folder("fonts") / "Andika-Bold.ttf").read_bytes() + bytes(1_000_000), "own.ttf")
    (problem,) = lokogen.check(deck("caption_font: own.ttf\nwagons: [cow, pig]"))
    assert "limit of 1 MB" in problem.message


def joined_letters(path):
    """What each of the PDF's glyphs stands for, where that is more than one letter."""
    reader = PdfReader(path)
    objects = (reader.get_object(number) for number in reader.xref[0])
    maps = (
        o["/ToUnicode"].get_data() for o in objects if isinstance(o, dict) and "/ToUnicode" in o
    )
    codes = re.findall(r"<((?:[0-9A-Fa-f]{4}){2,})>", b"".join(maps).decode())
    return {bytes.fromhex(code).decode("utf-16-be") for code in codes}


def test_our_font_joins_no_letters_and_the_same_font_as_a_users_own_does(build, deck):
    ours = lokogen.build(deck("wagons: [fish, {text: flag}, {text: office}]"))
    assert joined_letters(ours.files["tiles"]) == joined_letters(ours.files["rules"]) == set()
    own = build(
        "caption_font", (shipped_folder("fonts") / "Andika-Bold.ttf").as_posix(), "fish flag"
    )
    assert joined_letters(own.files["tiles"]) == {"fi", "fl"}
