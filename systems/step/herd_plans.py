"""Decide what each undisturbed herd does next: wander, drink, bathe, browse, spar, rest or shelter.

Reads Appointment, Bike, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique, Player, Road,
SunPath and Vigil; writes Agenda and Errand.
"""

import esper

from components.animals import Doing, Herd
from components.ride import Clock
from components.values.chance import hashed
from components.values.sun import SunPath, darkness_at
from components.values.weather import Weather
from components.wildlife import Agenda, Appointment, Intent
from components.world import the
from systems.common.awake_animals import AwakeAnimal, agendas, animals_of, is_any_underway, weather_over
from systems.common.herds import gap_from_bikes
from systems.common.lingering import foraging, is_lingered_by
from systems.common.predators import is_prey
from systems.common.ventures import VENTURES, shelter, sleep, spread_out, stay_put, wander

NIGHT = 0.75  # the darkness in which they sleep
RESTS = 360, 480  # steps after a walk: at least, and up to this many more
NEAR = 80.0  # metres from a bike, beyond its roam
RESTLESS_NEAR, RESTLESS_FAR = 0.7, 0.04  # the share of its chances to wander that a herd takes
LAZY = 2.5  # times as long, for a kind that lies about
RETRY = 150  # steps between tries at an Appointment
DOWNPOUR = 0.4  # the precipitation in which they stand and bear it
FOG = 150.0  # metres of sight in which they bunch

WEIGHTS = {
    Doing.BROWSING: 7.0,
    Doing.BATHING: 8.0,
    Doing.DRINKING: 2.5,
    Doing.SPARRING: 1.5,
    Doing.LYING: 0.6,
    Doing.FLYING: 0.7,
    Doing.WALKING: 4.0,
}


def draw_ventures(herd: Herd, step: int) -> list[Doing]:
    """A weighted shuffle of those that it knows. It can always walk, so the list ends where WALKING comes."""
    able = Doing.WALKING, *herd.habits.ventures
    draws = {
        doing: hashed(70 + number, herd.leader, step) ** (1 / weight)
        for number, (doing, weight) in enumerate(WEIGHTS.items())
        if doing in able
    }
    shuffled = sorted(draws, key=lambda each: -draws[each])
    return shuffled[: shuffled.index(Doing.WALKING)]


def venture(
    herd: Herd, agenda: Agenda, animals: list[AwakeAnimal], is_wet: bool, step: int, stay: int
) -> int | None:
    """Set about the first that it can. Returns when they will be there."""
    is_watched = is_lingered_by(herd)
    ranging = foraging(herd) if is_watched else herd
    for doing in draw_ventures(herd, step):
        if doing is Doing.FLYING and is_watched:
            agenda.intent = Intent.TAKE_OFF
            return step
        is_fit = doing in VENTURES and not (doing is Doing.LYING and is_wet)
        if is_fit and (arrives := VENTURES[doing](ranging, animals, step, stay)):
            return arrives
    return None


def is_restless(herd: Herd, animals: list[AwakeAnimal], step: int) -> bool:
    """Walking is most of what a step costs, so a herd far from the bikes mostly feeds where it is."""
    has_strayed = any(abs(each.place - each.physique.home) > herd.roam for each in animals)
    is_near = gap_from_bikes(herd) < NEAR + herd.roam
    return has_strayed or hashed(26, herd.leader, step) < (RESTLESS_NEAR if is_near else RESTLESS_FAR)


def decide(herd: Herd, agenda: Agenda, weather: Weather, is_night: bool, step: int) -> None:
    animals, habits = animals_of(herd), herd.habits
    stay = RESTS[0] + int(RESTS[1] * hashed(16, herd.leader, step))
    agenda.intent = Intent.LIVE
    if arrives := spread_out(herd, animals, step):
        agenda.until = arrives
        return
    if is_night and not habits.is_nocturnal:
        arrives = sleep(herd, animals, step, stay)
    elif weather.precipitation > DOWNPOUR and is_prey(herd) and hashed(17, herd.leader, step) < 0.7:
        arrives = shelter(herd, animals, step, stay)
    else:
        arrives = venture(herd, agenda, animals, weather.wetness > 0, step, stay)
    if arrives is None and is_restless(herd, animals, step):
        arrives = wander(herd, animals, step, spread=0.5 if weather.fog < FOG else 1.0)
    agenda.until = (arrives or step) + int(stay * (LAZY if Doing.LYING in habits.pastimes else 1))


def set_about(herd: Herd, animals: list[AwakeAnimal], doing: Doing, step: int, stay: int) -> None:
    habits = herd.habits
    pastimes = habits.afloat if herd.afloat else habits.pastimes
    if doing in habits.ventures and doing in VENTURES:
        VENTURES[doing](foraging(herd), animals, step, stay)
    elif doing is Doing.WALKING and not is_any_underway(animals):
        wander(herd, animals, step)
    elif doing in (*pastimes, Doing.STANDING, Doing.LOOKING, Doing.SLEEPING):
        for animal in animals:
            stay_put(herd, animal, doing, step, stay)


def keep_appointment(appointment: Appointment, herd: Herd, agenda: Agenda, step: int) -> None:
    """Those that could not get there try again, and a herd that has bolted gives it up."""
    if agenda.bolted_at >= appointment.start - Appointment.LEAD:
        return
    doing, stay = appointment.doing, appointment.end - step
    animals = [each for each in animals_of(herd) if each.errand.then not in (doing, Doing.RARE)]
    if doing and animals and step >= agenda.wary_until:
        set_about(herd, animals, doing, step, stay)
    agenda.until, agenda.may_cross = appointment.end, False


class PlanHerds(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for herd, agenda in agendas():
            if agenda.is_committed:
                continue
            appointment = esper.try_component(herd.leader, Appointment) if step % RETRY == 2 else None
            if appointment and appointment.is_due(step):
                keep_appointment(appointment, herd, agenda, step)
            if step >= agenda.until:
                is_night = darkness_at(the(SunPath).place(step)[1]) > NIGHT
                decide(herd, agenda, weather_over(herd), is_night, step)
