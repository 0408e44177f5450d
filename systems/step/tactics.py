"""Choose each rival's groove, and what they must stay behind on it.

Reads Agenda, Bike, Chassis, Clock, Conduct, Errand, Herds, Incidents, Obstructions, Physique, Racer,
RightOfWay, Rival, Road, Sport and Vehicle; writes Tactics.
Every groove is priced in steps lost over the next few seconds, and the cheapest is ridden. Following,
passing, defending and waiting for a gap all come of those prices.
"""

import math

import esper

from components.level import Road
from components.race import Character, Rival, Tactics
from components.ride import Bike, Clock, Incidents, Sport
from components.traffic import RightOfWay
from components.values.chance import hashed
from components.values.numbers import METRES_A_SECOND, METRES_A_SECOND_SQUARED, clamp
from components.values.ways import Way
from components.world import the
from systems.common.grooves import BEST, KERB, LEFT, LEFT_EDGE, MIDDLE, RIGHT, RIGHT_EDGE
from systems.common.obstacles import Obstacle, ObstacleSort, obstacles_for
from systems.common.outlook import Lane, Outlook

EVERY = 6  # steps between each rider's choices; they take turns
GETTING_AWAY = 54  # steps for which they keep straight on from the grid
HORIZON, LEAST_HORIZON = 100, 30.0  # steps, and metres
# Prices, in steps.
CHANGE, EDGE, DETOUR, MAKING_WAY = 0.8, 4.0, 20.0, 3.0
TOW, BEST_BONUS = 1.0, 4.0
GRASS, QUEUE, DEAD_END, TOO_FAST, DANGER = 60.0, 90.0, 150.0, 400.0, 1000.0
AMBITION = 0.06  # the share by which the boldest thinks that they are quicker than they are
FRUSTRATION = 0.1  # the most of their time that they think they lose, just by having to ease off
TOW_GAPS, TOW_SPEED = (5.0, 30.0), 25 * METRES_A_SECOND
THREAT = 12.0  # metres behind, within which a bike is worth defending against
BEND = 1 / 150  # radians a metre, from which a bend has an inside worth covering
CLOSING_STEPS = 20  # a bike that would be alongside within this long already counts as there
RETURNING = 60  # steps to leave, for getting back to their own side ahead of what is coming
PULLING_IN = 9.0  # metres between two vehicles that a bike needs to pull in
PASSING_PULL = 3 * METRES_A_SECOND_SQUARED
MOVING_OFF = 7 * METRES_A_SECOND  # what a vehicle that is standing may soon be doing
JAM = 450  # steps
STANDOFF = 10  # times as trying as any other wait
CREEP = 0.5 * METRES_A_SECOND
DETOUR_SPEED, DETOUR_FROM, DETOUR_STRIDE, VERGE = 4 * METRES_A_SECOND, 25.0, 0.4, 3.0


def queue_ahead(view: Outlook) -> list[Obstacle]:
    """What they have all but caught on their own side, up to the first gap that they could pull into."""
    queue: list[Obstacle] = []
    for each in sorted(view.obstacles, key=lambda each: each.gap):
        if each.sort is not ObstacleSort.ONCOMING and each.gap > -each.length:
            last = queue[-1].gap + queue[-1].length if queue else PULLING_IN
            if each.gap > last + PULLING_IN + RETURNING * max(view.speed - each.speed, 0):
                break
            queue.append(each)
    return queue


def steps_exposed(view: Outlook) -> float:
    """For how long they would be on the wrong side of a road with traffic, to pass that."""
    queue = queue_ahead(view)
    if view.to_narrow < 2 * horizon_of(view) or any(each.sort is ObstacleSort.ANIMAL for each in queue):
        return math.inf
    if not (
        slow := [each for each in queue if each.sort is not ObstacleSort.BIKE or each.speed < MOVING_OFF]
    ):
        return 0.0
    clear, speed = max(slow[-1].gap + slow[-1].length, 0), slow[-1].speed
    closing, pull = view.speed - speed, PASSING_PULL * view.character.throttle
    at_full_pull = (math.sqrt(closing**2 + 2 * pull * clear) - closing) / pull
    ahead = view.speed * at_full_pull + clear + 1
    mean_speed = view.character.pace * ahead / view.grooves[MIDDLE].steps(view.path, view.path + ahead)
    return max(at_full_pull, clear / max(mean_speed - speed, METRES_A_SECOND))


