"""Pose the bones of each solid animal, all at once.

Reads Angled, Bike, BodyForm, Camera, Carriage, Clock, Conduct, Controls, Followed, Footfalls, Kind, Land,
LastStep, Moment, Nearby, Photographer, Player, Roams, Rules and Showing; writes Clips and Skeletons.
"""

from typing import NamedTuple

import esper
import numpy as np

from components.animals import Activity, AnimalPose, Conduct, Doing
from components.frame import Camera, Moment, Nearby
from components.level import Land
from components.motion import Carriage, Footfalls
from components.ride import Clock
from components.scenery import Kind
from components.skeletons import Skeletons
from components.values.body import Body
from components.values.lens import SMALLEST
from components.values.spaces import Floats, Ints, MapPoints, Points, Rows
from components.world import the
from systems.common.activities import activities_of
from systems.common.posing.blending import OUT_OF_STEP, Layer, blended, layers_of, look
from systems.common.posing.channels import ALOFT, DRAUGHT, Poses, mirrored
from systems.common.posing.clips import Clips
from systems.common.posing.grounding import meet_ground, placed
from systems.common.posing.kinematics import bones_of
from systems.common.posing.rig import Measures, Rig
from systems.common.posing.stepping import Walker, mid_stride, sway, tread

REACH = 8  # heights from its foot, beyond which neither it nor its shadow shows
FEET_SHOW = 30.0  # pixels tall; a smaller one takes the slope at its middle for all of its feet


class Troupe(NamedTuple):
    """What has been looked up of the animals, one by one."""

    bodies: list[Body]
    layers: list[list[Layer]]
    walkers: list[Walker]
    numbers: list[int]
    """End to end, for each: its number in Clips, its alert's row, and its fidgets' first row and length."""
    poises: list[float]
    """End to end, for each: its Poise, and its last."""


def in_view(nearby: Nearby, camera: Camera) -> Ints:
    (rows,) = nearby.things["has_body"].nonzero()
    feet, heights = nearby.feet[rows], nearby.things["height"][rows]
    reaches = REACH * (heights + nearby.things["lift"][rows])
    seen: Ints = rows[(camera.focal * heights >= SMALLEST * feet.real) & camera.spans(feet, reaches)]
    return seen


def _held(thing: Rows, activity: Activity, rig: Rig) -> Footfalls | None:
    pose = int(thing["mesh"] - thing["standing_mesh"])
    if pose < AnimalPose.WALK:
        return None
    return mid_stride(rig, pose, complex(thing["place"]), activity.heading, float(thing["height"]))


def troupe_of(things: Rows, activities: list[Activity], clips: Clips, step: float) -> Troupe:
    troupe = Troupe([], [], [], [], [])
    rows = zip(things["entity"].tolist(), things["in_water"].tolist(), activities, strict=True)
    for number, (entity, in_water, activity) in enumerate(rows):
        baked = clips.of(esper.component_for_entity(entity, Kind), activity.form)
        if (carriage := esper.try_component(entity, Carriage)) and carriage.acts:
            acts, in_water = carriage.acts, esper.component_for_entity(entity, Conduct).afloat
            troupe.poises.extend(carriage.poise + carriage.last_poise)
            if (falls := esper.component_for_entity(entity, Footfalls)).feet:
                troupe.walkers.append(Walker(number, falls, baked.gaits))
        else:
            acts = activity.acts or ((activity.doing, activity.since),)
            troupe.poises.extend((activity.attention, activity.gaze, activity.sunk) * 2)
            if activity.doing in (Doing.WALKING, Doing.RUNNING) and (
                held := _held(things[number], activity, baked.rig)
            ):
                troupe.walkers.append(Walker(number, held, baked.gaits))
        troupe.bodies.append(baked.rig.body)
        troupe.layers.append(layers_of(clips, baked, entity, acts, in_water, step))
        troupe.numbers.extend((baked.number, baked.alert.first, baked.fidgets.first, baked.fidgets.length))
    return troupe


def poses_of(
    troupe: Troupe, things: Rows, headings: Floats, clips: Clips, step: float, lag: float
) -> tuple[Poses, Measures]:
    numbers, alerts, *fidgets = np.array(troupe.numbers).reshape(len(things), -1).T
    now, last = np.array(troupe.poises).reshape(len(things), 2, -1).transpose(1, 2, 0)
    attentions, gazes, sunk = now + lag * (last - now)
    poses, measures = blended(clips, troupe.layers), clips.measures(numbers)
    poses = np.where(things["entity"] % 2, mirrored(poses), poses)  # half are left-handed
    if attentions.any():
        look(poses, clips.starts(alerts), attentions, gazes, measures.widest_gaze)
    poses += clips.sample(fidgets[0], fidgets[1], step + OUT_OF_STEP * things["entity"])
    poses = np.ascontiguousarray(poses)
    poses[DRAUGHT] += sunk
    if troupe.walkers:
        sway(poses, clips, troupe.walkers, lag)
        tread(poses, measures, things, headings, troupe.walkers, lag)
    return poses, measures


def slopes_of(poses: Poses, measures: Measures, things: Rows, headings: Floats, camera: Camera) -> Points:
    """As each faces."""
    slopes: Points = things["slope"] * np.exp(-1j * headings) * (1 - poses[ALOFT])
    if (land := the(Land)).is_hilly:
        depths = camera.sees(MapPoints(things["place"])).real
        (near,) = (camera.focal * things["height"] > FEET_SHOW * depths).nonzero()
        if len(near):
            slopes[near] = meet_ground(poses, measures, things, headings, near, land.terrain)
    return slopes


class PoseSkeletons(esper.Processor):
    def process(self) -> None:
        nearby, camera, posed = the(Nearby), the(Camera), the(Skeletons)
        posed.rows = in_view(nearby, camera)
        if not len(posed.rows):
            posed.entities, posed.activities, posed.bodies, posed.bones = [], [], [], posed.bones[:0]
            return
        things, clips, lag = nearby.things.take(posed.rows), the(Clips), the(Moment).lag
        posed.entities, posed.activities = things["entity"].tolist(), activities_of(things, lag)
        step, headings = the(Clock).step - lag, np.array([each.heading for each in posed.activities])
        troupe = troupe_of(things, posed.activities, clips, step)
        poses, measures = poses_of(troupe, things, headings, clips, step, lag)
        slopes = slopes_of(poses, measures, things, headings, camera)
        bones = placed(bones_of(poses, measures), poses, measures, things, headings - camera.heading, slopes)
        posed.bodies, posed.bones = troupe.bodies, bones
