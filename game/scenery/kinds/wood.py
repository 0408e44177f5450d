"""A stand of spruces in one piece. Behind the roadside trees, it makes a deep forest from few triangles."""

from components.scenery import Kind, Layer
from components.values.color import Color
from components.values.mesh import Mesh
from game.scenery.foliage import Spire
from game.scenery.shapes import detail
from game.scenery.stock import Stock

HEIGHT = 100
# From the back to the front.
SPIRES = [
    Spire(-14, 0, HEIGHT, 32, tone=0.8, tiers=9),
    Spire(22, 0, 86, 29, tone=0.88, tiers=8),
    Spire(-46, 0, 74, 25, tone=0.96, tiers=7),
    Spire(50, 0, 62, 22, tone=1.0, tiers=6),
]
MESH = Mesh(
    (
        detail([skirt for spire in SPIRES for skirt in spire.tiered(5)], HEIGHT, from_pixels=270),
        detail([skirt for spire in SPIRES for skirt in spire.tiered(2)], HEIGHT, from_pixels=24),
        detail([spire.plain() for spire in SPIRES], HEIGHT),
    )
)

STOCK = Stock(
    Kind("wood", (MESH,), Layer.TREE, girth=0.4),
    height=18.0,
    about="A stand of spruces, for the depths of a forest",
    color=Color.of("#21583A"),
)
