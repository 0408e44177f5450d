"""Put an Anatomy together as a Body: in its own proportions, with both its halves, and one height tall."""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from components.values.body import EARS, FORELEGS, HIND_LEGS, PARENTS, TRUNK, WINGS, Body, Bone, Facets
from components.values.spaces import Floats
from game.scenery.bodies.anatomy import Anatomy
from game.scenery.bodies.coat import coated
from game.scenery.bodies.skeleton import (
    Lines,
    Member,
    head_frame,
    head_members_of,
    lines_of,
    links_of,
    members_of,
)
from game.scenery.bodies.skin import LINK, PLACE, skin_of

ON_HEAD = Bone.HEAD, Bone.JAW, Bone.EYES, *EARS, *TRUNK
_LEFT_OF = {
    right: left
    for pair in (FORELEGS, HIND_LEGS, WINGS, ([EARS[0]], [EARS[1]]))
    for left, right in zip(*pair, strict=True)
}
MIRRORED = np.array([_LEFT_OF.get(bone, bone) for bone in Bone])
"""For each bone on the right, its fellow on the left."""
TO_THE_LEFT = -1, 1, 1


@dataclass(frozen=True)
class Fitting:
    """From the places that were drawn, to right, up and ahead in heights."""

    anatomy: Anatomy
    belly: float
    scale: float = 1.0
    middle: float = 0.0
    """How far ahead the point is that it stands at."""

    def __call__(self, points: Floats, bone: Bone) -> Floats:
        built = self._head(points) if bone in ON_HEAD else self._body(points)
        return self.scale * (built[..., ::-1] - (0, 0, self.middle))

    def _body(self, points: Floats) -> Floats:
        build, neck = self.anatomy.build, self.anatomy.neck[0][1]
        ups = points[..., 1]
        rises = (build.legs - 1) * np.minimum(ups, self.belly) + (build.neck - 1) * np.maximum(ups - neck, 0)
        fitted: Floats = points * (build.length, 1, build.width) + rises[..., None] * (0, 1, 0)
        return fitted

    def _head(self, points: Floats) -> Floats:
        build, (origin, axes) = self.anatomy.build, head_frame(self.anatomy.head)
        level = (points - origin) @ axes.T * build.head * (build.muzzle, 1, 1)
        fitted: Floats = self._body(origin) + level @ axes
        return fitted


def _fitting(anatomy: Anatomy, members: list[Member]) -> Fitting:
    unscaled = Fitting(anatomy, anatomy.torso.outline[:, 1].min())
    _, ups, aheads = np.concatenate([unscaled(part.outline, bones[0]) for part, bones, _ in members]).T
    rump = unscaled(anatomy.torso.outline, Bone.HIPS)[:, 2].min()
    return Fitting(anatomy, unscaled.belly, anatomy.height / ups.max(), (rump + aheads.max()) / 2)


def _half(member: Member, lines: Lines, fit: Fitting, detail: int) -> tuple[np.ndarray, ...] | None:
    """The member's triangles on the right, as the fields of Facets."""
    part, chain, _ = member
    skin = skin_of(part, links_of(member, lines), detail)
    if skin is None:
        return None
    skin = coated(skin, part.markings, detail)
    skin = skin.split(np.ones(len(skin.corners), bool))
    points, links = fit(part.placed(skin.corners[:, :3, PLACE]), chain[0]), skin.corners[:, :3, LINK]
    first = links.astype(np.intp).clip(0, len(chain) - 1)
    bones = np.array((*chain, chain[-1]))[np.stack((first, first + 1), axis=-1)]
    normals = (skin.normals @ part.axes)[:, ::-1]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return points, normals, skin.colors, np.full(len(points), part.is_eye), bones, (links - first).clip(0, 1)


def _facets(members: list[Member], lines: Lines, fit: Fitting, detail: int) -> Facets:
    halves = filter(None, (_half(member, lines, fit, detail) for member in members))
    points, normals, colors, are_eyes, bones, weights = map(np.concatenate, zip(*halves, strict=True))
    return Facets(
        np.concatenate((points, points[:, ::-1] * TO_THE_LEFT), dtype=np.float32),
        np.concatenate((normals, normals * TO_THE_LEFT), dtype=np.float32),
        np.concatenate((colors, colors), dtype=np.float32),
        np.concatenate((are_eyes, are_eyes)),
        np.concatenate((bones, MIRRORED[bones[:, ::-1]])),
        np.concatenate((weights, weights[:, ::-1]), dtype=np.float32),
    )


def assembled(anatomy: Anatomy) -> Body:
    lines, (on_head, eye) = lines_of(anatomy), head_members_of(anatomy)
    members = [each._replace(part=each.part.dyed(anatomy.dyes)) for each in (*members_of(anatomy), *on_head)]
    fit = _fitting(anatomy, members)
    fitted = {bone: fit(line, bone) for bone, line in lines.items()}
    fitted |= {_LEFT_OF[bone]: line * TO_THE_LEFT for bone, line in fitted.items() if bone in _LEFT_OF}
    ends = np.zeros((len(Bone), 2, 3), np.float32)
    for bone in Bone:
        ends[bone] = fitted.get(bone, ends[PARENTS[bone], 0])
    return Body(
        joints=ends[:, 0],
        tips=ends[:, 1],
        has=np.isin(list(Bone), list(fitted)),
        eyes=(fit(eye, Bone.HEAD) * np.array((TO_THE_LEFT, (1, 1, 1)))).astype(np.float32),
        mouth=ends[Bone.JAW, 1],
        belly=float(fit.belly * anatomy.build.legs * fit.scale),
        facets=cache(partial(_facets, members, lines, fit)),
    )
