"""A jaguar: low, deep-chested and broad in the head, with rosettes on its back and spots on its limbs."""

from dataclasses import replace

from shapely import Geometry, union_all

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
from game.scenery.bodies.markings import Aspect, Marking, Pair, between, hoops, marking, spot, under
from game.scenery.bodies.parts import Grain, lump, profile, spike

GOLD, TAWNY, CREAM, BLACK, NOSE = "#EDA93A", "#CC7E26", "#FBEFD6", "#2A201C", "#B8665A"


def spots(radius: float, *places: Pair, sides: int = 4) -> list[Geometry]:
    """No two are turned alike."""
    return [spot(x, y, radius, 0.85, 37 * x + 11 * y, sides) for x, y in places]


def bold_spots(radius: float, *places: Pair) -> Marking:
    """They still show in the middle distance, where a bare neck and legs would look like a lioness's."""
    plain = union_all(spots(1.25 * radius, *places, sides=3))
    return replace(marking(BLACK, *spots(radius, *places)), coarse=plain)


def rosettes(radius: float, *places: Pair) -> tuple[Marking, Marking]:
    """In the middle distance each is a plain spot."""
    rings, hearts = (spots(share * radius, *places, sides=5) for share in (1, 0.56))
    plain = union_all(spots(0.9 * radius, *places, sides=3))
    return replace(marking(BLACK, *rings), coarse=plain), marking(TAWNY, *hearts)


HEAD = Head(
    at=(66, 88),
    nod=8,
    gapes=True,
    skull=skull(
        GOLD,
        (-7, 8, -7, -11, 10),
        (0, 15, 0, -16, 16.5),
        (10, 17.5, 10, -18.5, 19.5, 0.14),
        (19, 15.5, 19, -17, 18, 0.1),
        (25, 11.5, 25, -13.5, 14, 0.1),
        (28.5, 7, 28.5, -12, 10.4, 0.3),
        (36.5, 2.6, 36, -10, 7.4, 0.3),
    ).marked(
        marking(CREAM, under((8, -19), (21, -9), (29, -4), (44, -4))),
        marking(CREAM, spot(9.6, 4.4, 3.8, 0.7, 15), aspect=Aspect.FRONT),
        marking(BLACK, *spots(1.7, (3, 13), (9, 12.4), (15, -2), (13, -8)), aspect=Aspect.FRONT),
        marking(BLACK, *spots(2.2, (4, 4), (10, -4), (3, -7))),
    ),
    jaw=jaw(CREAM, (10, -10, 10, -18, 10), (24, -10, 24, -18, 9), (35, -10, 33.5, -16, 5.6)),
    eye=Eye((25, 6, 9.6), 2.6, swing=30, iris="#D8C040", brow=GOLD, frown=0.3),
    ear=ear(GOLD, CREAM, (6, 12, 12.5), (11.5, 12), lean=34, swing=20, tip=0.5).marked(
        marking(BLACK, between(2, 12), aspect=Aspect.BEHIND)
    ),
    parts=(
        lump(CREAM, (32, -6.4, 4.6), (6.6, 5.4, 6), Grain(8, (4, 2))),
        profile(
            NOSE, (34, 3.2, 36, -2, 4.2, -0.6), (38, 1.6, 39, -3.8, 4, -0.85), grain=Grain(6, (4, 1))
        ).shaped(square=0.45),
        spike(IVORY, (32, -10, 4.2), (32, -16.5, 4), 1.5),
    ),
    jaw_parts=(spike(IVORY, (33, -11, 3), (33.5, -5.5, 3.2), 1.3),),
)
FORELEG = marked(
    pawed(
        GOLD,
        (86, 28, 44, 6, 5),
        (74, 19, 53, 14, 9),
        (56, 19, 54, 16, 11),
        (38, 23, 48, 16, 10),
        (21, 28, 46, 14.5, 8),
        (11, 29, 45.5, 14.5, 7.6),
        middle=38,
    ),
    *rosettes(6.4, (31, 66), (43, 56)),
    bold_spots(3.3, (40, 40), (33, 30)),
    marking(BLACK, *spots(3.3, (29, 48), (40, 20))),
)
HIND_LEG = marked(
    pawed(
        GOLD,
        (82, -62, -44, 6.5, 5.5),
        (71, -71, -34, 12, 10),
        (56, -70, -27, 15, 12),
        (42, -67, -34, 16, 10.5),
        (25, -76, -58, 15, 6.8),
        (10, -72, -57, 15, 6.8),
        middle=25,
    ),
    *rosettes(6.8, (-58, 67), (-42, 58), (-58, 50)),
    bold_spots(3.2, (-47, 42)),
    marking(BLACK, *spots(3.2, (-62, 34), (-66, 19))),
)
TORSO = torso(
    GOLD,
    (-73, 75, -72, 61, 7),
    (-64, 84, -65, 52, 16),
    (-46, 88, -46, 46, 21),
    (-16, 84, -16, 37, 23, 0.06),
    (14, 86, 14, 35, 25, 0.08),
    (32, 91, 39, 38, 22.5, 0.1),
    (48, 94, 62, 56, 18.5),
    (67, 100, 76, 75, 13.5),
).marked(
    marking(CREAM, under((-50, 51), (-20, 48), (20, 46), (48, 48), (62, 65), (84, 80))),
    *rosettes(7.4, (-30, 74), (-13, 75), (4, 76), (20, 77), (-21, 60), (-4, 61), (12, 61)),
    bold_spots(3.4, (36, 83), (58, 73)),
    marking(BLACK, *spots(3.4, (-48, 82), (48, 80), (58, 88), (-12, 47), (4, 46))),
    marking(BLACK, *spots(3.4, *((ahead, 3) for ahead in range(-56, 50, 17))), aspect=Aspect.ABOVE),
)
TAIL_PATH = (-68, 76, 4.6), (-81, 70, 4), (-90, 56, 3.7), (-98, 41, 3.6), (-111, 35, 3.6), (-122, 41, 3.4)

MALE = Anatomy(
    torso=TORSO,
    neck=((40, 68),),
    head=HEAD,
    foreleg=FORELEG,
    hind_leg=HIND_LEG,
    tail=(
        tail(GOLD, *TAIL_PATH, (-125, 46, 0)).marked(
            marking(BLACK, hoops(30, 82, 5), aspect=Aspect.UNROLLED)
        ),
    ),
    build=Build(head=1.08),
)
FEMALE = replace(MALE, height=0.9, build=Build(width=0.9), dyes={GOLD: "#F0B650"})
YOUNG = young_of(
    replace(MALE, head=replace(HEAD, eye=replace(HEAD.eye, iris="#6E94B0", brow=None))),
    CUB._replace(head=1.45, length=0.72),
    {GOLD: "#E8BE74"},
)
