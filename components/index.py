"""A cache of every thing's Placed, Kind and Sprite as numpy columns, with a spatial index over it.

The components are the truth. A write, or a component that comes or goes, marks its entity's row dirty, and
dirty rows are read again when next they are wanted.
"""

from collections.abc import Collection, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components import storage
from components.changes import ChangeLog, Changes, Values, change_log
from components.scenery import Kind, Placed, Sprite
from components.storage import Components
from components.values.lens import sinks_at
from components.values.mesh_table import MeshTable
from components.values.route import Route
from components.values.spaces import Floats, Ints, MapPoints, RoadPoints, Rows
from components.values.spatial_index import SpatialIndex

_KIND_FIELDS = ("layer", "tests", "girth", "barrier", "shadow", "shine", "sighted")
_SPRITE_FIELDS = ("height", "mirrored", "length", "tilt", "opacity")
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
_THING = {Placed, Kind, Sprite}
_placed_fields = itemgetter("segment", "along", "across", "turn", "lift")
_sprite_fields = itemgetter("pose", *_SPRITE_FIELDS)


def _columns(rows: Collection[Sequence[float]], width: int) -> Floats:
    """np.array is twice as slow on a list of tuples."""
    return np.fromiter(chain.from_iterable(rows), float, len(rows) * width).reshape(-1, width).T


def _longer(column: NDArray[Any], more: int) -> NDArray[Any]:
    return np.concatenate((column, np.zeros((more, *column.shape[1:]), column.dtype)))


def _reach(tests: Floats, tops: Floats) -> Floats:
    """How far off a thing can be seen from."""
    return np.where(tests > 1, sinks_at(tops), 1e9)


