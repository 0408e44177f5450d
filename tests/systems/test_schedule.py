from pathlib import Path

import esper
import pytest

from systems import schedule

SYSTEMS = [type(system) for system in (*schedule.STEP, *schedule.FRAME, *schedule.SOUND)]
TESTS = Path(__file__).parent


def test_every_system_is_scheduled_once():
    written = [kind for kind in esper.Processor.__subclasses__() if kind.__module__.startswith("systems.")]
    modules = {
        path.stem
        for folder in ("step", "frame", "sound")
        for path in Path(schedule.__file__).with_name(folder).glob("[a-z]*.py")
    }
    assert sorted(SYSTEMS, key=repr) == sorted(written, key=repr)
    assert {kind.__module__.rpartition(".")[2] for kind in SYSTEMS} == modules


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_a_test_file(system):
    _, folder, name = system.__module__.split(".")
    assert system.__name__ in (TESTS / folder / f"test_{name}.py").read_text(encoding="utf-8")
