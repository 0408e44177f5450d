import cmath
import math
from threading import Event

import pytest
from typer.testing import CliRunner

from components.animals import Doing
from components.ride import Bike
from game.assignments.catalog import assignment_of
from game.assignments.faults import Cause
from game.assignments.lessons import Lesson
from game.assignments.ratings import Rating
from game.cli.main import app as command
from game.level.loading import load_level
from game.photo.light import SILHOUETTED
from game.photo.scores import appraise
from game.photo.subjects import Subject
from game.profile.actions import Action
from game.profile.field_guide import FieldGuide
from game.profile.folders import field_guide_file, screenshots_folder
from game.profile.settings import Settings
from game.scenes.album.publishing import publish
from game.scenes.assignment.coach import Coach
from game.scenes.assignment.commission import Commission, Verdict
from game.scenes.assignment.numbered import AssignmentLevelsScene, AssignmentListScene
from game.scenes.assignment.result import DeliveryScene
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.assignment.situation import situation_of
from game.scenes.assignment.stars import next_star
from game.support.errors import UserError

HERD = """format = 3
name = "Plain"
[[segment]]
length = 700
scenery = [{ kind = "giraffe", along = 500, across = 22, herd = 2 }]
"""
PLAIN = f"""{HERD}
[[assignment]]
title = "Near"
subject = "giraffe"
start = 480
film = 2
within = 20
lens = 3
two_stars = 99
[[assignment]]
title = "Far"
subject = "giraffe"
[[assignment]]
title = "Shy"
subject = "giraffe"
start = 452
nerves = "skittish"
lens = 1
size = 0.3
wants = "low angle"
"""
NEAR, FAR, SHY = range(3)


@pytest.fixture
def play_file(play, tmp_path):
    def start(text, settings=None):
        (tmp_path / "plain.toml").write_text(text)
        return play(load_level(tmp_path / "plain.toml"), settings)

    return start


def open_assignment(player, number, commission):
    player.app.scenes.push(AssignmentScene(player.app, assignment_of(player.ride.level, number), commission))


@pytest.fixture
def take_on(play_file):
    def start(number, lesson=None, settings=None, sets_out=True):
        player = play_file(PLAIN, settings)
        player.opener, player.deliveries, player.nexts = player.scene, [], []

        def finished(delivery):
            player.deliveries.append(delivery)
            return Verdict(["Something opens"])

        commission = Commission(lesson, finished=finished, go_on=lambda: player.nexts.append(player.scene))
        open_assignment(player, number, commission)
        if sets_out:
            player.tap("space")
            player.wait(0.1)
        return player

    return start


def shoot(player):
    if not player.scene.controls.aim:
        player.tap("v")
    player.scroll(3)
    player.tap("enter")
    player.wait(0.1)


def test_the_clock_waits_for_the_brief_to_be_read(take_on):
    player = take_on(NEAR, sets_out=False)
    player.wait(1)
    assert player.ride.now == 0
    assert "Wanted: a giraffe" in player.reads()
    player.tap("v")
    player.wait(1)
    assert "0:19" in player.reads()
    assert not player.scene.controls.aim


def test_a_shot_is_rated_at_once_and_kept_as_on_a_safari(take_on):
    shoot(player := take_on(NEAR))
    assert all(words in player.reads() for words in ("1 frame", "Two stars need 99", "N hands it in"))
    assert len(list(screenshots_folder().glob("*.png"))) == 1
    assert {kind for kind, _ in FieldGuide(field_guide_file()).entries} == {"giraffe"}


def test_handing_in_shows_the_result_and_next_leads_on_from_the_opener(take_on):
    shoot(player := take_on(NEAR))
    player.tap("n", "enter")  # the second was still meant for the shutter
    assert all(words in player.reads() for words in ("Got it", "Two stars need 99", "Something opens"))
    player.wait(0.6)
    player.tap("enter")
    (delivery,) = player.deliveries
    assert (delivery.stars, delivery.failure, delivery.best.picture.size) == (1, None, (960, 600))
    assert player.nexts == [player.opener]


@pytest.mark.parametrize("leave", [lambda player: player.tap("r"), lambda player: player.app.close()])
def test_a_star_outlasts_a_retry_or_the_closing_of_the_window(take_on, leave):
    shoot(player := take_on(NEAR))
    leave(player)
    assert [each.stars for each in player.deliveries] == [1]


