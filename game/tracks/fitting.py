"""Find a frame with few corners and wide curves whose road stays close to the guide.

Each round tries one change at every few corners, all at once, and keeps it wherever the road still fits.
"""

import numpy as np

from components.values.spaces import Floats, Mask, Points
from game.tracks.easing import eased
from game.tracks.frame import Frame
from game.tracks.lines import closed, simplified
from game.tracks.track import Advance

STRIDE = 5  # corners from one trial to the next, so that one trial hardly affects another
ROUNDS = 3
CUT = 0.55  # the share of the tolerance by which a curve may cut a bend


def _worst_around(faults: Floats, before: int, after: int) -> Floats:
    worst: Floats = np.max([np.roll(faults, -count) for count in range(-before, after + 1)], axis=0)
    return worst


def _with_corners(frame: Frame, corners: Points, kept: Mask) -> Frame:
    """The frame with these corners, and without those not kept, unless that leaves it no road."""
    if kept.sum() < 2 + frame.loop:
        return frame
    # A corner that moves up to stand for the next as well takes a mark between the two.
    marks = np.where(corners != frame.corners, (frame.marks + np.roll(frame.marks, -1)) // 2, frame.marks)
    return frame.moved(corners, kept, marks)


def _thinned(frame: Frame, first: int, merge: bool, tolerance: float) -> Frame:
    """Drop corners, or merge them into the ones before."""
    tried = np.zeros(len(frame.corners), bool)
    tried[first::STRIDE] = True
    tried &= frame.inner
    if merge:
        tried &= np.roll(frame.inner, 1) & (np.arange(len(tried)) > 0)

    def without(gone: Mask) -> Frame:
        return _with_corners(frame, np.where(np.roll(gone, -1) & merge, frame.meetings, frame.corners), ~gone)

    trial = without(tried)
    if trial is frame or not tried.any():
        return frame
    now = _worst_around(frame.strays, 2 + merge, 1)
    then = _worst_around(trial.faults, 1 + merge, 1)[np.cumsum(~tried) - 1]
    thinner = without(tried & np.isfinite(then) & (then <= np.maximum(now, tolerance)))
    return frame if thinner.cramped.any() else thinner


def _centred(frame: Frame) -> Frame:
    """Move each corner by the road's mean miss around it. Rounding a line off leaves it inside every bend."""
    edges, shares, across = frame.misses
    count = len(frame.corners)

    def gathered(values: Floats) -> Floats:
        leaving, arriving = (np.bincount(edges, values * part, count) for part in (1 - shares, shares))
        return np.add(leaving, np.roll(arriving, 1), dtype=float)

    moves = gathered(across) / (gathered(np.ones(len(edges))) + 1) * frame.rightward * frame.inner
    while True:
        trial = frame.moved(frame.corners + moves)
        cramped = _worst_around(trial.cramped.astype(float), 2, 1) > 0
        if not moves[cramped].any():
            return trial
        moves[cramped] = 0


def fitted(
    guide: Points, loop: bool, min_radius: float, tolerance: float, advance: Advance = lambda _: None
) -> Frame | None:
    """None if the line is too small for a road."""
    marks = simplified(closed(guide, loop), tolerance / 2)
    marks = marks[marks < len(guide)]
    if loop and len(marks) < 3:
        marks = np.arange(3) * len(guide) // 3
    frame = eased(Frame(guide, loop, min_radius, CUT * tolerance, guide[marks], marks))
    if frame is None:
        return None
    for done in range(ROUNDS):
        advance(done / ROUNDS)
        frame = _centred(frame)
        for merge in True, False:
            for first in range(STRIDE):
                frame = _thinned(frame, first, merge, tolerance)
    return _centred(frame)
