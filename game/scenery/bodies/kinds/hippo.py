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
from game.scenery.bodies.markings import View, line, marking, spot, under
from game.scenery.bodies.parts import Grain, lump, spike, tube

MAUVE, PINK, CREASE, NOSTRIL = "#948AA4", "#D9A5AC", "#776E89", "#4E465C"

HEAD = Head(
    at=(92, 112),
    nod=10,
    skull=skull(
        MAUVE,
        (-16, 22, -14, -30, 26),
        (0, 37, 0, -42, 40, 0.12),
        (24, 39, 24, -40, 42, 0.18),
        (46, 28, 46, -22, 32, 0.12),
        (64, 21, 64, -18, 30, 0.1),
        (84, 25, 84, -20, 39, 0.12),
        (102, 23, 102, -21, 40, 0.12),
        (114, 10, 113, -17, 29, 0.1),
        square=0.35,
    ).marked(
        marking("#B598AC", spot(26, -12, 14, 0.8), spot(33, 27, 12)),
        marking(PINK, under((-16, -34), (30, -30), (50, -22))),
    ),
    jaw=jaw(
        PINK,
        (8, -14, 8, -46, 30),
        (34, -14, 34, -50, 36),
        (64, -14, 64, -41, 29),
        (92, -15, 92, -42, 36),
        (109, -15, 106, -33, 26),
    ),
    eye=Eye((34, 28, 34), 4.6, swing=52, brow=MAUVE),
    ear=ear(MAUVE, PINK, (6, 33, 24), (19, 15), lean=26, tip=0.35),
    parts=(
        lump(MAUVE, (28, 33, 23), (15, 13, 11)),
        lump(MAUVE, (98, 22, 17), (11, 8, 9)).marked(
            marking(NOSTRIL, spot(17, 26, 4.6, 0.55, 20), view=View.FRONT)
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
        (-140, 118, -138, 80, 18),
        (-127, 144, -127, 56, 44),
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
        (122, 22, 46, 38, 8),
        (98, 4, 62, 41, 21),
        (68, 7, 60, 41, 23),
        (46, 14, 55, 39, 19.5),
        (32, 17, 53, 38, 17.5),
        (15, 18, 51, 38, 16),
        middle=38,
        nails="#EFE6D2",
    ),
    hind_leg=pillar(
        MAUVE,
        (130, -112, -84, 34, 8),
        (104, -132, -62, 38, 25),
        (70, -128, -64, 40, 25),
        (48, -122, -76, 39, 20),
        (34, -123, -85, 38, 17.5),
        (15, -120, -87, 38, 16),
        middle=38,
        nails="#EFE6D2",
        folds=BACK,
    ),
    tail=(tail(CREASE, (-133, 122, 7), (-145, 112, 6), (-149, 96, 4.5), (-148, 78, 0)),),
)
FEMALE = replace(MALE, height=0.93, build=Build(head=0.93))
YOUNG = young_of(
    replace(MALE, head=replace(HEAD, jaw_parts=())),
    CUB._replace(head=1.15, muzzle=0.75, width=0.92, legs=1.1),
    {MAUVE: "#A898B0"},
)
