"""The colour of the ground under a bike, of the verges that it passes, and of their dust."""

from functools import lru_cache

from components.level import Land, Palette, Road
from components.ride import Bike
from components.values.color import WHITE, Color
from components.values.surface import GRASS, GRAVEL
from components.values.terrain import Material, Terrain
from components.world import the
from systems.common.bike import surface_under
from systems.common.landforms import OVERHEAD

VERGE = 6.0  # metres from the paving's edge
POST_SPACING = 16.0  # metres of road between the places where the verges are looked up
DUST, PALER = Color.of("#CDB98C"), 0.3  # dust is paler than its ground
GROWN_OVER = Material.GRASS, Material.WOOD, Material.MEADOW  # what is thrown up there is the earth


def dust_of(ground: Color, material: Material) -> Color:
    if material in GROWN_OVER:
        return DUST
    return WHITE if material is Material.SNOW else ground.mix(WHITE, PALER)


def ground_under(bike: Bike, elevation: float) -> tuple[Color, Material]:
    land, palette = the(Land), the(Palette)
    if (surface := surface_under(bike, the(Road))) != GRASS:
        return palette.gravel if surface == GRAVEL else palette.road, Material.ROAD
    if not land.is_hilly:
        return palette.grass, Material.GRASS
    return land.terrain.paint_at(bike.place, elevation + OVERHEAD)


def verge_colors(path: float) -> tuple[Color, Color]:
    """On the left and on the right. They change smoothly along the road."""
    land, route = the(Land), the(Road).route
    if not land.is_hilly:
        return the(Palette).grass, the(Palette).grass
    post, share = divmod((path % route.path_length if route.loop else path) / POST_SPACING, 1)
    before, after = _at_post(land.terrain, post), _at_post(land.terrain, post + 1)
    return before[0].mix(after[0], share), before[1].mix(after[1], share)


@lru_cache(maxsize=2)
def _at_post(terrain: Terrain, post: float) -> tuple[Color, Color]:
    lefts, rights, paths = terrain.deck.sections
    section = min(int(paths.searchsorted(max(post, 1) * POST_SPACING)), len(paths) - 1)
    left, right = complex(lefts[section]), complex(rights[section])
    outward = VERGE * (right - left) / abs(right - left)
    below = float(terrain.deck.edge_heights[0][section]) + OVERHEAD
    return terrain.paint_at(left - outward, below)[0], terrain.paint_at(right + outward, below)[0]
