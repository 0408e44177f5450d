"""Random races on short hilly roads, and a judge that goes by where things are, not by the game's tests."""

import cmath
import math
import random
from itertools import pairwise
from typing import NamedTuple

import esper
import numpy as np
import shapely

from components.race import Race, Racer, Rival, Strength
from components.ride import Bike, Footing, Incidents, Sport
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
    """Woods, and now and then a herd that may cross, or something that stands in the road."""
    things = ['{ kind = "conifer", across = 4, both_sides = true, scatter = { count = 6, spread = 30 } }']
    if dice.random() < 0.35:
        across = dice.choice((-1, 1)) * dice.uniform(width / 2 + 4, 14)
        things.append(f'{{ kind = "zebra", along = {length / 2}, across = {across}, herd = 5, roam = 45 }}')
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
    text += f"road = {{ width = {width}, rails = {str(dice.random() < 0.4).lower()} }}\n"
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


def _crosses_a_thing(ride, start, end, elevation):
    """Its nose has gone into a thing's circle, or over a rail."""
    with ride.world():
        things = ride.the(SceneryIndex).obstacles_near(end, 10)
    things = things[(np.abs(things["place"] - end) < 10) & (things["lift"] < 1) & (things["wall_reach"] == 0)]
    radii = things["girth"] * things["height"]
    halves = things["barrier"] * things["length"] / 2 * np.exp(1j * things["bearing"])
    rails = shapely.linestrings(pairs(np.column_stack((things["place"] - halves, things["place"] + halves))))
    way = shapely.linestrings(pairs(np.array((start, end))))
    is_through = (shapely.distance(way, rails) < radii - 0.05) | shapely.crosses(way, rails)
    is_through &= np.abs(things["place"] - end) < np.abs(things["place"] - start) + np.abs(halves)
    if not is_through.any():
        return False
    with ride.world():
        stood = ride.the(SceneryIndex).near(end, 10)
    return (
        np.abs(stood["ground"][np.isin(stood["entity"], things["entity"][is_through])] - elevation) < 2
    ).any()


def ridden_through(ride, before):
    """What a bike is inside, or has just gone through. `before` is kept from step to step."""
    riding = _riding(ride)
    axles = np.array([bike.place + AXLES * cmath.rect(1, bike.heading) for _, _, bike, _, _ in riding])
    bodies, heights = shapely.linestrings(pairs(axles)), np.array([each[3].elevation for each in riding])
    are_level = np.abs(heights[:, None] - heights) < 2
    if np.triu((shapely.distance(bodies[:, None], bodies) < BIKES_APART) & are_level, 1).any():
        return "another bike"
    vehicles, levels = outlines(ride)
    noses = shapely.points(pairs(np.array([each[2].place for each in riding])))
    if len(vehicles):
        are_level = np.abs(heights[:, None] - levels) < 2
        if ((shapely.distance(noses[:, None], vehicles) < OFF_VEHICLES) & are_level).any():
            return "a vehicle"
    for entity, is_rival, bike, footing, incidents in riding:
        start, before[entity] = before.get(entity), bike.place
        is_ridden = is_rival and start not in (None, bike.place) and incidents.put_back_step != ride.now
        if is_ridden and _crosses_a_thing(ride, start, bike.place, footing.elevation):
            return "a thing"
    return None


class Report(NamedTuple):
    fault: str | None
    passes: int
    """Changes in the rivals' order, from one second to the next."""
    incidents: int
    steps: int


def judge_race(ride, is_parked=False, watch=None):
    """The player is on autopilot, or parked on the grid, so that the race is soon far from them."""
    orders, before, fault = [], {}, None
    while True:
        if ride.now % 30 == 0 or ride.over:
            rivals = [each for each in standings_of(ride) if each.rival]
            orders.append([each.name for each in rivals])
            if all(each.steps for each in rivals):
                break
            if ride.now >= LONGEST_RACE:
                fault = f"{', '.join(each.name for each in rivals if not each.steps)} did not finish"
                break
        # The ride would end with the player's finish, so they stop short of it, where rivals must pass them.
        is_nearly_home = ride.the(Bike).distance > ride.level.road.route.length - 120
        ride.step(keys(0, 0, 1) if is_parked or is_nearly_home else None)
        if watch:
            watch(ride)
        if what := ridden_through(ride, before):
            fault = f"a bike rode through {what} at step {ride.now}"
            break
    passes = sum(one != other for one, other in pairwise(orders))
    return Report(fault, passes, sum(each.incidents for each in rivals), ride.now)
