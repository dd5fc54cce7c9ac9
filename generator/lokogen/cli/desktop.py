"""The double-click app: the studio on a folder in Documents, or with arguments the command."""

import multiprocessing
import os
import sys
import tempfile
import webbrowser
from collections.abc import MutableMapping
from html import escape
from pathlib import Path

from platformdirs import user_documents_path

from lokogen import cli
from lokogen.cli.streams import guard_streams
from lokogen.languages.problems import DeckError
from lokogen.languages.spoken import spoken_language


def main() -> None:
    multiprocessing.freeze_support()
    if getattr(sys, "frozen", False):
        free_children(os.environ)
        keep_dll_folder_private(vars(sys)["_MEIPASS"])
    try:
        if sys.argv[1:]:
            cli.main()
        else:
            open_documents()
    finally:
        # PyInstaller flushes the first streams as it ends, and `guard_streams` has detached them.
        vars(sys).update(__stdout__=sys.stdout, __stderr__=sys.stderr)


def free_children(environment: MutableMapping[str, str]) -> None:
    """A browser that inherited the app's search path would load the app's libraries, and crash."""
    environment.pop("LD_LIBRARY_PATH", None)
    if before := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = before
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a child that is the app sets it again


def keep_dll_folder_private(folder: str) -> None:
    """On Windows, a browser would inherit the folder of libraries that PyInstaller has set."""
    if sys.platform == "win32":
        import ctypes

        os.add_dll_directory(folder)  # for what is imported later; this one is not inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def open_documents() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    from lokogen.studio.launching import open_folder

    guard_streams()
    try:
        open_folder(user_documents_path() / "lokogen")
    except DeckError as error:
        show_in_browser(error)
        sys.exit(1)


def show_in_browser(error: DeckError) -> None:
    """After a double click there is no terminal, or one that closes before it can be read."""
    language = spoken_language(os.environ)
    problems = [problem.translated(language) for problem in error.problems]
    lines = [line for each in problems for line in (each.message, each.why, each.hint) if line]
    print(*lines, sep="\n", file=sys.stderr)
    page = (
        f'<!doctype html><html lang="{language.code}"><meta charset="utf-8"><title>lokogen</title>'
        '<body style="font: 1.2rem sans-serif; margin: 3rem"><h1>lokogen</h1>'
    ) + "".join(f"<p>{escape(line)}</p>" for line in lines)
    with tempfile.NamedTemporaryFile(prefix="lokogen-", suffix=".html", delete=False) as file:
        file.write(page.encode(errors="replace"))
    webbrowser.open(Path(file.name).as_uri())
