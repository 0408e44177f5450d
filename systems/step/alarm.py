"""Rules 1: a fast bike or a horn makes shy ones bolt, and their alarm spreads.

Reads Bike, Clock, Controls, Habitat and Herds; writes Mood and Roaming.
"""

import cmath

import esper
import numpy as np

from components.animals import Doing, Herd, Temper
from components.ride import Bike, Clock, Controls
from components.roaming import Mood, Roaming
from components.values.chance import hashed
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from systems.common.herds import gap_from_bikes
from systems.common.roaming import arrival, awake_herds, pace_of, places_of, send, states_of, ways_to

# The speed in m/s that it puts up with, and how many metres sooner it bolts for each m/s more.
NERVES = {Temper.SHY: (6.5, 4.0), Temper.CALM: (12.0, 0.8)}
HORN = {Temper.SHY: 80.0, Temper.CALM: 25.0}  # metres
TOO_CLOSE = {Temper.SHY: 5.0, Temper.CALM: 2.5}  # metres; however slow the bike, it walks off
FURTHEST = 110.0
SPREADS, SPREADS_AFTER = 70.0, 14  # metres, and steps
RUN, STROLL = 45.0, 7.0  # metres
# Never straight away from the threat: seen from there, a side view would seem to run on the spot.
SWERVES = np.exp(1j * np.radians((50, -50, 80, -80, 115, -115)))[:, None]
REACTION = 0.35  # steps later for each metre further from the threat than the nearest
RECOVERY = 200  # steps


def flee(herd: Herd, mood: Mood, states: list[Roaming], threat: complex, gait: Doing, step: int) -> None:
    """All the same way: the one that has most room, and ends furthest from the threat."""
    places, first = places_of(states), herd.leader
    away = cmath.rect(RUN if gait is Doing.RUNNING else STROLL, cmath.phase(places.mean() - threat))
    fans = np.exp(0.3j * np.array([hashed(21, herd.members[mother], step) - 0.5 for mother in herd.mothers]))
    ends = ways_to(herd, places, places + away * SWERVES * fans).ends
    ends = ends[(np.abs(ends - threat) + 0.5 * np.abs(ends - places)).sum(axis=1).argmax()]
    gaps = np.abs(places - threat)
    for state, mother, end, gap in zip(states, herd.mothers, ends.tolist(), gaps.tolist(), strict=True):
        pace = pace_of(herd, gait) * (0.9 + 0.2 * hashed(22, herd.members[mother], step))
        send(state, end, gait, pace, step + (0 if state.speed else 2 + int(REACTION * (gap - gaps.min()))))
        state.then = Doing.LOOKING
    mood.wary_until = arrival(states) + STEPS_PER_SECOND
    mood.until = mood.wary_until + int(RECOVERY * (0.3 + hashed(23, first, step)))
    if gait is Doing.RUNNING:
        mood.bolted_at = step


def _hurry(herd: Herd, states: list[Roaming]) -> None:
    for state in states:
        state.gait, state.pace = Doing.RUNNING, pace_of(herd, Doing.RUNNING)


def frightens_within(bike: Bike, horn: bool, temper: Temper) -> float:
    bearable, touchiness = NERVES[temper]
    return max(min(touchiness * (bike.speed * STEPS_PER_SECOND - bearable), FURTHEST), horn * HORN[temper])


class StartleHerds(esper.Processor):
    def process(self) -> None:
        if not (awake := list(awake_herds())):
            return
        bikes, step = esper.get_components(Bike, Controls), the(Clock).step
        alarms = [states_of(herd)[0].place for herd, mood in awake if step == mood.bolted_at + SPREADS_AFTER]
        for herd, mood in awake:
            temper, is_bolting = herd.species.temper, mood.bolted_at > step - 2 * RECOVERY
            is_far = gap_from_bikes(herd) > FURTHEST + 40 + herd.roam
            if temper is Temper.BOLD or (is_far and not alarms) or (is_bolting and step < mood.wary_until):
                continue
            states = states_of(herd)
            threats, intruders = [], []
            for _, (bike, controls) in bikes:
                gap = min(abs(state.place - bike.place) for state in states)
                if gap < frightens_within(bike, controls.horn, temper):
                    threats.append(bike.place)
                if gap < TOO_CLOSE[temper] + herd.girth:
                    intruders.append(bike.place)
            if temper is Temper.SHY and not is_bolting:
                threats += [alarm for alarm in alarms if abs(alarm - states[0].place) < SPREADS]
            if mood.crossing:
                if threats:
                    _hurry(herd, states)
            elif threats:
                flee(herd, mood, states, threats[0], Doing.RUNNING, step)
            elif intruders and step >= mood.wary_until:
                flee(herd, mood, states, intruders[0], Doing.WALKING, step)
