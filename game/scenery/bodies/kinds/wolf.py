"""A grey wolf in its winter coat: long legs, a dark saddle, a ruff and a brush. Cubs are sooty and round."""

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
from game.scenery.bodies.legs import marked, pawed
from game.scenery.bodies.markings import Aspect, below, marking, patch, spot, under
from game.scenery.bodies.parts import Grain, lump, profile, spike, tube

GREY, SLATE, CREAM, BUFF, BLACK = "#8C8C94", "#4C4E5C", "#F4EEE2", "#C4A884", "#22202A"

CHEEKS = tuple(
    tube(color, (6, up, 8, 4.6), (0, up - 1.5, 12.5, 4), (-8, up + drop, 16, 0), grain=Grain(4, (3, 1)))
    for color, up, drop in ((GREY, 1, -2), (CREAM, -5, -6))
)
HEAD = Head(
    at=(54, 88),
    nod=8,
    gapes=True,
    skull=skull(
        GREY,
        (-7, 5, -7, -8, 7),
        (-1, 10.5, -1, -11.5, 11),
        (7, 11.5, 7, -12, 11.6, 0.1),
        (14, 9.4, 14, -9, 9.2, 0.1),
        (18, 5.6, 18, -6, 6.6, 0.15),
        (25, 3.8, 25, -5.4, 5.4, 0.15),
        (31.5, 2.6, 31, -4.6, 4.2),
    ).marked(
        marking(BUFF, patch((16, 8), (17, -1), (36, -1), (36, 8))),
        marking(
            SLATE,
            patch((0, 4), (3.6, 14), (0, 14)),
            aspect=Aspect.FRONT,
        ),
        marking(CREAM, under((-8, -6), (6, -1.5), (15, 0.4), (24, -1), (36, -1.6)), bold=True),
        marking(CREAM, spot(5, 7.4, 1.7, 0.7, 20), aspect=Aspect.FRONT),
    ),
    jaw=jaw(CREAM, (7, -4, 7, -11.5, 6.4), (18, -4, 18, -10, 5.4), (29.5, -4, 28.5, -7.8, 3.5)),
    eye=Eye((14.6, 4.4, 6), 1.7, swing=34, iris="#E8AE2C", brow=GREY, frown=0.25),
    ear=ear(SLATE, BUFF, (1, 4.5, 5.8), (17, 11), lean=17, swing=18, tip=0),
    parts=(
        lump(BLACK, (31.2, 1, 0), (2.5, 2.4, 3.1), Grain(6, (4, 1))),
        spike(IVORY, (28, -4, 2.6), (28, -7.4, 2.5), 0.8),
        *CHEEKS,
    ),
)
SADDLE = marking(
    SLATE,
    patch(
        (-56, 70),
        (-36, 69),
        (-26, 64),
        (-16, 69),
        (-4, 63),
        (6, 69),
        (18, 64),
        (26, 78),
        (46, 100),
        (-56, 100),
    ),
    bold=True,
)
RUFF = (
    profile(
        GREY,
        (18, 82, 28, 52, 10),
        (26, 91, 42, 48, 16.5),
        (37, 97, 53, 58, 16.5),
        (47, 100, 59, 72, 13.5),
        (53, 98, 60, 80, 9),
        grain=Grain(12, (8, 2), (4, 1)),
    )
    .shaped(shag=0.11)
    .marked(
        marking(SLATE, patch((10, 74), (30, 82), (50, 96), (50, 110), (10, 110))),
        marking(CREAM, under((28, 50), (40, 66), (52, 80), (66, 86)), bold=True),
    )
)
STOCKINGS = marking(BUFF, below(44), bold=True), marking(CREAM, below(20))

MALE = Anatomy(
    torso=torso(
        GREY,
        (-50, 72, -49, 60, 5.5),
        (-44, 78, -44, 54, 11),
        (-32, 80, -32, 53, 13.5),
        (-18, 79, -18, 52, 13.5),
        (-2, 79, -2, 44, 15.5),
        (14, 82, 15, 40, 16.5),
        (25, 85, 33, 44, 15),
        (34, 88, 46, 57, 12.5),
        (42, 93, 54, 71, 10.5),
        (50, 97, 59, 80, 8.6),
    ).marked(marking(CREAM, under((-34, 56), (-14, 56), (10, 49), (32, 52), (62, 84))), SADDLE),
    neck=((27, 67), (42, 78)),
    head=HEAD,
    foreleg=marked(
        pawed(
            GREY,
            (76, 17, 28, 6, 3.5),
            (66, 12, 33, 10.5, 6),
            (52, 13, 32, 10.5, 6.5),
            (41, 16, 28.5, 10, 4.8),
            (31, 18.5, 28, 9.5, 4),
            (17, 20, 27.5, 9, 3.4),
            (8, 20.5, 28, 9, 3.6),
            middle=38,
        ),
        *STOCKINGS,
    ),
    hind_leg=marked(
        pawed(
            GREY,
            (75, -42, -30, 5, 4),
            (66, -48, -22, 9, 7),
            (53, -47, -20, 10, 7.5),
            (42, -46, -26, 10.5, 6),
            (32, -51, -38, 10, 4.2),
            (23, -56, -46.5, 10, 3.4),
            (16, -54.5, -47, 10, 3.2),
            (8, -53.5, -46, 10, 3.5),
            middle=23,
        ),
        *STOCKINGS,
    ),
    tail=(
        tail(
            GREY, (-46, 73, 3), (-55, 69, 4.6), (-62, 58, 6.4), (-66, 45, 6.6), (-68, 35, 4.6), (-71, 26, 0)
        ).marked(marking(SLATE, below(40), bold=True)),
    ),
    parts=(RUFF,),
    build=Build(head=1.2),
)
FEMALE = replace(
    MALE, height=0.92, build=Build(head=1.15, width=0.9), dyes={GREY: "#A8A4A2", SLATE: "#6C6668"}
)
YOUNG = young_of(
    replace(FEMALE, parts=(), head=replace(HEAD, eye=replace(HEAD.eye, iris="#6E8CA8", brow=None))),
    CUB._replace(head=1.5, muzzle=0.72, length=0.74, width=1.15, legs=0.82),
    {GREY: "#7C726C", SLATE: "#554E4E"},
)
