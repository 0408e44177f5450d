"""The throttle and the brake that give an acceleration."""

from components.ride import Bike, Controls
from components.values.numbers import clamp
from systems.common.classic_pace import ACCELERATION, PLANNED_BRAKING
from systems.common.forces import BRAKES, pull, resistance

COASTING = 0.002  # it slows this much with neither lever


def classic_levers(acceleration: float) -> tuple[float, float]:
    """For a ride that has none: the autopilot's, or one from a format 1 replay."""
    force = acceleration + COASTING
    return clamp(force / (ACCELERATION + COASTING)), clamp(-force / PLANNED_BRAKING)


def _notched(lever: float) -> float:
    return round(100 * clamp(lever)) / 100


def work(controls: Controls, throttle: float, brake: float, horn: bool) -> None:
    controls.throttle, controls.brake, controls.horn = _notched(throttle), _notched(brake), horn


def sport_levers(bike: Bike, acceleration: float, slope: float, grip: float) -> tuple[float, float]:
    """The throttle and brake that come nearest to that acceleration."""
    force = acceleration + resistance(bike.speed, slope, not bike.on_road)
    return clamp(force / pull(bike.speed, grip)), clamp(-force / (BRAKES * grip))