def delay(view: Outlook, ahead: Obstacle, horizon: float, usual: float) -> float:
    """The steps lost by following it, over metres that would usually take so many."""
    room = max(ahead.gap - view.headway(ahead), 0)
    if (
        ahead.sort is ObstacleSort.BIKE
        and ahead.speed < MOVING_OFF
        and view.to_narrow < horizon + DETOUR_FROM
    ):
        return 0.0  # they queue for a Narrow, or they would fill the road and shut it
    if ahead.sort is ObstacleSort.BIKE and ahead.speed > MOVING_OFF:
        share = ahead.speed / view.speed_at(ahead.gap) - AMBITION * view.character.boldness
        catching = usual * (1 / max(share, 0.1) - 1) - room / ahead.speed
        return clamp(max(catching, usual * min(view.held_back_by(ahead), FRUSTRATION)), 0, QUEUE)
    if ahead.sort in (ObstacleSort.THING, ObstacleSort.ANIMAL):
        return DEAD_END * (1 - min(room / (2 * horizon), 0.9))
    return min(max((horizon - room) / max(ahead.speed, METRES_A_SECOND) - usual, 0), QUEUE)


def bike_price(view: Outlook, lane: Lane, bike: Obstacle) -> float:
    """For one that is ahead, a tow. For one that is behind, room, or the inside line up to the next bend."""
    if bike.gap > 0:
        is_towed = TOW_GAPS[0] < bike.gap < TOW_GAPS[1] and view.speed > TOW_SPEED
        return -TOW * (is_towed and view.is_in_way(lane, bike, is_settled=True))
    if bike.gap < -THREAT - bike.length:
        return 0.0
    boldness = view.character.boldness
    if boldness < 0.5:
        is_in_way = abs(view.across(lane, 0, is_settled=True) - bike.across) < bike.reach
        return MAKING_WAY * (is_in_way and bike.speed > view.speed - METRES_A_SECOND / 2)
    paths = (view.path + horizons * horizon_of(view) for horizons in (1, 1.3, 1.6, 2))
    bend = max(map(view.grooves[MIDDLE].curvature.at, paths), key=abs)
    is_inside = abs(bend) > BEND and lane.groove == (RIGHT if bend > 0 else LEFT)
    return -BEST_BONUS * boldness * is_inside


def is_alongside(view: Outlook, other: Obstacle) -> bool:
    closing = max(other.speed - view.speed, 0) * CLOSING_STEPS if other.sort is ObstacleSort.BIKE else 0.0
    return -other.length - closing < other.gap <= 0


def horizon_of(view: Outlook) -> float:
    return max(HORIZON * view.speed, LEAST_HORIZON)


def bare_price(view: Outlook, lane: Lane) -> float:
    """With the road to themselves."""
    groove = view.grooves[lane.groove]
    steps = groove.steps(view.path, view.path + horizon_of(view)) / view.character.pace
    steps += EDGE * (lane.groove in (LEFT_EDGE, RIGHT_EDGE))
    if lane == view.lane:
        return steps
    return steps + CHANGE + TOO_FAST * max(view.speed / groove.limit.at(view.path) - 1, 0)


def surcharge(view: Outlook, lane: Lane, exposed: float) -> float:
    """For everything else on the road. It is never less than -BEST_BONUS."""
    horizon, lost, extra, bonus = horizon_of(view), 0.0, GRASS * view.runs_off(lane), 0.0
    usual = view.grooves[lane.groove].steps(view.path, view.path + horizon) / view.character.pace
    for other in view.obstacles:
        if is_alongside(view, other):
            extra += DANGER * view.cuts_into(lane, other) * (0.2 if other.sort is ObstacleSort.BIKE else 1)
            continue
        if other.sort is not ObstacleSort.BIKE and other.gap > 0:
            extra += DANGER * view.near_miss(lane, other)
        if other.sort is ObstacleSort.ONCOMING:
            meeting = other.gap / (view.speed + max(-other.speed, MOVING_OFF))
            if meeting < exposed + RETURNING and view.is_in_way(lane, other, is_settled=True):
                extra += DEAD_END + DANGER * max(1 - meeting / RETURNING, 0) / 2
        else:
            if 0 < other.gap < 2 * horizon and view.is_in_way(lane, other, is_settled=True):
                lost = max(lost, delay(view, other, horizon, usual))
            if other.sort is ObstacleSort.BIKE:
                bonus += bike_price(view, lane, other)
    return lost + extra + max(bonus, -BEST_BONUS)


