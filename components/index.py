"""Every thing's Placed, Kind and Sprite as numpy columns, indexed by where it stands.

The components are the truth; this is a cache of them. It reads everything again when esper's query is a
new list, as it is after any entity or component comes or goes, and single rows when a field is written.
"""

from collections.abc import Sequence

import esper
import numpy as np

from components.scenery import Kind, Placed, Sprite
from components.values.color import Color
from components.values.lens import sinks_at
from components.values.mesh_table import MeshTable
from components.values.route import Route
from components.values.spaces import Floats, MapPoints, RoadPoints, Rows
from components.values.spatial_index import SpatialIndex

Thing = tuple[int, tuple[Placed, Kind, Sprite]]

_KIND_FIELDS = ("layer", "tests", "girth", "barrier", "shadow", "shine", "sighted")
_SPRITE_FIELDS = ("height", "mirrored", "length", "tilt", "opacity")
_READ = (
    "entity",
    "kind",
    "segment",
    "pose",
    "along",
    "across",
    "turn",
    "lift",
    *_SPRITE_FIELDS,
    *Color._fields,
)
ROW = np.dtype(
    [
        ("place", "c16"),
        ("entity", "i8"),
        ("mesh", "i8"),
        ("color", "f4", (3,)),
        *((name, "f4") for name in ("bearing", "lift", *_SPRITE_FIELDS, *_KIND_FIELDS)),
    ],
    align=True,
)
ROWS_AT_ONCE = 20_000  # keeps the temporary tuples of a large level small


def _reach(rows: Rows) -> Floats:
    return np.where(rows["tests"] > 1, sinks_at(rows["lift"] + rows["height"]), 1e9)


class SceneryIndex:
    def __init__(self, route: Route) -> None:
        self.mesh_table = MeshTable()
        self._route = route
        self._things: list[Thing] | None = None
        self._edits: set[int] = set()
        self._kinds: dict[Kind, int] = {}
        self._traits = np.empty((0, len(_KIND_FIELDS) + 2))

    def everything(self) -> Rows:
        things = esper.get_components(Placed, Kind, Sprite)
        if things is not self._things:
            self._read_all(things)
        elif self._edits:
            edited = [row for row in self._edits if row < len(things)]
            self._edits.clear()
            self._rows[edited] = rows = self._read([things[row] for row in edited])
            for row, place, reach in zip(edited, rows["place"], _reach(rows), strict=True):
                self._blocks.move(row, place, reach)
        return self._rows

    def near(self, place: complex, within: float | None = None) -> Rows:
        """At least the things above the horizon from there, or those `within` so many metres."""
        return self.everything().take(self._blocks.near(place, within))

    def _read_all(self, things: list[Thing]) -> None:
        self._things = things
        edits = self._edits = set[int]()
        for row, (_, (placed, _, sprite)) in enumerate(things):
            placed.__dict__["edits"] = sprite.__dict__["edits"] = edits
            placed.__dict__["row"] = sprite.__dict__["row"] = row
        self._rows: Rows = np.empty(len(things), ROW)
        for start in range(0, len(things), ROWS_AT_ONCE):
            self._rows[start : start + ROWS_AT_ONCE] = self._read(things[start : start + ROWS_AT_ONCE])
        self._blocks = SpatialIndex(MapPoints(self._rows["place"]), _reach(self._rows))

    def _learn(self, kind: Kind) -> None:
        """Number all its poses now, so that their pictures are in the atlas before they are needed."""
        first = self.mesh_table.add(kind.poses)
        traits = [first, len(kind.poses), *(getattr(kind, name) for name in _KIND_FIELDS)]
        self._kinds[kind] = len(self._traits)
        self._traits = np.vstack((self._traits, traits))

    def _read(self, things: Sequence[Thing]) -> Rows:
        for kind in dict.fromkeys(thing[1][1] for thing in things):
            if kind not in self._kinds:
                self._learn(kind)
        kinds = self._kinds
        values: list[float] = []
        for entity, (p, k, s) in things:  # in the order of _READ
            values += entity, kinds[k], p.segment, s.pose, p.along, p.across, p.turn, p.lift
            values += s.height, s.mirrored, s.length, s.tilt, s.opacity, *s.color
        read = dict(zip(_READ, np.array(values, float).reshape(-1, len(_READ)).T, strict=True))
        first_mesh, pose_count, *traits = self._traits[read["kind"].astype(np.intp)].T
        read.update(zip(_KIND_FIELDS, traits, strict=True))

        rows = np.empty(len(things), ROW)
        points = RoadPoints(read["along"] + 1j * read["across"])
        rows["place"], bearings = self._route.on_map(read["segment"].astype(np.intp), points)
        rows["bearing"] = (bearings + read["turn"]) % (2 * np.pi)
        rows["mesh"] = first_mesh + read["pose"] % pose_count
        rows["color"] = np.array([read[channel] for channel in Color._fields]).T / 255
        for name in ("entity", "lift", *_SPRITE_FIELDS, *_KIND_FIELDS):
            rows[name] = read[name]
        return rows
