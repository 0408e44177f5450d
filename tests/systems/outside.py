"""A world in which the camera sees the bike."""

import numpy as np

from components.draw_list import DrawList
from components.frame import Camera
from components.shown_bike import BikeArt, BikePose
from components.world import the
from game.scenery.fixtures.cockpit import cockpit
from game.scenery.fixtures.motorcycle import coarse_motorcycle, motorcycle, riderless
from game.scenery.fixtures.name_plate import name_plate
from game.scenery.fixtures.rider import thrown_rider
from systems.common.posture import axes_of
from systems.frame.bike_model import RenderBike
from tests.systems.staging import stage

ART = BikeArt(motorcycle, cockpit, riderless, thrown_rider, coarse_motorcycle, name_plate)


def pose(ahead=6.0, yaw=0.0, lean=0.0):
    return BikePose(axes_of(yaw, 0, lean), np.array((0, -1.2, ahead)), lean, is_seen=True)


def stage_outside(*given):
    """As `stage`, with the bike upright, six metres ahead and riding away."""
    stage(ART, Camera(sees_bike=True), pose(), *given)


def effects_of(system):
    """The glows and smoke that it adds to each bike that is drawn."""
    RenderBike().process()
    system.process()
    return [effect for bike in the(DrawList).bikes.values() for effect in bike.effects]
