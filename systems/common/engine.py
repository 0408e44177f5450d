"""The bike's gears, which the rev counter and the engine's sound share."""

from bisect import bisect_left

GEAR_TOPS = 16.0, 27.0, 39.0, 51.0, 63.0, 80.0  # metres a second
IDLE, SHIFT_AT, BLIP = 1.3, 10.6, 0.4  # thousands of revolutions a minute


def engine(speed: float, throttle: float) -> tuple[int, float]:
    """The gear, from 1, and the revs."""
    gear = min(bisect_left(GEAR_TOPS, speed), len(GEAR_TOPS) - 1)
    return gear + 1, max(IDLE, SHIFT_AT * speed / GEAR_TOPS[gear]) + BLIP * throttle
