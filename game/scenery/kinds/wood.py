"""A stand of firs in one piece. Set behind the roadside trees, it makes a deep forest from few triangles."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Detail, Mesh
from components.values.spaces import Floats32
from game.scenery.foliage import blade
from game.scenery.shapes import Paint, detail
from game.scenery.stock import Stock

# Each fir's place, height and tone, from the back to the front.
FIRS = [(-38, 92, 0.74), (44, 86, 0.78), (4, 100, 0.86), (-76, 76, 0.92), (80, 72, 0.96)]
SPREAD = 0.4  # half a fir's width, in its heights


def fir(x: float, height: float, tone: float, tiers: int) -> list[Floats32]:
    """Each tier's skirt stands out from the plain cone as far as its shoulder is cut in."""
    parts = []
    for tier in reversed(range(tiers)):
        tip, skirt = max(tier - 1.4, 0) / tiers, (tier + 1) / tiers
        reach = SPREAD * height * (skirt + (0.14 / tiers if tiers > 1 else 0))
        low, high = height * (1 - skirt), height * (1 - tip)
        shades = (Paint(tone * (1.2 - 0.55 * depth)) for depth in (skirt, tip))
        parts.append(blade((x, low), (x, high), 2 * reach, *shades))
    return parts


def stand(tiers: int, from_pixels: float = 0.0) -> Detail:
    return detail([part for each in FIRS for part in fir(*each, tiers)], 100, from_pixels)


STOCK = Stock(
    Kind("wood", (Mesh((stand(9, from_pixels=32), stand(1))),), Layer.TREE, girth=0.5),
    height=16.0,
    about="A stand of firs, for the depths of a forest",
    color=Color.of("#1F5230"),
)
