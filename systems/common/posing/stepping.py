"""What walking and running add to a pose: each foot where it has been put, and the sway of the gait."""

import cmath
import math
from itertools import chain
from typing import NamedTuple

import numpy as np

from components.animals import AnimalPose
from components.motion import Footfall, Footfalls
from components.values.spaces import Floats, Points, Rows
from systems.common.posing import channels
from systems.common.posing.channels import LEGS, Poses
from systems.common.posing.clips import Clip, Clips
from systems.common.posing.rig import Measures, Rig

SHOULDER = 0.25  # the share of a foot's way that the top of its leg goes
CURL, SLACK = -0.95, 0.6  # radians that a lifted foot hangs by, and how LOOSE it is
HELD_STRIDES = (0.65, 0.6), (0.35, 0.8)
"""Walking and running: the share of a stride for which a foot is down, and the legs that it goes back."""


class Walker(NamedTuple):
    number: int
    """Among those that are posed."""
    falls: Footfalls
    gaits: list[Clip]


def mid_stride(rig: Rig, pose: int, place: complex, heading: float, height: float) -> Footfalls:
    """The feet of one that a program holds in a walking or a running AnimalPose."""
    is_running, frame = divmod(pose - AnimalPose.WALK, AnimalPose.RUN - AnimalPose.WALK)
    gait, (down, sweep) = rig.repertoire.gaits[-is_running], HELD_STRIDES[is_running]
    falls = Footfalls(place, heading, strides=frame / (AnimalPose.RUN - AnimalPose.WALK))
    for leg, home in zip(rig.legs, rig.homes, strict=True):
        share = (falls.strides - gait.lands[leg]) % 1
        swung = max(share - down, 0) / (1 - down)
        ahead = sweep * rig.leg * (0.5 - min(share / down, 1) + swung)
        foot = place + (home + ahead) * cmath.rect(height, heading)
        falls.feet.append(Footfall(foot, heading, gait.lift * math.sin(math.pi * swung)))
    falls.last_feet = falls.feet
    falls.gaits = falls.last_gaits = [float(each is gait) for each in rig.repertoire.gaits]
    return falls


def sway(poses: Poses, clips: Clips, walkers: list[Walker], lag: float) -> None:
    shown = [
        (number, first, length, falls.strides - lag * falls.cadence, now + lag * (last - now))
        for number, falls, gaits in walkers
        for (first, length, _), now, last in zip(gaits, falls.gaits, falls.last_gaits, strict=True)
        if now or last
    ]
    if shown:
        numbers, firsts, lengths, strides, shares = np.array(shown).T
        weights = np.zeros((len(shown), poses.shape[1]), np.float32)
        weights[np.arange(len(shown)), numbers.astype(np.intp)] = shares
        poses += clips.sample(firsts, lengths, lengths * strides) @ weights * (1 - poses[channels.ALOFT])


def _feet(walkers: list[Walker], lag: float) -> Points:
    """(field of a Footfall, leg, walker). A bird's two feet serve twice."""
    both = [feet * (LEGS // len(feet)) for _, falls, _ in walkers for feet in (falls.feet, falls.last_feet)]
    fields = np.fromiter(chain.from_iterable(chain.from_iterable(both)), complex)
    now, last = fields.reshape(len(walkers), 2, LEGS, -1).transpose(1, 3, 2, 0)
    between: Points = now + lag * (last - now)
    return between


def tread(
    poses: Poses, measures: Measures, things: Rows, headings: Floats, walkers: list[Walker], lag: float
) -> None:
    at, (places, own_headings, lifts) = np.array([each.number for each in walkers]), _feet(walkers, lag)
    headings, leg = headings[at], measures.leg[at]
    ways = (places - things["place"][at]) * (np.exp(-1j * headings) / things["height"][at]) - measures.homes[
        :, at
    ]
    lifts = lifts.real * leg
    hanging = np.tanh(
        lifts / (1.5 * measures.toes[:, at] + 0.03 * leg)
    )  # so that no toe dips into the ground
    changes = np.zeros_like(poses, shape=(channels.FEET.stop, len(at)))
    changes[channels.RIGHT], changes[channels.UP], changes[channels.AHEAD] = ways.imag, lifts, ways.real
    changes[channels.TOE], changes[channels.LOOSE] = CURL * hanging, SLACK * hanging**2
    changes[channels.HITCH], changes[channels.TWIST] = SHOULDER * ways.real, own_headings.real - headings
    bearing = 1 - poses[channels.CARRIED, at]
    poses[channels.FEET, at] += (changes[channels.FEET].reshape(-1, *bearing.shape) * bearing).reshape(
        -1, len(at)
    )
