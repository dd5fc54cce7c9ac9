"""The themes. Each module in `shipped/` is named for one, and holds it as `THEME`."""

import pkgutil
from functools import cache
from importlib import import_module

from lokogen.themes import shipped
from lokogen.themes.theme import Theme

__all__ = ["Theme", "all_themes", "theme_of"]


@cache
def all_themes() -> tuple[Theme, ...]:
    modules = pkgutil.iter_modules(shipped.__path__, f"{shipped.__name__}.")
    themes = (import_module(module.name).THEME for module in modules)
    return tuple(sorted(themes, key=lambda theme: (theme.order, theme.key)))


def theme_of(key: str) -> Theme:
    theme: Theme = import_module(f"{shipped.__name__}.{key.replace('-', '_')}").THEME
    return theme
