"""Focus the raised camera, and say how its lens and its movement blur the picture.

Reads Bike, Camera, Controls, Followed, Kind, Land, Photographer, Player, Roams, Sightings and View; writes
DrawList and Viewfinder.
"""

import cmath
import math

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, Sightings, View
from components.level import Land
from components.values.blur import Blur
from components.values.lens import NEAR_PLANE
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats, Points
from components.viewfinder import SPECK, Aim, Focus, Viewfinder
from components.world import the
from systems.common.activities import species_of
from systems.common.landforms import landform
from systems.common.presence import Presence, presence_of
from systems.common.riders import followed

APERTURE = 0.026  # metres of radius at a zoom of 2
BODY_DEPTH = 1.1  # heights, from an animal's foot to its nose or its tail
CATCH = 0.42  # of the way to the picture's edges: the thirds are well within it
TRIED = 4  # animals that may turn out to be behind a hill
ALONG_SIGHT = np.linspace(0.05, 0.95, 24)
# Radians that the camera turns while its shutter is open, for each metre a second; and an idling engine's.
JOLTING, IDLING = 0.00035, 0.00018
CROUCHED = 0.6  # of that is left
SLANT = cmath.rect(1, 0.3)  # mostly along the way, and a little with the bumps
LONGEST_SMEAR, SHORTEST_SMEAR = 0.035, 0.002


def _is_over_a_hill(camera: Camera, foot: complex, top: float) -> bool:
    if not the(Land).is_hilly:
        return False
    heights = landform().under(camera, foot * ALONG_SIGHT.astype(complex)).heights - camera.height
    return bool((heights > top * ALONG_SIGHT).any())


def _ranks(middles: Points, sizes: Floats, view: View) -> Floats:
    """The nearer to the middle and the larger, the higher. It is 0 for what is too small or too far out."""
    across, up = np.abs(middles.real) - sizes / 2, np.abs(middles.imag) - sizes / 2
    is_caught = (across < CATCH * view.width / 2) & (up < CATCH * view.height / 2)
    ranks: Floats = is_caught * (sizes >= SPECK * view.height) * sizes / (np.abs(middles) + sizes / 2)
    return ranks * sizes**0.25


def animal_in_focus(camera: Camera, view: View, sightings: Sightings) -> Focus:
    things, feet = sightings.things, sightings.feet
    ground = things["ground"] - camera.elevation if the(Land).is_hilly else 0.0
    rises = ground + things["lift"] + things["height"] / 2 - camera.height
    middles = camera.focal * (feet.imag + 1j * rises) / sightings.depths + 1j * camera.horizon
    ranks = _ranks(middles, sightings.pixels, view)
    (rows,) = (ranks * (feet.real >= NEAR_PLANE)).nonzero()
    animals = [row for row in rows[np.argsort(-ranks[rows])] if species_of(int(things["entity"][row]))]
    for row in animals[:TRIED]:
        height = float(things["height"][row])
        if not _is_over_a_hill(camera, feet[row], rises[row] + height / 2):
            place, pixels = complex(middles[row]), float(sightings.pixels[row])
            return Focus(int(things["entity"][row]), place, pixels, float(feet[row].real), height)
    return Focus()


def smear_of(person: Presence, magnification: float) -> complex:
    turn = JOLTING * person.speed * STEPS_PER_SECOND + IDLING * (not person.is_engine_cut)
    length = min(magnification * turn * (CROUCHED if person.is_crouched else 1), LONGEST_SMEAR)
    return SLANT * length if length > SHORTEST_SMEAR else 0j


def blur_of(aim: Aim, focus: Focus, camera: Camera, view: View) -> Blur | None:
    magnification = camera.focal / max(min(view.width, view.height), 1)
    blur = Blur(
        APERTURE * math.sqrt(max(aim.zoom - 1, 0)) * magnification,
        aim.focus or focus.distance,
        0.08 * aim.focus if aim.focus else BODY_DEPTH * focus.height,
        smear_of(presence_of(followed()), magnification),
        0.0 if the(Land).is_hilly else 1 / (camera.focal * camera.height),
    )
    return blur if blur.aperture or blur.smear else None


class FocusLens(esper.Processor):
    def process(self) -> None:
        viewfinder, draw = the(Viewfinder), the(DrawList)
        draw.blur = None
        if aim := viewfinder.aim:
            camera, view = the(Camera), the(View)
            viewfinder.focus = Focus() if aim.focus else animal_in_focus(camera, view, the(Sightings))
            draw.blur = blur_of(aim, viewfinder.focus, camera, view)
