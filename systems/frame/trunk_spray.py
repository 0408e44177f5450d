"""Blow water from the raised trunk of an elephant that sprays or bathes.

Reads Camera, Land, Moment, Sightings and Skeletons; writes Renderings.
"""

import esper
import numpy as np

from components.animals import Doing
from components.frame import Moment, Sightings
from components.skeletons import Skeletons
from components.values.body import TRUNK
from components.values.numbers import jumble, ramp
from components.values.spaces import UP
from components.world import the
from systems.common.particles import particles, scatter, soft_disc
from systems.common.sighted_bodies import grounds_of, largest_bodies

DROP = soft_disc(sides=6, rim=0.55)
COUNT, LIFE = 70, 24.0  # drops to a trunk, and the steps that each lasts
PHASES, SIZES = np.arange(COUNT) / COUNT, 0.4 + jumble(COUNT, 33) ** 3
SCATTER = np.column_stack([jumble(COUNT, salt) - 0.5 for salt in (34, 35, 36)])
WATER = 0.88, 0.96, 1.0
SEEN_FROM = 10.0  # pixels tall
SPRAYING = Doing.RARE, Doing.BATHING
LOW, RAISED = 0.0, 0.15  # heights of its tip above its root
THROW, FANNING, FALL = 0.95, 0.42, 0.85  # heights, in a drop's life


class SprayFromTrunks(esper.Processor):
    def process(self) -> None:
        skeletons = the(Skeletons)
        spraying = [
            activity.doing in SPRAYING and body.has[TRUNK[-1]]
            for activity, body in zip(skeletons.activities, skeletons.bodies, strict=True)
        ]
        if not any(spraying):
            return
        rows, numbers = largest_bodies(np.array(spraying), SEEN_FROM)
        if not len(rows):
            return
        trunks = np.array([[skeletons.tip(number, bone) for bone in TRUNK] for number in numbers.tolist()])
        tips, aims = trunks[:, -1:], trunks[:, -1:] - trunks[:, -2:-1]
        aims /= np.linalg.norm(aims, axis=-1, keepdims=True)
        heights, ages = the(Sightings).things["height"][rows, None], (PHASES + the(Moment).step / LIFE) % 1
        flights = (THROW * aims + FANNING * SCATTER) * ages[:, None] - np.outer(ages**2, (0, FALL, 0))
        centres = grounds_of(rows)[:, None] + tips + heights[..., None] * flights
        raised = ramp((tips - trunks[:, :1])[..., UP] / heights, LOW, RAISED)
        radii = heights * SIZES * (0.014 + 0.03 * ages)
        scatter(DROP, particles(rows, centres, radii, WATER, 0.9 * raised * (1 - ages**2)))
