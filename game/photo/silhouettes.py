"""A shipped animal's outline as it does something, for the gaps in the field guide."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from components.animals import Doing
from components.repertoire import Move
from components.values.body import MIDDLE, BodyForm
from components.values.body_instances import skinned
from components.values.rows import ROW
from components.values.spaces import FORWARD, UP, Floats32
from game.scenery.catalog import shipped
from systems.common.posing import channels
from systems.common.posing.fitting import fitted
from systems.common.posing.grounding import placed
from systems.common.posing.kinematics import bones_of
from systems.common.posing.rig import Rig, rig_of

SIZE, ROOM = (400, 280), (290, 168)  # of the card, and of the animal on it
GROUND, LINE, FILL = (58, 73, 106), (176, 190, 218), (30, 40, 64)
PAGE_SIDE = 400
TURN = 0.45  # radians from side on, so that all its legs show, and its wings
# Legs that each foot is ahead by. A gait has no posture of its own, since feet go where the ground asks.
STRIDES = {
    Doing.WALKING: (0.25, -0.2, -0.25, 0.2),
    **dict.fromkeys((Doing.RUNNING, Doing.CHASING), (0.6, 0.4, -0.6, -0.4)),
}


def _pose(rig: Rig, doing: Doing) -> channels.Poses:
    """The moment of its act that is least like standing."""
    repertoire = rig.repertoire
    move = repertoire.acts.get(doing) or repertoire.afloat.get(doing) or Move()
    poses = np.array([fitted(posture, rig) for _, posture in move.keys])
    pose: channels.Poses = poses[[np.abs(poses).sum(axis=1).argmax()]].T
    pose[channels.AHEAD, 0] += rig.leg * np.array(STRIDES.get(doing, 0.0))
    return pose


def _side_view(name: str, doing: Doing) -> Floats32:
    """(triangle, corner, 2), facing left, as an image counts."""
    rig = rig_of(shipped(name).kind, BodyForm.FEMALE if doing is Doing.SHIELDING else BodyForm.MALE)
    pose, thing = _pose(rig, doing), np.zeros(1, ROW)
    thing["height"] = 1
    (bones,) = placed(
        bones_of(pose, rig.measures), pose, rig.measures, thing, np.array([TURN]), np.zeros(1, complex)
    )
    return -skinned(rig.body.facets(MIDDLE), bones)[..., (FORWARD, UP)]


def _shape(points: Floats32) -> Image.Image:
    points = points - points.min(axis=(0, 1))
    shape = Image.new("L", (PAGE_SIDE, PAGE_SIDE))
    pen = ImageDraw.Draw(shape)
    for triangle in (points * (PAGE_SIDE - 1) / points.max()).reshape(-1, 6).tolist():
        pen.polygon(triangle, 255)
    return shape.crop(shape.getbbox())


@lru_cache(maxsize=256)
def outline(name: str, doing: Doing) -> bytes:
    """As PNG."""
    shape, mask = ImageOps.contain(_shape(_side_view(name, doing)), ROOM), Image.new("L", SIZE)
    mask.paste(shape, ((SIZE[0] - shape.width) // 2, (SIZE[1] - shape.height) // 2))
    card, file = Image.new("RGB", SIZE, GROUND), io.BytesIO()
    card.paste(LINE, mask=mask.filter(ImageFilter.BoxBlur(3)).point(lambda value: min(5 * value, 255)))
    card.paste(FILL, mask=mask)
    card.save(file, "PNG", compress_level=1)
    return file.getvalue()
