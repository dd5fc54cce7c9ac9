"""Installs lokogen into the folder .venv beside this file. An old Python must be able to run it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = (3, 11)
HERE = Path(__file__).resolve().parent
PROGRAMS = Path(".venv", "Scripts" if os.name == "nt" else "bin")
# A Mac keeps its own old python3 first on the path, whatever else is installed.
NEWER = [f"python3.{minor}" for minor in range(OLDEST[1], 21)]


def is_new_enough(python: str, also: str = "sys") -> bool:
    question = f"import sys, {also}; sys.exit(sys.version_info < {OLDEST})"
    try:
        return subprocess.call([python, "-c", question], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def suitable_python() -> str:
    for python in (sys.executable, *filter(None, map(shutil.which, NEWER))):
        if is_new_enough(python):
            return python
    sys.exit(
        "lokogen needs Python {}.{} or newer, and this is Python {}.{}.\n"
        "Install a newer one from python.org, open a new terminal, and run this again.".format(
            *OLDEST, *sys.version_info[:2]
        )
    )


def main() -> None:
    folder, own = HERE / ".venv", str(HERE / PROGRAMS / "python")
    if not is_new_enough(own, also="pip"):
        # What an older Python left there would go on being used.
        afresh = ["--clear"] if (folder / "pyvenv.cfg").exists() else []
        if subprocess.call([suitable_python(), "-m", "venv", *afresh, str(folder)]):
            sys.exit(f"Python could not make the folder {folder}. The lines above say why.")
    print("Installing lokogen. This takes a minute or two.", flush=True)
    pip = [own, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, str(HERE)]):
        sys.exit("lokogen was not installed. It needs the internet for this; see the lines above.")
    print(f"Installed. In this folder, the command is {PROGRAMS / 'lokogen'}")


if __name__ == "__main__":
    main()
