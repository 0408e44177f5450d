"""Rules 1: wake the herds near a bike, and send those far from all home.

Reads Angled, Bike, Clock, Herds, Road, Rules and Sprite; writes Carriage, Conduct, Footfalls, Mood, Placed
and Roaming.
"""

import esper

from components.animals import Conduct, Herd, Herds
from components.level import Road
from components.motion import Carriage, Footfalls
from components.ride import Bike, Clock, Rules
from components.roaming import Mood, Roaming
from components.scenery import Sprite
from components.values.chance import hashed
from components.values.route import Route
from components.world import the
from systems.common.activities import resting_headings
from systems.common.herds import SLEEPS, WAKES, gap_from_bikes, living, send_home
from systems.common.idling import pastime_at
from systems.common.roaming import awake_herds

EVERY = 8  # steps between looks


def _wake(number: int, herd: Herd, step: int) -> None:
    for entity, start in living(herd):
        mirrored = esper.component_for_entity(entity, Sprite).mirrored
        esper.add_component(entity, Roaming(start, start, mirrored, afloat=herd.afloat))
        (heading,) = resting_headings([entity])
        pastime = pastime_at(entity, step, None, False)
        esper.add_component(entity, Conduct(heading, *pastime, start, herd.afloat))
        esper.add_component(entity, Carriage())
        esper.add_component(entity, Footfalls(start, heading))
    esper.add_component(herd.leader, Mood(number, step + int(150 * hashed(1, herd.leader, step))))


def _sleep(herd: Herd, route: Route) -> None:
    esper.remove_component(herd.leader, Mood)
    for entity, _ in living(herd):
        for component in Roaming, Conduct, Carriage, Footfalls:
            esper.remove_component(entity, component)
    send_home(herd, route)


class WakeHerds(esper.Processor):
    def process(self) -> None:
        herds, step = the(Herds), the(Clock).step
        if not herds.spatial_index or step % EVERY != 1 or the(Rules).number > 1:
            return
        for herd, _ in list(awake_herds()):
            if gap_from_bikes(herd) > SLEEPS + herd.roam:
                _sleep(herd, the(Road).route)
        for _, bike in esper.get_component(Bike):
            for number in herds.spatial_index.near(bike.place).tolist():
                herd = herds.every[number]
                first = herd.leader
                is_asleep = esper.entity_exists(first) and not esper.has_component(first, Mood)
                if is_asleep and gap_from_bikes(herd) < WAKES + herd.roam:
                    _wake(number, herd, step)
