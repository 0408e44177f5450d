"""A tussock of tall grass. A bike rides through it."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import blade
from game.scenery.shapes import Paint, detail, polygon
from game.scenery.stock import Stock

ROOT, TIP = Paint(0.72), Paint(1.25)
# Where each blade's tip is. The coarsest detail has the first three, the next the first seven.
TIPS = [
    *((4, 100), (-42, 78), (48, 72)),
    *((-18, 92), (26, 88), (-66, 48), (70, 44)),
]


def arching(x: float, y: float) -> Floats32:
    """It rises steeply, then leans out."""
    foot, knee = 0.3 * x, 0.56 * x
    outline = [(knee - 3.2, 0.56 * y), (foot - 4.5, 0), (foot + 4.5, 0), (knee + 3.2, 0.56 * y), (x, y)]
    return polygon(outline, [Paint(), ROOT, ROOT, Paint(), TIP])


def straight(tips: int, width: float) -> list[Floats32]:
    return [blade((0.26 * x, 0), (0.95 * x, y), width, ROOT, TIP) for x, y in TIPS[:tips]]


MESH = Mesh(
    (
        detail([arching(*tip) for tip in TIPS], 100, from_pixels=24),
        detail(straight(7, 11), 100, from_pixels=7),
        detail(straight(3, 22), 100),
    )
)

STOCK = Stock(
    Kind("grass", (MESH,), Layer.TREE, sway=0.11),
    height=0.8,
    about="A tussock of tall grass, or reeds",
    color=Color.of("#B9A24E"),
)
