"""Find the thing under the pointer."""

import cmath

import esper
import numpy as np

from components.frame import DrawList, Sightings
from components.scenery import Kind
from components.values.spaces import ALPHA, RIGHT, SPREAD_RIGHT, SPREAD_UP, UP
from game.ride import Ride

LEEWAY = 4  # pixels


def row_at(draw: DrawList, point: complex) -> int | None:
    """The row of Sightings whose triangles are on top there or, for a thin or tiny thing, close by.

    The point is `right + up * 1j`, in pixels from the middle of the screen.
    """
    solid = draw.things[..., ALPHA].any(axis=1)  # glows cannot be picked
    things, owners = draw.things[solid], draw.owners[solid]
    corners = things[..., RIGHT] + things[..., SPREAD_RIGHT] + 1j * (things[..., UP] + things[..., SPREAD_UP])
    corners = corners + 1j * draw.horizon - point * cmath.rect(1, -draw.roll)
    sides = (corners.conj() * np.roll(corners, 1, axis=1)).imag
    hits = owners[(sides > 0).all(axis=1) | (sides < 0).all(axis=1)]
    if len(hits):
        return int(hits[-1])
    x, y = corners.real, corners.imag
    around = set(owners.tolist())
    for reach in (x, -x, y, -y):
        around &= set(owners[reach.max(axis=1) > -LEEWAY].tolist())
    return next((owner for owner in reversed(owners.tolist()) if owner in around), None)


def identify(ride: Ride, point: complex) -> str:
    """What is at that point of the last frame, and where it was written."""
    row = row_at(ride.the(DrawList), point)
    if row is None:
        return "Nothing stands there"
    entity = int(ride.the(Sightings).things["entity"][row])
    if placement := ride.placements.get(entity):
        return f"{placement.kind.name}  {placement.source}"
    with ride.world():
        return f"{esper.component_for_entity(entity, Kind).name}, which the game put there"
