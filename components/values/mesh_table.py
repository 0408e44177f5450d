"""The meshes in use, numbered, so that arrays can refer to them."""

import numpy as np

from components.values.body_table import BodyTable
from components.values.casters import sliced
from components.values.indexed import IndexedTriangles
from components.values.mesh import LAMP, MAX_DETAILS, Mesh, Picture
from components.values.spaces import Floats32, Ints, Rows
from components.values.variants import A_MESH, Variants, view_of

ENTRY = np.dtype(
    [
        ("page", "f4"),
        ("radius", "f4"),
        ("max_shear", "f4"),
        ("round", "?"),
        ("fixed", "?"),
        ("has_lamp", "?"),
        ("views", "i8"),
        ("from_pixels", "f4", (MAX_DETAILS - 1,)),
        ("dissolves_over", "f4", (MAX_DETAILS - 1,)),  # pixels, above each of those
    ],
    align=True,
)


DISSOLVES_OVER = 0.14  # a thing grows by this share while one level of detail gives way to the next
WIDE_FOOTING = 0.12  # in heights


def _max_shear(mesh: Mesh) -> float:
    """The steepest slope that it is skewed to. A narrow foot needs none, and a picture bears little."""
    if mesh.footing < WIDE_FOOTING:
        return 0.0
    return 0.22 if mesh.picture else 1.0


class MeshTable:
    def __init__(self) -> None:
        self.meshes: list[Mesh] = []
        self.variants = Variants(lambda number: IndexedTriangles.welded(view_of(self.meshes, number)))
        self.casters = Variants(lambda number: IndexedTriangles.welded(sliced(view_of(self.meshes, number))))
        """The same, as they cast shadows."""
        self.bodies = BodyTable()
        self.pictures: list[Picture] = []
        """The atlas, a page for each."""
        self.entries = np.empty(0, ENTRY)

    def add(self, meshes: tuple[Mesh, ...]) -> int:
        """Give the meshes the next numbers, and return the first."""
        for mesh in meshes:
            self._add(mesh)
        return len(self.meshes) - len(meshes)

    def include(self, mesh: Mesh) -> int:
        """The number of one that no kind has, which is added when it is first wanted."""
        return self.meshes.index(mesh) if mesh in self.meshes else self.add((mesh,))

    def radii_of(self, things: Rows) -> Floats32:
        """Metres that each reaches from its foot, sideways."""
        sizes = np.maximum(things["height"], things["length"])
        radii: Floats32 = self.entries["radius"].take(things["mesh"]) * sizes
        return radii

    def entries_of(self, variants: Ints) -> Rows:
        return self.entries.take(variants // A_MESH)

    def _add(self, mesh: Mesh) -> None:
        self.meshes.append(mesh)
        page = -1
        if mesh.picture is not None:
            if mesh.picture not in self.pictures:
                self.pictures.append(mesh.picture)
            page = self.pictures.index(mesh.picture)
        sizes = np.zeros(MAX_DETAILS - 1)
        sizes[: len(mesh.details) - 1] = [detail.from_pixels for detail in mesh.details[:-1]]
        views = mesh.details[0].views
        is_round, is_fixed = mesh.stance == "round", mesh.stance == "fixed"
        has_lamp = views[0][..., LAMP].any()
        # A solid keeps its outline at every level of detail, and a glow that was drawn twice would flare.
        spans = sizes * (DISSOLVES_OVER if mesh.dissolves and not (is_fixed or has_lamp) else 0)
        shape = mesh.radius, _max_shear(mesh)
        entry = page, *shape, is_round, is_fixed, has_lamp, len(views), sizes, spans
        self.entries = np.append(self.entries, np.array(entry, ENTRY))
