"""Warnings of assignments that cannot be done."""

from collections.abc import Iterator

from game.assignments.assignment import assignment_on
from game.assignments.doubts import doubts_of
from game.level.level import Level
from game.level.parse.document import Source
from game.level.parse.problems import Problem
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import StagingError


def impossibilities(level: Level, spec: AssignmentSpec, source: Source) -> Iterator[Problem]:
    """Each is at the line of the key at fault, if that is written."""
    try:
        doubts = list(doubts_of(assignment_on(level, spec)))
    except StagingError as error:
        doubts = [(error.key, str(error))]
    for key, why in doubts:
        place = source / key if key in spec.model_fields_set else source
        yield place.warning(f"this assignment cannot be done: {why}")


def impossible_assignments(level: Level) -> Iterator[Problem]:
    for number, spec in enumerate(level.assignments):
        yield from impossibilities(level, spec, level.source / "assignment" / number)
