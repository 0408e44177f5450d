"""A mallard. The drake has a green head and a curl on his tail; the duck is brown, and a duckling yellow."""

from dataclasses import replace

from game.scenery.bodies.anatomy import Anatomy, Build, Eye, Head, Limb, jaw, skull, tail, young_of
from game.scenery.bodies.legs import BACK
from game.scenery.bodies.markings import Aspect, below, between, line, marking, patch, spot
from game.scenery.bodies.parts import Grain, column, plate, profile, tube

GREEN, COLLAR, CHESTNUT, FLANK, WING, BLACK = "#12805E", "#FFFFFF", "#8A4A30", "#E6E0D4", "#9B8670", "#30343C"
BILL, ORANGE, BLUE, BAR, STERN = "#FBC02D", "#F58A1F", "#3A66D0", "#FFFAF0", "#F2EEE6"

HEAD = Head(
    at=(26, 76),
    nod=6,
    skull=skull(
        GREEN,
        (-11, 5, -11, -5, 4.5),
        (-6, 12, -6, -10, 9.4),
        (2, 14, 2, -11, 11, 0.1),
        (10, 10.5, 10, -9.5, 9.2, 0.15),
        (15, 3.5, 15, -6, 6, 0.15),
        (22, -0.6, 22, -6, 6, 0.2),
        (30, -2.6, 30, -6, 6.4, 0.2),
        (34, -4, 34, -6.4, 3.6),
        square=0.1,
        grain=Grain(12, (6, 4), (4, 2)),
    ).marked(
        marking(BILL, patch((15.5, 8), (13, -12), (40, -12), (40, 8)), bold=True),
        marking("#A87412", spot(20, 2.2, 1.4, 0.5, sides=5), aspect=Aspect.ABOVE),
    ),
    jaw=jaw("#E5A51F", (10, -5, 10, -9, 5), (22, -5.4, 22, -8.2, 5.2), (32, -5.6, 32, -7.4, 4)),
    eye=Eye((6, 4, 10), 2.3, swing=58, rim="#BDE8D2"),
)
FOLDED = plate(
    WING,
    (16, 44, 16, 36, 20, 1),
    (7, 51, 11, 29, 23.5, 3),
    (-9, 52.5, 8, 28, 24.5, 3.4),
    (-25, 51, 6, 32, 21, 3),
    (-38, 50, 4.5, 40, 14, 2),
    (-50, 51, 4, 49, 6, 0.4),
    grain=Grain(8, (6, 4), (3, 1)),
).marked(
    marking(
        "#5E4E40", patch((-22, 20), (-35, 60), (-60, 60), (-60, 20)), line(1.2, (8, 42), (-2, 39), (-13, 41))
    ),
    marking(BAR, patch((-10, 26), (-20, 43), (-32, 43), (-22, 26))),
    marking(BLUE, patch((-12, 26), (-22, 43), (-30, 43), (-20, 26))),
)

FEMALE_DYES = {
    GREEN: "#A88658",
    COLLAR: "#A88658",
    CHESTNUT: "#96703F",
    FLANK: "#B8956A",
    WING: "#80623F",
    BLACK: "#96703F",
    BILL: "#E08A2A",
    STERN: "#D9C4A0",
    "#BDE8D2": "#5E4E40",
}
MALE = Anatomy(
    torso=profile(
        FLANK,
        (-48, 47, -46, 38, 7),
        (-36, 48, -33, 24, 15),
        (-18, 50, -17, 15, 21.5, 0.08),
        (2, 50, 2, 13, 23, 0.08),
        (18, 50, 20, 15, 20.5, 0.05),
        (30, 48, 33, 21, 15),
        (38, 39, 39, 31, 5),
        grain=Grain(14, (8, 4), (4, 3)),
    ).marked(
        marking(CHESTNUT, patch((12, 60), (12, 36), (19, 8), (50, 8), (50, 60)), bold=True),
        marking(BLACK, patch((-33, 60), (-29, 10), (-60, 10), (-60, 60)), bold=True),
    ),
    neck=((23, 42),),
    head=HEAD,
    hind_leg=Limb(
        column(
            ORANGE,
            (26, -4, 4, 9, 3),
            (17, -5, 2, 9, 3),
            (11, -5.4, -1, 9, 2.1),
            (3, -2, 1.6, 9, 1.7),
            (0, -2.4, 2.6, 9, 2.2),
            grain=Grain(6, (3, 2), (3, 1)),
        ),
        joints=(23, 11, 2.5),
        folds=BACK,
        toes=(
            tube(
                ORANGE,
                (-1, 1.3, 9, 0.4),
                (12, 1.3, 10, 1.3),
                (15, 0.6, 10, 0.2),
                grain=Grain(4, (4, 1)),
                wide=5.5,
            ),
        ),
    ),
    tail=(
        tail(STERN, (-42, 41, 4.4), (-52, 46, 4), (-62, 54, 0), wide=2.2),
        tube(
            BLACK,
            (-42, 47, 0, 2),
            (-47, 55, 0, 1.7),
            (-44, 61, 0, 1.3),
            (-39, 58, 0, 0),
            grain=Grain(4),
            smooth=2,
        ),
    ),
    wing=(FOLDED,),
    parts=(
        tube(
            GREEN,
            (22, 38, 0, 17),
            (24, 48, 0, 11.5),
            (25, 57, 0, 8),
            (25, 65, 0, 7.6),
            (25, 74, 0, 8.6),
            grain=Grain(12, (6, 2), (4, 1)),
        ).marked(marking(CHESTNUT, below(53), bold=True), marking(COLLAR, between(53, 56.5), bold=True)),
    ),
)
FEMALE = replace(MALE, tail=MALE.tail[:1], height=0.95, dyes=FEMALE_DYES)
DOWN = dict.fromkeys((GREEN, COLLAR, CHESTNUT, FLANK, STERN, BLACK, "#BDE8D2"), "#FBDD5A")
YOUNG = young_of(
    replace(FEMALE, wing=(replace(FOLDED, color="#E0B840", markings=()),)),
    Build(head=1.45, muzzle=0.82, eyes=1.15, neck=0.8, length=0.7),
    DOWN,
)
