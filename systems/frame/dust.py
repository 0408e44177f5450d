"""Raise dust behind the animals that run, and round those that roll or paw. In water, it is a splash.

Reads Air, Camera, Kind, Land, Moment, Palette, Sightings and Skeletons; writes Renderings.
"""

import esper
import numpy as np

from components.air import Air
from components.animals import Activity, Doing
from components.frame import Camera, Moment, Sightings
from components.level import Palette
from components.scenery import Kind
from components.skeletons import Skeletons
from components.values.color import WHITE, Color
from components.values.numbers import STEPS_PER_SECOND, clamp, jumble, ramp
from components.values.spaces import Floats, Rows
from components.values.terrain import Material
from components.world import the
from systems.common.ground_colors import GROWN_OVER, dust_of
from systems.common.landforms import landform
from systems.common.particles import particles, scatter, soft_disc
from systems.common.sighted_bodies import grounds_of, largest_bodies

PUFF = soft_disc(sides=8, rim=0.0)
COUNT, LIFE = 7, 22.0  # puffs to an animal, and the steps that each lasts
PHASES, SIDEWAYS, RISES = np.arange(COUNT) / COUNT, 2 * jumble(COUNT, 30) - 1, 0.6 + 0.8 * jumble(COUNT, 31)
SEEN_FROM, FULL_FROM = 14.0, 22.0  # pixels tall
TROT, GALLOP = 2.2 / STEPS_PER_SECOND, 5.0 / STEPS_PER_SECOND
DUSTY = "rolling", "pawing"  # the rare moments that raise it on the spot
RISING = 15.0  # steps in which such dust rises, and settles
ON_GRASS, IN_THE_WET = 0.85, 0.15  # shares of what bare, dry ground gives
SUNLIT = 0.3  # how much paler it is than a tyre's, or it would be lost against the plain
LEFT_BEHIND = 0.55  # the share of its way that the dust does not follow it


def stirring(entity: int, activity: Activity, step: float) -> float:
    """How hard it kicks up the ground, from 0 to 1."""
    running = clamp((activity.speed - TROT) / (GALLOP - TROT)) * clamp(1 - 2 * activity.rise)
    if Doing.RARE not in (activity.doing, activity.before):
        return running
    species, risen = esper.component_for_entity(entity, Kind).species, clamp((step - activity.since) / RISING)
    if not (species and species.rare in DUSTY):
        return running
    return max(running, risen if activity.doing is Doing.RARE else 1 - risen)


def dust_under(things: Rows) -> tuple[Floats, Floats]:
    """Its colour, and how thickly it rises."""
    weather = the(Air).weather
    paints = landform().topmost(things["place"], 0.0, the(Palette).grass).paints.tolist()
    found = []
    for (*ground, number), in_water in zip(paints, things["in_water"].tolist(), strict=True):
        material = Material(number)
        if in_water or material is Material.SNOW or weather.settled > 0.5:
            found.append((*WHITE.paint()[:3], 1.0))
        else:
            share = 0.0 if material is Material.ROAD else ON_GRASS if material in GROWN_OVER else 1.0
            share *= 1 - (1 - IN_THE_WET) * weather.wetness
            found.append((*dust_of(Color(*ground), material).mix(WHITE, SUNLIT).paint()[:3], share))
    dusts = np.array(found)
    return dusts[:, :3], dusts[:, 3]


def clouds(things: Rows, activities: list[Activity], ages: Floats) -> Floats:
    """(animal, puff): metres RIGHT, UP and FORWARD of its ground."""
    headings, speeds = np.array([(each.heading, each.speed) for each in activities]).T[..., None]
    heights, turn = things["height"][:, None], np.exp(-1j * the(Camera).heading)
    spread = heights * (0.45 * np.roll(SIDEWAYS, 3) - 0.15 + 1j * SIDEWAYS * (0.18 + 0.35 * ages))
    offsets = (spread - LEFT_BEHIND * speeds * LIFE * ages) * np.exp(1j * headings)
    ups = heights * (0.04 + 0.26 * RISES * np.sqrt(ages)) + (offsets * things["slope"][:, None].conj()).real
    return np.stack(((offsets * turn).imag, ups, (offsets * turn).real), axis=-1)


class RaiseDust(esper.Processor):
    def process(self) -> None:
        skeletons, sightings, step = the(Skeletons), the(Sightings), the(Moment).step
        stirred = [
            stirring(*each, step) for each in zip(skeletons.entities, skeletons.activities, strict=True)
        ]
        if not any(stirred):
            return
        rows, numbers = largest_bodies(np.array(stirred) > 0, SEEN_FROM)
        if not len(rows):
            return
        things = sightings.things.take(rows)
        colors, shares = dust_under(things)
        shares *= np.take(stirred, numbers) * ramp(sightings.pixels[rows], SEEN_FROM, FULL_FROM)
        ages = (PHASES + step / LIFE + 0.37 * things["entity"][:, None]) % 1
        centres = clouds(things, [skeletons.activities[number] for number in numbers], ages)
        radii = things["height"][:, None] * RISES * (0.12 + 0.33 * np.sqrt(ages))
        covers = shares[:, None] * (1 - ages) * ramp(ages, 0, 0.12)
        scatter(PUFF, particles(rows, grounds_of(rows)[:, None] + centres, radii, colors[:, None], covers))
