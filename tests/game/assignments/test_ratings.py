from dataclasses import replace

import pytest

from components.animals import Doing
from components.values.body import BodyForm
from game.assignments.catalog import assignment_of
from game.assignments.faults import Cause
from game.assignments.ratings import rate
from game.photo.light import Light
from game.photo.subjects import Subject
from tests.game.assignments.levels import level_text

GOOD = Subject("elephant", Doing.GRAZING, "grazing", 0.6, 0j, entity=1)
CALF, ZEBRA = replace(GOOD, entity=2, form=BodyForm.YOUNG, size=0.2), replace(GOOD, kind="zebra", entity=9)


@pytest.fixture
def rated(level_3):
    return lambda keys, *subjects: rate(assignment_of(level_3(level_text(keys)), 0), subjects, {1, 2})


@pytest.mark.parametrize(
    ("keys", "bad", "good", "cause"),
    [
        ("", [], [GOOD], Cause.NO_ANIMAL),
        ("", [ZEBRA], [ZEBRA, CALF], Cause.WRONG_ANIMAL),
        ("", [replace(GOOD, size=0.06)], [replace(GOOD, size=0.08)], Cause.TOO_SMALL),
        ("size = 0.7", [GOOD], [replace(GOOD, size=0.7)], Cause.TOO_SMALL),
        ("", [replace(GOOD, framed=0.4)], [replace(GOOD, framed=0.7)], Cause.CUT_OFF),
        ("", [replace(GOOD, clear=0.3)], [replace(GOOD, clear=0.7)], Cause.HIDDEN),
        ("", [replace(GOOD, haze=0.9)], [replace(GOOD, haze=0.5)], Cause.HIDDEN),
        ("", [replace(GOOD, smear=0.035)], [replace(GOOD, smear=0.01)], Cause.BLURRED),
        ("", [replace(GOOD, defocus=0.05)], [replace(GOOD, defocus=0.01)], Cause.BLURRED),
        (
            'doing = "spraying"',
            [GOOD],
            [replace(GOOD, doing=Doing.RARE, doing_word="spraying")],
            Cause.WRONG_MOMENT,
        ),
        ("count = 2", [GOOD, ZEBRA], [GOOD, CALF], Cause.OFF_BRIEF),
        ('wants = "young"', [GOOD, replace(ZEBRA, form=BodyForm.YOUNG)], [GOOD, CALF], Cause.OFF_BRIEF),
        ('wants = "two kinds"', [GOOD, CALF], [GOOD, ZEBRA], Cause.OFF_BRIEF),
        ('wants = "facing"', [GOOD], [replace(GOOD, facing=1)], Cause.OFF_BRIEF),
        ('wants = "low angle"', [GOOD], [replace(GOOD, is_from_low=True)], Cause.OFF_BRIEF),
        ('wants = "golden light"', [GOOD], [replace(GOOD, light=Light.GOLDEN)], Cause.OFF_BRIEF),
        (
            'wants = "backlight"',
            [replace(GOOD, light=Light.GOLDEN)],
            [replace(GOOD, light=Light.RIM)],
            Cause.OFF_BRIEF,
        ),
        (
            'wants = "silhouette"',
            [replace(GOOD, light=Light.RIM)],
            [replace(GOOD, light=Light.SILHOUETTE)],
            Cause.OFF_BRIEF,
        ),
    ],
)
def test_each_fault_costs_the_star(rated, keys, bad, good, cause):
    failed, passed = rated(keys, *bad), rated(keys, *good)
    assert (failed.stars, failed.fault.cause) == (0, cause)
    assert (passed.stars > 0, passed.fault) == (True, None)


def test_more_stars_come_from_the_score(rated):
    golden = replace(GOOD, light=Light.GOLDEN)
    crafted = replace(golden, facing=1, is_from_low=True, light=Light.RIM)
    assert [rated("", each).stars for each in (GOOD, golden, crafted)] == [1, 2, 3]
    score = rated("", GOOD).appraisal.score
    assert rated(f"two_stars = {score}\nthree_stars = {score + 1}", GOOD).stars == 2
    assert rated(f"three_stars = {score}", GOOD).stars == 3
