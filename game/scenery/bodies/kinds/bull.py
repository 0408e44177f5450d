"""A bull, whichever the form: a hump, a dewlap, wide horns and a ring in its nose."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, ear, jaw, skull, tail, torso
from game.scenery.bodies.kinds import cow
from game.scenery.bodies.legs import BACK, FORWARD, hoofed
from game.scenery.bodies.markings import Aspect, below, beyond, marking, patch, spot, under
from game.scenery.bodies.parts import Grain, lump, tube

BROWN, UMBER, MUZZLE, HORNY, HOOF, BRASS = "#7A4630", "#4E2C1C", "#C99B7C", "#F8EDD0", "#211915", "#F2C04A"

RING = (47, 1, 0.5, 0.9), (49.5, -1, 4, 0.9), (53, -4.5, 4, 0.9), (55, -6.5, 0.01, 0.9)
HEAD = Head(
    at=(80, 116),
    nod=40,
    skull=skull(
        BROWN,
        (-9, 8, -8, -11, 10),
        (-2, 16, -1, -19, 16),
        (10, 16, 10, -22, 18, -0.08),
        (21, 13.5, 21, -18, 15.5, -0.05),
        (32, 10.5, 32, -12, 12),
        (41, 9.5, 41, -10, 13.4, 0.1),
        (47, 5, 47, -9, 11, 0.1),
        square=0.35,
    ).marked(
        marking(MUZZLE, patch((35, 12), (33, -14), (60, -14), (60, 12)), bold=True),
        marking(UMBER, spot(6, 1.4, 2.3, 1.4, -25, 6), aspect=Aspect.FRONT),
    ),
    jaw=jaw(
        BROWN, (12, -9, 12, -21, 10), (28, -8, 28, -16.5, 9.6), (40, -8, 40, -15.5, 10), (45, -8, 44, -13, 8)
    ).marked(marking(MUZZLE, beyond(34))),
    eye=Eye((17, 6, 16), 2.8, swing=48, rim="#D9C4AC", brow=UMBER, frown=0.35),
    ear=ear(UMBER, MUZZLE, (3, 1, 15), (19, 12), lean=92, swing=-25, tip=0.2),
    parts=(lump(UMBER, (3, 14, 0), (10, 5.5, 12), Grain(10)).shaped(shag=0.16),),
    horns=(
        tube(
            HORNY,
            (1, 9, 12, 5.4),
            (1, 13, 28, 4.8),
            (-2, 25, 36, 3.4),
            (-6, 42, 31, 0),
            grain=Grain(6, (3, 3), (3, 1)),
            smooth=2,
        ),
        tube(BRASS, *RING, grain=Grain(4)),
    ),
)

FEMALE = MALE = Anatomy(
    torso=torso(
        BROWN,
        (-82, 118, -80, 92, 12),
        (-74, 128, -73, 72, 24),
        (-54, 132, -54, 64, 30),
        (-30, 130, -30, 56, 33, 0.1),
        (-4, 135, -4, 50, 37, 0.12),
        (18, 148, 20, 48, 37, 0.15),
        (36, 155, 44, 46, 33, 0.12),
        (53, 150, 63, 54, 26, -0.1),
        (68, 140, 75, 74, 20, -0.2),
        (83, 130, 84, 96, 14),
    ).marked(marking(UMBER, under((-70, 72), (-20, 66), (30, 62), (60, 66), (90, 98)))),
    neck=((42, 98),),
    head=HEAD,
    foreleg=hoofed(
        BROWN,
        HOOF,
        (132, 21, 43, 17, 6.5),
        (108, 12, 55, 24, 12),
        (76, 14, 53, 24, 14),
        (54, 21, 47, 22, 10.6),
        (38, 27, 42, 20, 7),
        (29, 26.5, 43, 20, 7.6),
        foot=34,
        bone=5.8,
        folds=FORWARD,
    ),
    hind_leg=hoofed(
        BROWN,
        HOOF,
        (126, -69, -48, 7.5, 7),
        (109, -81, -38, 18, 13),
        (86, -82, -35, 20, 15),
        (66, -77, -43, 20, 12),
        (51, -75, -55, 19, 7.8),
        (38, -80, -63, 18, 6.8),
        foot=-69,
        bone=5.6,
        folds=BACK,
    ),
    tail=(
        tail(
            BROWN, (-76, 122, 3.6), (-87, 116, 3), (-90, 96, 2.2), (-90, 68, 2), (-90, 56, 5.6), (-89, 38, 0)
        ).marked(marking(HOOF, below(68))),
    ),
    build=Build(head=1.2),
)
YOUNG = replace(
    cow.YOUNG, dyes={cow.WHITE: "#9A5E3C", cow.BLACK: BROWN, cow.PINK: MUZZLE, cow.NOSTRIL: UMBER}
)
