import asyncio
import io
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.languages.language import ENGLISH
from lokogen.studio.previews import row_image
from lokogen.studio.refusal import Refusal
from lokogen.studio.serving import studio_app
from lokogen.studio.shelf import Shelf
from lokogen.studio.uploads import keep_photo
from lokogen.studio.workbench import Workbench
from loopback import LOOPBACK
from printouts import difference

TEXT = "# ours\ntitle: Secret\nwagons: [cow, pig]\n"
NO_PRINTER = Path("printer.json")
RENAME = {"op": "set", "key": "title", "value": "New"}


def jpeg(colour):
    file = io.BytesIO()
    Image.new("RGB", (600, 600), colour).save(file, "JPEG")
    return file.getvalue()


@pytest.fixture
def client(serve, deck):
    with httpx.Client(base_url=serve(deck(TEXT)), timeout=30, **LOOPBACK) as client:
        yield client


def test_nothing_is_read_or_changed_without_the_token_host_and_origin(client):
    address = client.base_url
    assert address.host == "127.0.0.1"
    change = {"change": RENAME, "seen": client.get("state").json()["revision"]}
    strangers = [
        ("/", {}),
        ("/" + "0" * 32 + "/", {}),
        (address.path, {"Host": f"example.test:{address.port}"}),
        (address.path, {"Origin": "http://example.test"}),
        (address.path, {"Origin": "null"}),
    ]
    for prefix, headers in strangers:
        for method, name in (("GET", ""), ("GET", "state"), ("GET", "main.js"), ("POST", "change")):
            answer = client.request(
                method, address.copy_with(path=prefix + name), headers=headers, json=change
            )
            assert answer.status_code == 403
    assert Path("deck.yaml").read_text() == TEXT
    assert client.post("change", json=change).json()["state"]["deck"]["values"]["title"] == "New"


def test_only_its_own_assets_and_the_decks_images_are_served(client):
    for name in (
        "deck.yaml",
        "..%2Froutes.py",
        "download/..%2Fdeck.yaml",
        "cover/..%2Fdeck.yaml",
        "state?deck=../deck.yaml",
        "image/x",
        "photo/0-1",
        "view/x",
    ):
        assert client.get(name).status_code == 404
    assert "default-src 'self'" in client.get("").headers["content-security-policy"]


def test_nonsense_changes_nothing(client):
    revision = client.get("state").json()["revision"]
    for change in (
        {},
        {"op": "set", "key": "font", "value": "x"},
        {"op": "tile", "tile": "0-1", "values": {"colour": "red"}},
        3,
    ):
        assert client.post("change", json={"change": change, "seen": revision}).status_code == 400
    assert client.post("change", content=b"{").status_code == 400
    assert Path("deck.yaml").read_text() == TEXT


def test_an_uploaded_svg_comes_back_only_as_pixels(client):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    svg += b'<script>1</script><rect width="9" height="9"/></svg>'
    picture = client.post("upload/photo?name=a.svg", content=svg).json()["picture"]
    change = {"op": "tile", "tile": "0-1", "values": {"picture": picture}}
    client.post("change", json={"change": change, "seen": client.get("state").json()["revision"]})
    assert client.get("photo/0-1").content.startswith(b"\xff\xd8")
    assert client.get(picture).status_code == 404


def test_an_upload_past_the_limit_is_refused(client):
    answer = client.post("upload/photo?name=a.jpg", content=(b"\0" * 1_000_000 for _ in range(101)))
    assert "the limit is 100 MB" in answer.json()["problems"][0]["message"]
    assert not Path("photos").exists()


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("../../Babcia Żaneta #1.JPEG", "Babcia Żaneta 1.jpg"),
        (r"C:\pics\con.png", "_con.jpg"),
        ("<img src=x>.html", "img src x.jpg"),
        ("..", "photo.jpg"),
    ],
)
def test_a_photo_gets_a_safe_name(name, kept):
    assert keep_photo(jpeg("red"), name, Path("photos")) == Path("photos", kept)
    assert [path.name for path in Path("photos").iterdir()] == [kept]


