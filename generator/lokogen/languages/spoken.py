"""The language of the person at the computer, which may not be their deck's."""

import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from lokogen.languages.language import ENGLISH, Language, language_named

VARIABLE = "LOKOGEN_LANGUAGE"
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def spoken_language(environment: Mapping[str, str], *, for_program: bool = False) -> Language:
    """Picks the language asked for, else the system's (never for a program), else English."""
    if asked := environment.get(VARIABLE):
        wishes = iter([asked])
    else:
        wishes = iter(()) if for_program else _system_wishes(environment)
    code = next(filter(None, map(language_named, wishes)), None)
    return Language(code) if code else ENGLISH


def _system_wishes(environment: Mapping[str, str]) -> Iterator[str]:
    """Yields the user's languages, best first: gettext's variables, then the desktop's setting."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next((environment[name] for name in names if environment.get(name)), "")
    if locale in ("C", "POSIX"):
        return
    yield from filter(None, environment.get("LANGUAGE", "").split(":"))
    if not locale:
        yield from _desktop_languages()
    elif not locale.startswith("C."):  # C.UTF-8 would be sought among every language's names
        yield locale


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return mac_languages(Path(os.path.expanduser("~")) / _MAC_PREFERENCES)  # noqa: PTH111
    return []


def mac_languages(preferences: Path) -> list[str]:
    """A program that is started by a double click gets no locale variables on a Mac."""
    import plistlib

    try:
        return [str(name) for name in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []
