"""A pink pig, with a flat snout, ears that tip forward and a curl in its tail. The boar has small tusks."""

from dataclasses import replace

from game.scenery.bodies.anatomy import CUB, IVORY, Anatomy, Eye, Head, ear, jaw, skull, torso, young_of
from game.scenery.bodies.legs import BACK, FORWARD, hoofed
from game.scenery.bodies.markings import View, beyond, marking, spot, under
from game.scenery.bodies.parts import Grain, spike, tube

PINK, ROSE, BLUSH, NOSTRIL, HOOF = "#F7B0B0", "#E8848F", "#F39BA0", "#9E4E5C", "#7A4A4C"

CORKSCREW = (
    (-66, 80, 0, 2.4),
    (-77, 83, 1, 2),
    (-82, 91, 3, 1.8),
    (-76, 95, 1, 1.7),
    (-75, 88, -3, 1.6),
    (-84, 85, -3, 1.3),
    (-90, 90, 0, 0),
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
        marking(ROSE, beyond(42), bold=True),
        marking(NOSTRIL, spot(4.4, -3, 2.1, 1.7), view=View.FRONT),
    ),
    jaw=jaw(PINK, (10, -12, 10, -26, 15), (26, -11, 26, -21, 12), (40, -10, 39, -15.5, 7)),
    eye=Eye((24, 7, 15), 2.9, swing=42, brow=BLUSH),
    ear=ear(PINK, ROSE, (6, 19, 14), (26, 21), lean=36, swing=20, nod=16),
)

FEMALE = Anatomy(
    torso=torso(
        PINK,
        (-71, 76, -70, 52, 11),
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
        (74, 13, 26, 20, 4),
        (58, 4, 35, 21, 11),
        (40, 7, 33, 20.5, 11.5),
        (27, 12, 29, 19, 8),
        (20, 13, 28, 19, 7.2),
        foot=20,
        bone=5.6,
        folds=FORWARD,
    ),
    hind_leg=hoofed(
        PINK,
        HOOF,
        (82, -56, -40, 17, 4),
        (66, -68, -27, 20, 14),
        (46, -66, -28, 20, 14),
        (32, -61, -39, 19.5, 9.5),
        (22, -62, -46, 19, 7.2),
        foot=-52,
        bone=5.6,
        folds=BACK,
    ),
    tail=(
        tube(
            ROSE,
            *((ahead, up, 0, radius) for ahead, up, _, radius in CORKSCREW),
            grain=Grain(4, (4, 3)),
            smooth=2,
        ),
    ),
    height=0.97,
)
MALE = replace(
    FEMALE, head=replace(HEAD, horns=(spike(IVORY, (33, -14, 10.5), (35, -4, 15), 1.8),)), height=1.0
)
YOUNG = young_of(FEMALE, CUB._replace(head=1.15, width=0.85, legs=1.1), {PINK: "#FBC2C0"})