def test_film_runs_out_and_the_lens_has_its_limit(take_on):
    player = take_on(NEAR)
    player.tap("v")
    player.hover(0, 0, 1200)
    for _ in range(4):
        shoot(player)
    assert player.scene.controls.aim.zoom == 3
    assert len(list(screenshots_folder().glob("*.png"))) == 2
    player.wait(2)
    assert player.deliveries[0].failure.cause is Cause.OUT_OF_FILM


def test_a_loud_arrival_is_warned_of_then_fails_and_one_key_retries(take_on):
    player, moods = take_on(FAR), []
    player.press("up")
    while not isinstance(player.menu, DeliveryScene):
        moods += [each for each in ("Calm", "Uneasy", "About to bolt", "Bolted!") if each in player.reads()]
        player.wait(0.3)
    assert list(dict.fromkeys(moods)) == ["Calm", "Uneasy", "About to bolt", "Bolted!"]
    assert "They bolted from your engine" in player.reads()
    assert "Next" not in player.reads()
    player.tap("r")
    assert (player.menu, player.ride.now, player.scene.attempt.over) == (None, 0, False)
    assert "6 frames" in player.reads()


@pytest.mark.parametrize("key", ["backspace", "j", "left", "enter", "pad-leftshoulder"])
def test_no_key_moves_time_or_hands_the_bike_over(take_on, key):
    player = take_on(FAR)
    player.wait(2)
    before = player.ride.now
    player.click_at(600, 575)  # where a ride has its bar
    player.tap("v")
    player.hold(key, 1)
    assert player.ride.now - before == 30
    assert player.session.manual
    assert player.ride.the(Bike).distance < 5


@pytest.mark.parametrize("pause", [lambda player: player.tap("space"), lambda player: player.lose_focus()])
def test_nothing_is_aimed_or_shot_while_time_stands(take_on, pause):
    player = take_on(NEAR)
    player.tap("v")
    aim, step = player.scene.controls.aim, player.ride.now
    pause(player)
    player.hover(5, 5, 300)
    player.click_at(5, 5)
    player.wait(1)
    assert (player.scene.controls.aim, player.ride.now, player.scene.attempt.film) == (aim, step, 2)
    player.tap("escape", "v", "space", "escape", "v")  # with the camera down, there is a moment to get ready
    player.wait(0.2)
    assert player.ride.now == step + 6


TAPPED = {
    "Raise the camera": "v",
    "Lower the camera": "v",
    "Take the picture": "enter",
    "Take another": "enter",
    "Hand it in": "n",
    "Step off": "k",
    "Crouch": "x",
    "Cut the engine": "i",
    "Roll in": "tab",  # which does nothing
}
SWITCHES = "Step off", "Crouch"  # which always show
HELD = {
    "Walk closer": "up",
    "Hold, to": "up",
    "Brake": "down",
    "Stop here": "down",
    "Zoom in": "equal",
    "Zoom out": "minus",
}


def obey(player):
    """As one who does only what the screen says, and rides on when it says nothing. Gives what it said."""
    said = []
    for _ in range(400):
        if player.menu:
            break
        lines = [line for line in player.reads().split(" | ") if line not in SWITCHES]
        words = next((each for each in (*TAPPED, *HELD) for line in lines if line.startswith(each)), None)
        said.append(words)
        if words in TAPPED:
            player.tap(TAPPED[words])
            player.wait(0.4)
        else:
            player.hold(HELD.get(words, "up"), 0.3)
    return list(dict.fromkeys(filter(None, said)))


@pytest.mark.parametrize(
    ("number", "lesson", "taught"),
    [
        (NEAR, Lesson.CAMERA, ["Raise the camera", "Zoom in", "Take the picture"]),
        (FAR, Lesson.APPROACH, ["Hold, to", "Brake", "Stop here", "Raise the camera"]),
        (SHY, Lesson.WALKING, ["Cut the engine", "Step off", "Crouch", "Raise the camera"]),
    ],
)
def test_one_who_only_obeys_the_prompts_gets_the_picture(take_on, number, lesson, taught):
    said = obey(player := take_on(number, lesson))
    assert [each for each in said if each in taught] == taught
    assert player.deliveries[0].stars


def test_the_walk_to_a_skittish_herd_begins_with_a_crouch_wherever_the_bike_stopped(play_file):
    player = play_file(PLAIN.replace("start = 452", "start = 490"))
    open_assignment(player, SHY, Commission(Lesson.WALKING))
    player.tap("space", "k")
    player.wait(1)
    assert "Crouch, or they will see you" in player.reads()
    assert "Walk closer" not in player.reads()


