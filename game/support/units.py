"""Steps and speeds as people read them."""

from components.values.numbers import STEPS_PER_SECOND


def clock_time(steps: float) -> str:
    """As 3:44.87."""
    minutes, hundredths = divmod(round(steps * 100 / STEPS_PER_SECOND), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def time_gap(steps: float) -> str:
    """As +1.20 or -0.33, in seconds."""
    return f"{steps / STEPS_PER_SECOND:+.2f}"


def km_per_hour(speed: float) -> int:
    return round(speed * STEPS_PER_SECOND * 3.6)
