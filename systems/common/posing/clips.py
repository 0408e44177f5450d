"""Moves, baked for each body into one table of poses, so that all the animals can be looked up at once."""

from typing import NamedTuple

import numpy as np
from scipy.interpolate import PchipInterpolator

from components.animals import Doing
from components.repertoire import Move
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats, Ints
from components.world import resource
from systems.common.posing.channels import Poses, at_rest
from systems.common.posing.fitting import fitted
from systems.common.posing.rig import MEASURES, Rig

STANDING = Move()
AFLOAT = 0.6  # how far from its belly to the middle of its torso a bird sits in the water


class Clip(NamedTuple):
    first: int
    length: int
    """In steps. It has one row more, which is its first again."""
    onset: float
    """In steps."""


class Cast(NamedTuple):
    """The clips that a rig always needs."""

    number: int
    """Its row of `measures` and of `alerts`."""
    fidgets: Clip
    gaits: list[Clip]
    acts: dict[tuple[Doing, bool], Clip]
    """Those that have been wanted, on land and in the water."""


def _sampled(move: Move, rig: Rig, draught: float, shares: Floats) -> Poses:
    """At those shares of its loop. Each layer is sped up or slowed a little, to come round with it."""
    poses = {posture: fitted(posture, rig, draught) for posture in {posture for _, posture in move.keys}}
    times, keys = [time for time, _ in move.keys], [poses[posture] for _, posture in move.keys]
    length = times[-1]
    curve = PchipInterpolator([times[-2] - length, *times, length + times[1]], [keys[-2], *keys, keys[1]])
    sampled: Poses = curve(shares * length).astype(np.float32)
    for layer in move.layers:
        sampled += _sampled(layer, rig, 0.0, shares * max(round(length / layer.keys[-1][0]), 1) % 1)
    return sampled


def draught_of(rig: Rig) -> float:
    """Heights of it that the water hides."""
    belly, axis = rig.body.belly, rig.measures["axis"].item()
    return belly + AFLOAT * (axis - belly) if rig.repertoire.floats else rig.wades


@resource
class Clips:
    """A cache, which grows as animals are first seen doing things."""

    def __init__(self) -> None:
        self.measures, self.alerts = np.empty(0, MEASURES), at_rest(0)
        self._casts: dict[Rig, Cast] = {}
        self._poses, self._used = at_rest(0), 0

    def cast(self, rig: Rig) -> Cast:
        if rig not in self._casts:
            self.measures = np.append(self.measures, rig.measures)
            self.alerts = np.vstack((self.alerts, fitted(rig.repertoire.alert, rig)))
            gaits = [self._baked(gait.sway, rig) for gait in rig.gaits]
            self._casts[rig] = Cast(len(self._casts), self._baked(rig.repertoire.fidgets, rig), gaits, {})
        return self._casts[rig]

    def act(self, rig: Rig, doing: Doing, in_water: bool) -> Clip:
        acts, repertoire = self._casts[rig].acts, rig.repertoire
        if (doing, in_water) not in acts:
            move = (in_water and repertoire.afloat.get(doing)) or repertoire.acts.get(doing, STANDING)
            acts[doing, in_water] = self._baked(move, rig, in_water * draught_of(rig))
        return acts[doing, in_water]

    def _baked(self, move: Move, rig: Rig, draught: float = 0.0) -> Clip:
        length = round(move.keys[-1][0] * STEPS_PER_SECOND)
        first, self._used = self._used, self._used + length + 1
        if self._used > len(self._poses):
            self._poses = np.vstack((self._poses, at_rest(self._used)))
        self._poses[first : self._used] = _sampled(move, rig, draught, np.linspace(0, 1, length + 1))
        return Clip(first, length, move.onset * STEPS_PER_SECOND)

    def sample(self, firsts: Floats, lengths: Floats, steps: Floats) -> Poses:
        """Of those clips, so many steps after each began."""
        shares, wholes = np.modf(firsts + steps % lengths)
        rows: Ints = wholes.astype(np.intp)
        before, after = self._poses.take(rows, axis=0), self._poses.take(rows + 1, axis=0, mode="clip")
        poses: Poses = before + (after - before) * shares.astype(np.float32)[:, None]
        return poses
