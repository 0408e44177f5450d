"""A system's docstring names every component that it looks up or adds, and says which of them it writes."""

import ast
import inspect
import re
import sys
from dataclasses import is_dataclass
from pathlib import Path

import esper
import numpy as np
import pytest

from systems import schedule
from systems.common import esper_tables
from systems.common.riders import player_entity
from tests.riding.players import keys
from tests.systems.staging import stage
from tests.systems.traffic import busy

ROOT = Path(__file__).parents[2]
SCHEDULED = *schedule.START_UP, *schedule.STEP, *schedule.FRAME, *schedule.SOUND
SYSTEMS = list(dict.fromkeys(map(type, SCHEDULED)))
LOOK_UP = re.compile(
    r"the|of_player|of_followed|(get|has|try|remove|try_remove)_components?|component_for_entity"
)
LEVEL = """
sun = { time = "15:45", pace = 1500 }
truck = { lead = 40, final_lead = 30 }
[[segment]]
length = 200
turn = 60
rail = false
encounter = "cat"
at_bend = "pond"
scenery = [
  { kind = "tower", along = 300, across = 30 },
  { kind = "cow", along = 190, across = 6, watch = true },
]
[[segment]]
length = 200
encounter = { kind = "bird", along = 40 }
"""


def declared(system):
    """What it says that it only reads, and what it says that it writes."""
    text = " ".join(sys.modules[system.__module__].__doc__.split())
    lists = (re.search(rf"\b{verb} ([A-Z][^;.]*)", text) for verb in ("Reads", "[Ww]rites"))
    return [set(re.findall(r"[A-Z]\w+", found[1])) if found else set() for found in lists]


def is_shared(value):
    return inspect.isfunction(value) and ".common." in value.__module__


def looked_up(source, namespace, callers=()):
    """The classes that this code asks esper for, and that the shared functions that it calls do."""
    found = set()
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = ast.unparse(call.func).removeprefix("esper.")
            if LOOK_UP.fullmatch(name):
                names = (
                    node.id for each in call.args for node in ast.walk(each) if isinstance(node, ast.Name)
                )
                found |= {each for each in names if inspect.isclass(namespace.get(each))}
            elif is_shared(function := namespace.get(name)) and function not in callers:
                found |= looked_up(inspect.getsource(function), function.__globals__, (*callers, function))
    return found


def added(module):
    """The components that are made in those of its functions which add any to an entity."""
    found = set()
    for function in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(function, ast.FunctionDef):
            called = {ast.unparse(each.func) for each in ast.walk(function) if isinstance(each, ast.Call)}
            if "esper.add_component" in called:
                found |= {name for name in called if is_dataclass(vars(module).get(name))}
    return found


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_names_just_the_components_that_it_looks_up_or_adds(system):
    module, (reads, writes) = sys.modules[system.__module__], declared(system)
    assert reads | writes == looked_up(inspect.getsource(module), vars(module)) | added(module)
    assert added(module) <= writes
    assert not reads & writes


def states():
    """Each entity's components that can change, by the name of their class. Caches are no part of it."""
    return {
        (entity, kind.__name__): repr(component)
        for entity, components in esper_tables.entities().items()
        for kind, component in components.items()
        if hasattr(kind, "__dataclass_params__") and not kind.__dataclass_params__.frozen
    }


def test_it_writes_only_what_it_says(ride_of, monkeypatch):
    ride, written = ride_of(LEVEL), {}
    ride.set_ghost(np.array([(n, 1, 0, 0.1, n) for n in range(20, 400)], float))

    def watch(system):
        process = system.process

        def watched(self):
            before = states()
            process(self)
            written.setdefault(system, set()).update(
                name for (_, name), _ in before.items() ^ states().items()
            )

        return watched

    for step, hands in ((20, None), (130, None), (225, keys(1, 1)), (400, keys(put_back=True)), (700, None)):
        ride.restart()
        ride.seek(step)
        with monkeypatch.context() as patch, np.printoptions(threshold=4, edgeitems=1):
            for system in SYSTEMS:
                patch.setattr(system, "process", watch(system))
            ride.step(hands)
            ride.frame(blend=0.5)
            ride.voices()
    assert {system.__name__: names - declared(system)[1] for system, names in written.items()} == {
        system.__name__: set() for system in SYSTEMS if ".start." not in system.__module__
    }
    assert sum(map(bool, written.values())) > 30


def test_no_frame_system_writes_what_a_step_uses():
    used = set().union(*(names for system in schedule.STEP for names in declared(type(system))))
    assert [system for system in schedule.FRAME if declared(type(system))[1] & used] == []


def test_no_sound_system_writes_what_a_step_or_a_frame_uses():
    others = *schedule.STEP, *schedule.FRAME
    used = set().union(*(names for system in others for names in declared(type(system))))
    assert [system for system in schedule.SOUND if declared(type(system))[1] & used] == []


def test_no_source_asks_for_the_one_of_a_component_that_every_bike_has():
    stage(busy())
    parts = {kind.__name__ for kind in map(type, esper.components_for_entity(player_entity()))}
    sources = (path for folder in ("game", "systems") for path in (ROOT / folder).rglob("*.py"))
    asked = {
        name for path in sources for name in re.findall(r"(?<![.\w])the\((\w+)\)", path.read_text("utf-8"))
    }
    assert "Clock" in asked
    assert not asked & parts
