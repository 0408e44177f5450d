"""Build a level's Terrain: choose points, give them heights, triangulate, and fit the road in."""

from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely

from components.level import Palette, Road, Skyline
from components.values.paving import SURVEYED
from components.values.spaces import Ints, Mask, Points
from components.values.terrain import Material, Terrain
from components.values.ways import Way
from game.land.dressing import surfaces
from game.land.dressing.cutting_walls import cutting_walls
from game.land.dressing.grounds import with_areas
from game.land.geometry.carving import Spaces, carved
from game.land.geometry.chunks import CELLS, packed
from game.land.geometry.faces import Faces
from game.land.geometry.triangles import Triangles, constrained, delaunay, snapped
from game.land.mesh import clearance, points
from game.land.mesh.vertices import Vertices, Wetness, vertices_of
from game.land.outlines import as_lines, hulls, inside_any
from game.land.plan import LandPlan
from game.land.shape import channels, roadside, waters
from game.land.shape.heightfield import Anchors
from game.land.shape.lakes import Lakes, lakes_of, ponds_in_lakes
from game.land.shape.landscape import Landscape, Shoreline
from game.land.shape.roadside import Roadbed
from game.land.shape.waters import Waterbody
from game.land.structures import roadworks, trestles, tunnels, viaducts
from game.support import progress

ANCHOR_SPACING = 6.0  # metres, before it is scaled for a long road
RIVER_BOWL = 0.25  # the slope of a river's valley
HEADROOM = 4.0  # metres over a road that another stretch's stonework keeps out of
HIGHEST_FALL = 0.35  # metres from a river into a lake
QUAY, HIGHEST_QUAY = 6.0, 4.0  # metres from a shoulder within which a lake has a quay; and its height
STONEWORK = 12.0  # metres from its paving to which a tunnel or a bridge can reach


class _Shape(NamedTuple):
    ground: Landscape
    waters: list[Waterbody]
    """The ponds and the rivers."""
    lakes: Lakes | None


class _Mesh(NamedTuple):
    land: Triangles
    vertices: Vertices
    loose: Mask
    """The strips whose edges may stand clear of the land."""


def _shape(bed: Roadbed, plan: LandPlan) -> _Shape:
    """The road shapes the land, the land gives the waters their levels, and their shores shape it again."""
    spacing = ANCHOR_SPACING * bed.scale
    anchors = [roadside.anchors(bed, plan, spacing).but_for_crossings(), *roadside.approaches(bed, spacing)]
    ground = Landscape(Anchors.joined(anchors), spacing, bed, plan)
    are_joined = ponds_in_lakes(plan)
    lakes = lakes_of(bed, plan, list(compress(plan.ponds, are_joined)), ground) if plan.waters else None
    ponds = list(waters.ponds(list(compress(plan.ponds, ~are_joined)), plan, ground))
    still = [(pond.outline, pond.heights[0]) for pond in ponds]
    still += zip(lakes.outlines, lakes.levels, strict=True) if lakes else ()
    # A lake that runs under a river's bridge takes the river's place.
    route = bed.road.route
    crossings = np.array([route.centre(route.path_at(each.distance)) for each in plan.rivers], complex)
    rivers = list(compress(plan.rivers, lakes.holding(crossings) < 0)) if lakes else plan.rivers
    found = [*ponds, *waters.rivers(replace(plan, rivers=rivers), bed.road, ground, still)]
    for line, water in enumerate(found, 1):
        anchors.append(water.anchors(line, spacing, RIVER_BOWL if water.level is None else 0.0))
    if found or lakes:
        shores = Shoreline(lakes.shore.places, lakes.levels[lakes.shore.owners]) if lakes else None
        ground = Landscape(Anchors.joined(anchors), spacing, bed, plan, shores)
    return _Shape(ground, found, lakes)


def _vertex_numbers(places: Points, wanted: Points) -> tuple[Ints, Mask]:
    """Where each wanted place is among those, which are in order; and whether it is there at all."""
    numbers = places.searchsorted(snapped(wanted)).clip(0, len(places) - 1)
    return numbers, places[numbers] == snapped(wanted)


def _quays(bed: Roadbed, lakes: Lakes) -> Points:
    """The edges of the shoulders that have a lake close by, whose shore could otherwise notch them."""
    shoulders = roadside.shoulders(bed)[0]
    edges = np.column_stack((shoulders[:-1], shoulders[1:]))
    edges = edges[lakes.are_by_shore(edges.mean(axis=1), QUAY)]
    lines, shores = (as_lines(each) for each in (edges, lakes.shore.edges))
    barriers = np.append(hulls(bed.deck.corners), shores)
    blocked = shapely.STRtree(np.append(barriers, lines)).query(lines, "crosses")[0]
    is_short = np.abs(np.diff(edges))[:, 0] < 1.5 * roadside.LONGEST_STRIP * bed.scale
    return edges[is_short & ~np.isin(np.arange(len(edges)), blocked)]


