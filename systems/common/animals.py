"""What an animal is doing, and its pose. One with nothing to do idles, as a pure function of the step."""

from bisect import bisect_left

import esper
import numpy as np

from components.animals import AnimalPose, Doing, Roaming, Species
from components.level import Road
from components.ride import Bike, Clock
from components.scenery import Kind, Placed
from components.values.spaces import Floats, Ints
from components.world import the
from systems.common.activities import species_of
from systems.common.idling import NOTICES, SHARES, SPELL, scrambled
from systems.common.riders import of_player

STOOPING = 5  # steps
RARE_BEAT = 9  # steps for each of the rare thing's two poses
STOOP, GRAZE, LOOK, RARE = (AnimalPose[name].value for name in ("STOOP", "GRAZE", "LOOK", "RARE"))
SPELL_POSES = GRAZE, AnimalPose.STAND.value, LOOK, RARE
IDLE = {
    AnimalPose.STAND: Doing.STANDING,
    AnimalPose.STOOP: Doing.GRAZING,
    AnimalPose.GRAZE: Doing.GRAZING,
    AnimalPose.LOOK: Doing.LOOKING,
    AnimalPose.RARE: Doing.RARE,
    AnimalPose.RARE_2: Doing.RARE,
}
GAITS = {Doing.WALKING: AnimalPose.WALK, Doing.RUNNING: AnimalPose.RUN}
CYCLE = 4  # poses in a gait


def _spell_pose(entity: int, spell: int) -> int:
    return SPELL_POSES[bisect_left(SHARES, scrambled((entity << 24) + spell))]


def idle_pose(entity: int, gap: float, step: int) -> int:
    """For an animal that is so many metres from the bike."""
    own = scrambled(entity)
    spell, into = divmod(step + int(own * SPELL), SPELL)
    pose, nearness = _spell_pose(entity, spell + 1), NOTICES[0] + NOTICES[1] * own - gap
    if nearness > 0 and pose != RARE:
        return LOOK
    is_changing = into < STOOPING and (pose == GRAZE) != (_spell_pose(entity, spell) == GRAZE)
    if is_changing or (pose == GRAZE and nearness > -1):
        return STOOP
    return pose + into // RARE_BEAT % 2 if pose == RARE else pose


def busy_with(roaming: Roaming) -> Doing | None:
    if roaming.speed:
        return roaming.gait
    if roaming.place == roaming.target:
        return roaming.then
    return Doing.LOOKING if roaming.gait is Doing.RUNNING else None


def busy_pose(roaming: Roaming, species: Species, step: int) -> int | None:
    doing, lasted = busy_with(roaming), step - roaming.since
    if doing is None:
        return None
    if doing in GAITS:
        return GAITS[doing] + int(roaming.strides * CYCLE) % CYCLE
    if doing is Doing.LOOKING:
        return AnimalPose.LOOK
    if lasted < STOOPING and doing is not Doing.RARE:
        return AnimalPose.STOOP
    if doing is Doing.RARE or doing == species.rare:
        return AnimalPose.RARE + lasted // RARE_BEAT % 2
    return AnimalPose.LIE if doing is Doing.LYING else AnimalPose.GRAZE


def _doing(entity: int, idle_pose: int) -> Doing | None:
    if not species_of(entity):
        return None
    roaming = esper.try_component(entity, Roaming)
    has_poses = len(esper.component_for_entity(entity, Kind).poses) > 1
    return (roaming and busy_with(roaming)) or (IDLE[AnimalPose(idle_pose)] if has_poses else Doing.STANDING)


def _word(entity: int, doing: Doing | None) -> str | None:
    species = species_of(entity)
    return (species.rare or "standing") if species and doing is Doing.RARE else doing and str(doing)


def doing_of(entity: int) -> Doing | None:
    """None, unless it is an animal."""
    if not species_of(entity):
        return None
    placed = esper.component_for_entity(entity, Placed)
    places = the(Road).route.places([(placed.segment, placed.along, placed.across)])
    return _doing(entity, idle_pose(entity, np.abs(places - of_player(Bike).place)[0], the(Clock).step))


def doing_word(entity: int) -> str | None:
    """With its species' own word for its rare thing."""
    return _word(entity, doing_of(entity))


def doing_words(entities: Ints, gaps: Floats) -> list[str | None]:
    """The same, quickly, for things that are so many metres from the bike."""
    step = the(Clock).step
    return [
        _word(entity, _doing(entity, idle_pose(entity, gap, step)))
        for entity, gap in zip(entities.tolist(), gaps.tolist(), strict=True)
    ]
