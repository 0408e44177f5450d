"""From a track and its sources to a Place: first all that is fetched, and then what is made of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from components.level import Road
from components.values.spaces import Mask, Points
from components.values.ways import Way
from game.support.errors import UserError
from game.tracks.fit.survey import course_of
from game.tracks.lines import line_string
from game.tracks.options import ImportOptions
from game.tracks.place import terrain
from game.tracks.place.covers import Patch, lines_of, mapped_covers, suited, visible
from game.tracks.place.detail import Distances
from game.tracks.place.features import Features, corridor, features_round
from game.tracks.place.houses import House, houses_of
from game.tracks.place.life import life_of
from game.tracks.place.plane import TangentPlane
from game.tracks.place.regions import Region, region_at
from game.tracks.place.road import LaidRoad, RealRoad, laid_on, real_road, runs_of, stations_on
from game.tracks.place.roads import roads_in
from game.tracks.place.signs import Sign, map_signs, posted
from game.tracks.place.terrain import REACH, Heightmap
from game.tracks.place.verges import Thing, Verges
from game.tracks.place.waters import Water, below_road, rivers_in, waters_of, with_level_waters
from game.tracks.place.wilds import wild_covers
from game.tracks.tiles.mercator import FURTHEST_LATITUDE
from game.tracks.tiles.sources import Sources
from game.tracks.track import Advance, Track, Waypoint
from game.tracks.write.climate import Climate, climate_at
from game.tracks.write.roadsides import railed_bends
from game.tracks.write.signposts import signposts
from game.tracks.write.sun import sun_of

LONGEST = 200_000.0  # metres of track
OWN_ROAD = 1.8  # metres from the centre line within which a road of the map is the one that is ridden
MOSTLY = 0.95


class Site(NamedTuple):
    """All that was fetched, with its origin at the road's start."""

    origin: complex
    layout: LaidRoad
    features: Features
    land: Heightmap
    has_map: bool


@dataclass(frozen=True)
class Place:
    road: RealRoad
    land: Heightmap
    climate: Climate
    region: Region
    patches: list[Patch]
    houses: list[House]
    things: list[Thing]
    railed: Mask
    """For each segment."""
    notes: list[str]


def refuse_too_long(track: Track) -> None:
    if track.length > LONGEST:
        raise UserError(
            f"the track is {track.length / 1000:,.1f} km long, and a real place can have "
            f"{LONGEST / 1000:.0f} km; --from and --to take a part of it"
        )
    if np.abs(track.places.real).max() > FURTHEST_LATITUDE:
        raise UserError(
            f"the track goes beyond {FURTHEST_LATITUDE:.0f}° of latitude, where there are no tiles"
        )


def _part(advance: Advance, start: float, end: float) -> Advance:
    return lambda share: advance(start + share * (end - start))


def site_of(track: Track, sources: Sources, options: ImportOptions, advance: Advance) -> Site:
    plane = TangentPlane(complex(track.places[0]))
    course = course_of(track, plane.flattened, options.loop)
    features = Features()
    if sources.map:
        line = np.append(course.guide.points, course.guide.points[: course.guide.loop])
        features = features_round(sources.map, plane, line, REACH, _part(advance, 0, 0.5))
    layout = laid_on(roads_in(features), course, options.width, options.tolerance, _part(advance, 0.5, 0.7))
    start = layout.alignment.start
    land = terrain.fetched(sources.terrain, plane, layout.stations.places, start, _part(advance, 0.7, 1))
    return Site(plane.origin, layout, features.moved(-start), land, sources.map is not None)


def _gap_notes(what: str, result: str, has_data: Mask, share_seen: float, length: float) -> Iterator[str]:
    kilometres = np.linspace(0, length / 1000, len(has_data) + 1)
    gaps = [run for run in runs_of(has_data) if not has_data[run.start]]
    if not has_data.any():
        yield f"The {what} has no data for this road, so {result}."
    elif gaps:
        spans = " and ".join(
            f"from {kilometres[run.start]:,.1f} to {kilometres[run.stop]:,.1f} km" for run in gaps[:3]
        )
        yield f"The {what} has no data {spans}{', and elsewhere' * (len(gaps) > 3)}, so there {result}."
    elif share_seen < MOSTLY:
        yield f"The {what} has no data for {1 - share_seen:.0%} of what is in sight, so there {result}."