def test_a_photo_never_replaces_another_and_rubbish_is_not_kept(deck):
    deck(b"mine", "photos/OLA.jpg")
    names = [
        keep_photo(jpeg(colour), "ola.jpg", Path("photos")).name
        for colour in ("red", "blue", "red")
    ]
    assert names == ["ola (2).jpg", "ola (3).jpg", "ola (2).jpg"]
    with pytest.raises(lokogen.DeckError):
        keep_photo(b"not a picture", "x.jpg", Path("photos"))
    assert Path("photos/OLA.jpg").read_bytes() == b"mine"
    assert len(list(Path("photos").iterdir())) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_saving_keeps_the_encoding_and_line_ends(deck, encoding):
    bench = Workbench(str(deck(TEXT.replace("\n", "\r\n").encode(encoding))), Path(), NO_PRINTER)
    bench.change(RENAME, bench.state()["revision"], None)
    assert Path("deck.yaml").read_bytes() == TEXT.replace("Secret", "New").replace(
        "\n", "\r\n"
    ).encode(encoding)


def test_undo_does_not_take_back_an_editors_save_unasked(deck):
    bench = Workbench(str(deck(TEXT)), Path(), NO_PRINTER)
    bench.change(RENAME, bench.state()["revision"], None)
    seen = bench.state()["revision"]
    deck("wagons: [hen, owl]")
    with pytest.raises(Refusal, match="undo_all"):
        bench.change({"op": "undo"}, seen, None)
    assert Path("deck.yaml").read_text() == "wagons: [hen, owl]"


def test_a_broken_file_is_not_replaced(deck):
    bench = Workbench(str(deck("wagons: [cow")), Path(), NO_PRINTER)
    with pytest.raises(Refusal, match="unreadable"):
        bench.change(RENAME, bench.state()["revision"], None)
    assert Path("deck.yaml").read_text() == "wagons: [cow"


def test_our_own_bug_is_logged_and_shown_and_is_no_bad_request(deck, caplog):
    class Buggy(Shelf):
        def decks(self):
            raise KeyError("oops")

    app = studio_app(Buggy(Path(), NO_PRINTER), "token", 80, ENGLISH, lambda: None)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app))
    with ThreadPoolExecutor() as pool:  # the browser tests may keep a loop running in this thread
        answer = pool.submit(asyncio.run, client.get("http://localhost/token/home")).result()
    assert (answer.status_code, answer.json()["problems"][0]["code"]) == (500, "studio-bug")
    assert "Traceback" in caplog.text
    assert "KeyError: 'oops'" in caplog.text


def test_the_images_that_come_with_an_answer_are_those_at_their_addresses(client):
    change = {"op": "repaint", "train": "0", "values": {"ink": "#aa2200"}}
    seen = client.get("state").json()["revision"]
    answer = client.post("change", json={"change": change, "seen": seen}).json()
    tiles = answer["state"]["deck"]["tiles"]
    assert answer["images"].keys() == {
        a for id in ("0-L", "0-1", "0-2") for a in tiles[id]["layers"]
    }
    for address, enclosed in answer["images"].items():
        files = b64decode(enclosed.partition(",")[2]), client.get(address).content
        assert len({Image.open(io.BytesIO(data)).tobytes() for data in files}) == 1


@pytest.mark.parametrize("ink", ["full", "outline"])
def test_a_tiles_two_layers_together_are_its_printed_front(deck, ink):
    bench = Workbench(str(deck(f"{TEXT}theme: night\nprint: {{ink: {ink}}}")), Path(), NO_PRINTER)
    illustrated, identities = bench.draft()
    for id in ("1-L", "1-2", "bonus-1"):
        under, over = (
            Image.open(io.BytesIO(bench.previews.image(address.removeprefix("image/"))))
            for address in bench.state()["deck"]["tiles"][id]["layers"]
        )
        shown = Image.alpha_composite(under.convert("RGBA"), over).convert("RGB")
        front = Image.open(io.BytesIO(row_image([identities.tiles[id]], illustrated.art, 320)))
        assert difference(np.asarray(shown), np.asarray(front)) < 3
