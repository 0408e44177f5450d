"""Whether someone is waiting by a herd, and the wider range that it then takes."""

from dataclasses import replace

from components.animals import Herd
from components.values.numbers import STEPS_PER_SECOND
from components.wildlife import Vigil
from components.world import the
from systems.common.presence import presence_of
from systems.common.riders import player_entity

FORAGING = 12.0  # metres past its roam that water or a tree may draw a herd
LINGERS_WITHIN = 90.0  # metres
LINGERS_FOR = 20 * STEPS_PER_SECOND


def is_lingered_by(herd: Herd) -> bool:
    """The player has been going slowly for a while, and is near."""
    if the(Vigil).lingered < LINGERS_FOR:
        return False
    return abs(presence_of(player_entity()).place - herd.home) < LINGERS_WITHIN + herd.roam / 2


def foraging(herd: Herd) -> Herd:
    """The same herd, with a wider range. It takes that only for someone who waits, or for an Appointment."""
    return replace(herd, roam=herd.roam + FORAGING)
