"""A jabiru: a white stork with a bare black neck, a red collar and a huge upturned bill."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, Limb, jaw, skull, tail, young_of
from game.scenery.bodies.legs import BACK
from game.scenery.bodies.markings import above, below, beyond, marking, patch
from game.scenery.bodies.parts import Grain, column, plate, profile, tube

WHITE, PLUME, QUILL, BLACK, BILL, RED = "#FAF7F0", "#FFFDF8", "#D9DADF", "#2C2A32", "#44424C", "#E2362E"
SHANK, CAP = "#38363E", "#8E8C94"

NECK_PATH = (12, 86, 9), (19, 94, 8.4), (22, 103, 7.6), (22, 113, 5.8), (22, 123, 4.4), (24, 132, 4.2)
HEAD = Head(
    at=(24, 132),
    nod=16,
    skull=skull(
        BLACK,
        (-5, 2, -5, -2, 2.4),
        (-2, 5, -2, -4.4, 4.2),
        (3, 5.6, 3, -4.4, 4.6),
        (8, 4.2, 8, -1.6, 3.4),
        (20, 2, 20, -1.4, 2.2),
        (30, 1.2, 30, -0.6, 1.1),
        (37, 1.8, 37, 1.2, 0.2),
        square=0.1,
    ).marked(marking(BILL, beyond(8)), marking(CAP, patch((-7, 2), (2, 4.4), (2, 8), (-7, 8)))),
    jaw=jaw(
        BILL, (4, -1, 4, -5, 3), (20, -1, 20, -4.6, 2.1), (30, -0.4, 30, -2.4, 1), (37, 1.2, 37, 0.6, 0.2)
    ),
    eye=Eye((4, 1.8, 4.2), 1.2, swing=62, iris="#5A3820", rim=CAP),
)
TOES = tuple(
    tube(SHANK, (0, 0.9, 5, 0.9), (ahead, 0.6, 5 + out, 0.4), grain=Grain(4))
    for ahead, out in ((10, 0), (7.5, 5), (7.5, -4))
)

MALE = Anatomy(
    torso=profile(
        WHITE,
        (-31, 68, -28, 62, 4),
        (-23, 81, -18, 59, 10),
        (-11, 91, -6, 59, 13.5),
        (2, 96, 7, 63, 14),
        (11, 96, 18, 71, 11.5),
        (17, 93, 24, 82, 6.5),
        grain=Grain(12, (6, 4), (4, 2)),
    ),
    neck=tuple((ahead, up) for ahead, up, _ in NECK_PATH[:-1]),
    head=HEAD,
    hind_leg=Limb(
        column(
            SHANK,
            (72, -6, 3, 5, 2.6),
            (62, -6, 4, 5, 4),
            (54, -2.8, 1.2, 5, 1.8),
            (36, -3.6, -0.6, 5, 1.4),
            (32.5, -5, 0, 5, 2.3),
            (29, -3.6, -0.6, 5, 1.4),
            (3, -0.9, 1.9, 5, 1.3),
            (0, -1.2, 2.6, 5, 1.7),
            grain=Grain(6, (3, 4), (3, 1)),
        ).marked(marking(WHITE, above(55))),
        joints=(66, 32.5, 2.5),
        folds=BACK,
        toes=TOES,
    ),
    tail=(tail(WHITE, (-25, 68, 4.4), (-33, 62, 3.4), (-39, 56, 0), wide=1.6),),
    wing=(
        plate(
            PLUME,
            (15, 91, 8, 82, 11, 0.6),
            (8, 96, 7, 72, 14, 2),
            (-5, 95, 6.4, 65, 15, 2.2),
            (-18, 87, 5.4, 61, 13, 2),
            (-30, 75, 4, 58, 8.6, 1.3),
            (-43, 58, 2.8, 56, 3.6, 0.3),
            grain=Grain(6, (4, 3), (3, 1)),
        ).marked(
            marking(
                QUILL,
                patch((0, 55), (-4, 72), (-15, 68), (-13, 74), (-26, 68), (-24, 74), (-48, 66), (-48, 50)),
                bold=True,
            )
        ),
    ),
    parts=(
        tube(
            BLACK,
            *((ahead, up, 0, radius) for ahead, up, radius in NECK_PATH),
            grain=Grain(8, (4, 5), (4, 3)),
            smooth=2,
        ).marked(marking(RED, below(105), bold=True), marking(WHITE, below(94), bold=True)),
    ),
    build=Build(head=1.1),
)
FEMALE = replace(MALE, head=replace(HEAD, eye=replace(HEAD.eye, iris="#F2D040")), height=0.92)
YOUNG = young_of(
    MALE,
    Build(head=1.35, muzzle=0.65, eyes=1.2, neck=0.8, length=0.85, width=1.1, legs=0.75),
    {WHITE: "#D8D2C8", PLUME: "#C2B8AA", QUILL: "#9C9082", BLACK: "#6A6462", RED: "#B88A80"},
)
