"""Who hunts, and who is hunted."""

from components.animals import Herd, Temper
from systems.common.awake_animals import AwakeAnimal, agendas, animals_of, is_hunter

KEEPS_OFF = 18.0  # metres that prey leaves round a hunter that it can see
HUNTING_RANGE, FLEEING_RANGE = 60.0, 30.0  # metres from home that a hunt may take a herd whose roam is less


def is_prey(herd: Herd) -> bool:
    return herd.species.temper is not Temper.BOLD and not (herd.species.swims or is_hunter(herd))


def hunters() -> list[AwakeAnimal]:
    return [animal for herd, _ in agendas() if is_hunter(herd) for animal in animals_of(herd)]
