"""A solid animal that is only a box, and its Skeletons, for the systems that draw solids."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
from scipy.spatial import ConvexHull

from components.animals import Activity, Doing, Species
from components.frame import Camera, Nearby, Renderings
from components.skeletons import Skeletons
from components.values.body import TRUNK, Body, BodyForm, Bone, Facets
from components.values.instances import NO_OWNER
from components.world import the
from systems.frame.bodies import RenderBodies
from systems.frame.rendering import RenderThings
from tests.systems.staging import BOARD, sight

HALF_WIDTH, HALF_LENGTH = 0.2, 0.5


def _facets():
    """Its top goes half with the head."""
    corners = np.array(list(product((-HALF_WIDTH, HALF_WIDTH), (0, 1), (-HALF_LENGTH, HALF_LENGTH))), "f4")
    hull = ConvexHull(corners)
    points, normals = corners[hull.simplices], hull.equations[:, :3].astype("f4")
    first, second, third = points.transpose(1, 0, 2)
    are_inward = (np.cross(third - first, second - first) * normals).sum(axis=1) < 0
    points[are_inward] = points[are_inward, ::-1]
    bones = np.broadcast_to((Bone.HIPS, Bone.HEAD), (12, 3, 2))
    return Facets(points, normals, (normals + 1) / 2, np.zeros(12, bool), bones, points[..., 1] / 2)


def box(has_trunk=False):
    tips = np.zeros((len(Bone), 3), "f4")
    tips[list(TRUNK)] = [(0, 0.8 + 0.1 * link, 0.6) for link in range(4)]  # straight up
    has = np.array([has_trunk or bone not in TRUNK for bone in Bone])
    eyes = np.array(((-0.1, 0.9, HALF_LENGTH), (0.1, 0.9, HALF_LENGTH)), "f4")
    return Body(0 * tips, tips, has, eyes, np.array((0, 0.02, 0.9), "f4"), 0.3, lambda _: FACETS)


FACETS, BOX = _facets(), box()
SOLID = replace(BOARD, name="box", shadow=0, species=Species(), bodies=lambda _: BOX)


def stand(degrees=0.0, body=BOX, **activity):
    """Sight every thing, and turn the solid ones so far from north. Returns the Sightings."""
    sightings, skeletons, heading = sight(), the(Skeletons), math.radians(degrees)
    (skeletons.rows,) = the(Nearby).things["has_body"].nonzero()
    things = the(Nearby).things[skeletons.rows]
    about = Activity(heading, Doing.STANDING, -1000, Doing.STANDING, BodyForm.MALE)._replace(**activity)
    skeletons.entities = things["entity"].tolist()
    skeletons.bodies, skeletons.activities = [body] * len(things), [about] * len(things)
    cos, sin = math.cos(heading - the(Camera).heading), math.sin(heading - the(Camera).heading)
    turn = np.tile(((cos, 0, sin, 0), (0, 1, 0, 0), (-sin, 0, cos, 0)), (len(Bone), 1, 1))
    skeletons.bones = (things["height"][:, None, None, None] * turn).astype("f4")
    skeletons.bones[..., 1, 3] = things["lift"][:, None]
    return sightings


def rendered():
    RenderThings().process()
    RenderBodies().process()
    return the(Renderings).bodies


def stirred_by(system):
    """The rows of the particles that it adds."""
    rendered()
    system.process()
    instances = the(Renderings).instances
    return instances.rows[instances.owners == NO_OWNER]
