"""A hippopotamus, with its eyes, ears and nostrils on top, and tusks that show when it yawns."""

from dataclasses import replace

from game.scenery.bodies.anatomy import (
    CUB,
    IVORY,
    Anatomy,
    Build,
    Eye,
    Head,
    ear,
    jaw,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.legs import BACK, pillar
from game.scenery.bodies.markings import Aspect, line, marking, spot, stripe, under
from game.scenery.bodies.parts import Grain, lump, spike, tube

MAUVE, PINK, CREASE, NOSTRIL = "#948AA4", "#D9A5AC", "#776E89", "#4E465C"

HEAD = Head(
    at=(92, 112),
    nod=10,
    gapes=True,
    skull=skull(
        MAUVE,
        (-16, 22, -14, -30, 26),
        (0, 37, 0, -42, 40, 0.12),
        (24, 39, 24, -40, 42, 0.18),
        (46, 28, 46, -24, 34, 0.12),
        (62, 23, 62, -20, 33, 0.1),
        (82, 28, 82, -24, 42, 0.12),
        (101, 25, 101, -25, 42, 0.12),
        (114, 10, 113, -19, 30, 0.1),
        square=0.35,
        grain=Grain(12, (8, 4), (4, 2)),
    ).marked(
        marking("#B598AC", spot(26, -8, 14, 0.8)),
        marking(NOSTRIL, stripe(3, (58, -19), (44, -19), (36, -13), ends=(0.6, 0.4))),
    ),
    jaw=jaw(
        PINK,
        (8, -14, 8, -46, 30),
        (34, -14, 34, -50, 33),
        (64, -14, 64, -45, 30),
        (92, -15, 92, -47, 37),
        (110, -15, 107, -37, 27),
    ),
    eye=Eye((36, 36, 32), 5, swing=45, brow=MAUVE, frown=0.15),
    ear=ear(MAUVE, PINK, (6, 33, 24), (19, 15), lean=26, tip=0.35),
    parts=(
        lump(MAUVE, (29, 34, 23), (14, 13, 12), Grain(8, (4, 2)), bands=5),
        lump(MAUVE, (98, 24, 17), (11, 8, 10), Grain(8)).marked(
            marking(NOSTRIL, spot(17, 27, 4.6, 0.55, 20), aspect=Aspect.FRONT)
        ),
        spike(IVORY, (98, -16, 20), (100, -32, 19), 3.6),
    ),
    jaw_parts=(
        tube(IVORY, (94, -20, 24, 5), (98, -3, 27, 4), (94, 12, 26, 0), grain=Grain(5)),
        spike(IVORY, (98, -18, 8), (108, -4, 8), 3),
    ),
)
HIDE = (
    marking(PINK, under((-120, 56), (-60, 54), (20, 54), (70, 62), (104, 82))),
    marking(CREASE, line(3, (52, 152), (62, 120), (60, 84)), line(3, (67, 148), (76, 120), (75, 90))),
)

MALE = Anatomy(
    torso=torso(
        MAUVE,
        (-142, 112, -141, 80, 16),
        (-128, 143, -128, 54, 44),
        (-98, 160, -98, 40, 61),
        (-55, 160, -55, 31, 68, 0.06),
        (-10, 156, -10, 30, 68, 0.06),
        (30, 159, 30, 37, 61, 0.06),
        (56, 157, 62, 48, 52),
        (76, 151, 84, 62, 45),
        (96, 144, 100, 76, 36),
    ).marked(*HIDE),
    neck=((48, 102),),
    head=HEAD,
    foreleg=pillar(
        MAUVE,
        (122, 19.5, 48, 37, 11.5),
        (98, 4, 62, 43, 21),
        (68, 7, 60, 41, 23),
        (46, 14, 55, 39, 19.5),
        (32, 17, 53, 38, 17.5),
        (15, 18, 51, 38, 16),
        middle=38,
        nails="#EFE6D2",
    ),
    hind_leg=pillar(
        MAUVE,
        (130, -116, -80, 34, 14),
        (104, -132, -62, 40, 25),
        (70, -128, -64, 40, 25),
        (48, -122, -76, 39, 20),
        (34, -123, -85, 38, 17.5),
        (15, -120, -87, 38, 16),
        middle=38,
        nails="#EFE6D2",
        folds=BACK,
    ),
    tail=(tail(CREASE, (-133, 122, 7), (-145, 112, 6), (-149, 96, 4.5), (-148, 78, 0)),),
    build=Build(length=0.9, muzzle=0.92),
)
FEMALE = replace(MALE, height=0.93, build=Build(head=0.93, length=0.9, muzzle=0.92))
YOUNG = young_of(
    replace(MALE, head=replace(HEAD, jaw_parts=())),
    CUB._replace(head=1.15, length=0.72, muzzle=0.7, width=0.92, legs=1.1),
    {MAUVE: "#A898B0"},
)
