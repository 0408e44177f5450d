"""Change a frame until every corner has room for a curve that can be ridden."""

from itertools import count

import numpy as np

from components.values.spaces import Mask
from game.tracks.frame import MIN_STRAIGHT, SHARPEST, Frame
from game.tracks.lines import unit

WIDENING_ROUNDS = 12  # in which hairpins are widened; after those, corners are only taken out


def _split_sharp(frame: Frame) -> Frame:
    """A turn-back becomes two corners, the width of a U-turn apart."""
    sharp = np.abs(frame.turns) > SHARPEST
    rows = np.repeat(np.arange(len(sharp)), 1 + sharp)
    way = np.where(np.diff(rows, prepend=-1), -1, 1) * sharp[rows]
    half = -1j * frame.rightward * (frame.min_radius + MIN_STRAIGHT)
    return frame.moved(frame.corners[rows] + way * half[rows], marks=frame.marks[rows])


def _apart(chosen: Mask) -> Mask:
    """Some of the chosen, no two of them within two places of each other."""
    picked = np.zeros_like(chosen)
    for number in np.flatnonzero(chosen):
        picked[number] = not picked.take(range(number - 2, number + 3), mode="wrap").any()
    return picked


def _relieve(frame: Frame, may_widen: bool) -> Frame:
    """Widen each cramped hairpin, and make any other cramped pair of corners into one."""
    lengths, following = np.abs(frame.edges), np.roll(frame.turns, -1)
    cramped_lengths = np.where(frame.cramped, lengths, np.inf)
    shortest = cramped_lengths <= np.minimum(np.roll(cramped_lengths, 1), np.roll(cramped_lengths, -1))
    chosen = _apart(frame.cramped & shortest)
    movable = frame.inner & np.roll(frame.inner, -1)
    widened = chosen & movable & (np.abs(frame.turns + following) >= SHARPEST) & may_widen
    needed = frame.min_radius * (frame.reaches + np.roll(frame.reaches, -1)) + MIN_STRAIGHT
    push = widened * unit(frame.edges) * np.minimum((needed - lengths) / 2 + 0.3, frame.min_radius)
    corners = frame.corners - push + np.roll(push, 1)

    merged = chosen & ~widened
    corners = np.where(merged & movable, frame.meetings, corners)
    ends_next = ~np.roll(frame.inner, -1)
    return frame.moved(corners, ~(np.roll(merged & ~ends_next, 1) | (merged & ends_next)))


def eased(frame: Frame) -> Frame | None:
    """None if too little is left to be a road."""
    for tries in count():
        if len(frame.corners) < 2 + frame.loop:
            break
        if tries < WIDENING_ROUNDS:
            frame = _split_sharp(frame)
        if not frame.cramped.any():
            return frame
        if len(frame.corners) == 2:
            break
        frame = _relieve(frame, tries < WIDENING_ROUNDS)
    return None
