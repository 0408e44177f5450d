"""A round bale of hay, seen from near its end."""

from components.scenery import Kind
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, Point, detail, oval, polygon
from game.scenery.stock import Stock

RADIUS, DEPTH = 50, 44  # the far end shows this far to the right of the near one


def ring(radius: float, sides: int, x: float = -DEPTH / 2) -> list[Point]:
    return oval(x, RADIUS, 0.86 * radius, radius, sides)


def roll(sides: int) -> list[Floats32]:
    far = [(x + DEPTH, y) for x, y in ring(RADIUS, sides)]
    outline = [(-DEPTH / 2, 0), *far[-sides // 4 :], *far[: sides // 4 + 1], (-DEPTH / 2, 2 * RADIUS)]
    shades: list[Fill] = [Paint(0.6 + 0.22 * y / RADIUS) for _, y in outline]
    return [polygon(outline, shades), polygon(ring(RADIUS, sides), Paint(1.06))]


def layers() -> list[Floats32]:
    return [
        polygon(ring(radius, 20), Paint(1.06, -0.24 * (n % 2 == 0)))
        for n, radius in enumerate((39, 35, 25, 21, 10))
    ]


SPECK = polygon([(-66, 50), (-38, 0), (38, 0), (66, 50), (38, 100), (-38, 100)], Paint(0.96))
MESH = Mesh(
    (
        detail([*roll(28), *layers()], 2 * RADIUS, from_pixels=30),
        detail(roll(12), 2 * RADIUS, from_pixels=7),
        detail([SPECK], 2 * RADIUS),
    )
)

STOCK = Stock(
    Kind("bale", (MESH,), girth=0.55, shadow=0.6),
    height=1.5,
    about="A round bale of hay",
    color=Color.of("#DDB85A"),
)
