"""An assignment on its level, with all that its author left out filled in."""

from dataclasses import dataclass

from components.animals import PLAIN_HABITS, Doing
from components.ride import Handling
from components.scenery import Kind
from components.values.numbers import STEPS_PER_SECOND
from components.values.sun import BRIGHT_AURORA
from game.assignments.wording import brief_of, picture_words, title_of
from game.level.conditions import Conditions
from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import Staging, StagingError, as_assigned, handling_of, rarity_of, stage
from game.photo.merits import MOMENTS
from game.support.errors import plain, suggestion
from game.support.text import one_line

TWO_STARS, THREE_STARS = 46, 61  # scores, besides what the moment itself earns, in a low sun
A_RARE_ONE = 29  # points more, at the most: a rare moment is too short to be perfect
DIMMER = {"noon": 6, "night": 17}  # points fewer that such light earns


@dataclass(frozen=True)
class Assignment:
    """Get one from `assignment_on` or `assignments_of`. Ride it with `Ride(level, conditions=conditions)`."""

    level: Level
    spec: AssignmentSpec
    staging: Staging

    @property
    def conditions(self) -> Conditions:
        return Conditions(weather=self.level.weather, assignment=self.spec)

    @property
    def handling(self) -> Handling:
        return handling_of(self.level, self.spec)

    @property
    def title(self) -> str:
        return one_line(self.spec.title).strip() or title_of(self.spec, self.staging)

    @property
    def brief(self) -> str:
        return one_line(self.spec.brief).strip() or brief_of(self.spec, self.staging)

    @property
    def picture(self) -> str:
        """What is wanted, as in "a young elephant drinking, in silhouette"."""
        return picture_words(self.spec)

    @property
    def seconds(self) -> float:
        return self.staging.steps / STEPS_PER_SECOND

    @property
    def doing(self) -> Doing | None:
        if not (doing := self.spec.doing):
            return None
        return Doing.RARE if rarity_of(self.staging.herd.kind, doing) else Doing(doing)

    @property
    def is_of_flight(self) -> bool:
        """For this picture, the herd has to be made to bolt."""
        rarity = rarity_of(self.staging.herd.kind, self.spec.doing)
        return rarity.on_the_move if rarity else self.doing in (Doing.RUNNING, Doing.FLYING)

    @property
    def _aurora(self) -> float:
        road = self.level.road
        cloud = road.weather.outside(road.route.path_at(self.staging.herd.distance)).cloud
        return self.staging.sun.aurora * (1 - cloud)

    @property
    def scores(self) -> tuple[int, int]:
        """That earn two stars, and three."""
        spec, given = self.spec, (MOMENTS[self.doing] if self.doing else 1)
        is_aglow = spec.light == "night" and self._aurora >= BRIGHT_AURORA
        given = min(round(0.6 * given), A_RARE_ONE) - (0 if is_aglow else DIMMER.get(spec.light, 0))
        three = spec.three_stars or max(THREE_STARS + given, spec.two_stars or 0)
        return spec.two_stars or min(TWO_STARS + given, three), three


def acts_of(kind: Kind) -> list[str]:
    """The words for all that it ever does."""
    species = kind.species
    doings = ((species and species.habits) or PLAIN_HABITS).doings
    rare = [species.rare] if species and species.rare else []
    return [*{*map(str, doings), str(Doing.RUNNING), *rare}]


def assignment_on(level: Level, spec: AssignmentSpec) -> Assignment:
    """Raises a StagingError if the level has no such animal or start, or the animal no such act."""
    staging = stage(level, spec)
    if spec.doing and spec.doing not in (acts := acts_of(staging.herd.kind)):
        raise StagingError(
            "doing", f'no {plain(spec.subject)} is ever "{plain(spec.doing)}"{suggestion(spec.doing, acts)}'
        )
    return Assignment(as_assigned(level, spec), spec, staging)
