"""An Alpine ibex: stocky, with a beard and great ridged horns. A nanny has short horns, and no beard."""

from dataclasses import replace

from game.scenery.bodies.anatomy import (
    FOAL,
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
from game.scenery.bodies.legs import BACK, FORWARD, hoofed, marked
from game.scenery.bodies.markings import Aspect, between, blotch, hoops, marking, patch, under
from game.scenery.bodies.parts import Grain, lump, tube

FAWN, CREAM, BROWN, BLACK, HORNY, RIDGE = "#A88A66", "#EFE3CC", "#66503B", "#33241C", "#8A7760", "#54463A"

SWEEP = (
    (8, 6, 4, 4.8),
    (4, 27, 7, 4.8),
    (-13, 44, 12, 4.2),
    (-37, 43, 18, 3.3),
    (-52, 26, 23, 2.1),
    (-53, 8, 26, 0),
)
SOCKS = marking(BROWN, between(5, 34))
RUMP = marking(CREAM, blotch((-62, 92), (-48, 88), (-46, 74), (-51, 58), (-64, 58)))
HEAD = Head(
    at=(52, 108),
    nod=24,
    skull=skull(
        FAWN,
        (-7, 4, -6, -6, 5),
        (-2, 10, -1, -11, 8.8),
        (7, 11.5, 7, -12, 10.2, -0.08),
        (15, 9, 15, -9.5, 8.6),
        (23, 5.6, 23, -6, 5.9),
        (29, 3.4, 29, -5.2, 5.2),
        (32.5, 1, 32, -4.2, 3.6),
    ).marked(
        marking(BROWN, patch((8, 14), (16, 7), (28, 2), (28, 14))),
        marking(CREAM, patch((27, 1), (24, -8), (36, -8), (36, 1))),
    ),
    jaw=jaw(CREAM, (8, -4, 8, -11.5, 5.4), (20, -4, 20, -9.4, 4.8), (30.5, -4, 29.5, -7.4, 3.2)),
    eye=Eye((11.5, 3.4, 9), 2.2, swing=55, iris="#C8922E", brow=BROWN),
    ear=ear(FAWN, CREAM, (-1, 5, 7.5), (14, 8), lean=68, swing=8),
    parts=(lump(BLACK, (31.4, 0.8, 0), (2, 1.9, 3)),),
    horns=(
        tube(HORNY, *SWEEP, grain=Grain(5, (3, 4), (3, 1)), wide=0.75, smooth=2).marked(
            marking(RIDGE, hoops(8, 88, 8), aspect=Aspect.UNROLLED)
        ),
    ),
)
BEARD = tube(BLACK, (22, -7, 0, 3), (24, -14, 0, 3.4), (26, -23, 0, 0), grain=Grain(6, (4, 1)), wide=0.7)

MALE = Anatomy(
    torso=torso(
        FAWN,
        (-54, 85, -53, 68, 7),
        (-48, 92, -48, 58, 15),
        (-35, 95, -35, 54, 19.5),
        (-18, 92, -18, 48, 22, 0.08),
        (0, 92, 0, 45, 23, 0.1),
        (16, 97, 21, 46, 21, 0.12),
        (26, 100, 41, 55, 17.5, 0.12),
        (33, 103, 51, 73, 13.5),
        (39, 108, 56, 89, 10.6),
        (47, 115, 60, 101, 8),
    ).marked(
        marking(BROWN, under((-36, 62), (-16, 59), (24, 57))),
        marking(CREAM, under((-40, 59), (-16, 55), (26, 53))),
        RUMP,
    ),
    neck=((27, 76),),
    head=replace(HEAD, jaw_parts=(BEARD,)),
    foreleg=marked(
        hoofed(
            FAWN,
            BLACK,
            (90, 17, 30, 9, 4),
            (76, 12, 38, 13.5, 7),
            (59, 13, 37, 13.5, 7.5),
            (45, 18, 32, 12.5, 5.8),
            (32, 21, 29.5, 11.5, 3.8),
            (26, 20.5, 30.5, 11.5, 4.3),
            foot=25,
            bone=3.2,
            folds=FORWARD,
        ),
        SOCKS,
    ),
    hind_leg=marked(
        hoofed(
            FAWN,
            BLACK,
            (90, -45, -31, 6, 4.5),
            (79, -52, -23, 12, 8.5),
            (65, -52, -21, 13, 9.5),
            (52, -49, -28, 13, 7),
            (41, -50, -38, 12.5, 4.6),
            (32, -55, -44, 12, 4),
            foot=-47,
            bone=3.2,
            folds=BACK,
        ),
        SOCKS,
        RUMP,
    ),
    tail=(tail(BLACK, (-50, 88, 2.4), (-57, 89, 3.2), (-63, 86, 2.6), (-67, 81, 0)),),
    build=Build(head=1.18),
)
STUB = tube(HORNY, (8, 6, 4, 2.6), (4, 19, 6, 2.1), (-7, 28, 8, 0), grain=Grain(5, (3, 2)), smooth=2)
FEMALE = replace(
    MALE,
    head=replace(HEAD, horns=(STUB,)),
    height=0.8,
    build=Build(head=1.12, width=0.88),
    dyes={FAWN: "#BA9C74"},
)
YOUNG = young_of(FEMALE, FOAL._replace(head=1.35, muzzle=0.78, width=0.8))