def test_far_from_a_skittish_herd_one_walks_upright(play_file):
    player = play_file(PLAIN.replace("start = 452", "start = 445"))
    open_assignment(player, SHY, Commission(Lesson.WALKING))
    player.tap("space", "k")
    player.wait(1)
    assert "Walk closer" in player.reads()


def walks_to_the_flag(play_file, scenery, lesson):
    """Straight on from stepping off. Gives how things stand with the camera up."""
    ask = '[[assignment]]\nsubject = "giraffe"\nstart = 490\nnerves = "steady"\nwants = "silhouette"\n'
    player = play_file(HERD.replace("22, herd = 2", scenery) + ask)
    open_assignment(player, 0, Commission(lesson))
    player.tap("space")
    player.wait(0.1)
    player.tap("k")
    player.wait(1)
    assert "Walk " in player.reads()
    for _ in range(60):
        if "Walk " in player.reads():
            player.hold("up", 0.3)
    assert ("Crouch, so that they settle" in player.reads()) == (lesson is Lesson.PATIENCE)
    player.tap("v")
    player.wait(0.2)
    player.frame()
    return situation_of(player.ride, player.scene.attempt, player.scene.controls)


@pytest.mark.parametrize(("across", "lesson"), [(14, Lesson.LIGHT), (-14, None)])
def test_one_who_walks_to_the_flag_has_the_sun_behind_the_animal(play_file, across, lesson):
    now = walks_to_the_flag(play_file, str(across), lesson)
    assert math.cos(now.sun - cmath.phase(now.quarry.place - now.person.place)) > SILHOUETTED
    assert now.in_focus is not None


def test_the_patient_are_sent_up_to_a_fence_that_is_in_the_way(play_file):
    fenced = '20 }, { kind = "fence", along = 450, until = 550, every = 4, across = 8'
    now = walks_to_the_flag(play_file, fenced, Lesson.PATIENCE)
    assert (7 < now.person.place.imag < 8, now.fence) == (True, None)


@pytest.mark.parametrize(("lens", "advice"), [(1, "Get closer."), (3, "Zoom in, or get closer.")])
def test_the_longest_lens_is_not_told_to_zoom_in(play_file, lens, advice):
    player = play_file(PLAIN.replace("lens = 3", f"lens = {lens}\nsize = 0.8"))
    open_assignment(player, NEAR, Commission())
    player.tap("space")
    player.wait(0.1)
    player.tap("v", "enter")
    player.wait(0.2)
    assert advice in player.reads().split(" | ")


@pytest.mark.parametrize("fails", [False, True])
def test_the_result_does_not_wait_for_its_cover(take_on, monkeypatch, fails):
    def slowly(*words):
        may_go_on.wait(60)
        if fails:
            raise UserError("the disk is full")
        return publish(*words)

    monkeypatch.setattr("game.scenes.assignment.scene.publish", slowly)
    may_go_on, player = Event(), take_on(NEAR)
    player.tap("v")
    player.hold("equal", 0.6)
    player.tap("enter")
    player.wait(0.2)
    player.app.patience = 0.3
    player.tap("n")
    assert "Printing a cover" in player.reads()
    may_go_on.set()
    while "Printing a cover" in player.reads():
        player.wait(0.1)
    assert ("The cover was not saved: the disk is full" if fails else "A new cover") in player.reads()


@pytest.mark.parametrize(
    ("size", "advice"), [(0.6, "Better: crouch"), (0.2, "Better: zoom in, or get closer")]
)
def test_a_crouch_is_advised_only_if_it_would_win_the_star(play_file, size, advice):
    appraisal = appraise(Subject("giraffe", Doing.GRAZING, "grazing", size, 0j), [])
    level = play_file(PLAIN.replace("two_stars = 99", f"two_stars = {appraisal.score + 4}")).ride.level
    assert next_star(assignment_of(level, NEAR), Rating(1, appraisal))[1] == advice


def test_one_who_rides_past_is_told_so_with_or_without_a_lesson(play_file):
    player = play_file(PLAIN.replace("within = 20", 'nerves = "steady"'))
    open_assignment(player, NEAR, Commission())
    player.tap("space")
    for distance, is_told in (510, False), (560, True):
        while (bike := player.ride.the(Bike)).distance < distance:
            player.hold("up" if bike.speed < 0.2 else "down", 0.1)
            assert not player.menu
        assert ("R | You have ridden past them" in player.reads()) is is_told