def cheapest(view: Outlook, bare_prices: dict[Lane, float], exposed: float) -> Lane:
    """Most can be ruled out by their bare price, which spares working out the rest."""
    best, least = view.lane, math.inf
    for lane in sorted(bare_prices, key=bare_prices.__getitem__):
        if bare_prices[lane] - BEST_BONUS < least:
            price = bare_prices[lane] + surcharge(view, lane, exposed)
            best, least = (lane, price) if price < least else (best, least)
    return best


def is_jammed(other: Obstacle) -> bool:
    return other.sort is ObstacleSort.VEHICLE and other.speed < CREEP


def barriers(view: Outlook) -> list[Obstacle]:
    """What is near, and will not move. A jam counts, once they have waited, and see no cause for it."""
    has_cause = any(each.sort in (ObstacleSort.ONCOMING, ObstacleSort.ANIMAL) for each in view.obstacles)
    is_fed_up = (view.stood > JAM or bool(view.lane.detour)) and not has_cause
    near = (each for each in view.obstacles if each.gap < DETOUR_FROM)
    return [each for each in near if each.sort is ObstacleSort.THING or (is_fed_up and is_jammed(each))]


def detours(view: Outlook, road: Road, incidents: int, is_shut: bool) -> dict[Lane, float]:
    """With their bare prices: between the grooves, and over the verge of a road that is shut."""
    half_width = road.route.half_widths.at(view.path)
    verge = VERGE if is_shut and road.ways.at(view.path) is Way.OPEN else -KERB
    strides = int((half_width + verge) / DETOUR_STRIDE)
    # They cannot see a ditch, so after each mishap they favour another way.
    favoured = 2 * VERGE * (hashed(0, incidents, 0) - 0.5)
    lanes = (Lane(MIDDLE, stride * DETOUR_STRIDE) for stride in range(-strides, strides + 1) if stride)
    return {
        each: bare_price(view, each)
        + abs(each.detour - favoured)
        + DETOUR * (1 + (abs(each.detour) > half_width))
        for each in lanes
    }


def choose(view: Outlook, road: Road, incidents: int) -> Lane:
    if not view.obstacles and view.lane == Lane(BEST) and view.has_reached(view.lane):
        return view.lane
    prices = {lane: bare_price(view, lane) for lane in map(Lane, range(len(view.grooves)))}
    if fixed := barriers(view):
        is_shut = all(any(view.is_in_way(lane, each, is_settled=True) for each in fixed) for lane in prices)
        if is_shut or view.speed < 2 * DETOUR_SPEED:
            prices |= detours(view, road, incidents, is_shut)
    return cheapest(view, prices, steps_exposed(view) if road.traffic else 0.0)


def decide(entity: int, character: Character, bike: Bike, tactics: Tactics, step: int) -> None:
    road, way = the(Road), esper.try_component(entity, RightOfWay)
    incidents, is_away = esper.component_for_entity(entity, Incidents), step >= GETTING_AWAY
    view = Outlook(character, bike, tactics, road, obstacles_for(bike, road), way.room if way else math.inf)
    tactics.groove, tactics.detour = lane = choose(view, road, incidents.count) if is_away else view.lane
    if view.has_reached(lane):
        tactics.leaving = lane.groove
    tactics.blocker = view.blocker(lane, step)
    tactics.top_speed = DETOUR_SPEED if lane.detour and is_away else math.inf
    is_standing = bike.speed < CREEP and step - incidents.put_back_step > 2 * EVERY
    weight = STANDOFF if tactics.blocker and tactics.blocker.is_standoff else 1
    tactics.stood = tactics.stood + weight * EVERY if is_standing else 0


class ChooseTactics(esper.Processor):
    def process(self) -> None:
        for entity, (rival, _, bike, tactics) in esper.get_components(Rival, Sport, Bike, Tactics):
            if not (step := the(Clock).step) or (step + rival.slot) % EVERY == 0:
                decide(entity, rival.character, bike, tactics, step)
