"""From a level's name or path to a Level."""

import math
import os
from pathlib import Path

from components.level import Look, Palette, Road
from components.movers import Chase
from components.ride import Handling
from components.values.color import Color
from components.values.numbers import STEPS_PER_SECOND
from components.values.surface import ASPHALT, GRAVEL
from components.values.ways import Way
from game.level.build.areas.builder import areas_of
from game.level.build.buildings.builder import buildings_of, refuse_those_at_sea
from game.level.build.habitat import habitat_of
from game.level.build.land import land_of
from game.level.build.land_use import LandUse
from game.level.build.obstructions import ashore, out_of_lakes, outdoors
from game.level.build.sky import skyline, sun_path
from game.level.build.things import place_things
from game.level.build.traffic import with_traffic
from game.level.build.weather import with_weather
from game.level.identity.facts import land_facts, roaming_facts, shape_facts, traffic_facts
from game.level.level import Level
from game.level.parse.contents import ParsedLevel, parse_level
from game.level.parse.problems import BadFileError, Problem
from game.level.placement import Placement
from game.level.schema.fields import tidy
from game.level.shipped import shipped_levels
from game.scenery.fixtures import truck
from game.support import progress
from game.support.errors import plain, suggestion
from game.support.heap import in_bulk
from game.support.text import one_line


def find_level(name: str | Path) -> Path:
    """A path, or the bare name of a shipped level. A file of that name comes first."""
    path, shipped = Path(name), shipped_levels()
    if path.suffix or str(name) != path.name or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    if tidy(path.name) in shipped or os.path.isdir(path):  # noqa: PTH112
        return shipped.get(tidy(path.name), path)
    local = [own.name for own in Path().glob("*.*") if own.stem == path.name]
    local = [name for name in local if name.lower().endswith((".toml", ".zip"))]
    raise BadFileError(
        [
            Problem(
                path, 1, 1, f"there is no such file or shipped level{suggestion(path.name, local or shipped)}"
            )
        ]
    )


def road_of(parsed: ParsedLevel) -> Road:
    segments = parsed.level.segment
    surfaces = tuple(GRAVEL if segment.surface == GRAVEL.name else ASPHALT for segment in segments)
    limits = tuple((segment.speed_limit or math.inf) / 3.6 / STEPS_PER_SECOND for segment in segments)
    climbs = tuple(segment.climb for segment in segments)
    ways = tuple(Way[segment.way.upper()] for segment in segments)
    return Road(
        parsed.route,
        parsed.level.elevation,
        climbs,
        surfaces if GRAVEL in surfaces else (),
        limits if min(limits) < math.inf else (),
        segment_ways=ways if any(ways) else (),
    )


def build_level(parsed: ParsedLevel) -> Level:
    file = parsed.level
    road = with_traffic(with_weather(road_of(parsed), file), parsed)
    railed = [file.road.rails if segment.rail is None else segment.rail for segment in file.segment]
    placements, ponds = place_things(parsed, road, railed)
    chase = Chase(file.truck.lead, file.truck.final_lead) if file.truck else None
    if file.truck:
        paint, source = Color.of(file.truck.color), parsed.source / "truck"
        placements.append(
            Placement(truck.truck(), source, 0, 0.0, 0.0, truck.HEIGHT, color=paint, behaviours=(chase,))
        )
    palette = Palette(**{name: Color.of(text) for name, text in file.colors})
    mountains = skyline(file.mountains)
    areas = areas_of(parsed, road)
    buildings = buildings_of(parsed, road, areas, placements, ponds)
    placements = out_of_lakes(outdoors(placements, road, buildings), road, areas)
    look, use = Look(**dict(file.look)), LandUse(placements, ponds.outlines, areas, buildings)
    land = land_of(parsed, road, use, look, palette, mountains)
    refuse_those_at_sea(parsed, buildings, land)
    placements = ashore(placements, file, road, land)
    sun, shape = sun_path(file.sun), shape_facts(parsed, areas)
    return Level(
        name=plain(file.name.strip() or parsed.source.document.path.stem),
        source=parsed.source,
        road=road,
        railed=railed,
        placements=placements,
        ponds=ponds,
        chase=chase,
        sun=sun,
        skyline=mountains,
        land=land,
        areas=areas,
        buildings=buildings,
        habitat=habitat_of(road, land, ponds, placements),
        movement_facts=roaming_facts(file, sun, ponds, placements, shape) + traffic_facts(road),
        land_facts=land_facts(file, road, placements, ponds.outlines, shape),
        handling=Handling(file.handling),
        palette=palette,
        look=look,
        warnings=sorted({each for each in parsed.warnings if not each.is_meant}),
        files=parsed.files,
        recordings=parsed.recordings,
        path=parsed.storage.on_disk(parsed.source.document.path),
        seconds=tuple(segment.seconds for segment in file.segment),
        medal_seconds=file.medals.seconds if file.medals else (),
        assignments=file.assignment,
        author=one_line(file.author),
        description=one_line(file.description),
        credit=one_line(file.credit),
        segment_names=tuple(one_line(segment.name) for segment in file.segment[: parsed.written]),
    )


def load_level(name: str | Path) -> Level:
    """Raises a BadFileError that lists every error."""
    with in_bulk(), progress.doing(progress.READING):
        parsed = parse_level(find_level(name))
        progress.advance(0.6)
        try:
            return build_level(parsed)
        except BadFileError as error:
            raise BadFileError(error.problems, parsed.files) from None


def load_whole(name: str | Path) -> Level:
    """With its land and cover built, so that a window has nothing more to wait for."""
    return load_level(name).built()
