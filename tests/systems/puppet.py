"""A shipped animal that a test moves by hand, and whose bones it reads."""

import cmath

import esper
import numpy as np

from components.animals import Conduct, Doing
from components.frame import Camera, Moment
from components.motion import Carriage, Footfalls
from components.ride import Clock
from components.scenery import Placed
from components.skeletons import Skeletons
from components.values.body import Form
from components.world import the
from game.scenery.catalog import shipped
from systems.common.posing.channels import LEG_BONES
from systems.common.posing.rig import rig_of
from systems.frame.skeletons import PoseSkeletons
from systems.step.carriage import FollowConduct
from systems.step.footfalls import PlaceFeet
from tests.systems.staging import gather, stage, thing

START = 500 + 20j


class Puppet:
    """It faces north, as the camera does. With `given`, it is alone on a new stage."""

    def __init__(self, name, form=Form.MALE, place=START, afloat=False, given=()):
        if given is not None:
            stage(Camera(START - 200, focal=20_000, half_width=20_000), *given)
        kind, self.height = shipped(name).kind, shipped(name).height * (0.55 if form is Form.YOUNG else 1)
        self.rig, self.conduct = rig_of(kind, form), Conduct(0.0, Doing.STANDING, -1000, Doing.STANDING)
        self.conduct.place, self.conduct.afloat = place, afloat
        own = form, self.conduct, Carriage(), Footfalls(place, 0.0)
        self.entity = thing(place.real, place.imag, self.height, kind, having=own)
        self.velocity = 0j

    def begin(self, doing):
        self.conduct.begin(doing, the(Clock).step + 1)
        return self

    def move(self, speed=0.0, turning=0.0):
        """Metres and radians a second."""
        self.conduct.turning = turning / 30
        self.conduct.heading += self.conduct.turning
        self.velocity = cmath.rect(speed / 30, self.conduct.heading)
        self.conduct.place += self.velocity
        placed = esper.component_for_entity(self.entity, Placed)
        placed.along, placed.across = self.conduct.place.real, self.conduct.place.imag

    def step(self, speed=0.0, turning=0.0, times=1):
        for _ in range(times):
            the(Clock).step += 1
            self.move(speed, turning)
            FollowConduct().process()
            PlaceFeet().process()
        return self

    def pose(self, lag=0.0):
        the(Moment).lag = lag
        self.row = gather().things[-1:]
        self.row["place"] -= lag * self.velocity
        PoseSkeletons().process()
        return the(Skeletons)

    def tips(self, lag=0.0):
        """Of every bone, in metres east, up and north of START."""
        bones, place = self.pose(lag).bones[-1].astype(float), self.row["place"].item() - START
        tips = np.einsum("bij,bj->bi", bones[..., :3], self.rig.body.tips) + bones[..., 3]
        return tips + np.array((place.imag, self.row["ground"].item(), place.real))

    def toes(self, lag=0.0):
        return self.tips(lag)[LEG_BONES[2, self.rig.legs]]
