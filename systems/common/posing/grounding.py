"""Stand posed animals on the land, as the camera sees them."""

import numpy as np

from components.values.spaces import Floats, Floats32, Ints, Points, Rows
from components.values.terrain import Terrain
from systems.common.posing import channels
from systems.common.posing.channels import LEGS, Poses
from systems.common.posing.kinematics import Matrices, turned
from systems.common.posing.rig import Measures

PROBES = np.array((1, -1, 1j, -1j))  # ahead, behind and to each side
PROBED = 0.5  # legs from its middle
STEEPEST, HIGHEST_STEP = 0.9, 0.35  # a gradient, and legs
OVERHEAD = 1.5  # metres above its own ground at which a surface is a bridge


def meet_ground(
    poses: Poses, measures: Measures, things: Rows, headings: Floats, at: Ints, terrain: Terrain
) -> Points:
    """Move each foot of those ones up or down to the ground that it is over, and give the slope under each.

    The land's slope changes at a stroke from one triangle to the next, so it is measured across the body.
    """
    sizes, grounds, leg = things["height"][at], things["ground"][at], measures.leg[at]
    feet = (measures.homes + poses[channels.AHEAD] + 1j * poses[channels.RIGHT])[:, at]
    own = np.concatenate((PROBES[:, None] * (PROBED * leg), feet))
    places = things["place"][at] + own * (sizes * np.exp(1j * headings[at]))
    heights = terrain.surface(places.ravel(), lambda: np.tile(grounds + OVERHEAD, len(own))).heights
    most = STEEPEST * np.abs(own)
    rises = ((heights.reshape(own.shape) - grounds) / sizes).clip(-most, most)
    slopes: Points = PROBES @ rises[:-LEGS] * ((1 - poses[channels.ALOFT, at]) / (2 * PROBED * leg))
    steps = (rises[-LEGS:] - (feet * slopes.conj()).real).clip(-HIGHEST_STEP * leg, HIGHEST_STEP * leg)
    poses[channels.UP, at] += steps * (1 - poses[channels.CARRIED, at])
    return slopes


def placed(
    bones: Matrices, poses: Poses, measures: Measures, things: Rows, turns: Floats, slopes: Points
) -> Floats32:
    """As Skeletons has them. Each keels over, is sheared to its slope, and is turned, sized and lifted."""
    place = turned(np.zeros(len(turns), np.float32), turns.astype(np.float32))[:, :3]
    place[0, 1], place[2, 1] = slopes.imag, slopes.real
    place *= things["height"]
    cos, sin, axis = (
        np.cos(poses[channels.KEEL]),
        np.sin(poses[channels.KEEL]),
        measures.axis + poses[channels.RISE],
    )
    right, up = cos * place[0] - sin * place[1], sin * place[0] + cos * place[1]
    place[3] = (axis - poses[channels.DRAUGHT]) * place[1] - axis * up
    place[3, 1] += things["lift"]
    place[0], place[1] = right, up
    seen: Floats32 = np.einsum("bijn,jkn->bkin", bones, place[:3])
    seen[:, :, 3] += place[3]
    return np.ascontiguousarray(seen.transpose(3, 0, 1, 2))
