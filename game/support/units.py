"""Steps and speeds as people read them."""

import math

from components.values.numbers import STEPS_PER_SECOND


def clock_time(steps: float) -> str:
    """As 3:44.87."""
    minutes, hundredths = divmod(round(steps * 100 / STEPS_PER_SECOND), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def minutes_and_seconds(seconds: float) -> str:
    """As 3:45. A time that is running out shows 0:00 only when it has."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def time_gap(steps: float) -> str:
    """As +1.20 or -0.33, in seconds."""
    return f"{steps / STEPS_PER_SECOND:+.2f}"


def km_per_hour(speed: float) -> int:
    return round(speed * STEPS_PER_SECOND * 3.6)
