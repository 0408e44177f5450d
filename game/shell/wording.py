"""Keys, speeds and distances, as the HUD words them."""

import math
from functools import cache

from components.values.numbers import STEPS_PER_SECOND
from game.profile.actions import Action, is_pad
from game.shell.app import App
from game.support.units import km_per_hour

MILE, YARD, FOOT = 1609.344, 0.9144, 0.3048  # metres
LABELS = {
    "escape": "Esc",
    "equal": "+",
    "minus": "\N{EN DASH}",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "pad-leftshoulder": "LB",
    "pad-rightshoulder": "RB",
    "pad-leftstick": "L3",
    "pad-rightstick": "R3",
    **{f"pad-{way}": f"Pad {way}" for way in ("up", "down", "left", "right")},
}


@cache
def key_label(key: str) -> str:
    return LABELS.get(key) or key.removeprefix("pad-").replace("_", " ").title()


def key_labels(app: App, action: Action, pad: bool = False) -> list[str]:
    return [key_label(key) for key in app.settings.keys_for(action) if is_pad(key) == pad]


def key_for(app: App, action: Action) -> str:
    """On the device that the player last touched, if it has one."""
    return next(iter(key_labels(app, action, app.inputs.uses_pad) or key_labels(app, action)), "(no key)")


def speed_reading(speed: float, mph: bool) -> tuple[int, str]:
    if mph:
        return round(speed * STEPS_PER_SECOND * 3600 / MILE), "mph"
    return km_per_hour(speed), "km/h"


def way_ahead(metres: float, mph: bool) -> str:
    unit, name = (YARD, "yd") if mph else (1, "m")
    return f"{math.ceil(metres / unit / 10) * 10} {name}"


def distance_reading(metres: float, mph: bool) -> str:
    """The nearer, the finer."""
    if metres >= 995:
        return f"{metres / MILE:.1f} mi" if mph else f"{metres / 1000:.1f} km"
    unit, name = (YARD, "yd") if mph else (1, "m")
    return way_ahead(metres, mph) if metres > 100 else f"{metres / unit:.0f} {name}"


def length_and_climb(length: float, climb: float, mph: bool) -> str:
    if mph:
        far, high = f"{length / MILE:.1f} mi", f"{climb / FOOT:,.0f} ft"
    else:
        far, high = f"{length / 1000:.1f} km", f"{climb:,.0f} m"
    return f"{far} · {high} climb" if climb >= 0.5 else f"{far} · flat"
