"""Choose each rival's groove, and what they must stay behind on it.

Reads Agenda, Bike, Chassis, Clock, Conduct, Errand, Herds, Incidents, Obstructions, Physique, Racer,
RightOfWay, Rival, Road, Sport and Vehicle; writes Tactics.
Each groove has a cost, in steps lost over the next few seconds, and the cheapest is ridden. Following,
passing, defending and waiting for a gap all come of those costs.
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
from systems.common.grooves import BEST, EDGE_MARGIN, LEFT, LEFT_EDGE, MIDDLE, RIGHT, RIGHT_EDGE
from systems.common.obstacles import Obstacle, ObstacleSort, obstacles_for
from systems.common.outlook import Lane, Outlook

EVERY = 6  # steps between each rider's choices; they take turns
GETTING_AWAY = 54  # steps for which they keep straight on from the grid
HORIZON, LEAST_HORIZON = 100, 30.0  # they plan for so many steps, and at least so many metres

# Costs, in steps.
CHANGE, EDGE, DETOUR = 0.8, 4.0, 20.0  # of changing lane, of one by the edge, and of one off any groove
MAKING_WAY = 3.0  # to a timid rider, of being in a quicker one's way
TOW, BEST_BONUS = 1.0, 4.0  # what a slipstream takes off, and the most that anything does
QUEUE, DEAD_END = 90.0, 150.0  # the most for following what moves, and what does not
GRASS, DANGER = 60.0, 1000.0  # for each metre off the road, and each metre too near to something
TOO_FAST = 400.0  # times the share by which they are too fast for that groove

AMBITION = 0.06  # the share by which the boldest thinks that they are quicker than they are
FRUSTRATION = 0.1  # the most of their time that they think they lose, just by having to ease off
TOW_GAPS, TOW_SPEED = (5.0, 30.0), 25 * METRES_A_SECOND
DEFENDS_WITHIN = 12.0  # metres behind, within which a bike is worth defending against
BEND = 1 / 150  # radians a metre, from which a bend has an inside worth covering
CLOSING_STEPS = 20  # a bike that would be alongside within this long already counts as there
RETURNING = 60  # steps to leave, for getting back to their own side ahead of what is coming
PULLING_IN = 9.0  # metres between two vehicles that a bike needs to pull in
PASSING_PULL = 3 * METRES_A_SECOND_SQUARED
MOVING_OFF = 7 * METRES_A_SECOND  # what a vehicle that is standing may soon be doing
JAM = 450  # steps for which they wait behind standing traffic
STANDOFF_WEIGHT = 10  # a step of a standoff counts as this many of any other wait
CREEP = 0.5 * METRES_A_SECOND
DETOUR_SPEED = 4 * METRES_A_SECOND
DETOUR_FROM = 25.0  # metres before what is in the way
DETOUR_STRIDE, VERGE = 0.4, 3.0  # metres between the detours that are tried, and off the road at the most


def queue_ahead(outlook: Outlook) -> list[Obstacle]:
    """What they have all but caught on their own side, up to the first gap that they could pull into."""
    queue: list[Obstacle] = []
    for each in sorted(outlook.obstacles, key=lambda each: each.gap):
        if each.sort is not ObstacleSort.ONCOMING and each.gap > -each.length:
            last = queue[-1].gap + queue[-1].length if queue else PULLING_IN
            if each.gap > last + PULLING_IN + RETURNING * max(outlook.speed - each.speed, 0):
                break
            queue.append(each)
    return queue


def steps_on_wrong_side(outlook: Outlook) -> float:
    """For how long they would be on the wrong side of a road with traffic, to pass that."""
    queue = queue_ahead(outlook)
    if outlook.to_narrow < 2 * horizon_of(outlook) or any(each.sort is ObstacleSort.ANIMAL for each in queue):
        return math.inf
    slow = [each for each in queue if each.sort is not ObstacleSort.BIKE or each.speed < MOVING_OFF]
    if not slow:
        return 0.0
    clear, speed = max(slow[-1].gap + slow[-1].length, 0), slow[-1].speed
    closing, pull = outlook.speed - speed, PASSING_PULL * outlook.character.throttle
    at_full_pull = (math.sqrt(closing**2 + 2 * pull * clear) - closing) / pull
    ahead = outlook.speed * at_full_pull + clear + 1
    usual = outlook.grooves[MIDDLE].steps(outlook.path, outlook.path + ahead)
    mean_speed = outlook.character.pace * ahead / usual
    return max(at_full_pull, clear / max(mean_speed - speed, METRES_A_SECOND))


def delay(outlook: Outlook, ahead: Obstacle, horizon: float, usual: float) -> float:
    """The steps lost by following it, over metres that would usually take so many."""
    room = max(ahead.gap - outlook.headway(ahead), 0)
    is_bike = ahead.sort is ObstacleSort.BIKE
    if is_bike and ahead.speed < MOVING_OFF and outlook.to_narrow < horizon + DETOUR_FROM:
        return 0.0  # they queue for a Narrow, or they would fill the road and shut it
    if is_bike and ahead.speed > MOVING_OFF:
        share = ahead.speed / outlook.speed_at(ahead.gap) - AMBITION * outlook.character.boldness
        catching = usual * (1 / max(share, 0.1) - 1) - room / ahead.speed
        return clamp(max(catching, usual * min(outlook.held_back_by(ahead), FRUSTRATION)), 0, QUEUE)
    if ahead.sort in (ObstacleSort.THING, ObstacleSort.ANIMAL):
        return DEAD_END * (1 - min(room / (2 * horizon), 0.9))
    return min(max((horizon - room) / max(ahead.speed, METRES_A_SECOND) - usual, 0), QUEUE)


def bike_cost(outlook: Outlook, lane: Lane, bike: Obstacle) -> float:
    """For one that is ahead, a tow. For one that is behind, room, or the inside line up to the next bend."""
    if bike.gap > 0:
        is_towed = TOW_GAPS[0] < bike.gap < TOW_GAPS[1] and outlook.speed > TOW_SPEED
        return -TOW * (is_towed and outlook.is_in_way(lane, bike, is_settled=True))
    if bike.gap < -DEFENDS_WITHIN - bike.length:
        return 0.0
    boldness = outlook.character.boldness
    if boldness < 0.5:
        is_in_way = abs(outlook.across(lane, 0, is_settled=True) - bike.across) < bike.reach
        return MAKING_WAY * (is_in_way and bike.speed > outlook.speed - METRES_A_SECOND / 2)
    paths = (outlook.path + horizons * horizon_of(outlook) for horizons in (1, 1.3, 1.6, 2))
    bend = max(map(outlook.grooves[MIDDLE].curvature.at, paths), key=abs)
    is_inside = abs(bend) > BEND and lane.groove == (RIGHT if bend > 0 else LEFT)
    return -BEST_BONUS * boldness * is_inside


def is_alongside(outlook: Outlook, other: Obstacle) -> bool:
    closing = max(other.speed - outlook.speed, 0) * CLOSING_STEPS if other.sort is ObstacleSort.BIKE else 0.0
    return -other.length - closing < other.gap <= 0


def horizon_of(outlook: Outlook) -> float:
    return max(HORIZON * outlook.speed, LEAST_HORIZON)


def usual_steps(outlook: Outlook, lane: Lane) -> float:
    """To their horizon."""
    steps = outlook.grooves[lane.groove].steps(outlook.path, outlook.path + horizon_of(outlook))
    return steps / outlook.character.pace


def base_cost(outlook: Outlook, lane: Lane) -> float:
    """With the road to themselves."""
    groove = outlook.grooves[lane.groove]
    steps = usual_steps(outlook, lane) + EDGE * (lane.groove in (LEFT_EDGE, RIGHT_EDGE))
    if lane == outlook.lane:
        return steps
    return steps + CHANGE + TOO_FAST * max(outlook.speed / groove.limit.at(outlook.path) - 1, 0)


def extra_cost(outlook: Outlook, lane: Lane, passing_steps: float) -> float:
    """For everything else on the road. It is never less than -BEST_BONUS."""
    horizon, lost, extra, bonus = horizon_of(outlook), 0.0, GRASS * outlook.runs_off(lane), 0.0
    usual = usual_steps(outlook, lane)
    for other in outlook.obstacles:
        if is_alongside(outlook, other):
            weight = 0.2 if other.sort is ObstacleSort.BIKE else 1
            extra += DANGER * outlook.cuts_into(lane, other) * weight
            continue
        if other.sort is not ObstacleSort.BIKE and other.gap > 0:
            extra += DANGER * outlook.near_miss(lane, other)
        if other.sort is ObstacleSort.ONCOMING:
            meeting = other.gap / (outlook.speed + max(-other.speed, MOVING_OFF))
            if meeting < passing_steps + RETURNING and outlook.is_in_way(lane, other, is_settled=True):
                extra += DEAD_END + DANGER * max(1 - meeting / RETURNING, 0) / 2
        else:
            if 0 < other.gap < 2 * horizon and outlook.is_in_way(lane, other, is_settled=True):
                lost = max(lost, delay(outlook, other, horizon, usual))
            if other.sort is ObstacleSort.BIKE:
                bonus += bike_cost(outlook, lane, other)
    return lost + extra + max(bonus, -BEST_BONUS)


def cheapest(outlook: Outlook, base_costs: dict[Lane, float], passing_steps: float) -> Lane:
    """Most can be ruled out by their base cost, which spares working out the rest."""
    best, least = outlook.lane, math.inf
    for lane in sorted(base_costs, key=base_costs.__getitem__):
        if base_costs[lane] - BEST_BONUS < least:
            cost = base_costs[lane] + extra_cost(outlook, lane, passing_steps)
            best, least = (lane, cost) if cost < least else (best, least)
    return best


def is_jammed(other: Obstacle) -> bool:
    return other.sort is ObstacleSort.VEHICLE and other.speed < CREEP


def barriers(outlook: Outlook) -> list[Obstacle]:
    """What is near, and will not move. A jam counts, once they have waited, and see no cause for it."""
    has_cause = any(each.sort in (ObstacleSort.ONCOMING, ObstacleSort.ANIMAL) for each in outlook.obstacles)
    is_fed_up = (outlook.stood > JAM or bool(outlook.lane.detour)) and not has_cause
    near = (each for each in outlook.obstacles if each.gap < DETOUR_FROM)
    return [each for each in near if each.sort is ObstacleSort.THING or (is_fed_up and is_jammed(each))]


def detours(outlook: Outlook, road: Road, incidents: int, is_shut: bool) -> dict[Lane, float]:
    """With their base costs: between the grooves, and over the verge of a road that is shut."""
    half_width = road.route.half_widths.at(outlook.path)
    verge = VERGE if is_shut and road.ways.at(outlook.path) is Way.OPEN else -EDGE_MARGIN
    strides = int((half_width + verge) / DETOUR_STRIDE)
    # They cannot see a ditch, so after each mishap they favour another way.
    favoured = 2 * VERGE * (hashed(0, incidents, 0) - 0.5)
    lanes = (Lane(MIDDLE, stride * DETOUR_STRIDE) for stride in range(-strides, strides + 1) if stride)
    return {
        each: base_cost(outlook, each)
        + abs(each.detour - favoured)
        + DETOUR * (1 + (abs(each.detour) > half_width))
        for each in lanes
    }


def choose(outlook: Outlook, road: Road, incidents: int) -> Lane:
    if not outlook.obstacles and outlook.lane == Lane(BEST) and outlook.has_reached(outlook.lane):
        return outlook.lane
    costs = {lane: base_cost(outlook, lane) for lane in map(Lane, range(len(outlook.grooves)))}
    if fixed := barriers(outlook):
        is_shut = all(any(outlook.is_in_way(lane, each, is_settled=True) for each in fixed) for lane in costs)
        if is_shut or outlook.speed < 2 * DETOUR_SPEED:
            costs |= detours(outlook, road, incidents, is_shut)
    return cheapest(outlook, costs, steps_on_wrong_side(outlook) if road.traffic else 0.0)


def decide(entity: int, character: Character, bike: Bike, tactics: Tactics, step: int) -> None:
    road, way = the(Road), esper.try_component(entity, RightOfWay)
    incidents, is_away = esper.component_for_entity(entity, Incidents), step >= GETTING_AWAY
    to_narrow = way.room if way else math.inf
    outlook = Outlook(character, bike, tactics, road, obstacles_for(bike, road), to_narrow)
    lane = choose(outlook, road, incidents.count) if is_away else outlook.lane
    tactics.groove, tactics.detour = lane
    if outlook.has_reached(lane):
        tactics.leaving = lane.groove
    tactics.blocker = outlook.blocker(lane, step)
    tactics.top_speed = DETOUR_SPEED if lane.detour and is_away else math.inf
    # One that is wedged against another bike has speed, but gets nowhere.
    speed, tactics.place = min(bike.speed, abs(bike.place - tactics.place) / EVERY), bike.place
    is_standing = speed < CREEP and step - incidents.put_back_step > 2 * EVERY
    weight = STANDOFF_WEIGHT if tactics.blocker and tactics.blocker.is_standoff else 1
    tactics.stood = tactics.stood + weight * EVERY if is_standing else 0


class ChooseTactics(esper.Processor):
    def process(self) -> None:
        for entity, (rival, _, bike, tactics) in esper.get_components(Rival, Sport, Bike, Tactics):
            if not (step := the(Clock).step) or (step + rival.slot) % EVERY == 0:
                decide(entity, rival.character, bike, tactics, step)
