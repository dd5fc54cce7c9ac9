"""Use a packed app with nothing on the path. Its argument is the app's folder."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import pillow_heif
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PHOTO_KINDS = ("jpg", "png", "heic", "webp", "avif", "gif", "bmp", "tif")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
SHAPE = '<circle cx="4" cy="4" r="3" fill="red"/>'
BLURRED = (
    f'<filter id="f"><feGaussianBlur stdDeviation=".2"/></filter><g filter="url(#f)">{SHAPE}</g>'
)
PATIENCE = 300  # seconds, after which something is taken to hang


class App:
    """A copy in a folder of its own, which is also the user's home."""

    def __init__(self, packed: Path, home: Path) -> None:
        self.home = home
        self.folder = Path(shutil.copytree(packed, home / "app", symlinks=True))
        self.opened = home / "opened.txt"
        self.said, self.complaints = home / "said.txt", home / "complaints.txt"
        if sys.platform == "win32":
            browser, script = home / "browser.bat", '@>>"%~dp0opened.txt" echo %1\n'
        else:
            browser = home / "browser"
            script = '#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >>"$HOME/opened.txt"\n'
        browser.write_text(script, encoding="ascii")
        browser.chmod(0o755)
        kept = ("SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "TEMP", "TMP", "USERPROFILE", "LANG")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ} | {
            "PATH": str(home / "nothing"),
            "HOME": str(home),
            "WIN_PD_OVERRIDE_PERSONAL": str(home / "Documents"),
            "LOKOGEN_CONFIG_DIR": str(home / "settings"),
            "BROWSER": str(browser),
        }

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        # Files, since Wine's desktop may inherit a pipe and hold it open after the app has ended.
        with self.said.open("wb") as said, self.complaints.open("wb") as complaints:
            return subprocess.Popen(
                [
                    self.folder / ("lokogen.exe" if sys.platform == "win32" else "lokogen"),
                    *arguments,
                ],
                cwd=self.home,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=complaints,
            )

    def run(self, *arguments: str, status: int = 0) -> bytes:
        with self.start(*arguments) as command:
            try:
                command.wait(PATIENCE)
            finally:
                command.kill()
        said, complaints = self.said.read_bytes(), self.complaints.read_bytes()
        assert command.returncode == status, (arguments, said, complaints)
        assert b"Traceback" not in complaints, complaints
        return said

    def build(self, deck: str) -> None:
        built = json.loads(self.run("build", deck, "--box", "--json"))
        assert not any(problem["severity"] == "error" for problem in built["problems"])
        assert len(built["files"]) == 5
        for path in built["files"].values():
            assert (self.home / path).read_bytes().startswith(b"%PDF"), path

    def addresses(self) -> list[str]:
        """Those that the browser was asked to open."""
        text = self.opened.read_text(encoding="utf-8") if self.opened.exists() else ""
        return [line.strip() for line in text.splitlines(keepends=True) if line.endswith("\n")]


def check_photos(app: App) -> None:
    pillow_heif.register_heif_opener()
    (app.home / "photos").mkdir()
    with Image.open(ROOT / "tests/samples/astronaut.jpg") as photo:
        for kind in PHOTO_KINDS:
            photo.resize((900, 900)).save(app.home / f"photos/my {kind}.{kind}")
    app.run("new", "family.yaml", "--photos", "photos")
    deck = (app.home / "family.yaml").read_text(encoding="utf-8")
    assert [kind for kind in PHOTO_KINDS if f"my {kind}.{kind}" not in deck] == []
    app.build("family.yaml")


def check_other_sources(app: App) -> None:
    (app.home / "shape.svg").write_text(SVG.format(SHAPE), encoding="utf-8")
    (app.home / "blurred.svg").write_text(SVG.format(BLURRED), encoding="utf-8")
    (app.home / "clip.yaml").write_text("wagons: [shape.svg, blurred.svg]", encoding="utf-8")
    app.build("clip.yaml")
    for name in ("strict.xlsx", "old.xls", "words.ods"):
        app.run("new", f"{name}.yaml", "--table", str(ROOT / "tests/cases/tables" / name))
    app.run("build", *(path.stem for path in ROOT.glob("decks/*.yaml")), "--strict")
    for kind in ("play", "png", "pdf", "cut", "tts"):
        app.run("export", kind, "farm")
    app.run("check", "no such deck", status=1)


def check_double_click(app: App) -> None:
    with app.start() as first:
        try:
            deadline = time.monotonic() + PATIENCE
            while not app.addresses():
                assert first.poll() is None, app.complaints.read_bytes()
                assert time.monotonic() < deadline, "no browser was opened"
                time.sleep(0.1)
            (address,) = app.addresses()
            assert address.endswith("/"), "the browser got the app's libraries"
            assert (app.home / "Documents/lokogen").is_dir()
            for name in ("", "main.js", "Andika-Bold.ttf", "home", "thumbnail/cow"):
                assert answer(address, "GET", name) == 200, name
            app.run()
            assert app.addresses() == [address, address]
            assert answer(address, "POST", "quit") < 300
            assert first.wait(PATIENCE) == 0
        finally:
            first.kill()


def answer(address: str, method: str, name: str) -> int:
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        connection.request(method, parts.path + name, headers={"Origin": f"http://{parts.netloc}"})
        return connection.getresponse().status
    finally:
        connection.close()


def check_licences(app: App) -> None:
    for name in ("LICENSE", "NOTICES.md", "python-*/*", "pillow-heif-*/*", "libraries/GPL-2.0.txt"):
        assert any((app.folder / "licences").glob(name)), name


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="żółte gry ", ignore_cleanup_errors=True) as home:
        app = App(Path(sys.argv[1]), Path(home))
        for check in (check_licences, check_photos, check_other_sources, check_double_click):
            check(app)
            print(f"{check.__name__} passed", flush=True)


if __name__ == "__main__":
    main()
