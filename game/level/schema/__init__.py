"""Level and scenery files. Each docstring is also the description in the JSON Schema."""

from game.level.schema.entries import LONGEST_TEXT, POND, EntrySpec, HerdSpec, ScatterSpec, SetSpec
from game.level.schema.files import (
    FORMAT,
    LevelFile,
    MedalsSpec,
    RoadSpec,
    SceneryFile,
    TrafficSpec,
    TruckSpec,
    json_schema,
)
from game.level.schema.kinds import OwnKindSpec, PosesSpec
from game.level.schema.segments import (
    LONGEST_SEGMENT,
    MAX_SLOPE,
    SHARPEST_CORNER,
    EncounterSpec,
    RiverSpec,
    SegmentSpec,
)
from game.level.schema.surroundings import ColorsSpec, LandSpec, LookSpec, MountainsSpec, RangeSpec, SunSpec

__all__ = [
    "FORMAT",
    "LONGEST_SEGMENT",
    "LONGEST_TEXT",
    "MAX_SLOPE",
    "POND",
    "SHARPEST_CORNER",
    "ColorsSpec",
    "EncounterSpec",
    "EntrySpec",
    "HerdSpec",
    "LandSpec",
    "LevelFile",
    "LookSpec",
    "MedalsSpec",
    "MountainsSpec",
    "OwnKindSpec",
    "PosesSpec",
    "RangeSpec",
    "RiverSpec",
    "RoadSpec",
    "ScatterSpec",
    "SceneryFile",
    "SegmentSpec",
    "SetSpec",
    "SunSpec",
    "TrafficSpec",
    "TruckSpec",
    "json_schema",
]
