"""A Thomson's gazelle: a black band on its flank, a striped face, and ringed horns, a doe's mere spikes."""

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
from game.scenery.bodies.markings import Aspect, blotch, hoops, line, marking, stripe, under
from game.scenery.bodies.parts import Grain, lump, tube

TAN, WHITE, BLACK, HORNY, RIDGE = "#E0A459", "#FFFAF0", "#33241C", "#3F2C22", "#7A6450"

RUMP = (
    marking(BLACK, blotch((-56, 88), (-39, 86), (-37, 70), (-42, 54), (-58, 54))),
    marking(WHITE, blotch((-60, 90), (-42, 86), (-40, 70), (-44, 50), (-62, 50))),
)
LYRE = (7, 6, 3.4, 2.2), (1, 19, 6, 2), (-8, 31, 9.5, 1.5), (-12, 42, 8, 1), (-11, 50, 5.5, 0)
HEAD = Head(
    at=(44, 107),
    nod=20,
    skull=skull(
        TAN,
        (-6, 4, -5, -5, 4),
        (-2, 8.5, -1, -9, 7.6),
        (6, 9.5, 6, -10, 8.8, -0.08),
        (13, 7.4, 13, -7.5, 7.4),
        (20, 3.8, 20, -5, 4.7),
        (26, 2.2, 26, -4.2, 3.9),
        (29, 0.6, 28.5, -3.2, 2.7),
    ).marked(
        marking(
            WHITE,
            under((-4, -9), (12, -5.4), (24, -2), (32, -2)),
            stripe(5.6, (4, 4.4), (12, 3.4), (27, -0.4), ends=(0.7, 0.3)),
        ),
        marking(BLACK, stripe(2.4, (10, 1.6), (17, -0.8), (25, -2), ends=(1, 0.2))),
    ),
    jaw=jaw(WHITE, (7, -4, 7, -9.5, 4.6), (17, -3.2, 17, -7.6, 3.8), (27, -3.2, 26, -5.8, 2.5)),
    eye=Eye((9.6, 2.6, 8), 2.2, swing=55),
    ear=ear(TAN, WHITE, (-1, 5, 6), (18, 9), lean=52, swing=15, nod=-16).marked(
        marking(BLACK, line(1.6, (0, 2), (0, 8), (0, 14)), aspect=Aspect.FRONT)
    ),
    parts=(lump(BLACK, (28.2, 0.3, 0), (1.9, 1.9, 2.6)),),
    horns=(
        tube(HORNY, *LYRE, grain=Grain(5, (3, 2), (3, 1)), smooth=2).marked(
            marking(RIDGE, hoops(5, 34, 6), aspect=Aspect.UNROLLED)
        ),
    ),
)

MALE = Anatomy(
    torso=torso(
        TAN,
        (-47, 79, -46, 66, 5),
        (-42, 85, -42, 59, 11),
        (-31, 88, -31, 56, 14.5),
        (-16, 85, -16, 52, 16, 0.05),
        (0, 84, 0, 48, 16.5, 0.08),
        (14, 86, 18, 49, 15, 0.1),
        (23, 89, 35, 58, 12, 0.1),
        (29, 94, 42, 74, 8.8),
        (34, 102, 46, 90, 6.8),
        (39, 112, 50, 102, 5.8),
    ).marked(
        marking(
            WHITE, under((-40, 64), (-16, 61), (16, 58), (33, 61), (40, 78), (45, 96), (54, 104)), bold=True
        ),
        marking(BLACK, stripe(7.5, (-27, 68), (-14, 64), (2, 62), (16, 62), ends=(0.5, 0.7)), bold=True),
        *RUMP,
    ),
    neck=((23, 71), (37, 88)),
    head=HEAD,
    foreleg=hoofed(
        TAN,
        BLACK,
        (81, 16, 25, 6.5, 3),
        (70, 12, 31, 9.5, 5),
        (57, 13, 29, 9.5, 5),
        (46, 16.5, 26, 8.5, 3.7),
        (33, 18.5, 24, 7.5, 2.3),
        (28, 18, 24.6, 7.5, 2.7),
        foot=21,
        bone=1.95,
        folds=FORWARD,
    ),
    hind_leg=marked(
        hoofed(
            TAN,
            BLACK,
            (84, -40, -27, 4.5, 3.5),
            (74, -46, -21, 9, 6.5),
            (62, -45, -20, 10, 7),
            (51, -43, -27, 9.5, 5),
            (42, -45, -37, 9, 3.1),
            (35, -50, -42, 8.5, 2.7),
            foot=-44,
            bone=1.95,
            folds=BACK,
        ),
        *RUMP,
    ),
    tail=(tail(BLACK, (-44, 82, 1.8), (-50, 79, 2.3), (-53, 70, 2.6), (-53, 59, 0)),),
    build=Build(head=1.18),
)
SPIKE = tube(HORNY, (7, 6, 3.4, 1.3), (2, 16, 4.6, 1), (-3, 26, 4.4, 0), grain=Grain(4, (3, 1)))
FEMALE = replace(MALE, head=replace(HEAD, horns=(SPIKE,)), height=0.82)
YOUNG = young_of(FEMALE, FOAL._replace(head=1.45, muzzle=0.78), {TAN: "#CE9552"})
