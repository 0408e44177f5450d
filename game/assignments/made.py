"""Assignments for a level whose author wrote none. They have different themes, and each can be done."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from components.animals import PLAIN_HABITS, Cue, Doing, Habits, Temper
from components.values.body import BodyForm
from game.assignments.assignment import Assignment, assignment_on
from game.assignments.doubts import Location, doubts_of
from game.assignments.wording import plural_of
from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.level.staging import Gathering, gatherings, is_animal, let_loose
from game.photo.shot_list import name_of
from game.support.text import sentence

MOST, TRIES = 5, 4  # assignments; and herds that are tried for each theme
RIDES = 900.0, 1400.0, 1100.0, 1900.0, 1600.0  # metres, for each in turn, if the road has room
WORTH_A_RIDE, BESIDE, IN_REACH = 400.0, 30.0, 150.0  # metres from the start; and from the road
PATIENT = Cue.SILENCE, Cue.TWILIGHT, Cue.CROUCH  # the causes of a rare moment that a hidden watcher gives


class Prospect(NamedTuple):
    herd: Gathering
    habits: Habits
    forms: Counter[BodyForm | None]

    @property
    def is_shy(self) -> bool:
        return bool(self.herd.kind.species and self.herd.kind.species.temper is Temper.SHY)


class Theme(NamedTuple):
    titles: tuple[str, ...]
    """With {one} or {many} for the animal."""
    suits: Callable[[Prospect], bool]
    keys: dict[str, Any]


def _able(doing: Doing) -> Callable[[Prospect], bool]:
    return lambda it: doing in it.habits.ventures


def _has_patient_rarity(it: Prospect) -> bool:
    rarity, species = it.habits.rarity, it.herd.kind.species
    return bool(species and species.habits and species.rare) and rarity.cue in PATIENT and rarity.wait <= 20


RARE = "its rare thing"
FIRST = Theme(
    ("{many} in the last light", "An evening with the {many}"),
    lambda _: True,
    {"nerves": "steady", "film": 8},
)
THEMES = (
    Theme(("{many} come down to drink", "{many} at the water"), _able(Doing.DRINKING), {"doing": "drinking"}),
    Theme(("{many} take wing", "A sky full of {many}"), _able(Doing.FLYING), {"doing": "flying", "film": 4}),
    Theme(
        ("{many} against the sun", "{many} in silhouette"),
        lambda it: it.habits is not PLAIN_HABITS,
        {"wants": ["silhouette"], "film": 4},
    ),
    Theme(
        ("This year's young {one}", "A young {one} at dawn"),
        lambda it: BodyForm.YOUNG in it.forms,
        {"wants": ["young"], "light": "sunrise"},
    ),
    Theme(
        ("{many} lock horns", "A duel of {many}"),
        lambda it: Doing.SPARRING in it.habits.ventures and it.forms[BodyForm.MALE] > 1,
        {"doing": "sparring", "light": "sunrise"},
    ),
    Theme(
        ("Stalking the {one}", "Close to the {many}"),
        lambda it: it.is_shy and it.herd.kind.species is not None and not it.herd.kind.species.swims,
        {"nerves": "skittish", "lens": 4.0, "size": 0.25, "film": 3},
    ),
    Theme(("Waiting for the {one}", "The {one}'s secret"), _has_patient_rarity, {"doing": RARE, "film": 4}),
    Theme(("{many} in the treetops", "Supper for the {many}"), _able(Doing.BROWSING), {"doing": "browsing"}),
    Theme(
        ("The whole {one} family", "{many} at first light"),
        lambda it: it.forms.total() >= 4,
        {"count": 3, "light": "sunrise", "film": 4},
    ),
    Theme(
        ("One frame, one {one}", "The last frame: {many}"), lambda _: True, {"film": 1, "light": "sunrise"}
    ),
)


def _draw(*seeds: object) -> int:
    return zlib.crc32(repr(seeds).encode())


def _prospects(level: Level) -> Iterator[Prospect]:
    for subject in dict.fromkeys(each.kind.name for each in level.placements if is_animal(each)):
        placements = let_loose(level.placements, subject, None)
        for herd in gatherings(level, placements, subject):
            if abs(herd.across) < IN_REACH:
                habits = (herd.kind.species and herd.kind.species.habits) or PLAIN_HABITS
                yield Prospect(herd, habits, Counter(placements[number].form for number in herd.numbers))


def _is_worth_a_ride(level: Level, herd: Gathering) -> bool:
    """Nor so near the finish that one could hardly stop."""
    return level.road.route.loop or WORTH_A_RIDE < herd.distance < level.road.route.length - BESIDE


def _spec(level: Level, theme: Theme, herd: Gathering, number: int) -> AssignmentSpec:
    route, kind, ride = level.road.route, herd.kind, RIDES[number]
    start = herd.distance - min(ride, 0.9 * route.length)
    title = theme.titles[_draw(level.name, kind.name) % len(theme.titles)]
    title = title.format(one=name_of(kind.name), many=plural_of(kind.name))[:80]
    keys = {"size": 0.15, **theme.keys}
    if keys.get("doing") == RARE and kind.species:
        keys["doing"] = kind.species.rare
    return AssignmentSpec(
        title=sentence(title),
        subject=kind.name,
        at=round(herd.distance),
        start=int(start % route.length if route.loop else max(start, 0)),
        **keys,
    )


def _options(
    level: Level, theme: Theme, herds: list[Prospect], made: list[AssignmentSpec]
) -> Iterator[AssignmentSpec]:
    """Best is a herd beside the road, of a kind that has not yet been asked for."""

    def order(it: Prospect) -> tuple[bool, int, bool, int]:
        herd, name = it.herd, it.herd.kind.name
        return (
            abs(herd.across) > BESIDE,
            sum(each.subject == name for each in made)
            + sum(each.at == round(herd.distance) for each in made),
            len(herd.numbers) == 1,
            _draw(level.name, name, round(herd.distance), theme.titles[0]),
        )

    for prospect in islice(sorted(filter(theme.suits, herds), key=order), TRIES):
        yield _spec(level, theme, prospect.herd, len(made))


def _can_be_done(assignment: Assignment) -> bool:
    return not any(doubts_of(assignment))


def _is_fair(assignment: Assignment) -> bool:
    return Location(assignment).is_in_plain_view() and _can_be_done(assignment)


def _made(level: Level, herds: list[Prospect], will_do: Callable[[Assignment], bool]) -> list[AssignmentSpec]:
    varied = sorted(THEMES[:-1], key=lambda theme: _draw(level.name, len(herds), theme.titles[0]))
    made: list[AssignmentSpec] = []
    for theme in FIRST, *varied, THEMES[-1]:
        options = _options(level, theme, herds, made) if len(made) < MOST else ()
        made += islice((each for each in options if will_do(assignment_on(level, each))), 1)
    return made


def made_for(level: Level) -> list[AssignmentSpec]:
    """The gentlest comes first. The same level always gets the same ones."""
    level = level.in_weather(None)
    herds = list(_prospects(level))
    worthwhile = [each for each in herds if _is_worth_a_ride(level, each.herd)]
    return _made(level, worthwhile, _is_fair) or _made(level, herds, _can_be_done)
