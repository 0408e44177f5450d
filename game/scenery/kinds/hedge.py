"""One piece of hedge. The Sprite's length stretches it to meet the next. Points are metres."""

from components.scenery import Kind, Layer
from components.values import mesh
from components.values.color import Color
from components.values.mesh import Detail, Mesh
from components.values.spaces import Floats32
from game.scenery.buildings import both_halves, box, building, on_end, on_side, slope
from game.scenery.foliage import Clump
from game.scenery.shapes import Paint, facing_eye
from game.scenery.stock import Stock

HEIGHT, HALF_WIDTH, SHOULDER, CROWN = 1.4, 0.45, 1.08, 0.24
HALF_LENGTH = 0.51 * HEIGHT  # a little over half, so that no gap opens on the outside of a bend
ROOTS, LEAVES, SUNLIT = Paint(0.68), Paint(0.92), Paint(1.2)
# Right, up, ahead in half lengths, size and tone. They break up the straight edges of the clipped shape.
SPRIGS = (
    (0.05, 1.11, -0.67, 0.36, 1.1),
    (0.05, 1.08, 0.0, 0.38, 1.04),
    (0.05, 1.13, 0.67, 0.33, 1.14),
    (0.3, 0.86, -0.4, 0.34, 0.98),
    (0.3, 0.8, 0.55, 0.36, 0.92),
    (0.36, 0.36, 0.05, 0.33, 0.8),
)


def sprig(right: float, up: float, ahead: float, size: float, tone: float, close: bool) -> Floats32:
    clump = Clump(right, up, size, 0.72 * size, tone, lobes=6, shading=0.17)
    leaves = clump.leafy(3) if close else clump.plain(6)
    leaves[..., mesh.LIT] *= 0.4
    return facing_eye(leaves, (right, up, ahead * HALF_LENGTH))


def hedge(top: float, sprigs: list[Floats32], from_pixels: float) -> Detail:
    outline = both_halves([(HALF_WIDTH, 0), (HALF_WIDTH, SHOULDER), (CROWN, top), (0, top)])
    del outline[3]
    end = on_end(-HALF_LENGTH, outline, [ROOTS, LEAVES, SUNLIT, SUNLIT, LEAVES, ROOTS])
    side = [
        slope((-CROWN, top), (CROWN, top), HALF_LENGTH, SUNLIT),
        slope((HALF_WIDTH, SHOULDER), (CROWN, top), HALF_LENGTH, [LEAVES, LEAVES, SUNLIT, SUNLIT]),
        on_side(HALF_WIDTH, box(-HALF_LENGTH, HALF_LENGTH, 0, SHOULDER), [ROOTS, ROOTS, LEAVES, LEAVES]),
    ]
    return building([end], [*side, *sprigs], HEIGHT, from_pixels)


def block() -> Detail:
    top, half, shades = 0.96 * HEIGHT, 0.95 * HALF_WIDTH, [ROOTS, ROOTS, Paint(1.1), Paint(1.1)]
    end = on_end(-HALF_LENGTH, box(-half, half, 0, top), [*shades])
    side = on_side(half, box(-HALF_LENGTH, HALF_LENGTH, 0, top), [*shades])
    return building([end], [slope((-half, top), (half, top), HALF_LENGTH, SUNLIT), side], HEIGHT)


MESH = Mesh(
    (
        hedge(1.18, [sprig(*each, close=True) for each in SPRIGS], from_pixels=45),
        hedge(1.24, [sprig(*each, close=False) for each in SPRIGS[:3]], from_pixels=14),
        block(),
    ),
    stance="fixed",
)

STOCK = Stock(
    Kind("hedge", (MESH,), Layer.RAIL, girth=HALF_WIDTH / HEIGHT, barrier=True, shine=0.6),
    height=HEIGHT,
    about="A clipped hedge, in pieces as long as its `every`",
    color=Color.of("#3E7E36"),
)
