"""A capybara: a barrel with a blunt head. The male has a gland on his nose."""

from dataclasses import replace

from game.scenery.bodies.anatomy import (
    CUB,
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
from game.scenery.bodies.markings import Aspect, below, beyond, line, marking, spot, stripe, under
from game.scenery.bodies.parts import Grain, lump

RUSSET, STRAW, COARSE, MUZZLE, NOSTRIL = "#B4783E", "#CC9C5E", "#96602F", "#6B4C38", "#2E221E"

HEAD = Head(
    at=(48, 76),
    nod=4,
    skull=skull(
        RUSSET,
        (-10, 12, -9, -14, 13),
        (0, 20, 0, -20, 17.5, 0.1),
        (14, 21.5, 14, -20, 18, 0.15),
        (28, 19, 28, -15, 14.5, 0.12),
        (41, 15.5, 41, -13, 12.5, 0.08),
        (50, 12, 49, -13, 11.5, 0.08),
        (53.5, 6, 52, -10, 8.5),
        square=0.42,
    ).marked(
        marking(STRAW, spot(14, -11, 12, 0.6)),
        marking(MUZZLE, beyond(42), bold=True),
        marking(
            NOSTRIL, spot(5.2, 6, 2.8, 0.5, 35), line(1.2, (0, 1), (0, -5), (0, -11)), aspect=Aspect.FRONT
        ),
    ),
    jaw=jaw(STRAW, (10, -11, 10, -21, 12), (28, -11, 28, -19.5, 10), (45, -11, 43, -16.5, 6.5)),
    eye=Eye((20, 13, 15), 3, swing=58, iris="#2E1E14", brow=RUSSET, frown=0.4),
    ear=ear(MUZZLE, NOSTRIL, (2, 17, 11.5), (11, 10), lean=24, swing=40, nod=-15, tip=0.5),
)
GLAND = lump(NOSTRIL, (36, 16.5, 0), (8, 4, 5.5), Grain(8, (4, 2)))
SOCKS = marking(MUZZLE, below(15), bold=True)
BRISTLES = (
    stripe(2.2, (ahead, up), (ahead - 7, up - 3), (ahead - 14, up - 9), ends=(0.2, 0))
    for ahead, up in ((-42, 78), (-20, 84), (4, 82), (-28, 66), (-4, 64), (22, 76))
)

FEMALE = Anatomy(
    torso=torso(
        RUSSET,
        (-70, 60, -68, 42, 9),
        (-62, 80, -61, 30, 21),
        (-46, 93, -46, 25, 28),
        (-22, 97, -22, 24, 31, 0.08),
        (2, 93, 2, 26, 29, 0.08),
        (22, 90, 25, 31, 25),
        (37, 92, 44, 43, 20),
        (49, 92, 56, 57, 16),
    ).marked(marking(STRAW, under((-56, 36), (-20, 40), (26, 44), (60, 66))), marking(COARSE, *BRISTLES)),
    neck=((24, 64),),
    head=HEAD,
    foreleg=marked(
        pawed(
            RUSSET,
            (72, 14, 28, 15, 5),
            (58, 7, 35, 18, 9),
            (42, 10, 33, 18, 9),
            (29, 15, 29.5, 16, 6.6),
            (18, 17, 28.5, 15.5, 5.2),
            (8, 18, 28.5, 15.5, 5),
            middle=29,
        ),
        SOCKS,
    ),
    hind_leg=marked(
        pawed(
            RUSSET,
            (78, -54, -34, 14, 7),
            (64, -64, -22, 18, 12.5),
            (46, -63, -20, 19, 13),
            (32, -58, -31, 18.5, 9),
            (21, -58, -44, 18, 5.8),
            (8, -54, -43, 18, 5.2),
            middle=21,
        ),
        SOCKS,
    ),
    tail=(tail(COARSE, (-64, 52, 3), (-69, 50, 2.6), (-71, 47, 0)),),
    height=0.98,
    build=Build(head=1.06, length=0.95),
)
MALE = replace(FEMALE, head=replace(HEAD, horns=(GLAND,)), height=1.0, dyes={RUSSET: "#AA6C38"})
YOUNG = young_of(FEMALE, CUB._replace(head=1.25, muzzle=0.8, width=0.92, legs=1.05), {RUSSET: "#C68E50"})
