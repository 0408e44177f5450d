"""Shipped animals that a test moves by hand, all alike, and whose bones it reads."""

import cmath

import esper
import numpy as np

from components.animals import Conduct, Doing
from components.frame import Camera, Moment, Nearby
from components.motion import Carriage, Footfalls
from components.ride import Clock
from components.scenery import Placed
from components.skeletons import Skeletons
from components.values.body import BodyForm
from components.world import the
from game.scenery.catalog import shipped
from systems.common.posing.channels import LEG_BONES
from systems.common.posing.rig import rig_of
from systems.frame.skeletons import PoseSkeletons
from systems.step.carriage import FollowConduct
from systems.step.footfalls import PlaceFeet
from tests.systems.staging import gather, stage, thing

START, CAMERA = 500 + 20j, 300 + 20j
TOUCHING = 2e-4  # metres


def watch(*given):
    """A stage whose camera faces north, and sees all that is near START."""
    stage(Camera(CAMERA, focal=20_000, half_width=20_000), *given)


def tips_of_bones():
    """(animal, bone, 3), by entity: metres east, up and north of where the map begins."""
    posed, camera = the(Skeletons), the(Camera)
    things, bones = the(Nearby).things[posed.rows], posed.bones.astype(float)
    right, up, forward = np.einsum(
        "abij,abj->iab", bones[..., :3], [body.tips for body in posed.bodies]
    ) + bones[..., 3].transpose(2, 0, 1)
    places = things["place"][:, None] + (forward + 1j * right) * cmath.rect(1, camera.heading)
    return np.stack((places.imag, up + things["ground"][:, None], places.real), axis=-1)[
        np.argsort(posed.entities)
    ]


def slides(toes, grounds=0.0):
    """From (moment, ..., 3): how far each went between two moments at which it was on the ground."""
    is_down = np.abs(toes[..., 1] - grounds) < TOUCHING
    ways = np.linalg.norm(np.diff(toes[..., ::2], axis=0), axis=-1)
    return ways[is_down[1:] & is_down[:-1]]


class Puppets:
    """They start at START, facing north, on a new stage."""

    def __init__(self, *names, form=BodyForm.MALE, afloat=False):
        watch()
        kinds, scale = [shipped(name).kind for name in names], 0.55 if form is BodyForm.YOUNG else 1
        self.heights = np.array([scale * shipped(name).height for name in names])
        self.rigs, self.velocity = [rig_of(kind, form) for kind in kinds], 0j
        self.conduct = Conduct(0.0, Doing.STANDING, -1000, Doing.STANDING)
        self.conduct.place, self.conduct.afloat = START, afloat
        self.entities = [
            thing(
                START.real,
                START.imag,
                height,
                kind,
                having=(form, self.conduct, Carriage(), Footfalls(START, 0.0)),
            )
            for kind, height in zip(kinds, self.heights.tolist(), strict=True)
        ]
        self.has_legs = np.array([rig.body.has[LEG_BONES[2]] for rig in self.rigs])
        self.step()

    def begin(self, doing):
        self.conduct.begin(doing, the(Clock).step + 1)
        return self

    def step(self, speed=0.0, turning=0.0, times=1):
        """Metres and radians a second."""
        conduct = self.conduct
        for _ in range(times):
            the(Clock).step += 1
            conduct.turning = turning / 30
            conduct.heading += conduct.turning
            self.velocity = cmath.rect(speed / 30, conduct.heading)
            conduct.place += self.velocity
            FollowConduct().process()
            PlaceFeet().process()
        for entity in self.entities if speed else ():
            placed = esper.component_for_entity(entity, Placed)
            placed.along, placed.across = conduct.place.real, conduct.place.imag
        return self

    def pose(self, lag=0.0):
        the(Moment).lag = lag
        gather().things["place"] -= lag * self.velocity
        PoseSkeletons().process()
        return the(Skeletons)

    def tips(self, lag=0.0):
        self.pose(lag)
        return tips_of_bones()

    def toes(self, lag=0.0):
        """(foot, 3), of them all."""
        return self.tips(lag)[:, LEG_BONES[2]][self.has_legs]

    def film(self, steps, speed=0.0):
        """(step, animal, bone, 3), in their own heights."""
        return np.array([self.step(speed).tips() for _ in range(steps)]) / self.heights[:, None, None]
