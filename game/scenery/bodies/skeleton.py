"""Where an Anatomy's joints are, and which bones each of its parts goes with."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from components.values.body import BACK, EARS, FORELEGS, HIND_LEGS, NECK, TAIL, TRUNK, WINGS, Bone, Chain
from components.values.spaces import Floats
from game.scenery.bodies.anatomy import Anatomy, Head, Limb
from game.scenery.bodies.face import brow_parts, eye_parts, eye_place, with_mouth
from game.scenery.bodies.parts import CENTRE, OUT, TOP, Grain, Part, column, turned
from game.scenery.bodies.skin import distances_along

RIGHT = 1  # of a pair
FOLD = 0.025  # the least that a leg's middle joint is out of line, for the leg's length
SPINE = (*BACK, *NECK, Bone.HEAD)

Lines = dict[Bone, Floats]
"""The joint and the tip of each bone that is on the right or in the middle."""


class Member(NamedTuple):
    part: Part
    bones: Chain
    grows_on: Part | None = None
    """It bends as the nearest of that part does."""


def head_frame(head: Head) -> tuple[Floats, Floats]:
    return np.array((*head.at, 0.0)), turned(head.nod)


def _on_head(head: Head, points: Floats) -> Floats:
    origin, axes = head_frame(head)
    return points @ axes + origin


def _centres(part: Part) -> Floats:
    return part.placed(part.rings[:, CENTRE])


def _through(bones: Chain, points: Floats) -> Lines:
    return {bone: points[at : at + 2] for at, bone in enumerate(bones)}


def _evenly(bones: Chain, path: Floats) -> Lines:
    along = distances_along(path)
    steps = np.linspace(0, along[-1], len(bones) + 1)
    return _through(bones, np.column_stack([np.interp(steps, along, each) for each in path.T]))


def _on_centre_line(path: tuple[tuple[float, float], ...]) -> Floats:
    return np.pad(np.array(path, float), ((0, 0), (0, 1)))


def _leg(bones: Chain, leg: Limb) -> Lines:
    rising = leg.part.rings[::-1]
    top, middle, ankle = np.column_stack(
        [np.interp(leg.joints, rising[:, 1], each) for each in rising[:, CENTRE].T]
    )
    in_line = np.interp(middle[1], (ankle[1], top[1]), (ankle[0], top[0]))
    middle[0] = in_line + leg.folds * max(leg.folds * (middle[0] - in_line), FOLD * top[1])
    toe = max(rising[0, 0] + rising[0, TOP][0], *(_centres(each)[:, 0].max() for each in leg.toes), ankle[0])
    return _through(bones, np.array((top, middle, ankle, (toe, 0, ankle[2]))))


def _head(head: Head) -> Lines:
    nose = _on_centre_line(head.trunk[:1])[0] if head.trunk else _centres(head.skull)[-1]
    lines = {Bone.HEAD: np.array(((0, 0, 0), nose)), Bone.JAW: _centres(head.jaw)[[0, -1]]}
    lines[Bone.EYES] = eye_place(head) * np.array(((1, 1, 0), (1, 1, 1)))
    if head.ear:
        lines[EARS[RIGHT]] = np.array((head.ear.origin, _centres(head.ear)[-1]))
    if head.trunk:
        lines |= _evenly(TRUNK, _on_centre_line(head.trunk))
    return {bone: _on_head(head, line) for bone, line in lines.items()}


def lines_of(anatomy: Anatomy) -> Lines:
    lines = _head(anatomy.head) | _leg(HIND_LEGS[RIGHT], anatomy.hind_leg)
    lines |= _evenly(NECK, _on_centre_line((*anatomy.neck, anatomy.head.at)))
    lines |= _evenly(TAIL, _centres(anatomy.tail[0]))
    if anatomy.foreleg:
        lines |= _leg(FORELEGS[RIGHT], anatomy.foreleg)
    if anatomy.wing:
        lines |= _evenly(WINGS[RIGHT], _centres(anatomy.wing[0]))
    hips, neck = lines[Bone.RIGHT_THIGH][0] * (1, 1, 0), lines[Bone.NECK_1][0]
    return lines | _through(BACK, hips + np.outer((0, 0.4, 0.75, 1), neck - hips))


def _knee(leg: Limb) -> Part:
    """It lies just inside a straight leg, and rounds off a folded one."""
    ring = leg.part.rings[np.abs(leg.part.rings[:, 1] - leg.joints[1]).argmin()]
    (ahead, up, out), deep, wide = ring[CENTRE], 0.9 * ring[TOP][0], 0.9 * ring[OUT][2]
    sizes = (0, 1), (-0.7, 0.65)
    rows = (
        (up + rise * deep, ahead - size * deep, ahead + size * deep, out, size * wide) for rise, size in sizes
    )
    return column(leg.part.color, *rows, grain=Grain(8)).marked(*leg.part.markings)


def members_of(anatomy: Anatomy) -> Iterator[Member]:
    yield Member(anatomy.torso, SPINE)
    # A bird's neck is one of its parts, and reaches far beyond its torso.
    yield from (Member(part, SPINE, anatomy.torso if anatomy.foreleg else None) for part in anatomy.parts)
    yield from (Member(part, TAIL) for part in anatomy.tail)
    yield from (Member(part, WINGS[RIGHT]) for part in anatomy.wing)
    for leg, root, bones in (anatomy.foreleg, Bone.CHEST, FORELEGS), (anatomy.hind_leg, Bone.HIPS, HIND_LEGS):
        if leg:
            yield Member(leg.part, (root, *bones[RIGHT]))
            yield Member(_knee(leg), bones[RIGHT][:1])
            yield from (Member(toe, bones[RIGHT][-1:]) for toe in leg.toes)


def head_members_of(anatomy: Anatomy) -> tuple[list[Member], Floats]:
    """With the place of its right eye."""
    head = anatomy.head
    (skull, jaw), eye = with_mouth(head), eye_place(head)
    features = *head.parts, *head.horns, *brow_parts(head, eye, anatomy.build.eyes)
    members = [
        Member(skull, (Bone.HEAD, *(TRUNK if head.trunk else ()))),
        *(Member(part, (Bone.HEAD,)) for part in features),
        *(Member(part, (Bone.EYES,)) for part in eye_parts(head, eye, anatomy.build.eyes)),
        *(Member(part, (Bone.JAW,)) for part in (jaw, *head.jaw_parts)),
        *([Member(head.ear, (EARS[RIGHT],))] if head.ear else []),
    ]
    return [each._replace(part=each.part.moved(*head_frame(head))) for each in members], _on_head(head, eye)


def _nearest_links(places: Floats, host: Member, lines: Lines) -> Floats:
    pulls = (np.linalg.norm(places[:, None] - host.part.outline, axis=2) + 1e-6) ** -4
    links: Floats = pulls @ np.tile(links_of(host, lines), 2) / pulls.sum(axis=1)
    return links


def links_of(member: Member, lines: Lines) -> Floats:
    """The LINK of each ring. It passes from one bone to the next over the thickness of the part there."""
    centres, bones = _centres(member.part), member.bones
    if member.grows_on:
        return _nearest_links(centres, Member(member.grows_on, bones), lines)
    if len(bones) == 1:
        return np.zeros(len(centres))
    path = np.array([*(lines[bone][0] for bone in bones), lines[bones[-1]][1]])
    is_leg = bones[1] in (FORELEGS[RIGHT][0], HIND_LEGS[RIGHT][0])
    if is_leg:
        path[0] = centres[0]  # the top of a leg stays with the body
    runs, at_joints = np.diff(path, axis=0), distances_along(path)
    lengths = np.diff(at_joints)
    offsets = centres[:, None] - path[:-1]
    shares = ((offsets * runs).sum(axis=2) / lengths**2).clip(0, 1)
    nearest = np.linalg.norm(offsets - shares[..., None] * runs, axis=2).argmin(axis=1)
    along = at_joints[nearest] + shares[np.arange(len(centres)), nearest] * lengths[nearest]
    thickness = np.linalg.norm(member.part.rings[:, TOP], axis=1)[:, None]
    spans = np.minimum(2.5 * thickness + 1e-6, np.minimum(lengths[:-1], lengths[1:]))
    links: Floats = ((along[:, None] - at_joints[1:-1]) / spans + 0.5).clip(0, 1).sum(axis=1)
    # A knee folds so far that a ring which went with both its bones would be flattened.
    return np.where(is_leg & (links > 1), np.floor(links + 0.4), links)
