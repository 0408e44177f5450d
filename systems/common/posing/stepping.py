"""What walking and running add to a pose: each foot where it has been put, and the sway of the gait."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from components.motion import Footfalls
from components.values.spaces import Floats, Points, Rows
from systems.common.posing.channels import (
    AHEAD,
    ALOFT,
    CARRIED,
    HITCH,
    LEGS,
    LOOSE,
    RIGHT,
    TOE,
    TWIST,
    UP,
    Poses,
)
from systems.common.posing.clips import Cast, Clips
from systems.common.posing.rig import LEG_BONES

SHOULDER = 0.25  # the share of a foot's way that the top of its leg goes
CURL, SLACK = -0.95, 0.6  # radians that a lifted foot hangs by, and how LOOSE it is


class Walker(NamedTuple):
    number: int
    """Among those that are posed."""
    falls: Footfalls
    cast: Cast


def sway(poses: Poses, clips: Clips, walkers: list[Walker], lag: float) -> None:
    shown = [
        (
            number,
            clip.first,
            clip.length,
            clip.length * (falls.strides - lag * falls.cadence),
            now + lag * (last - now),
        )
        for number, falls, cast in walkers
        for clip, now, last in zip(cast.gaits, falls.gaits, falls.last_gaits, strict=True)
        if now or last
    ]
    if shown:
        numbers, firsts, lengths, steps, shares = np.array(shown).T
        owners, starts = np.unique(numbers.astype(np.intp), return_index=True)
        sways = clips.sample(firsts, lengths, steps) * shares.astype(np.float32)[:, None]
        poses[owners] += np.add.reduceat(sways, starts) * (1 - poses[owners, ALOFT, None])


def _feet(walkers: list[Walker], lag: float) -> Points:
    """Each field of a Footfall, by walker and leg. A bird's two feet serve twice."""
    both = (feet * (LEGS // len(feet)) for _, falls, _ in walkers for feet in (falls.feet, falls.last_feet))
    fields = np.fromiter(chain.from_iterable(chain.from_iterable(both)), complex)
    now, last = fields.reshape(len(walkers), 2, LEGS, -1).transpose(1, 3, 0, 2)
    between: Points = now + lag * (last - now)
    return between


def tread(
    poses: Poses, measures: Rows, things: Rows, headings: Floats, walkers: list[Walker], lag: float
) -> None:
    """The arguments have a row for each walker."""
    places, foot_headings, lifts = _feet(walkers, lag)
    homes, leg = measures["joints"][:, LEG_BONES[:, 2]], measures["leg"][:, None]
    own = (places - things["place"][:, None]) * (np.exp(-1j * headings) / things["height"])[:, None]
    bearing = 1 - poses[:, CARRIED]
    ways, lifts = bearing * (own - homes[..., 2] - 1j * homes[..., 0]), bearing * lifts.real * leg
    hanging = np.tanh(lifts / (1.5 * measures["toes"] + 0.03 * leg))  # so its toe never dips into the ground
    poses[:, RIGHT] += ways.imag
    poses[:, UP] += lifts
    poses[:, AHEAD] += ways.real
    poses[:, HITCH] += SHOULDER * ways.real
    poses[:, TOE] += CURL * hanging
    poses[:, LOOSE] += SLACK * hanging
    poses[:, TWIST] += bearing * ((foot_headings.real - headings[:, None] + np.pi) % (2 * np.pi) - np.pi)
