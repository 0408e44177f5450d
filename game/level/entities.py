"""Fill the current esper world from a Level."""

import math
from dataclasses import replace

import esper

from components.animals import Angled
from components.assignment import StartLine
from components.draw_list import DrawList
from components.level import Road
from components.movers import GhostRider, Spectator
from components.photographer import Photographer
from components.race import Race, Racer, Tactics
from components.ride import (
    Autopilot,
    Bike,
    Classic,
    Clock,
    Controls,
    Eyes,
    Footing,
    Handling,
    Incidents,
    LastStep,
    Penalty,
    Player,
    Progress,
    Rules,
    Scrape,
    Sport,
    Steering,
    Timing,
    Tyres,
)
from components.roadside import Campsite, Signage
from components.scenery import GANTRY, Kind, Placed, Sprite
from components.shown_bike import BikeArt, BikePose, Crash, Feel
from components.sound import Gearbox
from components.traffic import RightOfWay, Traffic, Vehicle
from components.values.chance import hashed
from components.values.color import Color
from components.values.numbers import clamp
from components.values.spaces import Floats
from components.world import create_resources, the
from game.level.build.finish import finish_gantry
from game.level.build.floods import flooded
from game.level.build.paved_over import paved_over
from game.level.conditions import USUAL, Conditions
from game.level.level import Level
from game.level.placement import Placement
from game.level.roster import line_up
from game.level.staging import stage
from game.scenery import catalog
from game.scenery.fixtures.camp import camp
from game.scenery.fixtures.chevron import CHEVRON
from game.scenery.fixtures.cockpit import cockpit
from game.scenery.fixtures.motorcycle import coarse_motorcycle, motorcycle, riderless
from game.scenery.fixtures.name_plate import name_plate
from game.scenery.fixtures.rider import thrown_rider
from game.scenery.fixtures.vehicles import car, tractor, van
from systems.common import esper_tables
from systems.common.bike import put_at, put_in_lane, set_placed, settle
from systems.common.footing import stand
from systems.common.riders import player_entity
from systems.common.scenery_index import SceneryIndex

BIKE = Kind("bike", poses=(), sighted=False)
VEHICLES = car, van, car, car, tractor, car, car, van, car, car
SPARE_VEHICLES = 1.6  # queues form, so the pool holds this many times the usual number in reach
GROUPS = 3  # of racers, out of reach of each other, that the pool is for


def spawn_bike(road: Road, handling: Handling, *more: object) -> int:
    """At the start, on autopilot. It has no Sprite, since it is drawn as a solid and not as a thing."""
    settle(bike := Bike(), road)
    riding = (
        Autopilot(),
        Controls(),
        Sport() if handling is Handling.SPORT else Classic(),
        Tyres(),
        Steering(),
    )
    state = Eyes(), Penalty(), Timing(), Progress(), Footing(), Incidents(), LastStep(), Photographer()
    derived = Feel(), Crash(), BikePose(), Gearbox()
    in_traffic = [RightOfWay()] if road.traffic else []
    if all(rules.number > 1 for _, rules in esper.get_component(Rules)):  # a stage has none as yet
        more = Scrape(), *more
    return esper.create_entity(bike, Placed(0, 0.0, 0.0), BIKE, *riding, *state, *derived, *in_traffic, *more)


def add_bike(handling: Handling, distance: float, across: float | None = None) -> int:
    """One more, standing on the road: in its lane, unless it is given an `across`."""
    road, bike = the(Road), Bike()
    if across is None:
        put_in_lane(bike, road, distance)
    else:
        put_at(bike, road, distance, across)
    stand(bike, footing := Footing(), road)
    set_placed(bike, placed := Placed(0, 0.0, 0.0), road.route)
    last = LastStep(
        bike.place, bike.heading, distance=bike.distance, elevation=footing.elevation, pitch=footing.pitch
    )
    return spawn_bike(road, handling, bike, footing, placed, last, Timing(max(bike.lap, 0), the(Clock).step))


def spawn_rivals(road: Road, race: Race) -> None:
    """And the vehicles that it takes to keep traffic round them."""
    for rival in line_up(race):
        spawn_bike(road, Handling.SPORT, rival, Racer(), Tactics())
    if race.rivals:
        esper.add_component(player_entity(), Racer())
    if race.rivals and (traffic := road.traffic):
        reaches = clamp(road.route.path_length / (2 * Traffic.REACH), 1, min(race.rivals + 1, GROUPS))
        spawn_vehicles(traffic, range(pool_size(traffic), pool_size(traffic, reaches)))


