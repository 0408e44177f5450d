import pytest

from components.ride import Handling
from game.level.parse.problems import BadFileError
from game.review.assignments import impossible_assignments
from game.review.warnings import review
from tests.game.assignments.levels import ELEPHANTS, POND, level_text

LONE = ('{ kind = "elephant", along = 400, across = 12 }',)
FAR = ('{ kind = "elephant", along = 400, across = 200 }',)
RIDGE = "[[hill]]\npoints = [[110, -600], [110, 1200]]\nradius = 50\nrise = 40"
HALL = "[[building]]\npoints = [[150, 250], [170, 250], [170, 550], [150, 550]]\nheight = 12"


@pytest.mark.parametrize(
    ("key", "more", "words"),
    [
        ('subject = "lion"', {"subject": "lion"}, 'no animal that is a "lion"; the choices are elephant'),
        ('doing = "drinkng"', {}, 'did you mean "drinking"?'),
        ('doing = "drinking"', {}, "no water to walk to"),
        ('doing = "browsing"', {}, "no tree in reach"),
        ('doing = "spraying"', {"things": (ELEPHANTS, POND)}, "a high sun"),
        ('doing = "shielding"', {"things": LONE}, "no young"),
        ("within = 5", {}, "400 m on, which takes at least"),
        ("start = 500", {}, "behind the start"),
        ("start = 700", {}, "a road of 600 m"),
        ("at = 100", {}, "the nearest is 40"),
        ("count = 4", {}, "only 3"),
        ('wants = "young"', {"things": LONE}, "no young"),
        ('wants = "two kinds"', {}, "no other kind"),
        ('wants = "silhouette"\nlight = "noon"', {}, "a low sun"),
        ('wants = "backlight"\nweather = "rain"', {}, "hides the sun"),
        ('wants = "silhouette"', {"things": FAR}, "nowhere in reach"),
        ('time = "22:00"\nuntil = "23:00"', {}, "it is dark"),
        ('three_stars = 99\ndoing = "grazing"', {}, "scores more than 71"),
    ],
)
def test_it_says_why_at_the_line_of_the_key(level_3, key, more, words):
    level = level_3(level_text("" if "subject" in more else key, **more))
    (warning,) = impossible_assignments(level)
    assert words in warning.message
    assert level.path.read_text(encoding="utf-8").splitlines()[warning.line - 1] == key.split("\n")[0]


@pytest.mark.parametrize(
    ("keys", "top", "words"),
    [
        ("lens = 1", "", "the lens"),
        ('weather = "fog"', "", "the fog"),
        ("", RIDGE, "hides"),
        ("", HALL, "hides"),
    ],
)
def test_it_has_to_be_in_sight_and_in_reach(level_3, keys, top, words):
    (warning,) = impossible_assignments(level_3(level_text(keys, FAR, top=top)))
    assert words in warning.message


@pytest.mark.parametrize(
    ("keys", "things"),
    [
        ("", FAR),
        ('doing = "drinking"\nwithin = 30\ncount = 3\nwants = "young"', (ELEPHANTS, POND)),
        ('doing = "spraying"\nlight = "noon"\ntime = "11:00"', (ELEPHANTS, POND)),
        ('light = "night"', LONE),
        ('wants = "silhouette"', LONE),
    ],
)
def test_one_that_can_be_done_draws_no_warning(level_3, keys, things):
    assert list(impossible_assignments(level_3(level_text(keys, things, top="[sun]\nlatitude = 5")))) == []


def test_check_gives_them(level_3):
    assert any("cannot be done" in each.message for each in review(level_3(level_text("within = 1")))[0])


def test_it_needs_format_3_and_changes_no_ride_key(level_2, level_3):
    with pytest.raises(BadFileError, match="assignment is a key of format 3"):
        level_2(level_text())
    plain, assigned = level_3(level_text().partition("[[assignment]]")[0]), level_3(level_text())
    assert all(plain.accepted_keys(each) == assigned.accepted_keys(each) for each in Handling)
