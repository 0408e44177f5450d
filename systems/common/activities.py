"""What any animal is about: one of a herd that is awake, by its Conduct, and any other as it idles."""

import cmath
import math
from collections.abc import Callable

import esper
import numpy as np

from components.animals import (
    ORDINARY,
    Act,
    Activity,
    Angled,
    AnimalPose,
    Conduct,
    Doing,
    Habits,
    Roams,
    Species,
)
from components.level import Road
from components.ride import Clock, LastStep, Rules
from components.scenery import Kind, Placed, Sprite
from components.values.body import BodyForm
from components.values.numbers import clamp, ease, toward, wrapped
from components.values.spaces import RoadPoints, Rows
from components.wildlife import Showing
from components.world import the
from systems.common.idling import SPELL, attention_at, depth_at, pastime_at
from systems.common.presence import presence_of
from systems.common.riders import followed, of_followed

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


def form_of(entity: int) -> BodyForm:
    form = esper.try_component(entity, BodyForm)
    return BodyForm.FEMALE if form is None else form


def resting_heading(entity: int, bearing: float, mirrored: bool) -> float:
    """From the bearing that its Placed gives it."""
    return bearing if esper.has_component(entity, Angled) else bearing + (1 if mirrored else -1) * math.pi / 2


def gaze_toward(way: complex, heading: float) -> float:
    """It gives up on what passes right behind it, so that its head never whips from one side to the other."""
    angle = wrapped(cmath.phase(way) - heading)
    return clamp(angle, -WIDEST_GAZE, WIDEST_GAZE) * ease(
        clamp((math.pi - abs(angle)) / (math.pi - WIDEST_GAZE))
    )


def _of_conduct(conduct: Conduct, form: BodyForm, lag: float) -> Activity:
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


def _pastimes(entity: int, step: int, habits: Habits | None, in_water: bool) -> tuple[Act, Act]:
    doing, since, before = pastime_at(entity, step, habits, in_water)
    return (before, since - SPELL), (doing, since)


def _interrupted(showing: Showing, pastimes: Callable[[int], tuple[Act, Act]], step: int) -> tuple[Act, ...]:
    acts = *pastimes(showing.since), (Doing.RARE, showing.since)
    if step < showing.until:
        return acts
    (resumed, _), latest = pastimes(showing.until)[1], pastimes(step)
    return *acts, (resumed, showing.until), *(act for act in latest if act[1] > showing.until)


def _idle(entity: int, heading: float, way: complex, in_water: bool, rules: int, now: float) -> Activity:
    """`way` leads to the onlooker."""
    species, step = species_of(entity) or ORDINARY, math.ceil(now)
    habits = species.habits if rules > 1 else None
    acts: tuple[Act, ...] = _pastimes(entity, step, habits, in_water)
    (before, _), (doing, since) = acts
    attention, gaze = attention_at(entity, abs(way)), gaze_toward(way, heading)
    attention = attention and attention * _wakefulness(doing, before, now - since)
    sunk = depth_at(species, doing, before, now - since) if in_water else 0.0
    if (showing := esper.try_component(entity, Showing)) and step < showing.until + SPELL:
        aside = clamp(min(now - showing.since, showing.until + WAKING - now) / WAKING)
        attention, sunk = attention * (1 - aside), sunk * (1 - aside)
        acts = _interrupted(showing, lambda at: _pastimes(entity, at, habits, in_water), step)
        (before, _), (doing, since) = acts[-2:]
    return Activity(heading, doing, since, before, form_of(entity), 0.0, attention, gaze, 0.0, sunk, acts)


def _wakefulness(doing: Doing, before: Doing, lasted: float) -> float:
    return toward(before not in OBLIVIOUS, doing not in OBLIVIOUS, max(lasted, 0) / WAKING)


def _held(activity: Activity, pose: int) -> Activity:
    """In the pose that a program has given its Sprite."""
    doing, attention = HELD[pose], float(pose == AnimalPose.LOOK)
    return activity._replace(doing=doing, before=doing, since=0, attention=attention, acts=((doing, 0),))


def _onlooker(lag: float) -> complex:
    person, last = presence_of(followed()), of_followed(LastStep).place
    return person.place if person.is_afoot else person.place + lag * (last - person.place)


def activities_of(things: Rows, lag: float = 0.0) -> list[Activity]:
    """For animals' rows, `lag` steps before the Clock's."""
    now, rules, onlooker = the(Clock).step - lag, the(Rules).number, _onlooker(lag)
    rows = things[["entity", "place", "bearing", "mirrored", "in_water"]].tolist()
    found = [
        _of_conduct(conduct, form_of(entity), lag)
        if (conduct := esper.try_component(entity, Conduct))
        else _idle(entity, resting_heading(entity, bearing, mirrored), onlooker - place, in_water, rules, now)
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
