"""The flying poses of birds that flock. They are solids, so that a bird turns smoothly as it wheels."""

from collections.abc import Sequence

from components.values.mesh import Mesh
from components.values.spaces import Floats32
from game.scenery.shapes import Fill, Paint, detail, facing_eye, oval, polygon

BACK = 0.5  # the body's height above the foot, in heights, as it is when perched
STROKES = (0.34, 0.72), (0.13, 0.1), (-0.14, -0.5)  # how far the wrist and the tip are raised


def _wing(side: int, wrist: float, tip: float, span: float, tone: float) -> list[Floats32]:
    reach = side * span * (1 - 0.45 * abs(tip))
    front, back = (0.48 * reach, BACK + wrist + 0.05, 0.24), (0.55 * reach, BACK + wrist - 0.05, -0.2)
    return [
        polygon([(0, BACK + 0.05, 0.18), front, back, (0, BACK - 0.04, -0.2)], Paint(tone)),
        polygon([front, (reach, BACK + tip, -0.16), back], Paint(0.9 * tone)),
    ]


def _spindle(rear: float, widest: float, nose: float, radius: float, fill: Fill) -> list[Floats32]:
    """Two diamonds at right angles, which show from any side."""
    return [
        polygon([(0, BACK, rear), (x, BACK + y, widest), (0, BACK, nose), (-x, BACK - y, widest)], fill)
        for x, y in ((radius, 0), (0, radius))
    ]


def flying(span: float, neck: float, beak: Fill, trailing: Sequence[Floats32]) -> tuple[Mesh, ...]:
    """With its wings up, level and down, heading ahead. `trailing` is its tail or its legs."""
    body = _spindle(-0.45, 0.05, neck + 0.05, 0.12, Paint(0.92))
    head = [
        *_spindle(neck, neck + 0.05, neck + 0.26, 0.035, beak),
        facing_eye(polygon(oval(0, BACK + 0.02, 0.075, 0.075, 6), Paint()), (0, BACK + 0.02, neck)),
        facing_eye(polygon(oval(0, BACK, 0.115, 0.115, 6), Paint(0.92)), (0, BACK, 0.05)),
    ]
    meshes = []
    for wrist, tip in STROKES:
        wings = [*_wing(-1, wrist, tip, span, 1.0), *_wing(1, wrist, tip, span, 0.94)]
        near = detail([*trailing, *body, *head, *wings], from_pixels=9)
        meshes.append(Mesh((near, detail([body[1], *wings])), stance="fixed"))
    return tuple(meshes)
