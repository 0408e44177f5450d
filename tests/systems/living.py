"""Herds of the shipped kinds, living by rules 2 beside the straight road and the pond of `herding.wild`."""

from dataclasses import replace

import esper

from components.animals import Roams
from components.photographer import Photographer
from components.ride import Clock, Rules
from components.values.body import BodyForm
from components.values.weather import Spell
from components.wildlife import Physique
from components.world import the
from game.scenery.catalog import shipped
from systems.common.awake_animals import agendas, animal_of
from systems.common.riders import of_player
from systems.start.herds import FindHerds
from systems.step.errands import WalkAnimals
from systems.step.herd_rousing import RouseHerds
from systems.step.pastimes import PassTime
from tests.systems.herding import wild
from tests.systems.staging import ride_to, road, thing

FORMS = {"m": BodyForm.MALE, "f": BodyForm.FEMALE, "y": BodyForm.YOUNG}


def wilds(*given, **options):
    wild(Rules(2), *given, **options)


def weathered(**spell):
    """A Road to give."""
    return replace(road((2000,)), spells=(Spell(**spell),))


def animals(name, *places, roam=40.0, forms=""):
    """`forms` has a letter for each; the rest are female."""
    stock, entities = shipped(name), []
    for place, letter in zip(places, forms.ljust(len(places), "f"), strict=True):
        height, having = (
            stock.height / (2 if letter == "y" else 1),
            [FORMS[letter], *[Roams(roam)] * bool(roam)],
        )
        entities.append(thing(place.real, place.imag, height, stock.kind, having=having))
    return entities


def awake():
    return [animal_of(entity) for entity, _ in esper.get_component(Physique)]


def rouse(bike_at=250.0, kmh=0.0):
    """Returns all that wake, in order."""
    FindHerds().process()
    ride_to(bike_at, speed=kmh / 3.6 / 30)
    the(Clock).step = 1
    RouseHerds().process()
    return awake()


def agenda(number=0):
    return agendas()[number][1]


def person(**fields):
    for name, value in fields.items():
        setattr(of_player(Photographer), name, value)


def steps(count, *systems):
    """Run those, and then the walking and the pastimes. Yields after each step."""
    for _ in range(count):
        the(Clock).step += 1
        for system in *systems, WalkAnimals(), PassTime():
            system.process()
        yield the(Clock).step


def live(count, *systems):
    """Returns what each animal was seen doing."""
    everyone = awake()
    seen = [set() for _ in everyone]
    for _ in steps(count, *systems):
        for doings, animal in zip(seen, everyone, strict=True):
            doings.add(animal.conduct.doing)
    return seen
