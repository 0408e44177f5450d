"""Find the quickest line through a row of gates, by an interior-point method whose cost is linear.

A lap's time is not smooth enough to minimise. In its place is the time spent on each chord at the speeds
that the line so far allows, plus a charge for the share of the grip that each bend would take.
"""

from typing import NamedTuple

import numpy as np

from components.values.numbers import TOP_SPEED
from components.values.spaces import Floats, Points
from components.values.surface import ASPHALT

ROUNDS = 36
FINAL_ROUNDS = 8  # the last rounds, in which the speeds are left as they are
BENDING = 1.6  # what a bend at the limit is charged, as a share of the time spent in it
CORNERING = 0.9 * ASPHALT.grip
ACCELERATION = 0.07 * ASPHALT.grip  # the little that a bend leaves for changing speed
FIRST_BARRIER, LAST_BARRIER = 0.3, 1e-5  # steps
TO_BOUND = 0.95  # the most of the way to a gate's post that one round goes


class Gates(NamedTuple):
    """The line crosses each at `middle + offset * right`, with its offset between `least` and `most`."""

    middles: Points
    rights: Points
    least: Floats
    most: Floats


def _next(values: Floats) -> Floats:
    return np.roll(values, -1)


def _prior(values: Floats) -> Floats:
    return np.roll(values, 1)


def _rough_speeds(lengths: Floats, curvatures: Floats, loop: bool) -> Floats:
    """With even acceleration and braking, which need no loop in Python."""
    laps = 3 if loop else 1
    squares = np.tile(np.minimum(CORNERING / np.maximum(np.abs(curvatures), 1e-9), TOP_SPEED**2), laps)
    runs = 2 * np.tile(_prior(lengths), laps).cumsum()
    sped_up = np.minimum.accumulate(squares - ACCELERATION * runs) + ACCELERATION * runs
    slowed = np.minimum.accumulate((squares + ACCELERATION * runs)[::-1])[::-1] - ACCELERATION * runs
    speeds: Floats = np.sqrt(np.minimum(sped_up, slowed).reshape(laps, -1)[laps // 2].clip(1e-6))
    return speeds


class _Polyline:
    """The line as a ring, in which chord n runs from gate n to the next. An open road's last is left out."""

    def __init__(self, gates: Gates, offsets: Floats, loop: bool) -> None:
        places = gates.middles + offsets * gates.rights
        chords = np.roll(places, -1) - places
        self._has_chord, self._has_turn = np.ones((2, len(places)))
        if not loop:
            chords[-1], self._has_chord[-1], self._has_turn[[0, -1]] = chords[-2], 0, 0
        self.lengths = np.abs(chords)
        self._spans = (self.lengths + _prior(self.lengths)) / 2
        self.curvatures = self._has_turn * np.angle(chords * np.roll(chords, 1).conj()) / self._spans
        # For a metre's move of a chord's start, and of its end: how it stretches, and 1j times how it turns.
        self._by_start, self._by_end = -gates.rights / chords, np.roll(gates.rights, -1) / chords

    def cost_terms(self, speeds: Floats) -> tuple[Floats, list[Floats]]:
        """The cost's gradient, and the three diagonals of its Gauss-Newton Hessian."""
        start, end, lengths = self._by_start, self._by_end, self.lengths
        times = self._has_chord * lengths * 2 / (speeds + _next(speeds))
        gradient = times * start.real + _prior(times * end.real)
        main, near = times * start.imag**2 + _prior(times * end.imag**2), times * start.imag * end.imag

        # A bend's charge is the square of its turn over the root of its span, which three gates move.
        weights = self._has_turn * np.sqrt(2 * BENDING * speeds**3 / self._spans) / CORNERING
        easing, easing_before = self.curvatures * lengths / 4, self.curvatures * _prior(lengths) / 4
        before = -weights * (_prior(start.imag) + easing_before * _prior(start.real))
        turning = start.imag - _prior(end.imag)
        own = weights * (turning - easing * start.real - easing_before * _prior(end.real))
        after = weights * (end.imag - easing * end.real)
        charges = weights * self.curvatures * self._spans
        gradient += _next(charges * before) + charges * own + _prior(charges * after)
        main += _next(before**2) + own**2 + _prior(after**2)
        return gradient, [main, near + own * after + _next(before * own), _next(before * after)]


def _solve_ring(diagonals: list[Floats], wanted: Floats) -> Floats:
    """Numbered from both ends in turn, a ring's matrix is a band of twice the width, with empty corners."""
    from scipy.linalg import solveh_banded  # which takes a while, and only sport needs

    count = len(wanted)
    ranks = np.minimum(2 * np.arange(count), 2 * np.arange(count)[::-1] + 1)
    band, ordered = np.zeros((5, count)), np.empty(count)
    for apart, diagonal in enumerate(diagonals):
        others = np.roll(ranks, -apart)
        band[np.abs(ranks - others), np.minimum(ranks, others)] = diagonal
    ordered[ranks] = wanted
    solved: Floats = solveh_banded(band, ordered, lower=True, check_finite=False)[ranks]
    return solved


def _stride(rooms: Floats, changes: Floats) -> float:
    """The share of the changes that leaves some of every room."""
    return TO_BOUND / max(float((-changes / rooms).max()), TO_BOUND)


def quickest_offsets(gates: Gates, loop: bool) -> Floats:
    """It needs five gates or more. A loop's first is not repeated."""
    offsets, sides = (gates.least + gates.most) / 2, np.array([[1.0], [-1.0]])
    rooms = np.stack((offsets - gates.least, gates.most - offsets))
    pushes, speeds = FIRST_BARRIER / rooms, None
    for number, barrier in enumerate(np.geomspace(FIRST_BARRIER, LAST_BARRIER, ROUNDS)):
        shape = _Polyline(gates, offsets, loop)
        if speeds is None or number < ROUNDS - FINAL_ROUNDS:
            allowed = _rough_speeds(shape.lengths, shape.curvatures, loop)
            speeds = allowed if speeds is None else (speeds + allowed) / 2
        gradient, diagonals = shape.cost_terms(speeds)
        diagonals[0] = diagonals[0] * (1 + 1e-12) + (pushes / rooms).sum(axis=0)
        moves = _solve_ring(diagonals, (sides * barrier / rooms).sum(axis=0) - gradient)
        changes = (barrier - pushes * sides * moves) / rooms - pushes
        moves *= _stride(rooms, sides * moves)
        offsets, rooms = offsets + moves, rooms + sides * moves
        pushes = np.maximum(pushes + changes, (1 - TO_BOUND) * pushes)
    return offsets
