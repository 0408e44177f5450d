"""Spread rings on the water, round the animals that are in it and from the mouths of those that drink.

Reads Camera, Land, Moment, Nearby, Ponds, Sightings and Skeletons; writes Renderings.
"""

import esper
import numpy as np

from components.animals import Doing
from components.frame import Camera, Moment, Nearby, Sightings
from components.level import Land, Ponds
from components.skeletons import Skeletons
from components.values import mesh
from components.values.numbers import ramp
from components.values.spaces import FORWARD, RIGHT, UP, Floats, Ints, Mask
from components.values.terrain import Material
from components.world import the
from systems.common.discs import disc
from systems.common.landforms import landform
from systems.common.particles import paintable, particles, scatter
from systems.common.sighted_bodies import grounds_of, largest_bodies

SIDES = 18
_POINTS, _RINGS, _CORNERS = disc((0.8, 1.0), SIDES)
RING = paintable(_POINTS, np.array((0, 0.15, 1.0))[_RINGS], _CORNERS[SIDES:], upward=mesh.Z)
COUNT, LIFE = 3, 66.0  # rings to an animal, and the steps that each lasts
PHASES = np.arange(COUNT) / COUNT
SEEN_FROM, FULL_FROM = 20.0, 30.0  # pixels tall
FOAM, CLEAREST = (0.95, 0.98, 1.0), 0.7
ROUND_BODY, ROUND_MOUTH = (0.25, 1.25), (0.03, 0.34)  # a ring's first radius and its last, in heights
LAPPING = Doing.DRINKING, Doing.RARE, Doing.SIFTING
TOUCHING, CLEAR = 0.06, 0.14  # heights of a mouth above the water
LEFT_BEHIND = 0.7  # the share of its way that a swimmer's rings do not follow it
ABOVE = 0.01  # metres; and the share of their distance by which they are pulled forward


def spread(rows: Ints, centres: Floats, drifts: Floats, sizes: tuple[float, float], shares: Floats) -> None:
    """For those Sightings. Each ring moves by its animal's drift while it lasts."""
    sightings = the(Sightings)
    things, shares = sightings.things.take(rows), shares * ramp(sightings.pixels[rows], SEEN_FROM, FULL_FROM)
    ages = (PHASES + the(Moment).step / LIFE + 0.37 * things["entity"][:, None]) % 1
    radii = things["height"][:, None] * (sizes[0] + (sizes[1] - sizes[0]) * ages * (1.5 - ages / 2))
    covers = CLEAREST * shares[:, None] * (1 - ages) * ramp(ages, 0, 0.15)
    places = centres[:, None] + ages[..., None] * drifts[:, None] + (0, ABOVE, 0)
    rings = particles(rows, places, radii, FOAM, covers)
    rings["depth_bias"] = ABOVE * rings["foot"].real / 2
    scatter(RING, rings)


def round_bodies(are_in_water: Mask) -> None:
    rows, numbers = largest_bodies(are_in_water, SEEN_FROM)
    if not len(rows):
        return
    activities, things = the(Skeletons).activities, the(Sightings).things.take(rows)
    headings, speeds = np.array([(activities[each].heading, activities[each].speed) for each in numbers]).T
    ways = -LEFT_BEHIND * LIFE * speeds * np.exp(1j * (headings - the(Camera).heading))
    drifts = np.column_stack((ways.imag, np.zeros(len(rows)), ways.real))
    spread(rows, grounds_of(rows), drifts, ROUND_BODY, ramp(things["lift"], 0.3, 0))


def round_mouths(are_lapping: Mask) -> None:
    rows, numbers = largest_bodies(are_lapping, SEEN_FROM)
    if not len(rows):
        return
    camera, things = the(Camera), the(Sightings).things.take(rows)
    centres = grounds_of(rows)
    mouths = centres + [the(Skeletons).mouth(number) for number in numbers.tolist()]
    points = mouths[:, FORWARD] + 1j * mouths[:, RIGHT]
    if the(Land).is_hilly:
        under = landform().under(camera, points, things["ground"].astype(float))
        are_wet, centres[:, UP] = under.materials == Material.WATER, under.heights - camera.height
    else:
        are_wet = the(Ponds).are_wet(camera.on_map(points))
    shares = are_wet * ramp((mouths - centres)[:, UP] / things["height"], CLEAR, TOUCHING)
    mouths[:, UP] = centres[:, UP]
    spread(rows, mouths, np.zeros_like(mouths), ROUND_MOUTH, shares)


class SpreadRipples(esper.Processor):
    def process(self) -> None:
        skeletons = the(Skeletons)
        if not skeletons.entities:
            return
        in_water = the(Nearby).things["in_water"][skeletons.rows]
        if in_water.any():
            round_bodies(in_water)
        lapping = [each.doing in LAPPING for each in skeletons.activities]
        if any(lapping):
            round_mouths(np.array(lapping))
