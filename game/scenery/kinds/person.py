"""The people of a village. Paint is their coat or dress. Points are centimetres."""

from components.scenery import Kind, Layer
from components.values.color import Color
from game.scenery.buildings import box
from game.scenery.figures import (
    DOWN,
    HEAD,
    HOLDING,
    INK,
    ON_HIP,
    WAVING,
    Figure,
    Shape,
    dome,
    figure_mesh,
    stroke,
)
from game.scenery.shapes import Paint, oval
from game.scenery.stock import Stock

FAIR, TAN, BROWN, DARK = "#F6CCA8", "#E0A474", "#B87848", "#845232"
DENIM, STRAW, WICKER, WOOD, LINEN, GREY = "#3C5A8C", "#E8C468", "#B8803C", "#6A4228", "#FAF6EA", "#DCDCE0"

DOG: list[Shape] = [
    *stroke([(39, 96), (66, 44)], 1.6, "#C8382E"),
    *stroke([(38, 30), (28, 48)], 5, WICKER),
    *((box(x, x + 6, 0, 24), WICKER) for x in (37, 62)),
    (oval(53, 28, 20, 11, 10), WICKER),
    (oval(72, 44, 11, 10, 10), WICKER),
    (oval(82, 41, 8, 5, 8), LINEN),
    (oval(66, 42, 4.5, 9, 6), WOOD),
    *((oval(x, up, 2, 2, 5), INK) for x, up in ((76, 47), (89, 43))),
]
WAVER = Figure(
    TAN,
    "#4A2C20",
    TAN,
    (ON_HIP, WAVING),
    48,
    [(dome(0, 122, 24, 50), "#4A2C20")],
    [(box(-17, 17, 98, 104), LINEN)],
)
FARMER = Figure(
    FAIR,
    "#B8602C",
    DENIM,
    (HOLDING, ON_HIP),
    behind=[
        *stroke([(-39, 0), (-39, 152)], 3.5, WOOD),
        *stroke([(-49, 174), (-48, 152), (-30, 152), (-29, 174)], 2.6, "#8C949C"),
        *stroke([(-39, 152), (-39, 176)], 2.6, "#8C949C"),
    ],
    worn=[
        (box(-19, 19, 76, 98), DENIM),
        (box(-12, 12, 98, 117), DENIM),
        *((box(x, x + 4, 117, 134), DENIM) for x in (-12, 8)),
    ],
    outline=[(dome(0, 164, 17, 16, 5), STRAW), (oval(0, 165, 31, 4.5, 8), STRAW)],
)
BAKER = Figure(
    BROWN,
    INK,
    "#4A4C58",
    (DOWN, HOLDING),
    behind=[*stroke([(34, 76), (48, 138)], 9, "#D8984C"), (oval(48, 138, 4.6, 6, 6), "#D8984C")],
    worn=[([(-11, 124), (11, 124), (20, 58), (-20, 58)], LINEN)],
    outline=[(box(-16, 16, 164, 176), LINEN), (oval(0, 179, 22, 9, 8), LINEN)],
)
GRANDFATHER = Figure(
    FAIR,
    GREY,
    "#6A5A4C",
    (DOWN, HOLDING),
    hem=68,
    behind=stroke([(43, 0), (41, 100), (32, 102)], 3.6, WOOD),
    worn=[(dome(-1, HEAD - 9, 9, 5, 4), GREY), *((oval(0, up, 2, 2, 5), STRAW) for up in (86, 101, 116))],
    outline=[(dome(-2, 163, 22, 13, 6), "#5A6450")],
    scale=0.96,
)
GRANDMOTHER = Figure(
    TAN,
    GREY,
    "#5A4C58",
    (HOLDING, DOWN),
    hem=34,
    behind=[
        (oval(0, 177, 9, 8, 8), GREY),
        *stroke([(-53, 72), (-39, 97), (-25, 72)], 2.4, WOOD),
        *(
            (oval(x, 74, 5.5, 5.5, 6), fruit)
            for x, fruit in ((-47, "#E0403C"), (-38, "#9CC840"), (-30, "#E0403C"))
        ),
    ],
    worn=[([(-21, 130), (0, 104), (21, 130), (0, 127)], LINEN)],
    outline=[(dome(-39, 72, 17, -20, 5), WICKER)],
    scale=0.9,
)
HIKER = Figure(
    DARK,
    INK,
    "#8C7A50",
    (WAVING, DOWN),
    behind=[(box(-25, 25, 90, 140), "#3F6B55"), (oval(0, 143, 30, 8, 8), "#E88C30")],
    worn=[(box(x, x + 5, 96, 134), "#3F6B55") for x in (-14, 9)],
    outline=[(dome(0, 162, 19, 16, 6), Paint(0.8)), (oval(0, 180, 5, 5, 5), LINEN)],
)
CHILD = Figure(
    BROWN,
    "#3A2420",
    DENIM,
    (DOWN, WAVING),
    hem=66,
    behind=[
        *stroke([(42, 160), (50, 226)], 1.6, LINEN),
        *((oval(x, 166, 9, 9, 8), "#3A2420") for x in (-20, 20)),
    ],
    outline=[(oval(52, 248, 21, 25, 12), "#E8382E"), (oval(45, 257, 4, 6, 5), "#FFB0A0")],
    scale=0.64,
)
WALKER = Figure(
    FAIR,
    STRAW,
    "#3A3E50",
    (ON_HIP, HOLDING),
    62,
    [(dome(0, 134, 22, 38), STRAW), *DOG],
    [(box(-13, 13, 128, 136), LINEN), (box(3, 11, 104, 130), LINEN)],
)

POSES = tuple(map(figure_mesh, (WAVER, FARMER, BAKER, GRANDFATHER, GRANDMOTHER, HIKER, CHILD, WALKER)))
CLOTHES = tuple(map(Color.of, ("#D8443A", "#2F78C0", "#EEB030", "#2E9484", "#9458A8", "#EC7A3C", "#E87898")))

STOCK = Stock(
    Kind("person", POSES, Layer.ANIMAL, girth=0.14, shadow=0.16),
    height=1.76,
    about="One of eight villagers, such as a farmer, a baker or a child",
    color=CLOTHES[0],
    looks=tuple(range(len(POSES))),
    colors=CLOTHES,
)
