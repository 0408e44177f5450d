"""Wake the herds near a bike, so that a step costs only what is near. One that is left behind dozes where it
stands, and is put back home only once it is far out of sight.

Reads Angled, Appointment, Bike, BodyForm, Clock, Herds, Kind, Road, Rules and Sprite; writes Agenda,
Carriage, Conduct, Dozing, Errand, Footfalls, Physique, Placed, SideOn and Wader.
"""

import math

import esper

from components.animals import Conduct, Doing, Herd, Herds
from components.level import Road
from components.motion import Carriage, Footfalls
from components.ride import Bike, Clock, Rules
from components.scenery import Kind, Placed, Sprite
from components.values.body import BodyForm
from components.values.chance import hashed
from components.values.numbers import METRES_A_SECOND, STEPS_PER_SECOND, clamp
from components.wildlife import Agenda, Appointment, Dozing, Errand, Physique, SideOn, Wader
from components.world import the
from systems.common.activities import form_of, resting_headings
from systems.common.awake_animals import agenda_of, agendas, animals_of
from systems.common.herds import SLEEPS, WAKES, gap_from_bikes, living, send_home
from systems.common.idling import depth_at, pastime_at

EVERY = 8  # steps between looks
STAGGER = 150  # steps over which the first choices of those that wake together are spread
OUT_OF_SIGHT = 1500.0  # metres
# Legs swing as pendulums, so paces go by the root of height: these are for an animal of one metre.
WALK, RUN, TURN = 0.72 * METRES_A_SECOND, 5.6 * METRES_A_SECOND, math.radians(105) / STEPS_PER_SECOND
WADING = 0.6  # of those paces


def _mother(entity: int, homes: dict[int, complex]) -> int:
    """The nearest female, or else the nearest adult."""
    adults = [each for each in homes if form_of(each) is not BodyForm.YOUNG]
    if entity in adults or not adults:
        return entity
    return min(adults, key=lambda each: (form_of(each) is BodyForm.MALE, abs(homes[each] - homes[entity])))


def physique_of(entity: int, herd: Herd, homes: dict[int, complex]) -> Physique:
    """The young keep up with their herd."""
    habits, height = herd.habits, esper.component_for_entity(entity, Sprite).height
    room = habits.room or max(1.5 * esper.component_for_entity(entity, Kind).girth, 0.3)
    size = math.sqrt(clamp(herd.height, 0.3, 6.0))
    pace = size * (WADING if herd.afloat else 1)
    return Physique(
        herd.species,
        habits,
        form_of(entity),
        homes[entity],
        _mother(entity, homes),
        height,
        room * height,
        herd.girth,
        WALK * pace,
        RUN * pace * habits.sprint,
        TURN / size,
        herd.afloat,
    )


def _wake_animal(entity: int, physique: Physique, place: complex, heading: float, step: int) -> None:
    """It goes on with what it was doing as it idled, or dozed."""
    if not (conduct := esper.try_component(entity, Conduct)):
        doing, since, before = pastime_at(entity, step, physique.habits, physique.afloat)
        sunk = depth_at(physique.species, doing, before, step - since)
        conduct = Conduct(heading, doing, since, before, place, physique.afloat, sunk=sunk)
    errand = Errand(place, conduct.doing, step + int(STAGGER * hashed(2, entity, step)))
    parts: list[object] = [conduct, physique, errand]
    if physique.species.habits:
        parts += Carriage(), Footfalls(place, conduct.heading)
    elif not esper.has_component(entity, SideOn):
        parts.append(SideOn(esper.component_for_entity(entity, Sprite).mirrored))
    if physique.habits.afloat or physique.afloat:
        parts.append(Wader())
    for component in parts:
        esper.add_component(entity, component)


def _wake(number: int, herd: Herd, step: int) -> None:
    entities = [entity for entity, _ in living(herd)]
    homes = {entity: herd.homes.item(herd.members.index(entity)) for entity in entities}
    placeds = [esper.component_for_entity(entity, Placed) for entity in entities]
    places = the(Road).route.places([(each.segment, each.along, each.across) for each in placeds])
    for entity, place, heading in zip(entities, places.tolist(), resting_headings(entities), strict=True):
        _wake_animal(entity, physique_of(entity, herd, homes), place, heading, step)
    esper.try_remove_component(herd.leader, Dozing)
    esper.add_component(herd.leader, Agenda(number, step + int(STAGGER * hashed(1, herd.leader, step))))


def _doze(herd: Herd, agenda: Agenda, step: int) -> None:
    for entity, _, errand, conduct in animals_of(herd):
        if errand.is_underway or conduct.doing is Doing.RARE:
            conduct.begin(Doing.STANDING, step)
        conduct.speed = conduct.turning = 0.0
        for component in Physique, Errand, Wader, Carriage, Footfalls:
            esper.try_remove_component(entity, component)
    esper.remove_component(herd.leader, Agenda)
    esper.add_component(herd.leader, Dozing(agenda.herd))


def _sleep(herd: Herd) -> None:
    esper.remove_component(herd.leader, Dozing)
    for entity, _ in living(herd):
        esper.try_remove_component(entity, Conduct)
        esper.try_remove_component(entity, SideOn)
    send_home(herd, the(Road).route)


def _to_wake(herds: Herds, due: list[int]) -> list[int]:
    """By number: those that a bike is near, and those whose leaders are `due` at an Appointment."""
    assert herds.spatial_index
    near = {
        number
        for _, bike in esper.get_component(Bike)
        for number in herds.spatial_index.near(bike.place).tolist()
    }
    asleep = (number for number in near if not agenda_of(herds.every[number]))
    wanted = {
        number for number in asleep if gap_from_bikes(herds.every[number]) < WAKES + herds.every[number].roam
    }
    if due:
        wanted |= {number for number, herd in enumerate(herds.every) if herd.leader in due}
    return sorted(wanted)


class RouseHerds(esper.Processor):
    def process(self) -> None:
        herds, step = the(Herds), the(Clock).step
        if step % EVERY != 1 or not herds.spatial_index or the(Rules).number < 2:
            return
        due = [leader for leader, appointment in esper.get_component(Appointment) if appointment.is_due(step)]
        for herd, agenda in agendas():
            is_busy = agenda.is_committed or herd.leader in due
            if gap_from_bikes(herd) > SLEEPS + herd.roam and not is_busy:
                _doze(herd, agenda, step)
        for _, dozing in list(esper.get_component(Dozing)):
            if gap_from_bikes(herds.every[dozing.herd]) > OUT_OF_SIGHT:
                _sleep(herds.every[dozing.herd])
        for number in _to_wake(herds, due):
            herd = herds.every[number]
            if esper.entity_exists(herd.leader) and not agenda_of(herd):
                _wake(number, herd, step)
