"""Choose what stands beside each segment of an imported road."""

import random
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from components.values.route import Route
from components.values.spaces import RoadPoints
from game.scenery.kinds import gantry
from game.tracks.lines import pairs, tree_of
from game.tracks.surveying import centre_line

COUNTRYSIDE = Path(__file__).with_name("countryside.toml")
STRETCH = 250.0, 700.0  # metres of one landscape
FULLY_DRESSED = 500_000.0  # a longer road has as much scenery as this, with open country between
SIGHT_ROOM, SIGHT_REACH = 120.0, 50.0  # the metres along and across that a sight's set stays within
ENCOUNTER_ROOM = 220.0
RAIL_RADIUS, RAIL_TURN = 80.0, 25.0  # a bend that is tighter, and turns further, has a rail
MAX_RAIL = 200_000.0


class Climate(NamedTuple):
    up_to_latitude: float
    landscapes: tuple[str, ...]
    sights: tuple[str, ...]
    grass: str | None = None


CLIMATES = (
    Climate(25, ("savanna", "scrub"), ("elephants", "giraffes", "lake", "mast"), grass="#9A9A4A"),
    Climate(58, ("woods", "avenue", "pasture", "autumn", "heath", "firs"), ("farm", "lake", "deer", "mast")),
    Climate(90, ("firs", "heath"), ("deer", "lake", "farm", "mast")),
)


@dataclass
class Dress:
    use: list[str] = field(default_factory=list)
    encounter: str | None = None
    rail: bool = False


def climate_at(latitude: float) -> Climate:
    return next(climate for climate in CLIMATES if abs(latitude) <= climate.up_to_latitude)


def set_texts(half_width: float) -> dict[str, str]:
    """Each set's TOML, for a road of that width."""

    def widened(found: re.Match[str]) -> str:
        return f"{found[1]}{float(found[2]) + half_width:g}"

    text = re.sub(r"(across = -?)([\d.]+)", widened, COUNTRYSIDE.read_text(encoding="utf-8"))
    sets = {found[1]: found[0] for found in re.finditer(r"\[sets\.(\w+)\](?:\n.+)+", text)}
    post = half_width + 2
    size = f"across = {-post:g}, height = {2 * post * gantry.HEIGHT / gantry.SPAN:g}"
    return sets | {"start": f'[sets.start]\nscenery = [{{ kind = "gantry", {size}, keep_off = 1 }}]'}


def _roomy(route: Route) -> set[int]:
    """The segments with a long straight, and no other road beside it."""
    numbers = np.flatnonzero([segment.length >= SIGHT_ROOM for segment in route.segments])
    sides = np.array((-1j, 1j)) * (route.half_width + SIGHT_REACH / 2) + 0.75 * SIGHT_ROOM
    places, _ = route.on_map(numbers.repeat(2), RoadPoints(np.tile(sides, len(numbers))))
    road = tree_of(centre_line(route, min(int(route.length / 10) + 2, 100_000)))
    blocked = road.query(shapely.points(pairs(places)), "dwithin", SIGHT_REACH / 2 + route.half_width - 1)[0]
    return set(np.delete(numbers, blocked // 2).tolist())


def _dealt(names: tuple[str, ...], hand: list[str], dice: random.Random) -> str:
    """Each comes once before any comes again."""
    if not hand:
        hand += dice.sample(names, len(names))
    return hand.pop()


def dressed(route: Route, climate: Climate, seed: int) -> list[Dress]:
    dice, roomy = random.Random(f"{seed} {route.length:.0f}"), _roomy(route)
    landscapes: list[str] = []
    sights: list[str] = []
    dresses, landscape = [], list[str]()
    next_landscape = next_sight = next_encounter = rail = 0.0
    for number, (start, segment) in enumerate(zip(route.starts, route.segments, strict=True)):
        if start >= next_landscape:
            next_landscape = start + dice.uniform(*STRETCH)
            is_open = dice.random() * route.length > FULLY_DRESSED
            landscape = [] if is_open else [_dealt(climate.landscapes, landscapes, dice)]
        dress = Dress([*landscape])
        if start >= next_sight and number in roomy:
            next_sight = start + dice.uniform(*STRETCH) * max(1.5, route.length / FULLY_DRESSED)
            dress.use.append(_dealt(climate.sights, sights, dice))
        elif start >= next_encounter and segment.length >= ENCOUNTER_ROOM:
            next_encounter = start + 5 * dice.uniform(*STRETCH)
            dress.encounter = dice.choice(("cat", "bird"))
        if segment.radius < RAIL_RADIUS and abs(segment.turn) > np.radians(RAIL_TURN) and rail < MAX_RAIL:
            dress.rail, rail = True, rail + 2 * segment.arc + 20
        dresses.append(dress)
    dresses[0].use += ["start"] * route.loop
    return dresses
