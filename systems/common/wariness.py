"""Who hunts, who is hunted, and whether anyone is there to see."""

from dataclasses import replace

from components.animals import Herd, Temper
from components.herd_life import Vigil
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from systems.common.beasts import Beast, agendas, beasts_of, is_hunter
from systems.common.presence import presence_of
from systems.common.riders import player_entity

KEEPS_OFF = 18.0  # metres that prey leaves round a lion that it can see
HUNTING_RANGE, FLEEING_RANGE = 60.0, 30.0  # metres from home that a hunt may take a herd whose roam is less
FORAGING = 12.0  # metres past its roam that water or a tree may draw a herd
LINGERS_WITHIN, LINGERS_FOR = 90.0, 20 * STEPS_PER_SECOND


def is_prey(herd: Herd) -> bool:
    return herd.species.temper is not Temper.BOLD and not (herd.species.swims or is_hunter(herd))


def lions() -> list[Beast]:
    return [beast for herd, _ in agendas() if is_hunter(herd) for beast in beasts_of(herd)]


def is_lingered_by(herd: Herd) -> bool:
    """The player has been going slowly for a while, and is near."""
    if the(Vigil).lingered < LINGERS_FOR:
        return False
    return bool(abs(presence_of(player_entity()).place - herd.homes.item(0)) < LINGERS_WITHIN + herd.roam / 2)


def foraging(herd: Herd) -> Herd:
    """The same herd, with a wider range. It takes that only for someone who waits, or for an Appointment."""
    return replace(herd, roam=herd.roam + FORAGING)
