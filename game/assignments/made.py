"""Assignments for a level whose author wrote none."""

from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import is_animal


def made_for(level: Level) -> list[AssignmentSpec]:
    kinds = dict.fromkeys(each.kind.name for each in level.placements if is_animal(each))
    return [AssignmentSpec(subject=kind) for kind in kinds][:5]
