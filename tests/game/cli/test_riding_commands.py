"""`trace`, `sightings`, `shot`, `record` and `bench`, as a script would call them."""

import json
import signal
import subprocess
import sys

import av
import pytest
from PIL import Image

from tests.game.display.conftest import SCRIPT, until


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def test_version(run):
    assert run("--version").startswith("safari-ride 0.")


def test_trace_gives_the_first_step_every_nth_and_the_last(run):
    *earlier, last = rows(run("trace lane.toml --every 50"))
    assert [row["step"] for row in earlier] == list(range(0, last["step"], 50))
    assert (last["finished"], last["distance"], last["truck"]) == (True, 100, None)
    assert not any(row["finished"] for row in earlier)


def test_sightings_give_each_thing_its_fate_and_source(run):
    (ahead,), (passed,) = (rows(run(f"sightings lane.toml --at {step}")) for step in (0, 100))
    assert (ahead["kind"], ahead["right"], ahead["forward"], ahead["source"]) == ("cow", 5, 30, "lane.toml:4")
    assert (ahead["fate"], passed["fate"]) == ("kept", "behind")


@pytest.mark.parametrize(
    "command", ["shot lane.toml --at 30 --out a.png", "record lane.toml --to 1 --out a.gif"]
)
def test_each_camera_gives_its_own_picture_and_bare_is_the_default(run, command):
    pictures = []
    for flag in ("", "--camera bare", "--camera saddle", "--camera Chase", "--camera trackside"):
        run(f"{command} --size 96x60 {flag}")
        with Image.open(command.split()[-1]) as picture:
            pictures.append(picture.convert("RGB").tobytes())
    assert pictures[0] == pictures[1]
    assert len(set(pictures)) == 4
    assert "trackside" in run(f"{command} --camera drone", 2)


def test_bench_draws_from_the_camera(run):
    command = "bench lane.toml --frames 1 --size 96x60 --json"
    bare, saddle = (json.loads(run(command + flag))["triangles"] for flag in ("", " --camera saddle"))
    assert saddle > bare + 1000


@pytest.mark.parametrize("metres", [0, 20, 100])
def test_a_shot_at_a_distance_is_of_the_first_step_that_far(run, metres):
    rows = [json.loads(line) for line in run("trace lane.toml --every 1").splitlines()]
    step = next((row for row in rows if row["distance"] >= metres), rows[-1])["step"]
    run(f"shot lane.toml --distance {metres} --out a.png --size 96x60")
    run(f"shot lane.toml --at {step} --out b.png --size 96x60")
    assert Image.open("a.png").tobytes() == Image.open("b.png").tobytes()


def test_a_shot_has_the_size_asked_for(run):
    run("shot lane.toml --at 3 --out a.png --size 123x45")
    assert Image.open("a.png").size == (123, 45)


@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        ("shot lane.toml --at 9999 --out a.png", 2, "the ride finishes at step"),
        ("play lane.toml --at 9999", 2, "the ride finishes at step"),
        ("shot --at 1 --out a.png --size 0x5", 2, "like 960x600"),
        ("shot lane.toml --distance 101 --out a.png", 2, "the route is 100 m long"),
        ("shot lane.toml --distance nan --out a.png", 2, "--distance"),
        ("shot lane.toml --distance 5 --at 5 --out a.png", 2, "give one of them"),
        ("shot lane.toml --out a.png", 2, "give one of them"),
        ("new", 2, "Missing argument"),
        ("shot --at 1 --out a.jpg", 2, "must end in .png"),
        ("shot lane.toml --at 1 --out nowhere/a.png", 1, "there is no folder nowhere"),
        ("play --save-replay nowhere/a.json", 1, "there is no folder nowhere"),
        ("kinds --sheet lane.toml", 2, "must end in .png"),
        ("play --save-replay lane.toml", 1, "will not be overwritten"),
        ("play --settings none.toml", 1, "no such file"),
        ("trace safary", 1, 'did you mean "safari"'),
        ("trace --replay lane.toml", 1, "damaged"),
        ("record --from 9 --to 3 --out a.gif", 2, "before --from"),
        ("record --from 0 --to 6000 --out a.gif", 2, "the limit"),
    ],
)
def test_a_mistake_gets_its_cause_and_leaves_no_file(run, tmp_path, command, code, cause):
    assert cause in run(command, code)
    assert [path.name for path in tmp_path.iterdir()] == ["lane.toml"]


@pytest.mark.parametrize("name", ["a.gif", "a.webp"])
def test_an_animation_lasts_as_long_as_the_ride(run, name):
    run(f"record lane.toml --from 30 --to 59 --size 160x100 --out {name}")
    with Image.open(name) as clip:
        milliseconds = 0
        for frame in range(clip.n_frames):
            clip.seek(frame)
            clip.load()
            milliseconds += clip.info["duration"]
        assert (clip.n_frames, clip.size, milliseconds) == (30, (160, 100), 1000)


@pytest.mark.parametrize("size", [(160, 100), (161, 99)])
def test_an_mp4_has_every_step_at_any_size(run, size):
    run("record lane.toml --from 0 --to 14 --size {}x{} --out a.mp4".format(*size))
    with av.open("a.mp4") as video:
        assert video.streams.video[0].average_rate == 30
        frames = [(frame.width, frame.height, frame.format.name) for frame in video.decode(video=0)]
        assert frames == [(*(side + side % 2 for side in size), "yuv420p")] * 15


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("interruption", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_recording_leaves_the_old_file_and_nothing_else(tmp_path, interruption):
    clip = tmp_path / "a.mp4"
    clip.write_text("the old one")
    with subprocess.Popen(
        [SCRIPT, "record", "--to", "1500", "--out", clip], stderr=subprocess.PIPE
    ) as process:
        until(lambda: any(path.stat().st_size for path in tmp_path.glob(".*")))
        process.send_signal(getattr(signal, interruption))
        assert b"Traceback" not in process.communicate()[1]
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the old one"]


def test_bench_reports_each_system_and_the_draw_calls(run):
    result = json.loads(run("bench lane.toml --at 0 --frames 3 --samples 0 --json"))
    assert (result["frames"], result["things"], result["draw_calls"], result["samples"]) == (3, 1, 10, 0)
    assert 0 < result["systems"]["RenderThings"] < result["build_ms"] < result["frame_ms"]
    assert result["step_ms"] > 0
    assert "SightThings" in run("bench lane.toml --frames 2")


@pytest.mark.parametrize(
    "command", ["sightings circuit --at 0", "trace circuit", "map --out a.png", "kinds", "new a"]
)
def test_commands_that_draw_nothing_never_load_opengl(tmp_path, command):
    script = (
        "import atexit, sys; atexit.register(lambda: print('pyglet' in sys.modules));"
        "from game.cli.main import main; main()"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script, *command.split()], text=True, cwd=tmp_path
    )
    assert printed.splitlines()[-1] == "False"
