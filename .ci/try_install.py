"""Use an installed lokogen away from the checkout. Run it with that installation's Python."""

import http.client
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

LOKOGEN = str(Path(sys.executable).with_name("lokogen"))
DECKS = [path.stem for path in (Path(__file__).resolve().parent.parent / "decks").glob("*.yaml")]


def check_wheel(path: Path) -> None:
    assert path.stat().st_size < 15_000_000
    assert not any(name.endswith(".pdf") for name in zipfile.ZipFile(path).namelist())
    names = [name for name in zipfile.ZipFile(path).namelist() if "/licenses/" in name]
    for licence in ("LICENSE", "NOTICES.md", "OFL.txt", "Apache-2.0.txt", "Unicode-3.0.txt"):
        assert any(name.endswith(licence) for name in names), licence


def check_studio() -> None:
    command = [LOKOGEN, "studio", "zoo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            address = urlsplit(next(iter(studio.stdout or ())).split()[-1])
            for name in ("", "main.js", "words/pl", "Andika-Bold.ttf", "state", "thumbnail/cow"):
                connection = http.client.HTTPConnection(address.netloc, timeout=60)
                connection.request("GET", address.path + name)
                assert connection.getresponse().status == 200, name
                connection.close()
        finally:
            studio.terminate()


def main() -> None:
    for wheel in sys.argv[1:]:
        check_wheel(Path(wheel))
    home = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="żółte gry ") as folder:
        os.chdir(folder)
        os.environ["LOKOGEN_CONFIG_DIR"] = folder
        subprocess.run(
            [LOKOGEN, "build", *DECKS, "--strict"], check=True, stdout=subprocess.DEVNULL
        )
        assert len(list(Path("output").glob("*/*.pdf"))) == 3 * len(DECKS) > 0
        check_studio()
        os.chdir(home)
    print(f"{len(DECKS)} decks built, and the studio served its page.")


if __name__ == "__main__":
    main()
