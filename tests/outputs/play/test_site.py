"""The site's gallery, for one deck in two languages."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pypdf import PdfReader

from web.gallery import make_gallery


def test_each_language_has_a_picture_the_facts_both_papers_and_play(visit):
    assert make_gallery(Path("my site").resolve(), ["en", "pl"], ["farm", "picnic"]) == 4
    page, linked = visit("my site/index.html"), set()
    for language, title, age in (("English", "On the Farm", "age 3"), ("polski", "Na wsi", "od 3")):
        page.get_by_role("link", name=language).click()
        page.get_by_role("heading", name=title).wait_for()
        assert age in page.inner_text("#farm")
        assert " min" in page.inner_text("article")
        for image in page.locator("img").all():
            image.scroll_into_view_if_needed()
            assert image.evaluate("(image) => image.decode().then(() => image.naturalWidth)") > 600
        assert page.locator("article img").count() == 2
        addresses = page.evaluate("[...document.links].map((link) => link.href)")
        linked |= {Path(url2pathname(urlsplit(address).path)) for address in addresses}
    assert all(path.is_file() for path in linked - {Path.cwd()})  # which is the studio
    widths = {
        "/".join(path.parts[-3:]): round(min(PdfReader(path).pages[0].mediabox[2:]))
        for path in linked
        if path.match("farm-*-tiles.pdf")
    }
    assert widths == {
        f"{code}/farm/farm-{paper}-tiles.pdf": width
        for code in ("en", "pl")
        for paper, width in (("a4", 595), ("letter", 612))
    }
    for age, game, shown in (("2", "", 1), ("3", "", 2), ("2", "pairs", 0), ("", "locomotive", 1)):
        page.select_option("[name=age]", age)
        page.select_option("[name=game]", game)
        assert page.locator("article:visible").count() == shown
        assert page.is_visible("#none") == (not shown)
    page.get_by_role("link", name="Zagraj").click()
    page.get_by_role("button", name="Gramy!").click()
    assert page.locator(".place").count() == 12
    page.click("#leave")
    page.click("#gallery")
    page.wait_for_url("**/pl.html#farm")
