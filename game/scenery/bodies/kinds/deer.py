"""A fallow deer, dappled all its life, with a white rump. Only the buck has antlers."""

from dataclasses import replace

from game.scenery.bodies.anatomy import (
    FOAL,
    Anatomy,
    Build,
    Eye,
    Head,
    ear,
    hornless,
    jaw,
    skull,
    tail,
    torso,
    young_of,
)
from game.scenery.bodies.legs import BACK, FORWARD, hoofed, marked
from game.scenery.bodies.markings import below, blotch, marking, patch, spot, under
from game.scenery.bodies.parts import Grain, lump, tube

RUSSET, CREAM, SHADE, ANTLER, NOSE = "#B9743C", "#F8ECD8", "#96592C", "#A98458", "#33241C"

DAPPLES = marking(
    CREAM,
    *(
        spot(ahead + shift, up, 1.9, 0.8, sides=5)
        for up, shift in ((94, 0), (86, 6), (78, 1))
        for ahead in range(-44, 14, 12)
    ),
)
RUMP = marking(CREAM, blotch((-66, 100), (-51, 96), (-48, 78), (-54, 58), (-70, 60)))
TINE = Grain(4, (3, 1))
ANTLERS = (
    tube(
        ANTLER,
        (4, 7, 4, 2),
        (-3, 20, 12, 1.8),
        (-12, 35, 20, 1.6),
        (-13, 50, 21, 1.3),
        (-8, 62, 16, 0),
        grain=Grain(5, (3, 2), (3, 1)),
    ),
    tube(ANTLER, (2, 12, 7, 1.5), (10, 18, 9, 1.2), (14, 27, 9, 0), grain=TINE),
    tube(ANTLER, (-6, 25, 15, 1.5), (3, 32, 19, 1.2), (6, 42, 19, 0), grain=TINE),
    tube(ANTLER, (-12, 37, 20, 1.4), (-21, 43, 27, 1.1), (-25, 54, 30, 0), grain=TINE),
    tube(ANTLER, (-12, 42, 20, 1.3), (-5, 47, 13, 1), (-1, 54, 10, 0), grain=Grain(4)),
)
HEAD = Head(
    at=(54, 128),
    nod=16,
    skull=skull(
        RUSSET,
        (-7, 4, -6, -6, 4.5),
        (-2, 9.5, -1, -10, 8.4),
        (7, 10.5, 7, -11, 9.8, -0.08),
        (15, 8, 15, -8.5, 8.2),
        (23, 4, 23, -5.5, 5.2),
        (30, 2.4, 30, -4.8, 4.4),
        (33.5, 0.8, 33, -3.6, 3),
    ).marked(marking(CREAM, under((-4, -10), (12, -6), (26, -2.6), (36, -2.6)), spot(11.5, 2.6, 4, 0.85))),
    jaw=jaw(CREAM, (8, -4, 8, -10.5, 5), (20, -3.6, 20, -8.4, 4.2), (31, -3.6, 30, -6.4, 2.8)),
    eye=Eye((11.5, 2.6, 9), 2.3, swing=55),
    ear=ear(RUSSET, "#F0C9B4", (-1, 6, 6.5), (19, 11), lean=55, swing=12, nod=-12),
    parts=(lump(NOSE, (32.4, 0.3, 0), (2.4, 2.4, 3.2), Grain(6, (4, 1))),),
    horns=ANTLERS,
)

MALE = Anatomy(
    torso=torso(
        RUSSET,
        (-56, 93, -55, 78, 6),
        (-50, 100, -50, 69, 13),
        (-37, 103, -37, 66, 17),
        (-20, 100, -20, 61, 18.5, 0.05),
        (0, 99, 0, 56, 19.5, 0.08),
        (17, 102, 22, 57, 17.5, 0.1),
        (28, 106, 42, 68, 14.5, 0.1),
        (35, 112, 51, 88, 11),
        (41, 122, 56, 107, 8.6),
        (48, 134, 61, 122, 7),
    ).marked(
        marking(CREAM, under((-40, 70), (-16, 67), (20, 63), (40, 70), (48, 92), (55, 114), (66, 124))),
        marking(SHADE, patch((-56, 98), (-36, 100.5), (0, 97), (28, 104), (20, 112), (-56, 112))),
        DAPPLES,
        RUMP,
    ),
    neck=((28, 84), (45, 104)),
    head=HEAD,
    foreleg=hoofed(
        RUSSET,
        NOSE,
        (96, 18, 30, 8, 3.5),
        (83, 14, 37, 11.5, 6),
        (67, 15, 35, 11, 6.5),
        (54, 19, 31, 10, 4.6),
        (38, 22, 28.5, 9, 2.8),
        (32, 21.5, 29.5, 9, 3.3),
        foot=25,
        bone=2.4,
        folds=FORWARD,
    ),
    hind_leg=marked(
        hoofed(
            RUSSET,
            NOSE,
            (98, -47, -33, 6, 4),
            (87, -54, -25, 10.5, 7.5),
            (73, -54, -23, 11.5, 8),
            (60, -51, -31, 11, 6),
            (49, -53, -43, 10.5, 3.8),
            (40, -58.5, -49, 10, 3.2),
            foot=-51,
            bone=2.4,
            folds=BACK,
        ),
        RUMP,
    ),
    tail=(
        tail(NOSE, (-52, 96, 2.4), (-59, 93, 3.4), (-62, 84, 3.2), (-62, 75, 0), wide=1.3).marked(
            marking(CREAM, below(83))
        ),
    ),
    build=Build(head=1.18),
)
FEMALE = replace(hornless(MALE, height=0.76), build=Build(head=1.12, width=0.92))
YOUNG = young_of(FEMALE, FOAL._replace(head=1.45, muzzle=0.78), {RUSSET: "#C8803E"})