def _notes(site: Site, land: Heightmap, seen: BaseGeometry, road: Road, houses: list[House]) -> Iterator[str]:
    line, covered, length = site.layout.stations.places, site.features.covered, road.route.length
    share = float(land.is_known[land.distances < REACH].mean())
    yield from _gap_notes("terrain", "the land is invented", land.knows(line), share, length)
    if not site.has_map:
        yield "With no map, its lakes and sea are where the heights show them, and its woods go by slope."
        return
    is_mapped = shapely.contains_xy(covered, line.real, line.imag)
    yield from _gap_notes(
        "map", "the woods go by slope", is_mapped, (covered & seen).area / seen.area, length
    )
    counts = {"building": len(houses), "tunnel": len(road.ways.tunnels), "bridge": len(road.ways.bridges)}
    found = [f"{count:,} {name}{'s' * (count != 1)}" for name, count in counts.items()]
    yield f"It follows the map's roads for {site.layout.on_map:.0%} of the way."
    yield f"The map gave it {', '.join(found[:-1])} and {found[-1]}."


def _fitted(land: Heightmap, road: Road, houses: list[House], waters: list[Water]) -> Heightmap:
    """The land, made to agree with them."""
    along, line = stations_on(road)
    ways, levels = road.ways.along(along), road.profile.heights(along)
    is_built_up = land.raster.numbers([each.outline for each in houses]) >= 0
    heights = terrain.settled(land, line[ways == Way.OPEN], levels[ways == Way.OPEN], is_built_up)
    heights = with_level_waters(land, heights, waters)
    return replace(
        land,
        heights=terrain.over_tunnels(
            land.raster, heights, line[ways == Way.TUNNEL], levels[ways == Way.TUNNEL]
        ),
    )


def _own_road(*lines: Points) -> BaseGeometry:
    return shapely.union_all(
        [line_string(line).simplify(0.3).buffer(OWN_ROAD, quad_segs=2) for line in lines]
    )


def _railed(road: RealRoad, verges: Verges) -> Mask:
    """The tight bends, but for those in a street."""
    route = road.road.route
    starts, turns = np.array(route.starts), np.array([each.turn for each in route.segments])
    railed, owners = railed_bends(route, road.survey.owners), road.survey.owners
    for share in 0, 0.5, 1:
        distances = starts + [each.length + share * each.arc for each in route.segments]
        is_free = verges.are_free(distances, verges.across(distances, np.where(turns > 0, -1.0, 1.0)), 0.2)
        is_town = np.array(verges.covers(verges.places(distances, 0 * distances))) == "town"
        railed &= ~np.isin(owners, owners[is_town | ~is_free & ~verges.are_in_open(distances)])
    return railed


def place_at(site: Site, waypoints: list[Waypoint], seed: int, advance: Advance) -> Place:
    features, stations = site.features, site.layout.stations
    land = terrain.without_gaps(site.land, stations.places, stations.recorded, features.lowland(), seed)
    seen, distances = corridor(stations.places, REACH), Distances(stations.places)
    rivers = rivers_in(features, seen, distances)
    waters = waters_of(features, rivers, land, seen, stations.places, stations.recorded)
    land = replace(land, heights=with_level_waters(land, land.heights, waters))
    advance(0.2)

    real = real_road(site.layout, land, waters)
    road, sun, (along, line) = real.road, sun_of(real.survey), stations_on(real.road)
    waters = list(below_road(waters, road))
    climate = climate_at(sun.latitude, sun.date)
    region = region_at(site.origin, float(np.median(road.profile.heights(along))), land.relief)
    advance(0.4)

    houses = houses_of(features, road, [each.outline for each in waters], distances, region.style)
    land = _fitted(land, road, houses, waters)
    advance(0.6)

    lines = lines_of(features, line, _own_road(line, stations.places))
    wild = wild_covers(land, seen, features.covered, line, climate, region, seed)
    patches = [suited(each, region) for each in (*wild, *mapped_covers(features, line, seen, houses))]
    patches += [*(Patch(each, {"cover": "stream"}) for each in rivers), *lines]
    patches += [Patch(outline, {"cover": "water", "level": level}) for outline, level in waters]
    patches = visible(patches, road)
    advance(0.85)

    taken = [*(each.outline for each in houses), *(each.outline for each in lines)]
    verges = Verges(road, patches, taken)
    own, notes = signposts(waypoints, real.survey)
    signs = [Sign(road.route.starts[each.segment] + each.along, each.text) for each in own]
    things = posted(
        signs + map_signs(features, houses, land, verges, along), verges, 1 if region.side == "right" else -1
    )
    things += life_of(verges, land, climate, region, seed)
    notes += _notes(site, land, seen, road, houses)
    return Place(real, land, climate, region, patches, houses, things, _railed(real, verges), notes)
