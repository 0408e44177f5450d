"""A pink pig, with a flat snout, ears that tip forward and a curl in its tail. The boar has small tusks."""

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
from game.scenery.bodies.legs import BACK, FORWARD, hoofed
from game.scenery.bodies.markings import Aspect, beyond, line, marking, spot, under
from game.scenery.bodies.parts import spike

PINK, ROSE, BLUSH, NOSTRIL, HOOF = "#F7B0B0", "#E8848F", "#F39BA0", "#9E4E5C", "#7A4A4C"

CURL = (
    (-66, 78, 2.6),
    (-78, 81, 2.2),
    (-83, 90, 2),
    (-77, 94, 1.8),
    (-75, 86, 1.7),
    (-84, 82, 1.4),
    (-90, 87, 0),
)
HEAD = Head(
    at=(46, 68),
    nod=12,
    skull=skull(
        PINK,
        (-10, 16, -9, -18, 17),
        (0, 26, 0, -27, 25, 0.1),
        (13, 23, 13, -26, 25, 0.15),
        (25, 14, 25, -18, 19, 0.15),
        (33, 6, 33, -13, 12.5, 0.1),
        (42, 4.5, 42, -12, 10),
        (43, 6, 43, -12.5, 11.4),
        (47, 6, 46, -12.5, 11),
        square=0.12,
    ).marked(
        marking(BLUSH, spot(18, -7, 6, 0.8)),
        marking(NOSTRIL, line(1.4, (40, -10), (31, -11.5), (25, -8.5))),
        marking(ROSE, beyond(42), bold=True),
        marking(NOSTRIL, spot(4.4, -3, 2.1, 1.7), aspect=Aspect.FRONT),
    ),
    jaw=jaw(PINK, (10, -12, 10, -26, 15), (26, -11, 26, -21, 12), (40, -10, 39, -15.5, 7)),
    eye=Eye((24, 7, 15), 3.2, swing=42),
    ear=ear(PINK, ROSE, (6, 19, 14), (27, 23), lean=36, swing=12, nod=12),
)

FEMALE = Anatomy(
    torso=torso(
        PINK,
        (-72, 72, -71, 54, 9),
        (-63, 91, -63, 38, 25),
        (-45, 100, -45, 29, 33),
        (-20, 102, -20, 25, 36, 0.06),
        (5, 101, 5, 26, 35, 0.06),
        (24, 98, 26, 30, 31),
        (38, 95, 40, 36, 27),
        (50, 90, 52, 44, 22),
    ).marked(marking(BLUSH, under((-60, 42), (-20, 38), (40, 42)))),
    neck=((22, 64),),
    head=HEAD,
    foreleg=hoofed(
        PINK,
        HOOF,
        (74, 12, 27, 22, 6),
        (58, 4, 35, 23, 11),
        (40, 7, 33, 22, 11.5),
        (27, 12, 29, 19, 8),
        (20, 13, 28, 19, 7.2),
        foot=20,
        bone=5.6,
        folds=FORWARD,
    ),
    hind_leg=hoofed(
        PINK,
        HOOF,
        (82, -58, -38, 17, 7.5),
        (66, -68, -27, 20, 14),
        (46, -66, -28, 20, 14),
        (32, -61, -39, 19.5, 9.5),
        (22, -62, -46, 19, 7.2),
        foot=-52,
        bone=5.6,
        folds=BACK,
    ),
    tail=(tail(ROSE, *CURL, smooth=2),),
    height=0.97,
    build=Build(head=1.08, length=0.92),
)
MALE = replace(
    FEMALE, head=replace(HEAD, horns=(spike(IVORY, (33, -14, 9.5), (35, -6, 14), 1.6),)), height=1.0
)
YOUNG = young_of(FEMALE, CUB._replace(head=1.25, length=0.72, width=0.85, legs=1.1), {PINK: "#FBC2C0"})