def _fixed_edges(bed: Roadbed, lakes: Lakes | None, places: Points) -> Ints:
    """The sides of the strips that lie on the ground alone, the thresholds, and the lakes' shores."""
    earlier, later, _ = bed.deck.overlaps
    merge = ~(bed.off_ground[earlier] | bed.off_ground[later])
    is_alone = ~bed.off_ground
    is_alone[earlier[merge]] = is_alone[later[merge]] = False
    ends = [bed.deck.corners[is_alone][:, ((0, 1), (1, 2), (2, 3), (3, 0))].reshape(-1, 2)]
    ends.append(bed.sections.edges[bed.thresholds])
    if lakes:
        ends += lakes.shore.edges, _quays(bed, lakes)
    numbers, are_vertices = _vertex_numbers(places, np.concatenate(ends))
    return numbers[are_vertices.all(axis=1)]


def _mark_waters(land: Triangles, wetness: Ints, shape: _Shape) -> None:
    """A triangle whose corners are all wet is water inside a shore, and bank just outside it."""
    (near,) = (wetness != Wetness.DRY).all(axis=1).nonzero()
    middles, outlines = land.places[near].mean(axis=1), [water.outline for water in shape.waters]
    land.materials[near[inside_any(middles, outlines, waters.BANK_WIDTH)]] = Material.BANK
    if shape.lakes:
        land.materials[near[(wetness[near] == Wetness.IN_LAKE).any(axis=1)]] = Material.BANK
        is_afloat = (wetness[near] == Wetness.IN_LAKE).all(axis=1)
        land.materials[near[is_afloat][shape.lakes.holding(middles[is_afloat]) >= 0]] = Material.WATER
    # A river that meets a lake far below it ends at a cliff.
    is_fall = (wetness[near] > Wetness.WET).any(axis=1) & (np.ptp(land.heights[near], axis=1) > HIGHEST_FALL)
    land.materials[near[inside_any(middles, outlines, 0.0) & ~is_fall]] = Material.WATER


def _mark_quays(land: Triangles, wetness: Ints, bed: Roadbed) -> None:
    """Where a lake comes right up to the road, a low drop from the shoulder is stone."""
    (steep,) = ((wetness == Wetness.IN_LAKE).any(axis=1) & (land.materials == Material.ROCK)).nonzero()
    steep = steep[np.ptp(land.heights[steep], axis=1) < HIGHEST_QUAY]
    insets = roadside.inset(bed.deck, bed.off_ground, land.places[steep].ravel()).reshape(-1, 3)
    land.materials[steep[(insets > -SURVEYED).all(axis=1)]] = Material.STONE


def _mesh(bed: Roadbed, plan: LandPlan, shape: _Shape) -> _Mesh:
    vertices, deck = vertices_of(bed, plan, *shape), bed.deck
    places, heights, wetness = vertices
    triangles = delaunay(places, 2 * points.rings(plan, bed.scale)[-1][0])  # so that none spans a gap
    if shape.lakes or bed.road.segment_ways or plan.buildings:  # which put points near the verges
        triangles = constrained(places, triangles, _fixed_edges(bed, shape.lakes, places))
    is_replaced, replaces = clearance.replaced_by_paving(deck, bed.off_ground, places, triangles)
    triangles = triangles[~is_replaced]

    (loose,) = (~replaces & (bed.ways != Way.TUNNEL)).nonzero()
    outlines = np.where(
        bed.off_ground[loose, None], roadworks.widened(deck, loose, roadworks.FOOTWAY), deck.corners[loose]
    )
    levels = heights[wetness == Wetness.IN_LAKE]
    clearance.cut_down(deck, loose, snapped(outlines), places, heights, triangles)
    heights[wetness == Wetness.IN_LAKE] = levels

    land = Triangles.of(places[triangles], heights[triangles], Material.GRASS)
    _mark_waters(land, wetness[triangles], shape)
    surfaces.mark_rock_and_snow(land, plan)
    if shape.lakes:
        _mark_quays(land, wetness[triangles], bed)
    if plan.sea is not None:
        land = surfaces.flooded(land, plan.sea)
    return _Mesh(land, vertices, ~replaces)


