"""After sunset, let fireflies drift and wink round the camera, unless rain or snow keeps them down.

Reads Air, Camera, Daylight, Land, Look and Moment; writes Renderings.
Each belongs to a place in a tile that repeats over the map, so nothing is remembered.
"""

import math

import esper
import numpy as np

from components.air import Air
from components.daylight import Daylight
from components.frame import Camera, Moment
from components.level import Look
from components.values.instances import INSTANCE
from components.values.numbers import STEPS_PER_SECOND, clamp, jumble, ramp
from components.values.spaces import Floats, MapPoints, Points
from components.world import the
from systems.common.landforms import landform
from systems.common.particles import scatter, soft_disc

GLOW, COLOR = soft_disc(sides=8, rim=0.0), (1.7, 2.2, 0.6)  # past white at its middle
COUNT, TILE = 900, 90.0  # metres along its side
DUSK = 0.42, 0.66  # the darknesses between which they come out; the sun has set at 0.6
DOUSED_BY = 0.3  # a fall this heavy
LOWEST, HIGHEST, DRIFT = 0.4, 3.2, 1.1  # metres
RADIUS, NEAREST = 0.06, 2.0  # metres
RADII = 2.6, 10.0  # pixels: a far one still shows, and through a long lens a near one hides no face
_NORTH, _EAST, _HIGH, _PHASE, _PACE = (jumble(COUNT, salt) for salt in range(60, 65))


def round_about(place: complex, seconds: float) -> MapPoints:
    """Each one's copy that is nearest to there."""
    drifts = DRIFT * np.exp(1j * (math.tau * _PHASE + seconds * (_PACE - 0.5)))
    offsets: Points = TILE * (_NORTH + 1j * _EAST) + drifts - place
    return MapPoints(place + offsets - TILE * np.round(offsets / TILE))


def winks(seconds: float) -> Floats:
    """From 0 to 1. Each is dark for over a third of the time."""
    return ramp(np.sin(math.tau * (_PHASE + seconds * (0.25 + 0.2 * _PACE))), -0.3, 0.6)


class LightFireflies(esper.Processor):
    def process(self) -> None:
        if not the(Look).fireflies:
            return
        weather, camera, seconds = the(Air).weather, the(Camera), the(Moment).step / STEPS_PER_SECOND
        out = clamp((the(Daylight).darkness - DUSK[0]) / (DUSK[1] - DUSK[0]))
        out *= clamp(1 - weather.precipitation / DOUSED_BY)
        if not out:
            return
        feet = camera.sees(round_about(camera.place, seconds))
        shares = out * winks(seconds) * ramp(np.abs(feet), TILE / 2, TILE / 3)
        (lit,) = ((shares > 0) & (feet.real > NEAREST) & camera.spans(feet, RADIUS)).nonzero()
        if not len(lit):
            return
        rows, lifts = np.zeros(len(lit), INSTANCE), LOWEST + (HIGHEST - LOWEST) * _HIGH[lit] ** 2
        radii = np.clip(RADIUS, *np.outer(RADII, feet[lit].real / camera.focal))
        rows["foot"] = feet[lit]
        rows["rise"] = landform().under(camera, feet[lit]).heights + lifts - camera.height
        rows["height"], rows["hidden"], rows["page"] = radii, -2 * radii, -1
        rows["color"], rows["opacity"], rows["light"] = COLOR, shares[lit], 1
        scatter(GLOW, rows)
