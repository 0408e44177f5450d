"""An author's pictures as an animal's poses."""

from components.values.mesh import Mesh
from game.scenery.pictures import Drawing, quad, standing

BEATS = 4


def _beside(stand: Drawing, drawing: Drawing) -> Mesh:
    """It keeps its size and its place on the page, compared with the standing picture."""
    if drawing == stand:
        return standing(stand)
    left, ground, right, top = stand.box
    middle, tall = (left + right) / 2, top - ground
    left, bottom, right, top = drawing.box
    corners = left - middle, bottom - ground, right - middle, top - ground
    return quad(drawing, drawing.extent, *(edge / tall for edge in corners))


def own_poses(stand: Drawing, more: dict[str, list[Drawing]]) -> tuple[Mesh, ...]:
    """One for each AnimalPose, with standing in the gaps; or standing alone, if there are no more."""
    if not any(more.values()):
        return (standing(stand),)

    def spread(key: str, count: int) -> list[Drawing]:
        drawings = more.get(key) or [stand]
        return [drawings[beat * len(drawings) // count] for beat in range(count)]

    still = [drawing for key in ("graze", "look", "lie") for drawing in spread(key, 1)]
    in_order = stand, stand, *still, *spread("rare", 2), *spread("walk", BEATS), *spread("run", BEATS)
    meshes = {drawing: _beside(stand, drawing) for drawing in set(in_order)}
    return tuple(meshes[drawing] for drawing in in_order)
