"""A white rhinoceros: a hump, a long low head and a square lip. A calf has only the bud of a horn."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, ear, jaw, skull, tail, torso, young_of
from game.scenery.bodies.legs import BACK, pillar
from game.scenery.bodies.markings import below, line, marking, spot, under
from game.scenery.bodies.parts import Grain, lump, spike, tube

GREY, SHADE, CREASE, HORNY = "#AEA7A2", "#958E8A", "#7C7573", "#F0E6CE"

HEAD = Head(
    at=(104, 142),
    nod=30,
    skull=skull(
        GREY,
        (-16, 26, -14, -26, 20),
        (-2, 42, 0, -38, 32, 0.15),
        (20, 34, 22, -42, 35, 0.15),
        (44, 22, 44, -33, 29, 0.1),
        (66, 19, 66, -22, 24, 0.1),
        (86, 18, 86, -21, 25, 0.15),
        (100, 6, 99, -21, 22, 0.15),
        square=0.3,
    ).marked(
        marking(CREASE, line(2, (34, 6), (36, -8), (50, -12)), line(2, (6, 16), (10, -14), (24, -34))),
        marking("#5B5555", spot(91, -3, 3.4, 1.7, 25)),
    ),
    jaw=jaw(
        SHADE, (28, -16, 28, -40, 22), (60, -17, 60, -33, 20), (86, -18, 86, -32, 21), (97, -18, 95, -28, 17)
    ),
    eye=Eye((48, 2, 27), 4.2, swing=62, brow=SHADE),
    ear=ear(GREY, "#C49C9C", (0, 34, 18), (36, 24), lean=32, swing=20, nod=-28, tip=0.2),
    parts=(lump(SHADE, (80, 17, 0), (17, 10, 14)),),
    horns=(
        tube(
            HORNY,
            (80, 12, 0, 16),
            (86, 44, 0, 10),
            (79, 76, 0, 5.5),
            (60, 104, 0, 0),
            grain=Grain(8, (4, 2), (4, 1)),
            smooth=2,
        ),
        tube(HORNY, (51, 14, 0, 12), (51, 34, 0, 7), (44, 54, 0, 0), grain=Grain(8, (4, 1))),
    ),
)
FOLDS = marking(
    CREASE,
    line(4, (4, 190), (-6, 140), (0, 84)),
    line(4, (-66, 190), (-54, 140), (-62, 88)),
    line(3.4, (70, 196), (80, 150), (76, 104)),
)

MALE = Anatomy(
    torso=torso(
        GREY,
        (-148, 160, -146, 116, 18),
        (-134, 188, -134, 90, 44),
        (-102, 205, -102, 76, 60),
        (-58, 195, -58, 62, 67, 0.1),
        (-16, 193, -16, 60, 68, 0.12),
        (26, 208, 26, 66, 61, 0.16),
        (56, 218, 62, 78, 51, 0.22),
        (82, 206, 86, 96, 40, 0.2),
        (108, 182, 104, 110, 29, 0.1),
    ).marked(marking(SHADE, under((-140, 96), (-50, 84), (30, 88), (110, 116))), FOLDS),
    neck=((52, 146),),
    head=HEAD,
    foreleg=pillar(
        GREY,
        (184, 20, 56, 25, 12.5),
        (150, 2, 72, 39, 23),
        (104, 4, 70, 41, 26),
        (76, 13, 62, 39, 22),
        (48, 21, 58, 37, 17.5),
        (20, 22, 55, 37, 16),
        middle=52,
        nails=HORNY,
    ),
    hind_leg=pillar(
        GREY,
        (184, -125, -85, 25, 15),
        (152, -143, -64, 37, 27),
        (108, -140, -62, 39, 29),
        (78, -130, -78, 39, 22),
        (52, -134, -95, 37, 17.5),
        (20, -128, -95, 37, 16),
        middle=54,
        nails=HORNY,
        folds=BACK,
    ),
    tail=(
        tail(
            SHADE,
            (-141, 166, 6),
            (-154, 154, 4.4),
            (-158, 124, 3),
            (-158, 104, 2.6),
            (-158, 92, 6),
            (-157, 76, 0),
        ).marked(marking("#5B5555", below(104))),
    ),
)
FEMALE = replace(MALE, height=0.93, build=Build(head=0.95, width=0.95))
BUD = spike(HORNY, (80, 18, 0), (82, 44, 0), 11, sides=6)
CALF = Build(head=1.12, muzzle=0.82, eyes=1.35, neck=0.85, length=0.76, width=0.85, legs=1.25)
YOUNG = young_of(replace(MALE, head=replace(HEAD, parts=(*HEAD.parts, BUD))), CALF)
