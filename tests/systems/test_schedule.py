import ast
from pathlib import Path

import esper
import pytest

from components.draw_list import Pass
from components.scenery import Kind
from systems import schedule

STARTERS = [system for system in schedule.START_UP if ".start." in system.__module__]
SYSTEMS = [type(system) for system in (*STARTERS, *schedule.STEP, *schedule.FRAME, *schedule.SOUND)]
TESTS = Path(__file__).parent


def test_every_system_is_scheduled_once():
    written = [kind for kind in esper.Processor.__subclasses__() if kind.__module__.startswith("systems.")]
    modules = {
        path.stem
        for folder in ("start", "step", "frame", "sound")
        for path in Path(schedule.__file__).with_name(folder).glob("[a-z]*.py")
    }
    assert sorted(SYSTEMS, key=repr) == sorted(written, key=repr)
    assert {kind.__module__.rpartition(".")[2] for kind in SYSTEMS} == modules


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_a_test_file_that_uses_it(system):
    _, folder, name = system.__module__.split(".")
    tree = ast.parse((TESTS / folder / f"test_{name}.py").read_bytes())
    assert system.__name__ in {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


@pytest.mark.parametrize("name", ["STEP", "FRAME"])
def test_a_system_that_a_program_adds_is_set_up_once_the_level_is_spawned_and_then_run(
    ride_of, monkeypatch, name
):
    seen = []

    class Added(esper.Processor):
        def set_up(self):
            seen.append(any(kind.name == "cow" for _, kind in esper.get_component(Kind)))

        def process(self):
            seen.append("run")

    monkeypatch.setattr(schedule, name, (*getattr(schedule, name), Added()))
    ride = ride_of('[[segment]]\nlength = 100\nscenery = [{ kind = "cow", along = 50, across = 9 }]')
    ride.step()
    ride.frame()
    assert seen == [True, "run"]


def test_the_passes_are_the_whole_frame_even_when_a_program_has_made_it_longer(monkeypatch):
    first, last = esper.Processor(), esper.Processor()
    monkeypatch.setattr(schedule, "FRAME", (first, *schedule.FRAME, last))
    passes = schedule.frame_passes()
    assert sum(passes.values(), ()) == schedule.FRAME
    assert (passes[Pass.THINGS], passes[Pass.OVERLAY]) == (schedule.RENDER, (*schedule.OVERLAY, last))
