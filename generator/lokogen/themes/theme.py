"""What a theme is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lokogen.drawing.pen import Pen
from lokogen.languages.language import Language


def _as_it_is(sky: str, ink: str) -> str:
    return sky


@dataclass(frozen=True, eq=False)
class Theme:
    """Its functions are given a train's pale sky and its ink."""

    key: str
    order: int  # in menus and the manual
    names: Mapping[str, str]  # by language, with commas between several; the first is shown
    scenery: Callable[[Pen, str, str], None]  # in a tile's square, behind the train
    sky: Callable[[str, str], str] = _as_it_is  # the colour at the top of the scenery
    bank: str | None = None  # of the ground under the cover's viaduct, if the scenery has none

    def names_in(self, code: str) -> list[str]:
        """A language that came after the theme names it in its own game.yaml."""
        names = Language(code).get(f"themes.{self.key}") or self.names.get(code, self.key)
        return [name.strip() for name in names.split(",")]

    def name_in(self, code: str) -> str:
        return self.names_in(code)[0]
