"""Each animal's pose at a moment: its acts, one fading into the next, and then where it looks."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from components.animals import Doing
from components.motion import LONGEST_ONSET, Act
from components.values.body import EARS, NECK, TRUNK, Bone
from components.values.numbers import ease
from components.values.spaces import Floats, Floats32, Rows
from systems.common.posing.channels import (
    AHEAD,
    HITCH,
    INTENT,
    LOOSE,
    PITCH,
    RIGHT,
    RISE,
    ROLL,
    STOOP,
    STRETCH,
    TOE,
    UP,
    YAW,
    Poses,
    at_rest,
)
from systems.common.posing.clips import Clips
from systems.common.posing.fitting import TURNS
from systems.common.posing.rig import Rig

URGENT = {
    Doing.RUNNING: 11.0,
    Doing.CHASING: 11.0,
    Doing.FLYING: 14.0,
    Doing.WALKING: 26.0,
    Doing.SHIELDING: 20.0,
}
"""The steps within which it leaves whatever it did, to do these."""
OUT_OF_STEP = 37.7  # steps from one entity's loops to the next one's
# As shares of a change of posture: when each foot starts to move, and for how long.
SHUFFLES, SHUFFLE = np.array((0.05, 0.22, 0.42, 0.58), np.float32), 0.42
SHUFFLE_LIFT = 0.045  # heights
KNEELS = 0.5  # radians that its front leads by, for each height that it comes down

OF_HEAD = at_rest(1)[0]
"""1 in each channel that looking takes over."""
for _angles in ROLL, PITCH, YAW:
    OF_HEAD[_angles][[*NECK, Bone.HEAD, Bone.JAW, *EARS, *TRUNK]] = OF_HEAD[[STRETCH, STOOP]] = 1


class Layer(NamedTuple):
    first: int
    length: int
    steps: float
    """Into that clip."""
    share: float
    """How far it has taken over from those under it."""


def layers_of(
    clips: Clips, rig: Rig, entity: int, acts: tuple[Act, ...], in_water: bool, step: float
) -> list[Layer]:
    """From the top down, to the first that hides the rest. Only its rare thing has a beginning."""
    layers = []
    for number in range(len(acts) - 1, -1, -1):
        doing, since = acts[number]
        clip, age, share = clips.act(rig, doing, in_water), step - since + 1, 1.0
        if number and age < LONGEST_ONSET:
            onset = max(clip.onset, clips.act(rig, acts[number - 1].doing, in_water).onset)
            share = age / min(onset, URGENT.get(doing, onset))
        layers.append(
            Layer(clip.first, clip.length, age if doing is Doing.RARE else step + OUT_OF_STEP * entity, share)
        )
        if share >= 1:
            break
    return layers


def _changed(before: Poses, after: Poses, shares: Floats32) -> Poses:
    """Feet that have to move are picked up, one after another. It lies down front first, and gets up behind first."""
    change = after - before
    poses: Poses = before + change * ease(shares)
    starts = np.where(change[:, RISE, None] > 0, 1 - SHUFFLE - SHUFFLES, SHUFFLES)
    shuffles = np.clip((shares - starts) / SHUFFLE, 0, 1)
    for axis in RIGHT, AHEAD, TOE, LOOSE, HITCH:
        poses[:, axis] = before[:, axis] + change[:, axis] * ease(shuffles)
    ways = np.hypot(change[:, RIGHT], change[:, AHEAD])
    poses[:, UP] += np.minimum(ways / 2, SHUFFLE_LIFT) * 4 * shuffles * (1 - shuffles)
    poses[:, PITCH.start + Bone.HIPS] -= KNEELS * np.abs(change[:, RISE]) * np.sin(np.pi * shares[:, 0]) ** 2
    return poses


def blended(clips: Clips, layers: list[list[Layer]]) -> Poses:
    firsts, lengths, steps, shares = (
        np.array(list(chain.from_iterable(each[0] for each in layers))).reshape(-1, 4).T
    )
    poses = clips.sample(firsts, lengths, steps)
    if changing := [number for number, each in enumerate(layers) if len(each) > 1]:
        before = blended(clips, [layers[number][1:] for number in changing])
        poses[changing] = _changed(before, poses[changing], shares[changing, None].astype(np.float32))
    return poses


def look(poses: Poses, alerts: Poses, attentions: Floats, gazes: Floats, measures: Rows) -> None:
    """Lift each one's head from what it does, however its back slopes, and turn it."""
    widest, neck = measures["widest_gaze"], NECK[0]
    shares = (ease(attentions) * (1 - poses[:, INTENT])).astype(np.float32)
    alerts[:, PITCH.start + neck] -= poses[:, PITCH][:, :neck].sum(axis=1)
    turns = gazes / (1 + (gazes / widest) ** 6) ** (1 / 6)
    alerts[:, YAW.start + neck : YAW.start + Bone.HEAD + 1] += turns[:, None] * TURNS
    poses += (alerts - poses) * OF_HEAD * shares[:, None]
