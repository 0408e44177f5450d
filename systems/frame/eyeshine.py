"""In real dark, make the eyes that face the headlight shine in it.

Reads Camera, Daylight, Land, Sightings and Skeletons; writes Renderings.
"""

import esper
import numpy as np

from components.daylight import Daylight
from components.frame import Renderings, Sightings
from components.skeletons import Skeletons
from components.values.body import Bone
from components.values.numbers import clamp, ramp
from components.values.spaces import FORWARD, Floats, Floats32
from components.world import the
from systems.common.particles import particles, scatter, soft_disc
from systems.common.sighted_bodies import grounds_of, sighted_bodies

GLINT, COLOR = soft_disc(sides=10, rim=0.0), (1.5, 1.6, 1.05)  # past white at its middle
DUSK, DARK = 0.75, 0.9  # darknesses; the sun has set at 0.6
FULL_AT = 0.05  # of the beam; eyes show long before the body does
OUTWARD = np.array(((-0.6, 0, 0.8), (0.6, 0, 0.8)))  # the way that each eye looks, at rest
GLANCING, SQUARELY = 0.35, 0.7  # cosines of its angle to the lamp
OPEN = 0.2, 0.6  # shares of an eye's height, between which it starts to show
RADIUS, MIN_RADIUS = 0.026, 2.2  # heights, and pixels
PROUD = 0.05  # heights that a glint is pulled out of the head


def facing_shares(heads: Floats32, toward_lamp: Floats) -> Floats:
    """For each eye of those bones."""
    looks = OUTWARD @ heads[..., :3].transpose(0, 2, 1)
    lengths = np.linalg.norm(looks, axis=-1) * np.linalg.norm(toward_lamp, axis=-1)
    return ramp((looks * toward_lamp).sum(axis=-1) / lengths, GLANCING, SQUARELY)


class ShineEyes(esper.Processor):
    def process(self) -> None:
        sightings, skeletons, bodies = the(Sightings), the(Skeletons), the(Renderings).bodies
        if not (len(bodies) and (dark := clamp((the(Daylight).gloom - DUSK) / (DARK - DUSK)))):
            return
        rows, numbers = sighted_bodies()
        is_lit = sightings.beam[rows] > 0
        if not is_lit.any():
            return
        rows, numbers = rows[is_lit], numbers[is_lit]
        eyes = grounds_of(rows)[:, None] + [skeletons.eyes(number) for number in numbers.tolist()]
        shares = facing_shares(skeletons.bones[numbers, Bone.HEAD], bodies.light.lamp - eyes)
        shares *= dark * np.minimum(sightings.beam[rows, None] / FULL_AT, 1)
        shares *= ramp(skeletons.openness(numbers), *OPEN)[:, None]
        heights = sightings.things["height"][rows, None]
        radii = np.maximum(RADIUS * heights, MIN_RADIUS * eyes[..., FORWARD] / bodies.focal)
        glints = particles(rows, eyes, radii, COLOR, shares)
        glints["light"], glints["depth_bias"] = 1, (PROUD * heights + 3 * radii).ravel()
        scatter(GLINT, glints)
