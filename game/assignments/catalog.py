"""A level's assignments: those that its author wrote, or else some that are made for it."""

from game.assignments.assignment import Assignment, assignment_on
from game.assignments.made import made_for
from game.level.level import Level
from game.level.parse.problems import BadFileError
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import StagingError
from game.support.errors import UserError


def specs_of(level: Level) -> list[AssignmentSpec]:
    return [*level.assignments] or made_for(level)


def assignment_of(level: Level, number: int) -> Assignment:
    """Raises a UserError if it has no such one, or cannot stage it."""
    specs = specs_of(level)
    if not specs:
        raise UserError(f"{level.path}: it has no assignments, since it has no animals in reach of its road")
    if not 0 <= number < len(specs):
        has = f"its numbers go from 0 to {len(specs) - 1}" if len(specs) > 1 else "it has only number 0"
        raise UserError(f"{level.path}: there is no assignment {number}; {has}")
    try:
        return assignment_on(level, specs[number])
    except StagingError as error:
        raise BadFileError([(level.source / "assignment" / number / error.key).error(str(error))]) from None
