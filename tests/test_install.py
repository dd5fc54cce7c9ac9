"""The README's first step, short of downloading anything."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def installer(text=""):
    """A copy in the test's own folder."""
    script = (ROOT / "install.py").read_text(encoding="utf-8")
    Path("install.py").write_text(script.replace("OLDEST = (3, 11)", text or "OLDEST = (3, 11)"))


def test_it_asks_for_the_python_that_the_package_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(
        *runpy.run_path(ROOT / "install.py")["OLDEST"]
    )


def test_an_old_python_gets_a_plain_message_and_leaves_nothing():
    installer("OLDEST = (3, 99)")
    done = subprocess.run([sys.executable, "install.py"], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("lokogen needs Python 3.99 or newer, and this is Python 3.")
    assert not Path(".venv").exists()


@pytest.mark.parametrize("is_pythons", [True, False])
def test_only_a_folder_that_python_made_is_cleared(monkeypatch, deck, is_pythons):
    installer()
    deck("version = 3.9.6", ".venv/pyvenv.cfg" if is_pythons else ".venv/notes.txt")
    commands, call = [], subprocess.call

    def record(command, **options):
        return commands.append(command) if "-m" in command else call(command, **options)

    monkeypatch.setattr(subprocess, "call", record)
    runpy.run_path("install.py", run_name="__main__")
    making, installing = commands
    assert ("--clear" in making) == is_pythons
    assert installing[1:4] == ["-m", "pip", "install"]