def parts_of(placement: Placement) -> tuple[object, ...]:
    """The components that say where it is and how it looks."""
    kind, _, segment, along, across, height, lift, turn, mirrored, color, length, pose, *_ = placement
    placed, sprite = Placed(segment, along, across, lift, turn), Sprite(height, pose, mirrored, color, length)
    if placement.form is None:
        return placed, kind, sprite
    placed.turn = turn if placement.angled else 0.0
    return placed, kind, sprite, placement.form, *[Angled()] * placement.angled


def _spawn_thing(placement: Placement) -> int:
    return esper.create_entity(*parts_of(placement), *placement.behaviours)


def spawn(
    level: Level, scenery: bool = True, handling: Handling = Handling.CLASSIC, conditions: Conditions = USUAL
) -> dict[int, Placement]:
    """Returns what each thing was made from. Without `scenery`, only the things with a behaviour are made."""
    if staging := conditions.assignment and stage(level, conditions.assignment):
        level = replace(level, placements=staging.placements, habitat=staging.habitat, sun=staging.sun)
    index = SceneryIndex(level.road.route, level.road.profile, level.land, level.ponds)
    fixed = (level.road, level.sun, level.skyline, level.palette, level.look, level.ponds, level.land)
    resources = create_resources(*fixed, conditions.rules, conditions.race, index, DrawList())
    esper.add_component(
        resources, BikeArt(motorcycle, cockpit, riderless, thrown_rider, coarse_motorcycle, name_plate)
    )
    if level.habitat:
        esper.add_component(resources, level.habitat)
    spawn_bike(level.road, handling, Player(), *([StartLine(staging.start)] if staging else []))
    esper.create_entity(GhostRider(), Spectator())  # always, so that having a record changes no entity's id
    if level.road.traffic and not staging:  # a queue would decide an assignment by luck
        spawn_vehicles(level.road.traffic, range(pool_size(level.road.traffic)))
    if scenery:
        esper.add_component(resources, Signage(CHEVRON))
        esper.add_component(resources, Campsite(camp))
        things = {_spawn_thing(placement): placement for placement in level.placements}
        paved = paved_over(things, level.road, level.land) if level.look.run_on else []
        for entity in (*flooded(things, level.road, level.land), *paved):
            esper.component_for_entity(entity, Sprite).opacity = 0.0
        if gantry := finish_gantry(level.road, level.look, level.placements):
            esper_tables.set_components(GANTRY, {type(part): part for part in gantry})
        spawn_rivals(level.road, conditions.race)  # last, so that they change no thing's id
        return things

    things, first = {}, esper_tables.next_entity()
    for entity, placement in enumerate(level.placements, first):
        if placement.behaviours:
            esper_tables.set_next_entity(entity)  # the same id as with scenery, since `chance` hashes it
            things[_spawn_thing(placement)] = placement
    return things


def give_ghost_trail(trail: Floats | None) -> None:
    """The ghost's pictures are loaded only once it has a lap to ride."""
    for entity, (ghost, _) in esper.get_components(GhostRider, Spectator):
        ghost.trail = trail
        if trail is not None and not esper.has_component(entity, Sprite):
            for component in (Placed(0, 0, 0), catalog.ghost(), Sprite(catalog.RIDER_HEIGHT)):
                esper.add_component(entity, component)


def pool_size(traffic: Traffic, reaches: float = 1) -> int:
    return len(VEHICLES) + math.ceil(SPARE_VEHICLES * traffic.per_km * 2 * Traffic.REACH / 1000 * reaches)


def spawn_vehicles(traffic: Traffic, numbers: range) -> None:
    """All begin off the road."""
    builds = [each for each in VEHICLES if traffic.has_tractors or each is not tractor]
    for number in numbers:
        kind, height, chassis, colors = builds[number % len(builds)]()
        color = Color.of(colors[int(hashed(traffic.seed, number, 0) * len(colors))])
        sprite = Sprite(height, color=color, opacity=0.0)
        esper.create_entity(Placed(0, 0.0, 0.0), kind, sprite, chassis, Vehicle(), RightOfWay())
