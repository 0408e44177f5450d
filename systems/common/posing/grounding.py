"""Stand posed animals on the land, as the camera sees them."""

import numpy as np

from components.frame import Camera
from components.values.spaces import Floats, Floats32, Points, Rows
from systems.common.landforms import Landform
from systems.common.posing.channels import AHEAD, ALOFT, CARRIED, DRAUGHT, KEEL, LEGS, RIGHT, RISE, UP, Poses
from systems.common.posing.kinematics import Matrices, turned
from systems.common.posing.rig import LEG_BONES

PROBES = np.array((1, -1, 1j, -1j))  # ahead, behind and to each side
PROBED = 0.5  # legs from its middle
STEEPEST, HIGHEST_STEP = 0.7, 0.35  # a gradient, and legs


def meet_ground(
    poses: Poses, measures: Rows, things: Rows, turns: Floats, land: Landform, camera: Camera
) -> Points:
    """Gives the slope under each as a whole, and moves each foot up or down to the ground that it is over.

    The land's own slope changes at a stroke from one triangle to the next, so this is measured across the body.
    """
    sizes, leg, homes = (
        things["height"][:, None],
        measures["leg"][:, None],
        measures["joints"][:, LEG_BONES[:, 2]],
    )
    feet = homes[..., 2] + poses[:, AHEAD] + 1j * (homes[..., 0] + poses[:, RIGHT])
    own = np.hstack((PROBED * leg * PROBES, feet))
    points = camera.sees(things["place"])[:, None] + own * sizes * np.exp(1j * turns)[:, None]
    grounds = things["ground"].astype(float)
    rises = (
        land.under(camera, points, grounds.repeat(own.shape[1])).heights
        + (camera.elevation - grounds)[:, None]
    )
    rises = np.clip(rises / sizes, -STEEPEST * np.abs(own), STEEPEST * np.abs(own))
    slopes: Points = rises[:, : len(PROBES)] @ PROBES / (2 * PROBED * leg[:, 0]) * (1 - poses[:, ALOFT])
    steps = rises[:, -LEGS:] - (feet * slopes.conj()[:, None]).real
    poses[:, UP] += np.clip(steps, -HIGHEST_STEP * leg, HIGHEST_STEP * leg) * (1 - poses[:, CARRIED])
    return slopes


def placed(
    bones: Matrices, poses: Poses, measures: Rows, things: Rows, turns: Floats, slopes: Points
) -> Floats32:
    """As Skeletons has them. Each keels over, is sheared to its slope, and is turned, sized and lifted."""
    count, axes, level = len(poses), measures["axis"] + poses[:, RISE], np.zeros(len(poses), np.float32)
    keels, places = turned(poses[:, KEEL], level, level), turned(0.0, level, turns.astype(np.float32))
    keels[:, 3, :3] = -axes[:, None] * keels[:, 1, :3]
    keels[:, 3, 1] += axes - poses[:, DRAUGHT]
    places[:, 0, 1], places[:, 2, 1] = slopes.imag, slopes.real
    places *= things["height"][:, None, None]
    places[:, 3, 1] = things["lift"]
    seen: Floats32 = bones.reshape(count, -1, 4) @ (keels @ places[..., :3])
    return seen.reshape(count, -1, 4, 3).swapaxes(2, 3)
