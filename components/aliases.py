"""Release 1's names for what has since moved or been renamed, so that programs that use them still run.

An import hook adds them at run time. The game's own code never uses them, and mypy does not see them.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

MODULES = {
    "components.values.blocks": "components.values.spatial_index",
    "components.values.library": "components.values.mesh_table",
    "systems.step.courtesy": "systems.step.slow_for_animals",
    **{f"game.{name}": f"game.support.{name}" for name in "errors files heap stored units".split()},
    **{f"game.{name}": f"game.timeline.{name}" for name in "history replay".split()},
    **{
        f"game.{name}": f"game.tools.{name}"
        for name in "benchmark clips kind_sheet maps reports review".split()
    },
    **{
        f"game.maps.{name}": f"game.tools.maps.{name}"
        for name in "drawing margins numbers road saving scenery".split()
    },
    "game.maps.sheet": "game.tools.maps.page",
    "game.level.dressing": "game.level.placing",
    "game.level.spot": "game.level.placement",
    "game.play.handover": "game.play.carry_over",
    "game.play.hud.workshop": "game.play.hud.debug_overlay",
    "game.play.outing": "game.play.session",
    "game.tracks.dressing": "game.tracks.placement",
}
_SPECS = "Colors Encounter Entry Herd Look Mountains OwnKind Range Road Scatter Segment Set Sun Truck"


def _moved(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


# By today's module: each old name, and today's, as `name` or `module:name`.
# Besides these, every MOST_ is now MAX_, and every LEAST_ is MIN_.
NAMES = {
    "components.frame": {"Ghost": "components.movers:GhostRider", "Posed": "EncounterFrames"},
    "components.level": {
        "Chase": "components.movers:Chase",
        "Cue": "components.triggers:Trigger",
        "Programme": "components.triggers:RouteTriggers",
    },
    "components.ride": {
        **_moved("systems.common.bike", "BUMP_SPEED HOLD_PER_SPEED"),
        "Encounters": "components.movers:Encounter",
        "Mishap": "Incident",
        "Trouble": "Penalty",
        "Truck": "components.movers:Truck",
    },
    "components.scenery": {"Chased": "components.movers:Chase", "Haunting": "components.movers:GhostRider"},
    "components.values.mesh": {"INGREDIENTS": "ATTRIBUTES"},
    "components.values.mesh_table": {"Library": "MeshTable"},
    "components.values.spatial_index": {"Blocks": "SpatialIndex"},
    "systems.frame.birds": _moved("systems.common.bird", "bird_place CLIMB TURNS_AWAY DIVES"),
    "systems.frame.cats": _moved(
        "systems.common.cat", "cat_place LANDS_OFF_ROAD FREEZES_AT FREEZE COIL LEAP"
    ),
    "systems.frame.encounter_frames": {
        name: f"components.movers:Encounter.{name}" for name in ("WAITING", "OVER")
    },
    "systems.frame.rendering": {"mixers": "instance_matrices"},
    "systems.frame.truck": _moved("systems.step.place_trucks", "HALF_WHEELBASE FADE"),
    "systems.step.eyes": {"DEPTH_FADE": "ATTENTION_FADE"},
    "systems.step.handlebars": {"askew": "heading_error"},
    "systems.step.slow_for_animals": {"GAWKING_SPEED": "WATCHING_SPEED", "GAWKING_GAP": "WATCHING_GAP"},
    "systems.step.truck": {"reference_speed": "original_speed"},
    "game.display.painter": {"Layer": "game.display.backdrop:DrawPass"},
    "game.display.start": _moved("game.display.context", "ON_LINUX MESA"),
    "game.level.encounters": {"encounter_spots": "encounter_placements"},
    "game.level.placement": {"Spot": "Placement"},
    "game.level.placing": {"dress": "place_things"},
    "game.level.rails": {"rail_spots": "rail_placements"},
    "game.level.reading": {"Script": "ParsedLevel", "read_script": "parse_level"},
    "game.level.routing": {"DRESSING": "SCENERY_KEYS"},
    "game.level.schema": {name: f"{name}Spec" for name in _SPECS.split()},
    "game.play.game": _moved(
        "game.play.playback",
        "LONGEST_TICK REWIND_PACE SKIM_PACE REPEAT_DELAY PAR_STEPS PAR_STEPS_WHEN_WANTED",
    ),
    "game.play.hud.dials": {"MISHAP_STEPS": "game.play.hud.cues:INCIDENT_STEPS"},
    "game.play.hud.layout": _moved("game.play.hud.pointer", "click drag"),
    "game.play.hud.marks": {"Sheet": "HudCanvas"},
    "game.play.session": {"Outing": "Session"},
    "game.tools.maps.page": {"Sheet": "MapPage"},
}

# By module and class: each old attribute, and today's; or, for an old method, the function that it now is.
MEMBERS = {
    "components.frame": {"DrawList": {"library": "mesh_table"}, "Moment": {"depth": "attention"}},
    "components.index": {"SceneryIndex": {"library": "mesh_table"}},
    "components.movers": {"Chase": {"LEAST_LEAD": "MIN_LEAD"}},
    "components.ride": {
        "Bike": {
            **{name: f"systems.common.bike:{name}" for name in ("put_at", "settle", "turn_to")},
            "path": "systems.common.bike:path_of",
            "watching": "systems.common.watching:watching",
        },
        "Eyes": {"depth": "attention"},
        "LastStep": {"depth": "attention"},
        "Penalty": {"mishap": "incident", "mishap_step": "incident_step", "hold": "systems.common.bike:hold"},
    },
    "game.level.level": {"Level": {"spots": "placements"}},
    "game.play.game": {"Game": {"press": "game.play.keys:press"}},
    "game.ride": {"Ride": {"haunt": "set_ghost", "spots": "placements"}},
}


def _old_name(module: ModuleType, old: str) -> Any:
    """A module's `__getattr__`, which Python calls only for a name that the module lacks."""
    if moved := MODULES.get(f"{module.__name__}.{old}"):
        return import_module(moved)
    if (module.__name__, old) == ("components.ride", "CARRIED"):
        return tuple(each for each in vars(module).values() if hasattr(each, "__carried__"))
    new = NAMES.get(module.__name__, {}).get(old, old.replace("MOST_", "MAX_").replace("LEAST_", "MIN_"))
    if ":" in new:
        return resolve_name(new)
    if new in vars(module):
        return vars(module)[new]
    raise AttributeError(f"module {module.__name__!r} has no attribute {old!r}")


def _add_member(cls: Any, old: str, new: str) -> None:
    if ":" in new:
        setattr(cls, old, lambda *arguments, **named: resolve_name(new)(*arguments, **named))
    elif new not in getattr(cls, "__dataclass_fields__", ()) and hasattr(cls, new):
        setattr(cls, old, getattr(cls, new))
    else:
        setattr(cls, old, property(attrgetter(new), lambda self, value: setattr(self, new, value)))
        cls.__init__ = _taking(cls.__init__, old, new)


def _taking(init: Callable[..., None], old: str, new: str) -> Callable[..., None]:
    @wraps(init)
    def with_old_keyword(*arguments: Any, **named: Any) -> None:
        if old in named:
            named[new] = named.pop(old)
        init(*arguments, **named)

    return with_old_keyword


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_old_name, module)
    for cls, members in MEMBERS.get(module.__name__, {}).items():
        for old, new in members.items():
            _add_member(getattr(module, cls), old, new)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


class _Finder(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, self)
        if name.partition(".")[0] not in ("components", "systems", "game"):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = _WithOldNames(name, spec.loader.path)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


sys.meta_path.insert(0, _Finder())
