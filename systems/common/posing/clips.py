"""Moves, baked for each body into one table of poses, so that all the animals can be looked up at once."""

from typing import NamedTuple

import numpy as np

from components.animals import Doing
from components.repertoire import Move
from components.scenery import Kind
from components.values.body import BodyForm
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Floats, Floats32, Ints
from components.values.splines import monotone_spline
from components.world import resource
from systems.common.posing.channels import CHANNELS, Poses
from systems.common.posing.fitting import fitted
from systems.common.posing.rig import Measures, Rig, rig_of

STANDING = Move()


class Clip(NamedTuple):
    first: int
    length: int
    """In steps. It has one row more, which is its first again."""
    onset: float
    """In steps."""


class Baked(NamedTuple):
    """A rig's clips."""

    rig: Rig
    number: int
    alert: Clip
    fidgets: Clip
    gaits: list[Clip]
    acts: tuple[dict[Doing, Clip], dict[Doing, Clip]]
    """Those that have been wanted so far, on land and in the water."""


def sampled(move: Move, rig: Rig, draught: float, shares: Floats) -> Floats32:
    """A row for each of those shares of its loop. Its layers are sped up or slowed to come round with it."""
    poses = {posture: fitted(posture, rig, draught) for posture in {posture for _, posture in move.keys}}
    times, keys = [time for time, _ in move.keys], [poses[posture] for _, posture in move.keys]
    length = times[-1]
    knots = times[-2] - length, *times, length + times[1]
    looped, rows = np.array((keys[-2], *keys, keys[1])), np.tile(keys[0], (len(shares), 1))
    (moving,) = np.ptp(looped, axis=0).nonzero()
    rows[:, moving] = monotone_spline(knots, looped[:, moving], shares * length)
    for layer in move.layers:
        rows += sampled(layer, rig, 0.0, shares * max(round(length / layer.keys[-1][0]), 1) % 1)
    return rows


@resource
class Clips:
    """A cache, which grows as animals are first seen doing things."""

    def __init__(self) -> None:
        self._baked: dict[tuple[Kind, BodyForm], Baked] = {}
        self._measures: Measures | None = None
        self._rows, self._used = np.empty((0, CHANNELS), np.float32), 0

    def of(self, kind: Kind, form: BodyForm) -> Baked:
        if baked := self._baked.get((kind, form)):
            return baked
        rig = rig_of(kind, form)
        self._measures = self._measures.followed_by(rig.measures) if self._measures else rig.measures
        alert = Move(((0, rig.repertoire.alert), (1 / STEPS_PER_SECOND, rig.repertoire.alert)))
        moves = alert, rig.repertoire.fidgets, *(gait.sway for gait in rig.repertoire.gaits)
        first, second, *gaits = (self._bake(move, rig) for move in moves)
        baked = self._baked[kind, form] = Baked(rig, len(self._baked), first, second, gaits, ({}, {}))
        return baked

    def measures(self, numbers: Ints) -> Measures:
        assert self._measures
        return self._measures.take(numbers)

    def act(self, baked: Baked, doing: Doing, in_water: bool) -> Clip:
        if clip := baked.acts[in_water].get(doing):
            return clip
        repertoire = baked.rig.repertoire
        move = (in_water and repertoire.afloat.get(doing)) or repertoire.acts.get(doing, STANDING)
        clip = baked.acts[in_water][doing] = self._bake(move, baked.rig, in_water * baked.rig.draught)
        return clip

    def _bake(self, move: Move, rig: Rig, draught: float = 0.0) -> Clip:
        length = move.steps
        first, self._used = self._used, self._used + length + 1
        if self._used >= len(self._rows):
            self._rows = np.pad(self._rows, ((0, self._used + 1), (0, 0)))
        self._rows[first : self._used] = sampled(move, rig, draught, np.linspace(0, 1, length + 1))
        return Clip(first, length, move.onset * STEPS_PER_SECOND)

    def starts(self, firsts: Ints) -> Poses:
        return self._rows.take(firsts, axis=0).T

    def sample(self, firsts: Floats | Ints, lengths: Floats | Ints, steps: Floats) -> Poses:
        """Of those clips, so many steps after each began."""
        shares, wholes = np.modf(steps % lengths)
        rows = (firsts + wholes).astype(np.intp)
        before, after = self.starts(rows), self.starts(rows + 1)
        poses: Poses = before + (after - before) * shares.astype(np.float32)
        return poses
