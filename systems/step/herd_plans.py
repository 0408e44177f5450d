"""Decide what each undisturbed herd does next: wander, drink, bathe, browse, spar, rest or shelter.

Reads Appointment, Bike, Clock, Conduct, Controls, Habitat, Herds, Photographer, Physique, Player, Road,
SunPath and Vigil; writes Agenda and Errand.
"""

from itertools import takewhile

import esper

from components.animals import Doing, Herd
from components.ride import Clock
from components.values.chance import hashed
from components.values.sun import SunPath, darkness_at
from components.values.weather import Weather
from components.wildlife import Agenda, Appointment, Intent
from components.world import the
from systems.common.beasts import Beast, agendas, beasts_of, weather_over
from systems.common.herds import gap_from_bikes
from systems.common.lingering import foraging, is_lingered_by
from systems.common.predators import is_prey
from systems.common.ventures import VENTURES, shelter, sleep, spread_out, stay_put, wander

NIGHT = 0.75  # the darkness in which they sleep
RESTS = 360, 480  # steps after a walk: at least, and up to this many more
NEAR = 80.0  # metres from a bike, beyond its roam
RESTLESS_NEAR, RESTLESS_FAR = 0.7, 0.04  # the share of its chances to wander that a herd takes
LAZY = 2.5  # times as long, for a kind that lies about
DOWNPOUR = 0.4  # the fall in which they stand and bear it
FOG = 150.0  # metres of sight in which they bunch

KEENNESS = {
    Doing.BROWSING: 7.0,
    Doing.BATHING: 8.0,
    Doing.DRINKING: 2.5,
    Doing.SPARRING: 1.5,
    Doing.LYING: 0.6,
    Doing.FLYING: 0.7,
    Doing.WALKING: 4.0,
}


def wishes(herd: Herd, step: int) -> list[Doing]:
    """In a random order, in which each comes first as often as it is keen. None counts after WALKING."""
    able = Doing.WALKING, *herd.habits.ventures
    draws = {
        doing: hashed(70 + number, herd.members[0], step) ** (1 / keenness)
        for number, (doing, keenness) in enumerate(KEENNESS.items())
        if doing in able
    }
    return list(
        takewhile(lambda each: each is not Doing.WALKING, sorted(draws, key=lambda each: -draws[each]))
    )


def venture(
    herd: Herd, agenda: Agenda, beasts: list[Beast], is_wet: bool, step: int, stay: int
) -> int | None:
    """The first of its wishes that it can have."""
    is_watched = is_lingered_by(herd)
    for wish in wishes(herd, step):
        if wish is Doing.FLYING and is_watched:
            agenda.intent = Intent.TAKE_OFF
            return step
        is_fit = wish in VENTURES and not (wish is Doing.LYING and is_wet)
        if is_fit and (arrives := VENTURES[wish](foraging(herd) if is_watched else herd, beasts, step, stay)):
            return arrives
    return None


def is_restless(herd: Herd, beasts: list[Beast], step: int) -> bool:
    """Walking is most of what a step costs, so a herd far from the bikes mostly feeds where it is."""
    has_strayed = any(abs(each.place - each.physique.home) > herd.roam for each in beasts)
    is_near = gap_from_bikes(herd) < NEAR + herd.roam
    return has_strayed or hashed(26, herd.members[0], step) < (RESTLESS_NEAR if is_near else RESTLESS_FAR)


def decide(herd: Herd, agenda: Agenda, weather: Weather, is_night: bool, step: int) -> None:
    beasts, habits = beasts_of(herd), herd.habits
    stay = RESTS[0] + int(RESTS[1] * hashed(16, herd.members[0], step))
    agenda.intent = Intent.LIVE
    if arrives := spread_out(herd, beasts, step):
        agenda.until = arrives
        return
    if is_night and not habits.is_nocturnal:
        arrives = sleep(herd, beasts, step, stay)
    elif weather.rain + weather.snow > DOWNPOUR and is_prey(herd) and hashed(17, herd.members[0], step) < 0.7:
        arrives = shelter(herd, beasts, step, stay)
    else:
        arrives = venture(herd, agenda, beasts, weather.wetness > 0, step, stay)
    if arrives is None and is_restless(herd, beasts, step):
        arrives = wander(herd, beasts, step, spread=0.5 if weather.fog < FOG else 1.0)
    agenda.until = (arrives or step) + int(stay * (LAZY if Doing.LYING in habits.pastimes else 1))


def set_about(herd: Herd, beasts: list[Beast], doing: Doing, step: int, stay: int) -> None:
    habits = herd.habits
    pastimes = habits.afloat if herd.afloat else habits.pastimes
    if doing in habits.ventures and doing in VENTURES:
        VENTURES[doing](foraging(herd), beasts, step, stay)
    elif doing is Doing.WALKING and not any(each.errand.is_underway for each in beasts):
        wander(herd, beasts, step)
    elif doing in (*pastimes, Doing.STANDING, Doing.LOOKING, Doing.SLEEPING):
        for beast in beasts:
            stay_put(herd, beast, doing, step, stay)


def keep(appointment: Appointment, herd: Herd, agenda: Agenda, step: int) -> None:
    """Those that could not get there try again, and a herd that has bolted gives it up."""
    if agenda.bolted_at >= appointment.start - Appointment.LEAD:
        return
    doing, stay = appointment.doing, appointment.end - step
    beasts = [each for each in beasts_of(herd) if each.errand.then not in (doing, Doing.RARE)]
    if doing and beasts and step >= agenda.wary_until:
        set_about(herd, beasts, doing, step, stay)
    agenda.until, agenda.may_cross = appointment.end, False


class PlanHerds(esper.Processor):
    def process(self) -> None:
        step = the(Clock).step
        for herd, agenda in agendas():
            if agenda.is_committed:
                continue
            appointment = esper.try_component(herd.members[0], Appointment) if step % 150 == 2 else None
            if appointment and appointment.is_due(step):
                keep(appointment, herd, agenda, step)
            if step >= agenda.until:
                is_night = darkness_at(the(SunPath).place(step)[1]) > NIGHT
                decide(herd, agenda, weather_over(herd), is_night, step)
