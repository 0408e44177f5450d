"""Random levels with roaming herds, and a judge of where their animals go."""

import math
import random

import esper
import numpy as np
import shapely

from components.animals import Herds, RoadBlocks, Roaming
from components.ride import Bike, Timing
from components.values.terrain import Material
from tests.riding.traffic import outlines, touch

KINDS = "zebra", "gazelle", "cow", "elephant", "rhino", "giraffe", "sheep"


def random_herd_level(seed):
    """The body of a format 2 file: a short road past herds, ponds and barns, flat or hilly."""
    dice = random.Random(seed)
    hilly, handling = seed % 3 > 0, dice.choice(("classic", "sport"))
    text = f'handling = "{handling}"\n'
    text += f"road = {{ width = {dice.choice((3, 4, 8))}, rails = {str(seed % 4 == 0).lower()} }}\n"
    text += f'sun = {{ time = "{dice.choice(("12:00", "12:00", "16:10"))}" }}\n'
    text += f"land = {{ relief = {dice.choice((10, 150))}, seed = {seed} }}\n" * hilly
    text += f"traffic = {{ per_km = 8, seed = {seed} }}\n" * (seed % 4 == 1)
    for _ in range(3):
        length = dice.uniform(120, 260)
        text += f"[[segment]]\nlength = {length}\nturn = {dice.uniform(-120, 120)}\n"
        text += f"radius = {dice.uniform(15, 60)}\n"
        text += f"climb = {dice.uniform(-0.1, 0.1) * length}\n" * hilly + "river = 60\n" * (
            hilly and dice.random() < 0.2
        )
        text += "speed_limit = 40\n" * (dice.random() < 0.5) + "scenery = [\n"
        for _ in range(2):
            along, across = dice.uniform(20, length), dice.choice((-1, 1)) * dice.uniform(3, 22)
            herd = f"herd = {dice.randint(1, 7)}, roam = {dice.choice((8, 40, 80))}"
            text += f'{{ kind = "{dice.choice(KINDS)}", along = {along}, across = {across}, {herd} }},\n'
            other = dice.choice(("pond", "barn", "broadleaf"))
            along, across = along + dice.uniform(-15, 25), across + math.copysign(18, across)
            text += f'{{ kind = "{other}", along = {along}, across = {across} }},\n'
        text += "]\n"
    return text


def _misplaced(ride, herd, places):
    level = ride.level
    if np.abs(places - herd.homes).max() > herd.roam + 1e-6:
        return "past its roam"
    if level.land.is_hilly:
        materials = level.land.terrain.surface(places, -1e4).materials
        if np.isin(materials, (Material.WATER, Material.NONE)).any():
            return "in the water or off the land"
    else:
        ponds = [shapely.Polygon(np.column_stack((each.real, each.imag))) for each in level.ponds.outlines]
        if any(shapely.contains_xy(pond.buffer(-0.3), places.real, places.imag).any() for pond in ponds):
            return "in a pond"
    for barn in (each for each in level.placements if each.kind.name == "barn"):
        middle = level.road.route.on_map(
            np.array([barn.segment]), np.array([complex(barn.along, barn.across)])
        )[0]
        if np.abs(places - middle).min() < barn.kind.girth * barn.height:
            return "in a barn"
    return None


def _run_over(ride, places):
    points = shapely.points([(place.real, place.imag) for place in places.values()] or [(1e9, 1e9)])
    return (
        any(shapely.dwithin(shape, points, 0.3).any() for shape in outlines(ride)[0])
        and "a vehicle hit an animal"
    )


def herd_fault(ride):
    """Ride to the finish on autopilot. Gives what went wrong, if anything, and whether a herd crossed."""
    bike, herds, crossed = ride.the(Bike), ride.the(Herds).every, False
    girths = {entity: herd.girth for herd in herds for entity in herd.members}
    while not ride.the(Timing).laps:
        before = bike.place
        ride.step()
        crossed |= bool(ride.the(RoadBlocks).stretches)
        with ride.world():
            places = {entity: state.place for entity, state in esper.get_component(Roaming)}
        swept = before, (before + bike.place) / 2, bike.place
        if any(abs(place - at) < girths[entity] + 0.4 for entity, place in places.items() for at in swept):
            return f"the autopilot touched an animal at step {ride.now}", crossed
        if (
            ride.level.road.traffic
            and ride.now % 5 == 0
            and (fault := _run_over(ride, places) or touch(ride))
        ):
            return f"{fault} at step {ride.now}", crossed
        for herd in herds if ride.now % 60 == 0 else ():
            now = np.array([places.get(*each) for each in zip(herd.members, herd.starts, strict=True)])
            if fault := _misplaced(ride, herd, now):
                return f"an animal is {fault} at step {ride.now}", crossed
        if ride.now > 12_000:
            return "it never finished", crossed
    return None, crossed
