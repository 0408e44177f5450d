import math
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from components.animals import Doing
from components.viewfinder import Aim
from game.api import open_ride
from game.photo.exposure import expose, frame_through
from game.photo.light import Light
from game.photo.scores import appraise, judge, score
from game.photo.subjects import Subject

GOOD = Subject("zebra", Doing.LOOKING, "looking", 0.6, 0j, facing=1)


def level(*things, more=""):
    listed = ", ".join(f'{{ kind = "{kind}", {rest} }}' for kind, rest in things)
    return f"format = 2\n[[segment]]\nlength = 300\nscenery = [{listed}]\n{more}"


ZEBRA = "zebra", "along = 40, across = 0"


@pytest.fixture
def opened(tmp_path):
    def write(text):
        (tmp_path / "photo.toml").write_text(text, encoding="utf-8")
        return open_ride(tmp_path / "photo.toml")

    return write


@pytest.fixture
def shoot(opened):
    def take(text, yaw=0.0, pitch=0.0, zoom=10.0, focus=None, waits=20):
        with opened(text) as scripted:
            ride = scripted._ride
            for _ in range(waits):
                scripted.drive(brake=1, engine=False)
            aim = Aim(math.radians(yaw), math.radians(pitch), zoom, focus=focus)
            return judge(expose(ride, frame_through(ride, aim, 960, 600)))

    return take


def words(appraisal):
    return [reason.words for reason in appraisal.reasons]


@pytest.mark.parametrize(
    ("change", "why", "advice"),
    [
        ({"size": 0.2}, "small", "zoom in"),
        ({"framed": 0.6}, "cut by the edge", "fit all"),
        ({"clear": 0.5}, "half hidden", "clear view"),
        ({"defocus": 0.02}, "out of focus", "focus"),
        ({"smear": 0.02}, "shaken", "stop"),
        ({"haze": 0.7}, "lost in the mist", "closer"),
        ({"light": Light.NIGHT}, "too dark", "sunrise"),
        ({"shows_an_eye": False}, "sharp and whole", "eyes"),
    ],
)
def test_each_fault_costs_and_comes_with_its_remedy(change, why, advice):
    worse = score([replace(GOOD, **change)])
    assert 0 < worse.score < score([GOOD]).score
    assert why in words(worse)
    assert advice in worse.advice


def test_advice_is_only_what_can_be_done_and_a_flaw_comes_before_luck():
    assert score([replace(GOOD, size=0.2, can_zoom_in=False)]).advice == "get closer"
    assert score([replace(GOOD, doing=Doing.GRAZING, framed=0.85)]).advice == "fit all of it in"
    assert "sunrise" not in appraise(replace(GOOD, light=Light.NIGHT), [], is_hour_set=True).advice


def test_an_easy_shot_gets_about_50_and_90_takes_the_moment_and_the_light():
    easy = replace(GOOD, doing=Doing.GRAZING, facing=1j)
    assert 40 <= score([easy]).score <= 55
    best_of_nothing = replace(GOOD, light=Light.RIM, is_from_low=True, place=1 / 3 + 0j)
    assert score([best_of_nothing, replace(easy, kind="lion", size=0.1)]).score < 80
    rare = replace(easy, doing=Doing.RARE, doing_word="rearing")
    assert score([rare]).score < 90 < score([replace(rare, light=Light.GOLDEN)]).score
    assert words(score([rare]))[0] == "a rare moment: rearing"
    assert score([replace(best_of_nothing, doing=Doing.DRINKING)]).score >= 90


def test_everything_that_an_animal_does_has_a_worth():
    assert all(score([replace(GOOD, doing=doing)]).score > 30 for doing in Doing)


def test_place_and_company_count():
    edge, middle, third = (score([replace(GOOD, place=place)]).score for place in (0.85, 0j, (1 - 1j) / 3))
    assert edge < middle < third
    assert middle < score([GOOD, replace(GOOD, kind="lion", size=0.2)]).score


def test_a_silhouette_is_best_side_on_and_a_portrait_face_on():
    for light, better, worse in ((Light.SILHOUETTE, 1j, 1), (Light.GOLDEN, 1, 1j)):
        first, second = (score([replace(GOOD, light=light, facing=each)]) for each in (better, worse))
        assert first.score > second.score


def test_facing_and_eyes_are_the_solids_own(shoot):
    def turned(angle):
        text = level(("zebra", f"along = 60, across = 0, angle = {angle}")).replace(
            "format = 2", "format = 3"
        )
        return shoot(text).subject

    toward, right, away = turned(180), turned(90), turned(0)
    assert toward.facing.real > 0 > away.facing.real
    assert right.facing.imag > 0 > turned(-90).facing.imag
    assert right.shows_an_eye


def test_a_moving_bike_shakes_only_a_long_lens(shoot):
    assert "shaken" in words(shoot(level(ZEBRA), waits=0))
    assert "shaken" not in words(shoot(level(ZEBRA)))
    assert "shaken" not in words(shoot(level(("elephant", "along = 6, across = 0")), zoom=1, waits=0))


def test_only_what_is_in_focus_is_sharp(shoot):
    assert shoot(level(ZEBRA)).subject.defocus == 0
    assert "out of focus" in words(shoot(level(ZEBRA), focus=12))
    aside = level(ZEBRA, ("barn", "along = 14, across = 1.75, height = 1.5"))
    assert shoot(aside, yaw=0.5).subject.defocus == 0


