"""What an animal is doing, in a word, and the pose that shows it in an author's own pictures."""

from bisect import bisect_left

import esper
import numpy as np

from components.animals import PLAIN_HABITS, Activity, AnimalPose, Conduct, Doing
from components.ride import Bike, Clock, Rules
from components.roaming import Roaming
from components.scenery import Kind
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import Rows
from components.world import the
from systems.common.activities import activities_of, species_of
from systems.common.idling import NOTICES, SHARES, SPELL, scrambled
from systems.common.riders import of_player
from systems.common.scenery_index import SceneryIndex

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
UPRIGHT = {Doing.STANDING: AnimalPose.STAND, Doing.LOOKING: AnimalPose.LOOK}
MOSTLY = 0.65  # the share of a change of posture's time by which it is seven tenths done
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


def pose_of(doing: Doing, lasted: int, strides: float) -> int:
    """For one that roams, and has been doing that for so many steps."""
    if doing in GAITS:
        return GAITS[doing] + int(strides * CYCLE) % CYCLE
    if doing is Doing.RARE:
        return AnimalPose.RARE + lasted // RARE_BEAT % 2
    if doing in UPRIGHT:
        return UPRIGHT[doing]
    if lasted < STOOPING:
        return AnimalPose.STOOP
    return AnimalPose.LIE if doing in (Doing.LYING, Doing.SLEEPING) else AnimalPose.GRAZE


def _pictured_doing(entity: int, gap: float) -> Doing:
    """As rules 1 tell it, by the pose that its picture would have."""
    roaming, kind = esper.try_component(entity, Roaming), esper.component_for_entity(entity, Kind)
    if roaming and (doing := busy_with(roaming)):
        return doing
    return IDLE[AnimalPose(idle_pose(entity, gap, the(Clock).step))] if _has_poses(kind) else Doing.STANDING


def _has_poses(kind: Kind) -> bool:
    return len(kind.poses) > 1 or bool(kind.species and kind.species.habits)


def _is_taking_up_rarity(activity: Activity, kind: Kind) -> bool:
    """Whether a solid still looks more like what it did before."""
    acts = kind.repertoire.acts
    if activity.doing is not Doing.RARE or not kind.bodies or Doing.RARE not in acts:
        return False
    seconds = max(acts[Doing.RARE].arrival, acts.get(activity.before, acts[Doing.RARE]).onset)
    return the(Clock).step - activity.since + 1 < MOSTLY * seconds * STEPS_PER_SECOND


def _doing(entity: int, activity: Activity, gap: float) -> Doing:
    kind = esper.component_for_entity(entity, Kind)
    is_alive = esper.has_component(entity, Conduct) or (kind.species and kind.species.habits)
    if the(Rules).number < 2 or not is_alive:
        return _pictured_doing(entity, gap)
    if _is_taking_up_rarity(activity, kind):
        activity = activity._replace(doing=activity.before)
    is_pastime = activity.doing in PLAIN_HABITS.pastimes
    return Doing.STANDING if is_pastime and not _has_poses(kind) else activity.seen


def doings_of(things: Rows) -> list[Doing | None]:
    """As an onlooker would say. None for what is no animal."""
    entities = things["entity"].tolist()
    rows = [row for row, entity in enumerate(entities) if species_of(entity)]
    animals = things[rows]
    gaps = np.abs(animals["place"] - of_player(Bike).place).tolist()
    found: list[Doing | None] = [None] * len(entities)
    for row, activity, gap in zip(rows, activities_of(animals), gaps, strict=True):
        found[row] = _doing(entities[row], activity, gap)
    return found


def word_for(entity: int, doing: Doing | None) -> str | None:
    """With its species' own word for its rare thing."""
    species = species_of(entity)
    return (species.rare or "standing") if species and doing is Doing.RARE else doing and str(doing)


def doing_of(entity: int) -> Doing | None:
    return doings_of(the(SceneryIndex).rows_of([entity]))[0]


def doing_word(entity: int) -> str | None:
    return word_for(entity, doing_of(entity))


def doing_words(things: Rows) -> list[str | None]:
    return list(map(word_for, things["entity"].tolist(), doings_of(things)))
