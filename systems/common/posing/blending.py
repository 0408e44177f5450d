"""Each animal's pose at a moment: its acts, one fading into the next, and then where it looks."""

from itertools import chain

import numpy as np

from components.animals import Act, Doing
from components.motion import LONGEST_ONSET
from components.values.body import EARS, NECK, TRUNK, Bone
from components.values.numbers import ease, ramp
from components.values.spaces import Floats, Floats32
from systems.common.posing import channels
from systems.common.posing.channels import LEGS, PITCH, YAW, Poses
from systems.common.posing.clips import Baked, Clips
from systems.common.posing.fitting import NECK_AND_HEAD, TURNS

# The steps within which it leaves whatever it did, to do these.
URGENT = {Doing.RUNNING: 11.0, Doing.CHASING: 11.0, Doing.FLYING: 14.0, Doing.WALKING: 26.0}
OUT_OF_STEP = 37.7  # steps from one entity's loops to the next one's
# As shares of a change of posture: when each foot starts to move, and for how long.
SHUFFLES, SHUFFLE = np.array((0.0, 0.3, 0.45, 0.65))[:, None], 0.35
SHUFFLED = slice(channels.UP.start, channels.HITCH.stop)
SHUFFLE_LIFT, GETS_UP, HELD_UP = 0.045, 0.1, (0.2, 0.08)  # heights
KNEELS = 0.5  # radians that its front leads by, for each height that it comes down

OF_HEAD = np.zeros((channels.CHANNELS, 1), np.float32)
"""1 in each channel that looking takes over."""
OF_HEAD[channels.ANGLES].reshape(3, -1)[:, [*NECK, Bone.HEAD, Bone.JAW, *EARS, *TRUNK]] = 1
OF_HEAD[[channels.STRETCH, channels.STOOP, channels.LIDS]] = 1

Layer = tuple[int, int, float, float]
"""A clip's first row and length, the steps into it, and how far it has taken over from what is under it."""


def layers_of(
    clips: Clips, baked: Baked, entity: int, acts: tuple[Act, ...], in_water: bool, step: float
) -> list[Layer]:
    """From the top down, to the first that hides the rest. Only a rare thing is played from its beginning."""
    doing, since = acts[-1]
    (first, length, onset), age = clips.act(baked, doing, in_water), step - since + 1
    steps = age if doing is Doing.RARE else step + OUT_OF_STEP * entity
    if age < LONGEST_ONSET and len(acts) > 1 and (before := acts[-2][0]) is not doing:
        onset = min(max(onset, clips.act(baked, before, in_water).onset), URGENT.get(doing, LONGEST_ONSET))
        if age < onset:
            return [
                (first, length, steps, age / onset),
                *layers_of(clips, baked, entity, acts[:-1], in_water, step),
            ]
    return [(first, length, steps, 1.0)]


def _changed(before: Poses, after: Poses, shares: Floats) -> Poses:
    """Feet that must move are picked up, one by one. It lies down front first, and gets up behind first."""
    change = after - before
    poses: Poses = before + change * ease(shares).astype(np.float32)
    starts = SHUFFLES + (1 - SHUFFLE - 2 * SHUFFLES) * ramp(change[channels.RISE], 0, GETS_UP)
    starts *= ramp(-change[channels.UP], *HELD_UP)  # one that is held up comes down first
    shuffles = ramp(shares - starts, 0, SHUFFLE)
    poses[SHUFFLED] = before[SHUFFLED] + change[SHUFFLED] * np.tile(
        ease(shuffles), (len(poses[SHUFFLED]) // LEGS, 1)
    )
    ways = np.hypot(change[channels.RIGHT], change[channels.AHEAD])
    poses[channels.UP] += np.minimum(ways / 2, SHUFFLE_LIFT) * np.sin(np.pi * shuffles)
    poses[PITCH][Bone.HIPS] -= KNEELS * np.abs(change[channels.RISE]) * np.sin(np.pi * shares) ** 2
    return poses


def blended(clips: Clips, layers: list[list[Layer]]) -> Poses:
    tops = np.fromiter(chain.from_iterable([each[0] for each in layers]), float)
    firsts, lengths, steps, shares = tops.reshape(len(layers), -1).T
    poses = clips.sample(firsts, lengths, steps)
    if len(changing := (shares < 1).nonzero()[0]):
        before = blended(clips, [layers[number][1:] for number in changing.tolist()])
        poses[:, changing] = _changed(before, poses[:, changing], shares[changing])
    return poses


def look(poses: Poses, alerts: Poses, attentions: Floats, gazes: Floats, widest: Floats32) -> None:
    """Lift each one's head from what it does, however its back slopes, and turn it as far as it will go."""
    shares = (ease(attentions) * (1 - poses[channels.INTENT])).astype(np.float32)
    alerts[PITCH][NECK[0]] -= poses[PITCH][: NECK[0]].sum(axis=0)
    alerts[YAW][NECK_AND_HEAD] += TURNS[:, None] * (gazes / (1 + (gazes / widest) ** 6) ** (1 / 6))
    poses += (alerts - poses) * OF_HEAD * shares
