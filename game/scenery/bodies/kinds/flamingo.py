"""A flamingo, with a bent bill, and black flight feathers under scarlet coverts. A chick is grey."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, Limb, jaw, skull, tail, young_of
from game.scenery.bodies.legs import BACK
from game.scenery.bodies.markings import above, between, beyond, marking, patch
from game.scenery.bodies.parts import Grain, column, plate, profile, tube

PINK, PALE, SCARLET, BLACK, SHANK, BILL = "#F78FA0", "#FBB9C2", "#F2647C", "#2A282E", "#D9647E", "#FCE3DC"

KNEE = "#C4566E"

NECK_PATH = (
    (14, 80, 6.5),
    (23, 85, 4.6),
    (27.5, 94, 3.2),
    (24, 105, 2.7),
    (17.5, 115, 2.5),
    (16, 125, 2.5),
    (19.5, 132.5, 2.8),
    (25, 135, 3.3),
)
HEAD = Head(
    at=(25, 135),
    nod=14,
    skull=skull(
        PINK,
        (-4, 2, -4, -2, 2),
        (-1, 4.6, -1, -4, 3.8),
        (3, 5, 3, -4, 4.2),
        (7, 3.6, 6.4, -2.4, 3),
        (12, 2.6, 10, -2.2, 2.4),
        (15.6, -1, 12, -3.6, 1.9),
        (16, -8, 15, -8, 0.4),
        square=0.1,
    ).marked(
        marking(BILL, beyond(6)),
        marking(BLACK, patch((15, 4), (10.5, -3.6), (10.5, -12), (22, -12), (22, 4)), bold=True),
    ),
    jaw=jaw(BILL, (4, -1.6, 4, -4, 2.4), (10, -1.6, 9, -5, 2.2), (14.6, -7, 13.8, -7.8, 0.6)).marked(
        marking(BLACK, beyond(11))
    ),
    eye=Eye((3.6, 1.4, 4), 1.15, swing=62, iris="#F6D860", rim=BILL),
)

MALE = Anatomy(
    torso=profile(
        PINK,
        (-27, 80, -26, 75, 3),
        (-19, 87, -17, 71, 8),
        (-8, 92, -7, 67, 11),
        (4, 92, 4, 67, 11.5),
        (13, 88, 14, 70, 9),
        (19, 84, 21, 76, 4.6),
        grain=Grain(12, (6, 4), (4, 2)),
    ),
    neck=tuple((ahead, up) for ahead, up, _ in NECK_PATH[:-1]),
    head=HEAD,
    hind_leg=Limb(
        column(
            SHANK,
            (78, -4, 3, 4.5, 2),
            (69, -4.5, 3.5, 4.5, 3),
            (62, -2.2, 1, 4.5, 1.4),
            (41, -3.4, -1, 4, 1.1),
            (37.5, -4.8, -0.4, 4, 2),
            (34, -3.4, -1, 4, 1.1),
            (3, -0.6, 1.6, 4, 1.05),
            (0, -1, 2.4, 4, 1.5),
            grain=Grain(6, (3, 4), (3, 1)),
        ).marked(marking(PINK, above(64)), marking(KNEE, between(34, 41))),
        joints=(72, 37.5, 2.5),
        folds=BACK,
        toes=(
            tube(
                SHANK,
                (0, 0.9, 4, 0.4),
                (8, 0.8, 4.4, 0.8),
                (10, 0.4, 4.4, 0.1),
                grain=Grain(4, (4, 1)),
                wide=5,
            ),
        ),
    ),
    tail=(tail(PINK, (-22, 79, 3.6), (-29, 77, 2.8), (-36, 73, 0), wide=1.4),),
    wing=(
        plate(
            PALE,
            (14, 86, 7, 80, 9, 0.6),
            (8, 91, 6, 74, 11.6, 1.8),
            (-3, 93.4, 5.4, 72, 12.4, 2),
            (-15, 91, 4.4, 73, 10.6, 1.8),
            (-26, 85, 3, 75, 7, 1.2),
            (-38, 77, 2.4, 76, 3, 0.3),
            grain=Grain(6, (4, 3), (3, 1)),
        ).marked(
            marking(
                SCARLET,
                patch((10, 70), (2, 80), (-8, 79), (-5, 83), (-18, 82), (-15, 86), (-40, 86), (-40, 70)),
            ),
            marking(BLACK, patch((-10, 70), (-20, 77), (-32, 81), (-44, 81), (-44, 70)), bold=True),
        ),
    ),
    parts=(
        tube(
            PINK,
            *((ahead, up, 0, radius) for ahead, up, radius in NECK_PATH),
            grain=Grain(8, (4, 6), (4, 3)),
            smooth=2,
        ),
    ),
    build=Build(head=1.15),
)
FEMALE = replace(MALE, height=0.93, dyes={PINK: "#F9A3B0"})
YOUNG = young_of(
    MALE,
    Build(head=1.6, muzzle=0.7, eyes=1.1, neck=0.65, length=0.85, width=1.15, legs=0.65),
    {
        PINK: "#D9D4D2",
        PALE: "#E9E5E2",
        SCARLET: "#BDB5B3",
        SHANK: "#77707A",
        KNEE: "#6A646C",
        BLACK: "#6A646C",
    },
)
