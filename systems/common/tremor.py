"""Shaking that depends only on the step, so that a replay shakes as the ride did."""

import math


def tremor(step: float, salt: int) -> float:
    """From -1 to 1, about seven times a second. Each salt shakes in its own way."""
    return 0.6 * math.sin((1.31 + 0.11 * salt) * step + salt) + 0.4 * math.sin(2.27 * step + 2.4 * salt)