class SceneryIndex:
    """An entity's id is the number of its row.

    The spatial index is built once and never stretched. A thing that is not where the index has it is a
    mover: its place in the index is ignored, and it is tested alone.
    """

    def __init__(self, route: Route) -> None:
        self.mesh_table = MeshTable()
        self._route = route
        self._log: ChangeLog | None = None
        self._kinds: dict[Kind, int] = {}
        self._kind_rows = np.empty((0, len(_KIND_FIELDS) + 2))
        self._rows: Rows = np.zeros(0, ROW)
        self._exists = np.zeros(0, bool)
        self._home: Floats = np.zeros((0, 3))
        """The north, east and reach at which the spatial index has each row. Reach 0 means nowhere."""
        self._at_home = np.zeros(0, bool)
        self._movers: Ints = np.empty(0, np.intp)
        self._moved: set[int] = set()
        self._restyled: set[int] = set()
        self._restructured: set[int] = set()
        self._intangible: set[int] = set()
        """Entities that have changed and cannot stop a bike, so that collisions need not read them again."""

    def build(self) -> ChangeLog:
        """Read the whole world. The first query does this, if nothing has."""
        self._log, self._entities = change_log(), storage.entities()
        self._log.flush()
        self._log.listeners.append(self._note)
        self._make_room(storage.next_entity())
        self._indexed = self._things_among(self._entities)
        self._read(self._indexed)
        self._home[self._indexed] = home = self._whereabouts(self._indexed)
        self._exists[self._indexed] = self._at_home[self._indexed] = True
        self._spatial_index = SpatialIndex(MapPoints(self._rows["place"][self._indexed]), home[:, 2])
        return self._log

    def everything(self) -> Rows:
        self._refresh()
        return self._rows[self._exists]

    def near(self, place: complex, within: float | None = None) -> Rows:
        """At least the things above the horizon from there, or those `within` so many metres."""
        self._refresh()
        return self._near(place, within)

    def obstacles_near(self, place: complex, within: float) -> Rows:
        """As `near`, but the rows of things that cannot stop a bike may be out of date."""
        (self._log or self.build()).flush()
        if self._restructured or not (self._moved <= self._intangible and self._restyled <= self._intangible):
            self._refresh()
        return self._near(place, within)

    def locate(self, placeds: Collection[Values]) -> tuple[MapPoints, Floats, Floats]:
        """The place, bearing and lift for each of these Placeds' fields."""
        segment, along, across, turn, lift = _columns(list(map(_placed_fields, placeds)), 5)
        places, bearings = self._route.on_map(segment.astype(np.intp), RoadPoints(along + 1j * across))
        return places, (bearings + turn) % (2 * np.pi), lift

    def _near(self, place: complex, within: float | None) -> Rows:
        found = self._indexed[self._spatial_index.near(place, within)]
        found = found[self._at_home[found]]
        if len(self._movers):
            reach = self._mover_reaches if within is None else within + self._mover_sizes
            found = np.concatenate((found, self._movers[np.abs(self._mover_places - place) <= reach]))
        return self._rows.take(found)

    def _note(self, changes: Changes) -> None:
        self._moved.update(changes.writes[Placed])
        self._restyled.update(changes.writes[Sprite])
        for entity, had in changes.restructured.items():
            has = self._entities.get(entity, {})
            if any(has.get(part) is not (had or {}).get(part) for part in _THING):
                self._restructured.add(entity)

    def _refresh(self) -> None:
        (self._log or self.build()).flush()
        if not (self._moved or self._restyled or self._restructured):
            return
        written = self._moved | self._restyled
        if self._restructured:
            self._make_room(max(self._restructured) + 1)
            self._exists[list(self._restructured)] = self._at_home[list(self._restructured)] = False
            self._intangible -= self._restructured
        dirty = self._things_among(written | self._restructured)
        self._exists[dirty] = True
        self._read_places(dirty)
        if self._restyled or self._restructured:
            self._read_looks(self._things_among(self._restyled | self._restructured))
        self._moved, self._restyled, self._restructured = set(), set(), set()

        rows = self._rows
        solid = dirty[rows["girth"][dirty] + rows["barrier"][dirty] > 0]
        self._intangible |= written.difference(solid.tolist())
        self._at_home[dirty] = (self._whereabouts(dirty) == self._home[dirty]).all(axis=1)
        (self._movers,) = (self._exists > self._at_home).nonzero()
        movers = rows.take(self._movers)
        self._mover_places = movers["place"]
        self._mover_reaches = _reach(movers["tests"], movers["lift"] + movers["height"])
        self._mover_sizes = np.maximum(movers["height"] * np.maximum(movers["girth"], 1), movers["length"])

    def _things_among(self, entities: Collection[int]) -> Ints:
        found, none = self._entities, Components()
        return np.array([entity for entity in entities if found.get(entity, none).keys() >= _THING], np.intp)

    def _whereabouts(self, entities: Ints) -> Floats:
        rows = self._rows.take(entities)
        reaches = _reach(rows["tests"], rows["lift"] + rows["height"])
        return np.array((rows["place"].real, rows["place"].imag, reaches)).T

    def _make_room(self, count: int) -> None:
        if (more := count - len(self._rows)) > 0:
            more += count // 8 + 64
            self._rows, self._home = _longer(self._rows, more), _longer(self._home, more)
            self._exists, self._at_home = _longer(self._exists, more), _longer(self._at_home, more)
            self._rows["entity"] = np.arange(len(self._rows))

    def _read(self, entities: Ints) -> None:
        for batch in np.array_split(entities, len(entities) // 20_000 + 1):  # bounds the temporary tuples
            self._read_places(batch)
            self._read_looks(batch)

    def _read_places(self, entities: Ints) -> None:
        found, rows = self._entities, self._rows
        places = self.locate([found[entity][Placed].__dict__ for entity in entities.tolist()])
        rows["place"][entities], rows["bearing"][entities], rows["lift"][entities] = places

    def _read_looks(self, entities: Ints) -> None:
        things, rows = [self._entities[entity] for entity in entities.tolist()], self._rows
        for kind in dict.fromkeys(thing[Kind] for thing in things):
            if kind not in self._kinds:
                self._add_kind(kind)
        kinds = [self._kinds[thing[Kind]] for thing in things]
        first_mesh, pose_count, *kind_columns = self._kind_rows.take(kinds, axis=0).T
        pose, *sprite_columns = _columns([_sprite_fields(thing[Sprite].__dict__) for thing in things], 6)
        rows["mesh"][entities] = first_mesh + pose % pose_count
        rows["color"][entities] = _columns([thing[Sprite].color for thing in things], 3).T / 255
        for name, column in zip(_SPRITE_FIELDS + _KIND_FIELDS, sprite_columns + kind_columns, strict=True):
            rows[name][entities] = column

    def mesh_of(self, kind: Kind, pose: int) -> int:
        """The number, in the MeshTable, of a pose of some thing's kind."""
        return int(self._kind_rows[self._kinds[kind], 0]) + pose % len(kind.poses)

    def _add_kind(self, kind: Kind) -> None:
        """Number all its poses now, so that their pictures are in the atlas before they are needed."""
        first = self.mesh_table.add(kind.poses)
        self._kinds[kind] = len(self._kind_rows)
        row = [first, len(kind.poses), *(getattr(kind, name) for name in _KIND_FIELDS)]
        self._kind_rows = np.vstack((self._kind_rows, row))
