"""Random races on short hilly roads, and a judge that goes by where things are, not by the game's tests."""

import math
import random
from itertools import pairwise
from typing import NamedTuple

import esper
import numpy as np
import shapely

from components.race import Race, Racer, Rival, Strength
from components.ride import Bike, Footing, Incidents, Sport
from components.traffic import Vehicle
from components.values.spaces import pairs
from game.level.conditions import Conditions
from game.ride import Ride
from game.standings import standings_of
from systems.common.scenery_index import SceneryIndex
from tests.riding.players import keys
from tests.riding.traffic import outlines

LONGEST_RACE = 6000  # steps
BIKES_APART, OFF_VEHICLES = 0.4, 0.1  # metres from the line between a bike's axles
AXLES = np.array((-0.3, -1.7))


def _open_road(dice, width):
    """Each segment is its length, turn and radius."""
    turns = (dice.choice((-1, 1)) * dice.uniform(20, 150) for _ in range(dice.randint(3, 4)))
    radii = width + 3, 18, 35, 70
    bends = [
        (dice.uniform(50, 170), turn, dice.choice((*radii, 0) if abs(turn) < 70 else radii)) for turn in turns
    ]
    return [(dice.uniform(90, 160), *bends[0][1:]), *bends[1:], (dice.uniform(60, 120), 0, 0)]


def _circuit(dice, width):
    side, kink = dice.choice((-1, 1)), dice.uniform(0, 40)
    half = [
        (dice.uniform(110, 200), -side * kink, 60),
        (dice.uniform(40, 80), side * (180 + kink), width + 18),
    ]
    return half * 2


def _scenery(dice, width, length):
    """Woods, and now and then herds that may cross, or something that stands in the road."""
    things = ['{ kind = "conifer", across = 4, both_sides = true, scatter = { count = 6, spread = 30 } }']
    if dice.random() < 0.35:
        across = dice.choice((-1, 1)) * (width / 2 + dice.uniform(4, 8))
        things = [f'{{ kind = "zebra", along = 25, across = {across}, every = 40, herd = 3, roam = 45 }}']
    if dice.random() < 0.1:
        things.append(
            f'{{ kind = "cow", along = {length - 10}, across = {dice.uniform(-0.4, 0.4) * width} }}'
        )
    return f"scenery = [{', '.join(things)}]\n"


def random_race_level(seed):
    """A third are wet, and a third have traffic. Some are loops, and some have gravel, rails or a tunnel."""
    dice = random.Random(f"race {seed}")
    width, loop = dice.choice((3, 4, 5, 6, 6, 8, 10)), seed % 5 == 4
    text = (
        f"format = 3\nloop = {str(loop).lower()}\nelevation = 500\nland = {{ relief = 30, seed = {seed} }}\n"
    )
    text += f"road = {{ width = {width}, rails = {str(dice.random() < 0.3).lower()} }}\n"
    text += f"weather = {{ rain = {dice.uniform(0.3, 1):.2f} }}\n" * (seed % 9 < 3)
    text += f"traffic = {{ per_km = {dice.choice((6, 12, 20))}, seed = {seed} }}\n" * (seed % 3 == 1)
    segments = (_circuit if loop else _open_road)(dice, width)
    spans = np.array([length + math.radians(abs(turn)) * radius for length, turn, radius in segments])
    climbs = spans * [dice.uniform(-0.1, 0.1) for _ in spans]
    climbs -= loop * spans * climbs.sum() / spans.sum()
    for number, ((length, turn, radius), climb) in enumerate(zip(segments, climbs.tolist(), strict=True)):
        text += f"[[segment]]\nlength = {length}\nclimb = {climb}\n"
        text += f"turn = {turn}\n" * bool(turn) + f"radius = {radius}\n" * bool(radius)
        text += 'surface = "gravel"\n' * (dice.random() < 0.15)
        is_tunnel = number == 2 and radius and dice.random() < 0.2
        text += 'way = "tunnel"\n' if is_tunnel else _scenery(dice, width, length)
    return text


