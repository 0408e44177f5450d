"""Which of a level's animals are male, female and young. It follows from their order in their entries."""

from components.animals import PLAIN_HABITS, Species
from components.values.body import BodyForm
from game.level.schema.entries import HerdSpec

GROWN = 0.65  # of its kind's usual height


def is_young(herd: HerdSpec, member: int) -> bool:
    return bool(herd.young_every) and (member - 1) % herd.young_every == 0


def form_of(species: Species, herd: HerdSpec | None, member: int, size: float) -> BodyForm:
    """For that one of an entry's animals, whose `height` is `size` times its kind's usual one.

    A herd's males are counted from its last adult, so that its first, which has young beside it, is female.
    """
    habits = species.habits or PLAIN_HABITS
    if not herd or herd.count == 1:
        is_male = habits.is_male_alone and member % max(habits.males, 1) == 0
        return BodyForm.YOUNG if size < GROWN else BodyForm.MALE if is_male else BodyForm.FEMALE
    member %= herd.count
    if is_young(herd, member):
        return BodyForm.YOUNG
    every = herd.young_every
    young_after = (herd.count - 2) // every - (member - 1) // every if every else 0
    adults_after = herd.count - 1 - member - young_after
    is_male = habits.males == 1 or (habits.males > 0 and member > 0 and adults_after % habits.males == 0)
    return BodyForm.MALE if is_male else BodyForm.FEMALE


def form_of_parent(species: Species) -> BodyForm:
    return BodyForm.MALE if species.habits and species.habits.males == 1 else BodyForm.FEMALE
