import errno
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock

from game.profile import tour_progress
from game.profile.tour_progress import EventBest, TourProgress
from game.tour.loading import load_tour, shipped_tour

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "samples"
TOUR = load_tour(SAMPLES / "tour-1.toml")
GIRAFFES, GAZELLES, CUP, CLIMB, IBEX = TOUR.events


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profile" / "tour.json"


@pytest.fixture
def progress(path):
    return TourProgress(path, TOUR)


def test_a_newcomer_has_the_first_of_everything_and_no_file(progress, path):
    assert (progress.next_event, progress.lens.name, progress.paint.name) == (GIRAFFES, "Short", "Red")
    assert [each for each in TOUR.events if progress.is_open(each)] == [GIRAFFES, GAZELLES, CUP]
    assert not (progress.has_begun or progress.is_finished or progress.fault or path.parent.exists())


def test_the_sample_opens_whole(tmp_path):
    progress = TourProgress(Path(shutil.copy(SAMPLES / "tour-progress-1.json", tmp_path)), TOUR)
    assert (progress.stars, progress.paint.name, progress.next_event) == (5, "Green", CLIMB)
    assert (progress.best_of(GIRAFFES).score, progress.best_of(CUP).steps) == (71, 3410)


def test_a_worse_try_takes_nothing_away(progress, path):
    progress.record(CUP, 2, steps=900)
    assert progress.record(CUP, 1, steps=800).stars == 0
    progress.record(CUP, 0, steps=100)
    assert TourProgress(path, TOUR).best_of(CUP) == EventBest(stars=2, steps=800)


def test_each_reward_is_given_once(progress):
    def names(gains):
        return [getattr(each, "name", None) or each.id for each in gains.rewards]

    assert names(progress.record(GIRAFFES, 2)) == []
    assert names(progress.record(GAZELLES, 3)) == ["Green", "Hills", "Long"]
    assert (progress.lens.zoom, progress.next_reward) == (16, IBEX)
    assert names(gains := progress.record(GIRAFFES, 3)) == ["ibex"]
    assert (gains.stars, progress.next_reward) == (1, None)
    progress.record(IBEX, 1)
    assert progress.is_finished


def test_continue_stays_on_a_failure_passes_what_was_skipped_and_then_goes_back_for_stars(progress):
    for event, stars, following in (
        (GIRAFFES, 0, GIRAFFES),
        (GAZELLES, 1, CUP),
        (CUP, 1, GIRAFFES),
        (GIRAFFES, 1, GIRAFFES),
        (GIRAFFES, 2, CLIMB),
    ):
        progress.record(event, stars)
        assert progress.next_event == following


def test_only_paint_that_is_open_can_be_chosen(progress, path):
    progress.choose_paint(TOUR.paints[1])
    progress.record(GIRAFFES, 3)
    assert progress.paint.name == "Red"
    progress.choose_paint(TOUR.paints[1])
    assert TourProgress(path, TOUR).paint.name == "Green"


def test_two_copies_keep_the_best_of_both(progress, path):
    other = TourProgress(path, TOUR)
    progress.record(GIRAFFES, 3, 70)
    progress.choose_paint(TOUR.paints[1])
    other.record(GIRAFFES, 1, 40)
    other.record(CUP, 2)
    progress.refresh()
    for each in progress, other, TourProgress(path, TOUR):
        assert (each.stars, each.best_of(GIRAFFES).score, each.paint.name) == (5, 70, "Green")


def test_copies_that_save_at_once_lose_nothing(path, monkeypatch):
    monkeypatch.setattr(tour_progress, "PATIENCE", 60)
    tour = shipped_tour()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda event: TourProgress(path, tour).record(event, 3), tour.events))
    assert TourProgress(path, tour).stars == tour.most_stars


def test_a_copy_that_hangs_while_saving_only_delays_the_other(progress, path, monkeypatch):
    monkeypatch.setattr(tour_progress, "PATIENCE", 0)
    progress.record(GIRAFFES, 1)
    with FileLock(path.with_suffix(".lock")):
        progress.record(CUP, 3)
    assert "another copy" in progress.fault
    progress.refresh()
    assert (progress.fault, TourProgress(path, TOUR).stars) == ("", 4)


def test_a_full_disk_spoils_nothing_and_the_stars_are_saved_once_there_is_room(progress, path, monkeypatch):
    def fill_up(draft, text, **_):
        draft.write_bytes(text[:20].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    progress.record(GIRAFFES, 2)
    with monkeypatch.context() as full:
        full.setattr(Path, "write_text", fill_up)
        assert progress.record(CUP, 3).stars == 3
        progress.refresh()
    assert "no space left" in progress.fault
    assert (progress.stars, TourProgress(path, TOUR).stars) == (5, 2)
    assert not list(path.parent.glob(".*"))
    progress.record(GAZELLES, 1)
    assert (progress.fault, TourProgress(path, TOUR).stars) == ("", 6)


HANGS_HALF_WAY = """
import sys
from pathlib import Path
from game.profile.tour_progress import TourProgress
from game.tour.loading import load_tour

def hang(draft, text, **_):
    draft.write_bytes(text[:20].encode())
    print("writing", flush=True)
    sys.stdin.read()

Path.write_text, tour = hang, load_tour(Path(sys.argv[2]))
TourProgress(Path(sys.argv[1]), tour).record(tour.events[1], 3)
"""


def test_a_kill_while_saving_leaves_the_old_file_and_no_lock(progress, path):
    progress.record(GIRAFFES, 2)
    command = [sys.executable, "-c", HANGS_HALF_WAY, path, SAMPLES / "tour-1.toml"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"writing"
        game.kill()
    after = TourProgress(path, TOUR)
    assert (after.fault, after.stars) == ("", 2)
    after.record(CUP, 1)
    assert (after.fault, TourProgress(path, TOUR).stars) == ("", 3)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"safari_ride": "tour progress", "format": 1, "ev', "damaged or cut short"),
        ('{"safari_ride": "tour progress", "format": 1, "events": {"cup": {"stars": 9}}}', "cup.stars"),
        ('{"safari_ride": "tour progress", "events": {"cup": {"steps": 1' + "0" * 400 + "}}}", "cup.steps"),
    ],
)
def test_a_damaged_file_is_set_aside_once_there_are_stars_to_save(path, text, fault):
    path.parent.mkdir()
    path.write_text(text)
    progress = TourProgress(path, TOUR)
    assert fault in progress.fault
    progress.record(GIRAFFES, 3)
    assert (progress.fault, TourProgress(path, TOUR).stars) == ("", 3)
    assert path.with_name(f"{path.name}.bad").read_text() == text


def test_a_newer_file_is_left_alone_and_play_goes_on(path):
    path.parent.mkdir()
    path.write_text(text := '{"safari_ride": "tour progress", "format": 2}')
    fault = "is format 2"
    progress = TourProgress(path, TOUR)
    assert fault in progress.fault
    progress.record(GIRAFFES, 3)
    assert fault in progress.fault
    assert (progress.stars, path.read_text()) == (3, text)
    path.unlink()
    progress.refresh()
    assert TourProgress(path, TOUR).stars == 3


def test_events_that_this_tour_lacks_are_kept_but_not_counted(progress, path):
    TourProgress(path, shipped_tour()).record(stranger := shipped_tour().events[-1], 3)
    progress.record(CUP, 1)
    assert progress.stars == 1
    assert json.loads(path.read_text())["events"][stranger.id]["stars"] == 3
