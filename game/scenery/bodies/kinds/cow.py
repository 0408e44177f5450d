"""A black and white dairy cow, whichever the form. A calf has no horns, and no udder."""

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
from game.scenery.bodies.markings import Aspect, below, beyond, blotch, marking, patch, spot
from game.scenery.bodies.parts import Grain, lump, tube

WHITE, BLACK, PINK, NOSTRIL, HORNY = "#FBF7EF", "#35323A", "#F4AEB2", "#B9636F", "#EBD8AC"

PATCHES = marking(
    BLACK,
    blotch((2, 130), (-2, 98), (14, 94), (16, 74), (40, 74), (40, 100), (54, 108), (46, 136)),
    blotch((-40, 66), (-10, 62), (-4, 80), (-18, 102), (-30, 98), (-32, 84)),
    blotch((-36, 134), (-36, 108), (-52, 104), (-52, 82), (-80, 84), (-80, 134)),
    bold=True,
)
HEAD = Head(
    at=(74, 113),
    nod=32,
    skull=skull(
        WHITE,
        (-8, 7, -7, -9, 8),
        (-2, 14, -1, -16, 13),
        (9, 14, 9, -19, 15, -0.1),
        (20, 12, 20, -16, 13, -0.08),
        (31, 9, 31, -10, 10.4),
        (40, 8.5, 40, -9, 12, 0.1),
        (46, 4.5, 46, -8, 10, 0.1),
        square=0.35,
    ).marked(
        marking(BLACK, blotch((-16, 11), (12, 13), (27, 6), (22, -12), (-12, -22)), bold=True),
        marking(PINK, patch((33, 12), (32, -14), (60, -14), (60, 12)), bold=True),
        marking(NOSTRIL, spot(5.4, 0.8, 2, 1.4, -20, 6), aspect=Aspect.FRONT),
    ),
    jaw=jaw(
        WHITE, (12, -8, 12, -18, 9), (28, -7, 28, -14.5, 8.4), (39, -7, 39, -14, 9), (44, -7, 43, -11.5, 7)
    ).marked(marking(PINK, beyond(33))),
    eye=Eye((15, 4.5, 14), 2.8, swing=52, rim="#D9D2C8"),
    ear=ear(BLACK, PINK, (1, 5, 12), (20, 13), lean=82, swing=-22, tip=0.2),
    parts=(lump(WHITE, (1, 13, 0), (6, 4, 8)),),
    horns=(tube(HORNY, (1, 11, 8, 3), (-1, 15, 16, 2.5), (-5, 24, 16, 0), grain=Grain(6, (3, 2)), smooth=2),),
)
UDDER = (
    lump(PINK, (-42, 54, 0), (16, 13, 13), Grain(8, (4, 2))),
    *(tube(PINK, (ahead, 46, 5, 2), (ahead, 37, 6, 1.7), grain=Grain(4)) for ahead in (-47, -36)),
)

FEMALE = MALE = Anatomy(
    torso=torso(
        WHITE,
        (-75, 116, -73, 88, 11),
        (-68, 122, -67, 70, 21),
        (-50, 124, -50, 60, 28),
        (-28, 120, -28, 52, 32, 0.14),
        (-4, 119, -4, 49, 33, 0.18),
        (18, 121, 20, 52, 29, 0.18),
        (35, 125, 42, 54, 24, 0.15),
        (47, 123, 58, 66, 18),
        (59, 123, 69, 85, 13.5, -0.1),
        (74, 124, 79, 99, 11),
    ).marked(PATCHES),
    neck=((40, 92),),
    head=HEAD,
    foreleg=marked(
        hoofed(
            WHITE,
            BLACK,
            (114, 26, 41, 10, 4.5),
            (96, 19, 50, 17, 8.5),
            (72, 20, 49, 18, 10),
            (54, 25, 44, 17, 8),
            (38, 29, 41, 16, 5.6),
            (30, 28.5, 42, 16, 6.2),
            foot=34,
            bone=4.6,
            folds=FORWARD,
        ),
        PATCHES,
    ),
    hind_leg=marked(
        hoofed(
            WHITE,
            BLACK,
            (119, -63, -45, 7.5, 6),
            (103, -73, -36, 17, 11),
            (82, -73, -34, 18.5, 12),
            (64, -70, -42, 19, 9.5),
            (50, -69, -52, 18, 6.4),
            (38, -74, -59, 17, 5.8),
            foot=-64,
            bone=4.6,
            folds=BACK,
        ),
        PATCHES,
    ),
    tail=(
        tail(
            WHITE, (-70, 118, 3.2), (-79, 113, 2.6), (-82, 94, 2), (-82, 66, 1.8), (-82, 54, 5), (-81, 38, 0)
        ).marked(marking(BLACK, below(66))),
    ),
    parts=UDDER,
    build=Build(head=1.14),
)
YOUNG = young_of(replace(FEMALE, parts=()), FOAL._replace(head=1.35, muzzle=0.8, neck=1.1, width=0.75))