def random_race(level, seed):
    strength = list(Strength)[seed // 3 % 3]
    return Ride(level, conditions=Conditions(race=Race(7, strength, seed=seed)))


def _riding(ride):
    with ride.world():
        found = sorted(esper.get_components(Racer, Sport, Bike, Footing, Incidents), key=lambda each: each[0])
        return [(entity, esper.has_component(entity, Rival), *parts[2:]) for entity, parts in found]


def _solids(ride, places):
    """The things that are near any of those, each as a line with a radius."""
    with ride.world():
        things = ride.the(SceneryIndex).obstacles_near(
            places.mean(), np.abs(places - places.mean()).max() + 10
        )
    halves = things["barrier"] * things["length"] / 2 * np.exp(1j * things["bearing"])
    radii = things["girth"] * things["height"]
    is_near = np.abs(things["place"][:, None] - places).min(axis=1) < np.abs(halves) + radii + 3
    kept = is_near & (things["lift"] < 1) & (things["wall_reach"] == 0) & (radii + np.abs(halves) > 0)
    return things[kept], things["place"][kept, None] + np.outer(halves[kept], (-1, 1)), radii[kept]


def _crosses_a_thing(ride, ways, heights):
    """A nose has gone into a thing's circle, or over a rail. One that is walked into has not."""
    things, ends, radii = _solids(ride, ways[:, 1])
    if not len(things):
        return False
    lines, starts = shapely.linestrings(pairs(ends)), shapely.points(pairs(ways[:, :1]))
    ridden = shapely.linestrings(pairs(ways))[:, None]
    gaps = shapely.distance(ridden, lines)
    is_inside = gaps < np.minimum(radii - 0.05, shapely.distance(starts, lines))
    for bike, thing in np.argwhere(is_inside | shapely.crosses(ridden, lines)):
        with ride.world():
            stood = ride.the(SceneryIndex).near(ways[bike, 1], 10)
        if (np.abs(stood["ground"][stood["entity"] == things["entity"][thing]] - heights[bike]) < 2).any():
            return True
    return False


def _is_in_a_vehicle(ride, noses, heights):
    with ride.world():
        places = [each.place for _, each in esper.get_component(Vehicle) if each.direction]
    if not places or np.abs(noses[:, None] - places).min() > 4:
        return False
    vehicles, levels = outlines(ride)
    is_inside = shapely.distance(shapely.points(pairs(noses))[:, None], vehicles) < OFF_VEHICLES
    return (is_inside & (np.abs(heights[:, None] - levels) < 2)).any()


def ridden_through(ride, before):
    """What a bike is inside, or has just gone through. `before` is kept from step to step."""
    if not (riding := _riding(ride)):
        return None
    entities, are_rivals, bikes, footings, incidents = zip(*riding, strict=True)
    noses, heights = np.array([each.place for each in bikes]), np.array([each.elevation for each in footings])
    facings = np.exp(1j * np.array([[each.heading] for each in bikes]))
    bodies = shapely.linestrings(pairs(noses[:, None] + AXLES * facings))
    are_level = np.abs(heights[:, None] - heights) < 2
    if np.triu((shapely.distance(bodies[:, None], bodies) < BIKES_APART) & are_level, 1).any():
        return "another bike"
    if _is_in_a_vehicle(ride, noses, heights):
        return "a vehicle"
    ways = np.column_stack(([before.get(*each) for each in zip(entities, noses, strict=True)], noses))
    before.update(zip(entities, noses, strict=True))
    has_ridden = np.array([each.put_back_step != ride.now for each in incidents]) & are_rivals
    has_ridden &= ways[:, 0] != noses
    return (
        "a thing"
        if has_ridden.any() and _crosses_a_thing(ride, ways[has_ridden], heights[has_ridden])
        else None
    )


class Report(NamedTuple):
    fault: str | None
    passes: int
    """Changes in the rivals' order, from one second to the next."""
    incidents: int


def judge_race(ride, is_parked=False, watch=None):
    """The player is on autopilot or else, on an open road, parked on the grid, far behind the race."""
    orders, before, faults, rivals = [], {}, [], []

    def goes_on():
        if watch:
            watch(ride)
        if what := ridden_through(ride, before):
            faults.append(f"a bike rode through {what} at step {ride.now}")
        if ride.now % 30 == 0:
            rivals[:] = [each for each in standings_of(ride) if each.rival]
            orders.append([each.name for each in rivals])
        if ride.now >= LONGEST_RACE:
            faults.append(f"{', '.join(each.name for each in rivals if not each.steps)} did not finish")
        return not (faults or all(each.steps for each in rivals))

    if is_parked and not ride.level.road.route.loop:
        while goes_on():
            ride.step(keys(0, 0, 1))
    else:
        ride.ride_aside(None, goes_on)  # which goes on past the player's finish
    passes = sum(one != other for one, other in pairwise(orders))
    return Report(faults[0] if faults else None, passes, sum(each.incidents for each in rivals))
