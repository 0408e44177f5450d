"""A cache of every thing's Placed, Kind and Sprite as numpy columns, with a spatial index over it.

The components are the truth. A write, or a component that comes or goes, marks its entity's row dirty, and
dirty rows are read again when next they are wanted.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.animals import AnimalPose
from components.level import Land, Ponds
from components.scenery import Culling, Kind, Placed, Sprite
from components.tracked import Values
from components.values.lens import sinks_at
from components.values.mesh_table import MeshTable
from components.values.profile import Profile
from components.values.route import Route
from components.values.rows import BOUNDS, KIND_FIELDS, ROW, SPRITE_FIELDS, are_solid
from components.values.spaces import Floats, Ints, MapPoints, Mask, RoadPoints, Rows
from components.values.spatial_index import SpatialIndex
from components.values.terrain import Material, Terrain
from systems.common import esper_tables
from systems.common.change_log import ChangeLog, Changes, change_log
from systems.common.esper_tables import Components

ROWS_AT_ONCE = 20_000  # bounds the temporary arrays of a large level
ABOVE_OWN_ROAD = 2.0  # metres; a thing stands on its own road's bridge, and under any that is higher
MAX_SPAN_GAP = 0.09  # metres by which the middle of a thing that stands on its ends may miss the ground
_THING = {Placed, Kind, Sprite}
_placed_fields = itemgetter("segment", "along", "across", "turn", "lift")
_sprite_fields = itemgetter("pose", *SPRITE_FIELDS)


def _columns(rows: Iterable[Sequence[float]], width: int) -> Floats:
    return np.fromiter(chain.from_iterable(rows), float).reshape(-1, width).T


def _longer(column: NDArray[Any], more: int) -> NDArray[Any]:
    return np.concatenate((column, np.zeros((more, *column.shape[1:]), column.dtype)))


def _join_ends(rows: Rows, numbers: Ints, terrain: Terrain) -> None:
    """Stand long things, such as pieces of rail, on both their ends, so that each meets the next."""
    long = rows[numbers]
    onward = np.exp(1j * long["bearing"])
    ends = long["place"] + np.outer((-0.5, 0.5), long["length"] * onward)
    below = np.tile(long["ground"] + ABOVE_OWN_ROAD, 2)
    near, far = terrain.surface(ends.ravel(), below).heights.reshape(2, -1)
    fits = np.abs((near + far) / 2 - long["ground"]) < MAX_SPAN_GAP
    rows["ground"][numbers[fits]] = ((near + far) / 2)[fits]
    rows["slope"][numbers[fits]] = ((far - near) / long["length"] * onward)[fits]


class SceneryIndex:
    """An entity's id is the number of its row.

    The spatial index is built once and never stretched. A thing that is not where the index has it is a
    mover: its place in the index is ignored, and it is tested alone.
    """

    def __init__(
        self,
        route: Route,
        profile: Profile | None = None,
        land: Land | None = None,
        ponds: Ponds | None = None,
    ) -> None:
        self.mesh_table = MeshTable()
        self._route, self._profile, self._land = route, profile or Profile(route), land or Land()
        self._ponds = ponds or Ponds()
        self.widest_walls = 0.0
        """The most metres that any thing's footprint has reached from its place."""
        self._log: ChangeLog | None = None
        self._kinds: dict[Kind, int] = {}
        self._kind_rows = np.empty((0, len(KIND_FIELDS) + 3))
        self._rows: Rows = np.zeros(0, ROW)
        self._exists = np.zeros(0, bool)
        self._bounds: Rows = np.zeros(0, BOUNDS)
        self._homes, self._home_reaches = np.zeros(0, complex), np.zeros(0)
        """Where the spatial index has each row. A reach of 0 means nowhere."""
        self._at_home = np.zeros(0, bool)
        self._movers: Ints = np.empty(0, np.intp)
        self._moved: set[int] = set()
        self._restyled: set[int] = set()
        self._restructured: set[int] = set()
        self._intangible: set[int] = set()
        """Entities that have changed and cannot stop a bike, so that collisions need not read them again."""

    def build(self) -> ChangeLog:
        """Read the whole world. The first query does this, if nothing has."""
        is_first, self._log, self._entities = not self._log, change_log(), esper_tables.entities()
        self._log.flush()
        if is_first:
            self._log.listeners.append(self._note)
        self._moved, self._restyled, self._restructured = set(), set(), set()
        self._movers, self._exists[:], self._at_home[:] = np.empty(0, np.intp), False, False
        self._make_room(esper_tables.next_entity())
        self._indexed = self._things_among(self._entities)
        self._read(self._indexed)
        places, reaches = MapPoints(self._rows["place"][self._indexed]), self._reaches(self._indexed)
        self._homes[self._indexed], self._home_reaches[self._indexed] = places, reaches
        self._exists[self._indexed] = self._at_home[self._indexed] = True
        self._spatial_index = SpatialIndex(places, reaches)
        return self._log

    def everything(self) -> Rows:
        self._refresh()
        return self._grounded(self._exists.nonzero()[0])

    def rows_of(self, entities: Sequence[int]) -> Rows:
        self._refresh()
        return self._grounded(np.array(entities, np.intp))

    def near(self, place: complex, within: float | None = None) -> Rows:
        """At least the things above the horizon from there, or those `within` so many metres."""
        self._refresh()
        return self._grounded(self._near(place, within))

    def near_and(self, place: complex, is_wanted: Callable[[Rows], Mask]) -> Rows:
        """As `near`, but only those whose BOUNDS pass a test, which spares copying and standing the rest."""
        self._refresh()
        entities = np.concatenate((self._at_home_near(place, None), self._movers))
        return self._grounded(entities[is_wanted(self._bounds.take(entities))])

    def ridden_near(self, place: complex, within: float) -> Rows:
        """As `near`, but stood on the land that is ridden."""
        rows = self.near(place, within)
        if len(rows) and (bare := self._land.terrain.bare):
            self._stand(rows, np.arange(len(rows)), rows["entity"], bare)
        return rows

    def obstacles_near(self, place: complex, within: float) -> Rows:
        """As `near`, but with no `ground`, and the rows of what cannot stop a bike may be out of date."""
        self._refresh_solids()
        return self._rows.take(self._near(place, within))

    def solid_movers(self) -> Rows:
        """Those of `obstacles_near` that have moved or been made since the start, wherever they are."""
        self._refresh_solids()
        return self._rows.take(self._movers[self._are_solid(self._movers)])

    def _refresh_solids(self) -> None:
        (self._log or self.build()).flush()
        if self._restructured or not (self._moved <= self._intangible and self._restyled <= self._intangible):
            self._refresh()

    def locate(self, placeds: Collection[Values]) -> tuple[MapPoints, Floats, Floats]:
        """The place, bearing and lift for each of these Placeds' fields."""
        segment, along, across, turn, lift = _columns(map(_placed_fields, placeds), 5)
        places, bearings = self._route.on_map(segment.astype(np.intp), RoadPoints(along + 1j * across))
        return places, (bearings + turn) % (2 * np.pi), lift

    def _at_home_near(self, place: complex, within: float | None) -> Ints:
        found = self._indexed[self._spatial_index.near(place, within)]
        return found[self._at_home[found]]

    def _near(self, place: complex, within: float | None) -> Ints:
        gaps = np.abs(self._rows["place"][self._movers] - place)
        movers = self._movers[gaps <= (self._reaches(self._movers) if within is None else within)]
        return np.concatenate((self._at_home_near(place, within), movers))

    def _grounded(self, entities: Ints) -> Rows:
        """Their rows, once those that are new or have moved are stood on the land."""
        unstood = entities[np.isnan(self._rows["ground"][entities])]
        for start in range(0, len(unstood), ROWS_AT_ONCE):
            batch = unstood[start : start + ROWS_AT_ONCE]
            if self._land.is_hilly:
                self._stand(self._rows, batch, batch, self._land.terrain)
            else:
                self._stand_on_flat(batch)
        return self._rows.take(entities)

    def _stand_on_flat(self, entities: Ints) -> None:
        rows = self._rows
        rows["ground"][entities], rows["in_water"][entities] = self._profile.elevation, False
        waders = entities[rows["has_body"][entities] > 0]
        rows["in_water"][waders] = self._ponds.are_wet(rows["place"][waders])

    def _stand(self, rows: Rows, numbers: Ints, entities: Ints, terrain: Terrain) -> None:
        """Stand those of the rows, which are those entities', on that land."""
        surface = terrain.surface(rows["place"][numbers], lambda: self._roads(entities) + ABOVE_OWN_ROAD)
        rows["ground"][numbers], rows["slope"][numbers] = surface.heights, surface.slopes
        rows["in_water"][numbers] = surface.materials == Material.WATER.value
        if len(long := numbers[rows["length"][numbers] > 0]):
            _join_ends(rows, long, terrain)

    def _roads(self, entities: Ints) -> Floats:
        """The elevation of each one's own road."""
        segments, alongs, *_ = _columns(map(_placed_fields, self._placeds(entities)), 5)
        return self._profile.beside(segments.astype(np.intp), alongs)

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
        if self._restructured:
            self._make_room(max(self._restructured) + 1)
            self._exists[list(self._restructured)] = self._at_home[list(self._restructured)] = False
            self._exists[self._things_among(self._restructured)] = True
            self._intangible -= self._restructured
        if restyled := [entity for entity in self._restyled | self._restructured if self._exists[entity]]:
            self._read_looks(np.array(restyled))
        written = np.fromiter(self._moved | self._restyled | self._restructured, np.intp)
        self._moved, self._restyled, self._restructured = set(), set(), set()
        self._intangible.update(written[~self._are_solid(written)].tolist())

        dirty = written[self._exists[written]]
        self._read_places(dirty)
        self._at_home[dirty] = False
        if len(home := dirty[self._rows["place"][dirty] == self._homes[dirty]]):
            self._at_home[home] = self._reaches(home) == self._home_reaches[home]
        (self._movers,) = (self._exists > self._at_home).nonzero()

    def _are_solid(self, entities: Ints) -> Mask:
        return self._exists[entities] & are_solid(self._rows.take(entities))

    def _placeds(self, entities: Ints) -> list[Values]:
        return [self._entities[entity][Placed].__dict__ for entity in entities.tolist()]

    def _reaches(self, entities: Ints) -> Floats:
        """How far off each can be seen from."""
        culling, lift, height = (self._rows[name][entities] for name in ("culling", "lift", "height"))
        return np.where(culling >= Culling.HORIZON.value, sinks_at(lift + height), 1e9)

    def _things_among(self, entities: Collection[int]) -> Ints:
        found, none = self._entities, Components()
        whole = (entity for entity in entities if found.get(entity, none).keys() >= _THING)
        return np.array([entity for entity in whole if found[entity][Kind].poses], np.intp)

    def _make_room(self, count: int) -> None:
        if (more := count - len(self._rows)) > 0:
            more += count // 8 + 64
            self._rows, self._homes = _longer(self._rows, more), _longer(self._homes, more)
            self._bounds, self._home_reaches = _longer(self._bounds, more), _longer(self._home_reaches, more)
            self._exists, self._at_home = _longer(self._exists, more), _longer(self._at_home, more)
            self._rows["entity"] = np.arange(len(self._rows))

    def _read(self, entities: Ints) -> None:
        for batch in np.array_split(entities, len(entities) // ROWS_AT_ONCE + 1):
            self._read_places(batch)
            self._read_looks(batch)

    def _read_places(self, entities: Ints) -> None:
        rows, placeds = self._rows, self._placeds(entities)
        places, rows["bearing"][entities], rows["lift"][entities] = self.locate(placeds)
        rows["place"][entities] = self._bounds["place"][entities] = places
        rows["ground"][entities] = np.nan

    def _read_looks(self, entities: Ints) -> None:
        things, rows = [self._entities[entity] for entity in entities.tolist()], self._rows
        for kind in dict.fromkeys(thing[Kind] for thing in things):
            if kind not in self._kinds:
                self._add_kind(kind)
        kinds = [self._kinds[thing[Kind]] for thing in things]
        first_mesh, pose_count, rows["standing_mesh"][entities], *kind_columns = self._kind_rows[kinds].T
        pose, *sprite_columns = _columns([_sprite_fields(thing[Sprite].__dict__) for thing in things], 6)
        rows["mesh"][entities] = first_mesh + pose % pose_count
        rows["color"][entities] = _columns([thing[Sprite].color for thing in things], 3).T / 255
        for name, column in zip(SPRITE_FIELDS + KIND_FIELDS, sprite_columns + kind_columns, strict=True):
            rows[name][entities] = column
        read = rows.take(entities)
        self._bounds["size"][entities] = np.where(
            read["culling"] >= Culling.SIZE.value, read["height"], np.inf
        )
        self._bounds["radius"][entities] = self.mesh_table.radii_of(read)
        if (reaches := rows["wall_reach"][entities]).any():
            sizes = np.maximum(rows["height"][entities], rows["length"][entities])
            self.widest_walls = max(self.widest_walls, float((reaches * sizes).max()))

    def mesh_of(self, kind: Kind, pose: int) -> int:
        """The number, in the MeshTable, of a pose of some thing's kind."""
        return int(self._kind_rows[self._kinds[kind], 0]) + pose % len(kind.poses)

    def _add_kind(self, kind: Kind) -> None:
        """Number all its poses now, so that their pictures are in the atlas before they are needed."""
        first = self.mesh_table.add(kind.poses)
        self._kinds[kind] = len(self._kind_rows)
        standing = first if kind.species and len(kind.poses) >= len(AnimalPose) else -1
        row = [first, len(kind.poses), standing, *(getattr(kind, name) for name in KIND_FIELDS)]
        self._kind_rows = np.vstack((self._kind_rows, row))
