"""Installs lokogen into the folder .venv beside this file. An old Python must be able to run it."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST = (3, 11)
OLDEST_MACOS = 12
HERE = Path(__file__).resolve().parent
PROGRAMS = Path(".venv", "Scripts" if os.name == "nt" else "bin")
# A Mac keeps its own old python3 first on the path, whatever else is installed.
NEWER = [f"python3.{minor}" for minor in range(OLDEST[1], 21)]
# What pip says when it cannot reach the packages. Every computer can have hatchling, the first.
OFFLINE = r"Retrying \(|Could not fetch URL|timed out|incomplete-download|found for hatchling"
NO_WHEEL = r"No matching distribution found for ([\w.-]+)"


def fault_of_computer() -> str:
    # Darwin 21 is macOS 12. Some Pythons are told that every newer macOS is 10.16.
    if sys.platform == "darwin" and int(platform.release().split(".")[0]) < OLDEST_MACOS + 9:
        return (
            f"lokogen needs macOS {OLDEST_MACOS} or newer, and this Mac has an older one.\n"
            "Update macOS, or use another computer. The games in ready-to-print need no install."
        )
    return ""


def fault_of_python() -> str:
    if sys.version_info < OLDEST:
        return (
            "lokogen needs Python {}.{} or newer, and this is Python {}.{}.\n"
            "Install a newer one from python.org, open a new terminal, and run this again."
        ).format(*OLDEST, *sys.version_info[:2])
    kind = {"win-arm64": "ARM64", "win32": "32-bit"}.get(sysconfig.get_platform())
    if kind:
        return (
            f"This is the {kind} kind of Python, and some of lokogen's libraries are not made"
            " for it.\n"
            'Get "Windows installer (64-bit)" from python.org, open a new terminal, and run this'
            " again.\nThat one needs a 64-bit Windows 10 or 11, and on an ARM computer Windows 11."
        )
    return ""


def is_suitable(python: str, also: str = "sys") -> bool:
    fault = "runpy.run_path(sys.argv[1])['fault_of_python']()"
    question = [python, "-c", f"import runpy, sys, {also}; sys.exit({fault} or 0)", __file__]
    try:
        return subprocess.call(question, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def other_pythons() -> "list[str]":
    if sys.platform == "win32" and shutil.which("py"):
        listed = subprocess.run(["py", "-0p"], stdout=subprocess.PIPE).stdout
        return re.findall(r"[A-Za-z]:\\.*\.exe", os.fsdecode(listed))
    return list(filter(None, map(shutil.which, NEWER)))


def suitable_python() -> str:
    fault = fault_of_python()
    if not fault:
        return sys.executable
    for python in filter(is_suitable, other_pythons()):
        return python
    sys.exit(fault)


def explained(complaints: str) -> str:
    """The cause and the remedy of what pip complained about."""
    if re.search(OFFLINE, complaints):
        return "Its libraries could not be fetched. Check the internet, and run this again."
    missing = re.search(NO_WHEEL, complaints)
    if missing:
        return (
            f"It needs the library {missing[1]}, which is not made for this computer or its Python."
            "\nIf your Python is the very newest, install the one before it from python.org, delete"
            " the\nfolder .venv, and run this again with that one. Otherwise, docs/first-deck.md"
            "\nlists the computers that lokogen is for."
        )
    return "The lines above say why."


def install(python: str) -> None:
    """pip shows its own progress. It may not compile a library, which takes hours or fails."""
    options = ["--only-binary=:all:", "--disable-pip-version-check", "--no-warn-script-location"]
    command = [python, "-m", "pip", "install", *options, str(HERE)]
    complaints = b""
    with subprocess.Popen(command, stderr=subprocess.PIPE) as pip:
        for line in pip.stderr or ():
            os.write(sys.stderr.fileno(), line)
            complaints += line
    if pip.returncode:
        sys.exit(f"\nlokogen was not installed.\n{explained(complaints.decode(errors='replace'))}")


def main() -> None:
    if fault_of_computer():
        sys.exit(fault_of_computer())
    folder, own = HERE / ".venv", str(HERE / PROGRAMS / "python")
    if not is_suitable(own, also="pip"):
        python = suitable_python()
        print("Making the folder .venv for lokogen.", flush=True)
        # What another Python left there would go on being used.
        afresh = ["--clear"] if (folder / "pyvenv.cfg").exists() else []
        if subprocess.call([python, "-m", "venv", *afresh, str(folder)]):
            sys.exit(f"Python could not make the folder {folder}. The lines above say why.")
    print("Fetching and installing lokogen's libraries. This takes a minute or two.", flush=True)
    install(own)
    print(f"\nInstalled. In this folder, the command is {PROGRAMS / 'lokogen'}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again to finish installing.")