def test_a_call_to_brake_does_not_outlast_a_retry(take_on):
    player = take_on(FAR, Lesson.APPROACH)
    while "About to bolt" not in player.reads():
        player.hold("up", 0.3)
    player.tap("r")
    assert "Hold, to ride to the paw" in player.reads()


def test_the_clocks_lesson_goes_on_to_the_bends(take_on):
    player, said = take_on(FAR, Lesson.CLOCK), []
    for _ in range(3):
        player.hold("up", 1)
        said.append([each for each in ("your clock", "Brake for bends") if each in player.reads()])
        player.hold("down", 6)
    assert said == [["your clock"], ["Brake for bends"], []]


def test_the_shutter_is_not_called_for_while_the_wrong_one_is_in_focus(play_file):
    player = play_file(PLAIN.replace("film = 2", 'film = 2\ndoing = "browsing"'))
    open_assignment(player, NEAR, Commission(Lesson.CAMERA))
    now = situation_of(player.ride, player.scene.attempt, player.scene.controls)
    player.scene.controls.raise_camera()
    now = now._replace(size=0.6, quarry=now.quarry._replace(is_at_it=True, doers=frozenset({7}), height=9))
    said = [Coach(Lesson.CAMERA).prompt(now._replace(in_focus=each)).words for each in (7, 8)]
    assert said == ["Take the picture", "Point it at the one that is browsing"]


def test_no_bends_sign_invites_speed_near_the_herd(play_file):
    ask = '[[assignment]]\nsubject = "giraffe"\nstart = 0\n'
    for along, has_sign in (500, True), (10, False):
        herd = HERD.replace("along = 500", f"along = {along}")
        bend = "[[segment]]\nlength = 60\n[[segment]]\nlength = 80\nturn = 90\nradius = 60\n[[segment]]"
        player = play_file(herd.replace("[[segment]]", bend) + ask)
        open_assignment(player, 0, Commission())
        player.tap("space")
        player.hold("up", 1)
        assert "6 frames" in player.reads()
        assert ("km/h" in player.reads()) is has_sign


def test_a_prompt_names_the_players_own_key_or_button_and_goes_when_done(take_on):
    bindings = {key: action for key, action in Settings().bindings.items() if key != "v"}
    player = take_on(NEAR, Lesson.CAMERA, Settings(bindings=bindings | {"y": Action.VIEWFINDER}))
    assert "Right click, or | Y | Raise the camera" in player.reads()
    player.tap("pad-rightstick")
    assert "B | Raise the camera" in player.reads()
    assert "Right click" not in player.reads()
    player.tap("pad-b")
    assert "RT | Zoom in" in player.reads()
    assert "Raise the camera" not in player.reads()
    assert "Raise the camera" not in take_on(NEAR).reads()


def test_a_levels_made_assignments_are_listed_and_back_returns_to_the_list(play_file):
    player = play_file(HERD)
    player.show_title()
    player.click("Free ride")
    player.click("Assignments")
    player.tap("enter")
    assert isinstance(listing := player.menu, AssignmentListScene)
    player.tap("enter")
    assert isinstance(player.scene, AssignmentScene)
    player.tap("escape")
    assert player.menu is listing


def test_a_level_with_no_animals_says_so(play):
    player = play("[[segment]]\nlength = 60\n")
    player.app.scenes.push(AssignmentLevelsScene(player.app, player.ride.level))
    player.tap("enter")
    assert "no animals" in player.notice


def test_a_save_starts_it_afresh_and_one_that_cannot_be_staged_leaves_it(play_file):
    player = play_file(PLAIN)
    path = player.ride.level.path
    player.app.scenes.push(AssignmentListScene(player.app, player.ride.level))
    player.tap("enter", "space")
    path.write_text(PLAIN.replace('"Near"', '"Nearer"'))
    player.wait(1)
    assert "Nearer" in player.reads()
    path.write_text(PLAIN.replace('subject = "giraffe"', 'subject = "lion"'))
    player.wait(1)
    assert 'no animal that is a "lion"' in player.notice
    assert player.scene.assignment.title == "Nearer"


@pytest.mark.parametrize(
    ("more", "why"),
    [(["3"], "its numbers go from 0 to 2"), (["-1"], "equal to 0"), (["0", "--photo"], "cannot have")],
)
def test_the_command_says_why_it_cannot_start_one(tmp_path, more, why):
    (tmp_path / "plain.toml").write_text(PLAIN)
    result = CliRunner().invoke(command, ["play", str(tmp_path / "plain.toml"), "--assignment", *more])
    assert result.exit_code
    assert why in f"{result.output} {result.exception}"