def test_a_speck_is_no_animal(shoot):
    text = level(("giraffe", "along = 250, across = 0, height = 5"))
    assert (shoot(text, zoom=1).subject, shoot(text, zoom=2).subject.kind) == (None, "giraffe")


def test_fog_hides_it(shoot):
    def within(metres):
        return shoot(
            level(ZEBRA, more=f"[weather]\nfog = {metres}").replace("format = 2", "format = 3")
        ).score

    assert within(2000) > within(60) > within(20) == 0


def test_a_bridge_hides_what_is_under_it(shoot):
    road = '[[segment]]\nlength = 4\n[[segment]]\nlength = 200\nway = "bridge"\n'
    text = "format = 3\n" + road + 'scenery = [{ kind = "giraffe", along = 100, across = 0, lift = -5.5 }]'
    assert shoot(text, pitch=-2).subject is None


def test_an_authors_own_picture_scores(shoot, tmp_path):
    Image.new("RGBA", (40, 30), "red").save(tmp_path / "yak.png")
    text = level(("yak", "along = 40, across = 9, roam = 1"), more='[kinds.yak]\nart = "yak.png"\nheight = 2')
    seen = shoot(text, yaw=13.2)
    assert (seen.subject.kind, seen.score > 35) == ("yak", True)


def test_zooming_in_helps_until_the_edge_cuts(shoot):
    far, near, too_near = (shoot(level(ZEBRA), zoom=zoom) for zoom in (1, 11, 60))
    assert 0 < far.score < near.score > too_near.score
    assert (near.subject.kind, near.subject.framed, near.subject.clear) == ("zebra", 1, 1)
    assert 0.2 < shoot(level(ZEBRA), yaw=4).subject.framed < 0.8


def test_things_hide_it_only_from_in_front(shoot):
    def barn(along, across):
        return shoot(level(ZEBRA, ("barn", f"along = {along}, across = {across}")))

    assert barn(60, 0).subject.clear == 1
    assert (barn(25, 0).score, barn(25, 0).subject) == (0, None)
    assert 0.1 < shoot(level(ZEBRA, ("rock", "along = 38, across = 0, height = 0.9"))).subject.clear < 0.9


def test_the_gaps_in_a_picture_hide_nothing(shoot):
    seen = shoot(level(ZEBRA, ("giraffe", "along = 30, across = 0, height = 9")), zoom=14)
    assert max(each.clear for each in (seen.subject, *seen.company) if each.kind == "zebra") > 0.3


def test_a_building_or_a_wood_hides_what_is_behind_it(shoot):
    def behind(table, north, more=""):
        points = [[6, north], [60, north], [60, north + 22], [6, north + 22]]
        text = level(("elephant", "along = 60, across = 30")).replace("format = 2", "format = 3")
        return shoot(f"{text}\n[[{table}]]\npoints = {points}\n{more}", yaw=26.5, zoom=5).subject

    assert behind("building", 20) is None
    assert behind("building", 70).clear == 1
    assert behind("area", 20, 'cover = "meadow"').clear == 1
    assert 0.1 < behind("area", 20, 'cover = "wood"\ntrees = "beech"\nspacing = 4').clear < 0.9


def test_a_hill_hides_what_is_over_it(shoot):
    def over(climb):
        segments = f"[[segment]]\nlength = 50\nclimb = {climb}\n[[segment]]\nlength = 50\nclimb = {-climb}\n"
        beyond = level(("zebra", "along = 10, across = 0")).replace("[[segment]]", segments + "[[segment]]")
        return max(shoot(beyond, pitch=pitch, zoom=3).score for pitch in (-6, 0))

    assert over(0.1) > 0 == over(5)


def test_a_photograph_is_aimed_right_and_up_and_leaves_the_ride_alone(opened):
    with opened(level(("elephant", "along = 20, across = 20, lift = 10"))) as ride:
        row, before = ride.row, np.asarray(ride.picture())
        photograph = ride.photograph(yaw=45, pitch=20, zoom=4)
        assert (photograph["subject"], photograph["picture"].size) == ("elephant", (960, 600))
        assert photograph["score"] > 10
        assert all(isinstance(reason, str) for reason in photograph["reasons"])
        for yaw, pitch in ((-45, 20), (45, -20), (45, 90)):
            missed = ride.photograph(yaw, pitch, 4)
            assert (missed["score"], missed["subject"]) == (0, None)
        assert ride.row == row
        assert (np.asarray(ride.picture()) == before).all()


@pytest.mark.parametrize(
    "bad", [{"zoom": 0}, {"zoom": math.inf}, {"pitch": 91}, {"yaw": math.nan}, {"focus": 0}]
)
def test_a_bad_aim_is_named(opened, bad):
    with opened(level(ZEBRA)) as ride, pytest.raises(ValueError, match=next(iter(bad))):
        ride.photograph(**bad)


@pytest.mark.parametrize("side", [-1, 1])
def test_an_animal_that_looks_into_the_frame_beats_one_that_looks_out(side):
    walking = replace(GOOD, doing=Doing.WALKING, place=side / 3 + 0j)
    inward, outward = (replace(walking, facing=way * 1j) for way in (-side, side))
    assert score([inward]).score > score([outward]).score


@pytest.mark.parametrize("unseen", [{"clear": 0.05}, {"framed": 0.05}, {"size": 0.02}])
def test_an_animal_that_can_hardly_be_seen_is_no_company(unseen):
    lion = replace(GOOD, kind="lion", size=0.3)
    assert score([GOOD, lion]).has_two_kinds
    assert score([GOOD, replace(lion, **unseen)]) == score([GOOD])
