"""The settings that the window offers, and their values."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from components.values.quality import Quality
from game.profile.settings import CAMERAS, NARROWEST_VIEW, WIDEST_VIEW

SHARES = 0.0, 0.25, 0.5, 0.75, 1.0
TENTHS = tuple(tenth / 10 for tenth in range(11))


def _on_or_off(value: bool | None) -> str:
    return "Automatic" if value is None else "On" if value else "Off"


class Option(NamedTuple):
    name: str
    label: str
    about: str
    values: Sequence[Any] = (False, True)
    shown: Callable[[Any], str] = _on_or_off

    def after(self, now: Any, way: int, wraps: bool) -> Any:
        if isinstance(now, bool | str | None):
            return self.values[(self.values.index(now) + way) % len(self.values)]
        onward = [each for each in self.values[::way] if (each - now) * way > 0]  # a file may hold any number
        return onward[0] if onward else self.values[0] if wraps else now


OPTIONS = (
    Option("view", "Camera", "The view that a ride starts in", CAMERAS, str.title),
    Option(
        "field_of_view",
        "Field of view",
        "Wider shows more, and feels faster",
        range(NARROWEST_VIEW, WIDEST_VIEW + 1, 5),
        "{:g}°".format,
    ),
    Option("mph", "Speed", "Distances follow suit", shown=lambda mph: "mph" if mph else "km/h"),
    Option("braking_line", "Braking line", "A line on the road that shows where to brake"),
    Option("best_line", "Best line", "In sport, the braking line also shows the quickest way round"),
    Option("hud", "Dials", "The clock, the speed and the next bend"),
    Option("minimap", "Minimap", "The route from above, with you and the ghost"),
    Option("full_screen", "Full screen", "Fill the screen, now and at every start"),
    Option(
        "quality",
        "Quality",
        "How much is drawn. Automatic is high if there is a graphics card",
        (None, *Quality),
        lambda quality: quality.title() if quality else "Automatic",
    ),
    Option("smooth", "Smooth edges", "With no graphics card, they halve the frame rate", (None, True, False)),
    Option("scale_down", "Keep it fluid", "Draw the scene smaller while frames run late"),
    Option("roll", "Camera roll", "Comfort: how far the picture rolls in a lean", SHARES, "{:.0%}".format),
    Option("lens", "Lens changes", "Comfort: how much the lens widens in a lean", SHARES, "{:.0%}".format),
    Option("motion", "Shake and dip", "Comfort: shaking, dipping and speed effects", SHARES, "{:.0%}".format),
    Option("volume", "Volume", "Of every sound", TENTHS, "{:.0%}".format),
    Option("engine", "Engine volume", "Your engine and tyres, and the traffic", TENTHS, "{:.0%}".format),
    Option("nature", "Nature volume", "Wind, water, birds and animals", TENTHS, "{:.0%}".format),
)
