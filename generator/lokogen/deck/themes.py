"""The themes that a deck can name. `tiles/themes/shipped/` has the art of each."""

from typing import NamedTuple


class Crew(NamedTuple):
    """The library pictures that come with a theme, by their ids."""

    driver: str = "engine-driver"
    bonus: tuple[str, str] = ("railway-station", "railway-signal")


# The menus and the manual list the themes in this order.
THEMES = {
    "plain": Crew(),
    "meadow": Crew("driver-farmer"),
    "winter": Crew("driver-winter"),
    "night": Crew("driver-sleepy"),
    "seaside": Crew("driver-sailor"),
    "space": Crew("driver-astronaut", ("rocket", "ringed-planet")),
    "jungle": Crew("driver-explorer", ("palm-tree", "parrot")),
    "building-site": Crew("driver-builder", ("digger", "traffic-cone")),
    "castle": Crew("driver-knight", ("crown", "dragon")),
    "pirates": Crew("driver-pirate", ("pirate-ship", "treasure-chest")),
    "birthday": Crew("driver-party", ("birthday-cake", "wrapped-gift")),
    "autumn": Crew("driver-autumn", ("umbrella", "kite")),
    "spring": Crew("driver-spring", ("rainbow", "watering-can")),
    "school": Crew("driver-school", ("bell", "school-globe")),
}
