"""What any animal is about: one of a herd that is awake, by its Conduct, and any other as it idles."""

import cmath
import math

import esper
import numpy as np

from components.animals import ORDINARY, Activity, Angled, Conduct, Doing, Roams, Species
from components.level import Road
from components.ride import Bike, Clock, Rules
from components.scenery import Kind, Placed, Sprite
from components.values.body import Form
from components.values.numbers import clamp, ease, wrapped
from components.values.spaces import RoadPoints, Rows
from components.world import the
from systems.common.idling import attention_at, pastime_at
from systems.common.riders import of_followed

WIDEST_GAZE = math.radians(115)


def species_of(entity: int) -> Species | None:
    kind = esper.try_component(entity, Kind)
    return (kind and kind.species) or (ORDINARY if esper.has_component(entity, Roams) else None)


def form_of(entity: int) -> Form:
    form = esper.try_component(entity, Form)
    return Form.FEMALE if form is None else form


def resting_heading(entity: int, bearing: float, mirrored: bool) -> float:
    """From the bearing that its Placed gives it."""
    return bearing if esper.has_component(entity, Angled) else bearing + (1 if mirrored else -1) * math.pi / 2


def gaze_toward(way: complex, heading: float) -> float:
    """It gives up on what passes right behind it, so that its head never whips from one side to the other."""
    angle = wrapped(cmath.phase(way) - heading)
    return clamp(angle, -WIDEST_GAZE, WIDEST_GAZE) * ease(
        clamp((math.pi - abs(angle)) / (math.pi - WIDEST_GAZE))
    )


def _of_conduct(conduct: Conduct, form: Form, lag: float) -> Activity:
    return Activity(
        conduct.heading - lag * conduct.turning,
        conduct.doing,
        conduct.since,
        conduct.before,
        form,
        conduct.speed,
        conduct.turning,
        conduct.strides - lag * conduct.cadence,
        conduct.stride,
        conduct.attention,
        conduct.gaze,
        conduct.rise,
        conduct.sunk,
    )


def activities_of(things: Rows, lag: float = 0.0) -> list[Activity]:
    """For animals' rows, `lag` steps before the Clock's."""
    step, onlooker, rules = the(Clock).step, of_followed(Bike).place, the(Rules).number
    found = []
    for entity, place, bearing, mirrored, in_water in things[
        ["entity", "place", "bearing", "mirrored", "in_water"]
    ].tolist():
        form = form_of(entity)
        if conduct := esper.try_component(entity, Conduct):
            found.append(_of_conduct(conduct, form, lag))
            continue
        habits = (species_of(entity) or ORDINARY).habits if rules > 1 else None
        doing, since, before = pastime_at(entity, step, habits, in_water)
        heading, way = resting_heading(entity, bearing, mirrored), onlooker - place
        attention = 0.0 if doing is Doing.RARE else attention_at(entity, abs(way))
        found.append(
            Activity(heading, doing, since, before, form, attention=attention, gaze=gaze_toward(way, heading))
        )
    return found


def resting_heading_of(entity: int) -> float:
    placed, sprite = esper.component_for_entity(entity, Placed), esper.component_for_entity(entity, Sprite)
    point = RoadPoints(np.array([complex(placed.along, placed.across)]))
    _, bearings = the(Road).route.on_map(np.array([placed.segment]), point)
    return resting_heading(entity, bearings.item() + placed.turn, sprite.mirrored)
