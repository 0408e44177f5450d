"""What a sport bike's engine, brakes and tyres can do. Speeds are metres a step, as everywhere."""

import math

from components.values.numbers import METRES_A_SECOND, METRES_A_SECOND_SQUARED

GRAVITY = 9.81 * METRES_A_SECOND_SQUARED

SLIDING = 1.05  # of their grip: the most that tyres give, as they slide
BRAKES = 0.82  # of the grip: the brakes never lock a wheel
LEAST_PULL = 0.2  # of the grip: what the throttle still gets at full lean

PULL = 7.5 * METRES_A_SECOND_SQUARED
POWER = 190 * METRES_A_SECOND * METRES_A_SECOND_SQUARED  # watts for each kilogram
AIR = 0.0005  # for each metre
ROLLING = 0.3 * METRES_A_SECOND_SQUARED
GRASS_DRAG = 0.65 * METRES_A_SECOND  # the share of its speed that grass takes in a step


def pull(speed: float, grip: float) -> float:
    """The acceleration that full throttle gives, before resistance."""
    return min(PULL, BRAKES * grip, POWER / max(speed, 1e-9))


def resistance(speed: float, slope: float, on_grass: bool = False) -> float:
    """The deceleration from the air, the ground and the slope. Downhill, it can be negative."""
    return ROLLING + (AIR * speed + GRASS_DRAG * on_grass) * speed + GRAVITY * slope / math.hypot(1, slope)


def lean_for(sideways: float) -> float:
    return math.atan(sideways / GRAVITY)


def sideways_at(lean: float) -> float:
    return GRAVITY * math.tan(lean)
