"""How an attempt stands at this moment, for the HUD and the coach to read."""

import cmath
import math
from typing import NamedTuple

import esper
import numpy as np

from components.assignment import Assigned
from components.frame import Camera, View
from components.level import Land
from components.photographer import Photographer
from components.ride import Bike, Footing
from components.values.numbers import STEPS_PER_SECOND, clamp
from components.values.spaces import crossings
from components.values.sun import SunPath
from components.viewfinder import Aim, Viewfinder
from components.world import the
from game.assignments.assignment import Assignment
from game.assignments.attempt import Approach, Attempt
from game.ride import Ride
from game.scenes.safari.controls import HIGHEST, SafariControls
from systems.common.animals import doing_words, doings_of
from systems.common.outlines import outlines_of
from systems.common.presence import Presence, presence_of
from systems.common.scenery_index import SceneryIndex

ROOM, REACTION, BRAKING = 6.0, 1.5, 15.0  # metres, seconds and m/s²: noise falls faster than speed does
STILL = 0.5  # m/s
IN_WALKING_REACH, LEANING = 40.0, 1.0  # metres: to the quarry, and from a fence
JOINT = 0.1  # of a piece of fence, which may not quite meet the next on a bend
GROWN = 0.8  # of the tallest


class Quarry(NamedTuple):
    """The one of the herd to point out."""

    place: complex
    top: float
    """Its head's elevation."""
    height: float
    is_at_it: bool
    """It is doing what the assignment asks for, if that asks for anything."""
    doers: frozenset[int]
    """All of the herd that are doing what it asks for."""


class Situation(NamedTuple):
    attempt: Attempt
    controls: SafariControls
    approach: Approach
    quarry: Quarry
    person: Presence
    is_on_road: bool
    size: float
    """The share of the picture's height that one of the herd fills, if the camera has it in focus."""
    sun: float
    """Its bearing."""
    in_focus: int | None
    fence: complex | None
    """Where one crosses the view of the quarry, unless the player is near enough to look past it."""

    @property
    def speed(self) -> float:
        """In m/s."""
        return self.person.speed * STEPS_PER_SECOND

    @property
    def is_moving(self) -> bool:
        return self.speed > STILL

    @property
    def is_too_loud(self) -> bool:
        """To go on like this would soon scare them."""
        needed = ROOM + REACTION * self.speed + self.speed**2 / (2 * BRAKING)
        return self.approach.reach > 0 and self.approach.gap - self.approach.reach < needed


def _quarry(ride: Ride, assignment: Assignment, player: complex) -> Quarry:
    """The nearest grown one, of those that are doing what is wanted if any are."""
    with ride.world():
        herd = sorted(entity for entity, _ in esper.get_component(Assigned))
        things, wanted = the(SceneryIndex).rows_of(herd), assignment.spec.doing
        acts = zip(doings_of(things), doing_words(things), strict=True) if wanted else ()
        at_it = [number for number, words in enumerate(acts) if wanted in words]
        is_hilly = the(Land).is_hilly
    among = things[at_it] if at_it else things
    among = among[among["height"] >= GROWN * among["height"].max()]
    one = among[np.abs(among["place"] - player).argmin()]
    top = one["ground"] * is_hilly + one["lift"] + one["height"]
    doers = frozenset(herd[number] for number in at_it)
    return Quarry(complex(one["place"]), float(top), float(one["height"]), bool(at_it) or not wanted, doers)


def _fence(ride: Ride, eye: complex, quarry: complex) -> complex | None:
    if not 0 < abs(way := quarry - eye) < IN_WALKING_REACH:
        return None
    with ride.world():
        things = the(SceneryIndex).near(eye + way / 2, abs(way))
        pieces = outlines_of(things.compress(things["barrier"] > 0))[0]
    spans = pieces.ends - pieces.starts
    shares, along = crossings(eye, way, pieces.starts, spans)
    crosses = (shares > 0) & (shares < 1) & (along > -JOINT) & (along < 1 + JOINT)
    is_far = np.abs(((eye - pieces.starts) * spans.conj()).imag) > LEANING * np.abs(spans)
    return next((eye + share * way for share in shares[crosses & is_far].tolist()), None)


def aim_at(ride: Ride, quarry: Quarry) -> Aim:
    person = ride.the(Photographer)
    way = quarry.place - (ride.the(Bike).place if person.place is None else person.place)
    ground = person.elevation if person.is_afoot else ride.the(Footing).elevation
    eye = ground * ride.the(Land).is_hilly + person.eye_height
    pitch = clamp(math.atan2(quarry.top - quarry.height / 2 - eye, abs(way)), -HIGHEST, HIGHEST)
    return Aim(cmath.phase(way), pitch, is_steadied=True)


def on_screen(ride: Ride, place: complex, elevation: float) -> complex:
    """`right + up * 1j` from the middle, in heights of the picture. Far out, if it is behind."""
    camera = ride.the(Camera)
    way = (place - camera.place) * cmath.rect(1, -camera.heading)
    if way.real < 0.05 * abs(way) or not way:
        return complex(math.copysign(20, way.imag))
    pixel = complex(way.imag, elevation - camera.elevation - camera.height) * camera.focal / way.real
    return (pixel + 1j * camera.horizon) * cmath.rect(1, camera.roll) / ride.the(View).height


def situation_of(ride: Ride, attempt: Attempt, controls: SafariControls) -> Situation:
    with ride.world():
        person = presence_of(ride.player)
    quarry, focus = _quarry(ride, attempt.assignment, person.place), ride.the(Viewfinder).focus
    is_focused = bool(controls.aim) and focus.entity in attempt.counted
    sun, _ = ride.the(SunPath).place(ride.now)
    return Situation(
        attempt,
        controls,
        attempt.approach,
        quarry,
        person,
        ride.the(Bike).on_road or ride.the(Photographer).is_afoot,
        is_focused * focus.pixels / ride.the(View).height,
        sun,
        focus.entity if is_focused else None,
        _fence(ride, person.place, quarry.place),
    )
