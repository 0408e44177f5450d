"""Pose the bones of each solid animal, all at once.

Reads Camera, Carriage, Clock, Footfalls, Kind, Land, Moment and Nearby; writes Clips and Skeletons.
"""

import esper
import numpy as np

from components.animals import Activity, Conduct
from components.frame import Camera, Moment, Nearby
from components.level import Land
from components.motion import Act, Carriage, Footfalls
from components.ride import Clock
from components.scenery import Kind
from components.skeletons import Skeletons
from components.values.lens import SMALLEST
from components.values.spaces import Floats, Ints, Points, Rows
from components.world import the
from systems.common.activities import activities_of
from systems.common.idling import SPELL
from systems.common.landforms import landform
from systems.common.posing.blending import OUT_OF_STEP, blended, layers_of, look
from systems.common.posing.channels import DRAUGHT, Poses
from systems.common.posing.clips import Clips
from systems.common.posing.grounding import meet_ground, placed
from systems.common.posing.kinematics import bones_of
from systems.common.posing.rig import Rig, rig_of
from systems.common.posing.stepping import Walker, sway, tread

REACH = 8  # heights from its foot, beyond which neither it nor its shadow shows
FEET_SHOW = 24.0  # pixels tall; a smaller one takes the slope at its middle for all of its feet


def in_view(nearby: Nearby, camera: Camera) -> Ints:
    (rows,) = nearby.things["has_body"].nonzero()
    feet, heights = nearby.feet[rows], nearby.things["height"][rows]
    reaches = REACH * (heights + nearby.things["lift"][rows])
    seen: Ints = rows[(camera.focal * heights >= SMALLEST * feet.real) & camera.spans(feet, reaches)]
    return seen


def poses_of(
    things: Rows, rigs: list[Rig], activities: list[Activity], headings: Floats
) -> tuple[Poses, Rows]:
    """With each one's measures."""
    clips, lag = the(Clips), the(Moment).lag
    step, layers, rows, walkers = the(Clock).step - lag, [], [], []
    for number, (entity, in_water) in enumerate(things[["entity", "in_water"]].tolist()):
        rig, activity, carriage = rigs[number], activities[number], esper.try_component(entity, Carriage)
        cast = clips.cast(rig)
        if carriage and carriage.acts:
            acts, looks = carriage.acts, (*carriage.look, *carriage.last_look)
            in_water = esper.component_for_entity(entity, Conduct).afloat
            if (falls := esper.component_for_entity(entity, Footfalls)).feet:
                walkers.append(Walker(number, falls, cast))
        else:
            acts = Act(activity.before, activity.since - SPELL), Act(activity.doing, activity.since)
            looks = (activity.attention, activity.gaze, activity.sunk) * 2
        layers.append(layers_of(clips, rig, entity, acts, in_water, step))
        rows += cast.number, cast.fidgets.first, cast.fidgets.length, *looks
    table = np.array(rows).reshape(len(rigs), -1).T
    numbers, (attentions, gazes, sunk) = table[0].astype(np.intp), table[3:6] + lag * (table[6:] - table[3:6])
    poses, measures = blended(clips, layers), clips.measures.take(numbers)
    look(poses, clips.alerts.take(numbers, axis=0), attentions, gazes, measures)
    poses += clips.sample(table[1], table[2], step + OUT_OF_STEP * things["entity"])
    poses[:, DRAUGHT] += sunk
    if walkers:
        sway(poses, clips, walkers, lag)
        at = np.array([each.number for each in walkers])
        theirs = poses[at]
        tread(theirs, measures.take(at), things.take(at), headings[at], walkers, lag)
        poses[at] = theirs
    return poses, measures


def slopes_of(poses: Poses, measures: Rows, things: Rows, headings: Floats, camera: Camera) -> Points:
    """As each faces."""
    slopes: Points = things["slope"] * np.exp(-1j * headings) * (things["lift"] == 0)
    are_near = camera.focal * things["height"] > FEET_SHOW * camera.sees(things["place"]).real
    if the(Land).is_hilly and len(near := are_near.nonzero()[0]):
        theirs, turns = poses[near], headings[near] - camera.heading
        slopes[near] = meet_ground(theirs, measures.take(near), things.take(near), turns, landform(), camera)
        poses[near] = theirs
    return slopes


class PoseSkeletons(esper.Processor):
    def process(self) -> None:
        nearby, camera, posed = the(Nearby), the(Camera), the(Skeletons)
        posed.rows = in_view(nearby, camera)
        things = nearby.things.take(posed.rows)
        posed.entities, posed.activities = things["entity"].tolist(), activities_of(things, the(Moment).lag)
        kinds = (esper.component_for_entity(entity, Kind) for entity in posed.entities)
        rigs = [rig_of(kind, each.form) for kind, each in zip(kinds, posed.activities, strict=True)]
        posed.bodies, posed.bones = [rig.body for rig in rigs], posed.bones[:0]
        if rigs:
            headings = np.array([each.heading for each in posed.activities])
            poses, measures = poses_of(things, rigs, posed.activities, headings)
            slopes = slopes_of(poses, measures, things, headings, camera)
            posed.bones = placed(
                bones_of(poses, measures), poses, measures, things, headings - camera.heading, slopes
            )