def _road_and_supports(bed: Roadbed, mesh: _Mesh) -> list[Triangles]:
    """The paving that is in the open air, and then the walls and the low bridges that hold it up."""
    deck, raised = bed.deck, bed.low_bridges
    numbers, is_vertex = _vertex_numbers(mesh.vertices.places, deck.corners)
    ground = np.where(is_vertex, mesh.vertices.heights[numbers], deck.heights - 2 * roadworks.FOUNDATION)
    (walled,) = (~bed.off_ground & (mesh.loose | (ground < deck.heights - 0.002).any(axis=1))).nonzero()
    parts = [
        roadworks.paving(deck, bed.ways != Way.TUNNEL),
        roadworks.retaining_walls(deck, walled, ground[walled]),
    ]
    if raised.any():
        lowest = float(deck.heights.min()) - 60
        parts += roadworks.bridges(deck, raised.nonzero()[0]), roadworks.piers(deck, raised, lowest)
    return parts


def _crossed_by_stonework(bed: Roadbed) -> Spaces:
    """Over the strips that come near a tunnel or a bridge of another stretch."""
    outlines, (built,) = hulls(bed.deck.corners), bed.ways.nonzero()
    own, others = shapely.STRtree(outlines).query(outlines[built], "dwithin", STONEWORK)
    strips = np.unique(others[bed.deck.are_apart(built[own], others)])
    return Spaces.over(bed.sections, strips, -0.02, 0.0, HEADROOM)


def _with_ways(faces: Faces, bed: Roadbed, mesh: _Mesh, palette: Palette, in_timber: bool) -> Faces:
    """The tunnels are bored through those faces, and built; and so are the bridges."""
    ways, paving, stonework = bed.road.ways, [], []
    if ways.tunnels:
        is_paving = faces.triangles.materials == Material.ROAD
        bored = carved(faces.only(~is_paving), tunnels.bores(ways.tunnels, bed.sections))
        floor, *stonework = tunnels.built(bed.road, bed.sections, palette)
        faces, paving = bored, [faces.only(is_paving), floor]
    if ways.bridges and in_timber:
        planks, *timbers = trestles.built(ways.bridges, bed.sections)
        paving, stonework = [*paving, planks], stonework + timbers
    elif ways.bridges:
        stonework += viaducts.built(
            bed.road, bed.deck, bed.sections, mesh.vertices.places, mesh.vertices.heights
        )
    return Faces.joined([faces, *paving, carved(Faces.joined(stonework), _crossed_by_stonework(bed))])


def _painted(bed: Roadbed, plan: LandPlan, mesh: _Mesh, palette: Palette, in_timber: bool = False) -> Faces:
    whole = Triangles.joined([mesh.land, *_road_and_supports(bed, mesh)])
    colors = surfaces.colors(whole, plan, palette)
    (gravel,) = bed.road.gravel_at(bed.deck.paths[bed.ways != Way.TUNNEL].mean(axis=1)).repeat(2).nonzero()
    colors[len(mesh.land.materials) + gravel] = palette.gravel
    surfaces.tint_waters(mesh.land, colors, plan)
    faces = Faces.of(whole, colors[:, None])
    if in_timber:
        (planked,) = (bed.ways[bed.ways != Way.TUNNEL] == Way.BRIDGE).repeat(2).nonzero()
        faces = faces.only(~np.isin(np.arange(len(colors)), len(mesh.land.materials) + planked))
    return _with_ways(faces, bed, mesh, palette, in_timber) if bed.road.segment_ways else faces


def build_terrain(road: Road, plan: LandPlan, palette: Palette, skyline: Skyline) -> Terrain:
    bed = Roadbed.of(road, plan)
    deck, shape = bed.deck, _shape(bed, plan)
    progress.advance(0.1)
    mesh = _mesh(bed, plan, shape)
    progress.advance(0.5)
    places, heights, wetness = mesh.vertices
    is_rim = shape.ground.distances(places) > plan.reach / 2
    plain, mountainous = surfaces.plain(heights, wetness == Wetness.IN_LAKE, is_rim, plan, palette, skyline)

    ridden = drawn = _painted(bed, plan, mesh, palette)
    dry = places[wetness == Wetness.DRY]
    if cleared := channels.cleared(shape.waters, mesh.land, dry, deck, bed.off_ground):
        mesh = _mesh(bed, plan, shape._replace(waters=cleared))
    if cleared or plan.has_timber_bridges:
        drawn = _painted(bed, plan, mesh, palette, plan.has_timber_bridges)
    progress.advance(0.6)
    drawn = with_areas(drawn, road, deck, plan, palette)
    progress.advance(0.85)
    if plan.has_walls and (walls := cutting_walls(bed, shape.ground)):
        drawn = Faces.joined([drawn, *walls])
    bare = Terrain(*packed(ridden), deck, plain, mountainous, reach=plan.reach, ice=plan.ice)
    if drawn is ridden:
        return bare
    # Smaller chunks are culled more closely. Stored rides depend on the order of the bare land's.
    return Terrain(*packed(drawn, CELLS / 2), deck, plain, mountainous, bare, plan.reach, plan.ice)
