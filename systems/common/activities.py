"""What any animal is about: one of a herd that is awake, by its Conduct, and any other as it idles."""

import cmath
import math

import esper
import numpy as np

from components.animals import ORDINARY, Activity, Angled, AnimalPose, Conduct, Doing, Roams, Species
from components.herd_life import Showing
from components.level import Road
from components.ride import Clock, Rules
from components.scenery import Kind, Placed, Sprite
from components.values.body import Form
from components.values.numbers import clamp, ease, toward, wrapped
from components.values.spaces import RoadPoints, Rows
from components.world import the
from systems.common.idling import attention_at, depth_at, pastime_at
from systems.common.presence import presence_of
from systems.common.riders import followed

WIDEST_GAZE = math.radians(115)
OBLIVIOUS = Doing.RARE, Doing.SLEEPING, Doing.SUBMERGED, Doing.DABBLING
WAKING = 15  # steps
HELD = (
    *(Doing.STANDING, Doing.GRAZING, Doing.GRAZING, Doing.LOOKING, Doing.LYING, Doing.RARE, Doing.RARE),
    *[Doing.WALKING] * 4,
    *[Doing.RUNNING] * 4,
)
"""By AnimalPose."""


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
        conduct.attention,
        conduct.gaze,
        conduct.rise,
        conduct.sunk,
    )


def _idle(entity: int, heading: float, way: complex, in_water: bool, step: int) -> Activity:
    """`way` leads to the onlooker."""
    species = species_of(entity) or ORDINARY
    habits = species.habits if the(Rules).number > 1 else None
    doing, since, before = pastime_at(entity, step, habits, in_water)
    attention = attention_at(entity, abs(way)) * _wakefulness(doing, before, step - since)
    sunk = depth_at(species, doing, before, step - since) if in_water else 0.0
    if showing := esper.try_component(entity, Showing):
        aside = clamp(min(step - showing.since, showing.until + WAKING - step) / WAKING)
        attention, sunk = attention * (1 - aside), sunk * (1 - aside)
        if step < showing.until:
            doing, since, before = (
                Doing.RARE,
                showing.since,
                pastime_at(entity, showing.since, habits, in_water)[0],
            )
        elif since < showing.until + WAKING:
            since, before = showing.until, Doing.RARE
    gaze = gaze_toward(way, heading)
    return Activity(heading, doing, since, before, form_of(entity), attention=attention, gaze=gaze, sunk=sunk)


def _wakefulness(doing: Doing, before: Doing, lasted: int) -> float:
    return toward(before not in OBLIVIOUS, doing not in OBLIVIOUS, lasted / WAKING)


def _held(activity: Activity, pose: int) -> Activity:
    """In the pose that a program has given its Sprite."""
    doing, attention = HELD[pose], float(pose == AnimalPose.LOOK)
    return activity._replace(doing=doing, before=doing, since=0, attention=attention)


def activities_of(things: Rows, lag: float = 0.0) -> list[Activity]:
    """For animals' rows, `lag` steps before the Clock's."""
    step, onlooker = the(Clock).step, presence_of(followed()).place
    rows = things[["entity", "place", "bearing", "mirrored", "in_water"]].tolist()
    found = [
        _of_conduct(conduct, form_of(entity), lag)
        if (conduct := esper.try_component(entity, Conduct))
        else _idle(entity, resting_heading(entity, bearing, mirrored), onlooker - place, in_water, step)
        for entity, place, bearing, mirrored, in_water in rows
    ]
    poses = (things["mesh"] - things["standing_mesh"]) * (things["has_body"] > 0)
    for number in poses.nonzero()[0].tolist():
        if not esper.has_component(rows[number][0], Conduct):
            found[number] = _held(found[number], int(poses[number]))
    return found


def resting_headings(entities: list[int]) -> list[float]:
    placeds = [esper.component_for_entity(entity, Placed) for entity in entities]
    points = RoadPoints(np.array([complex(each.along, each.across) for each in placeds]))
    _, bearings = the(Road).route.on_map(np.array([each.segment for each in placeds]), points)
    return [
        resting_heading(entity, bearing + placed.turn, esper.component_for_entity(entity, Sprite).mirrored)
        for entity, placed, bearing in zip(entities, placeds, bearings.tolist(), strict=True)
    ]
