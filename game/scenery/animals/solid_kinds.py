"""A shipped animal as a Kind. Its bodies are not built until they are seen."""

import numpy as np

from components.animals import AnimalPose
from components.scenery import Kind
from components.values import mesh
from components.values.call import Call
from game.scenery.animals.species import Animal
from game.scenery.bodies.catalog import Bodies
from game.scenery.motion.repertoires import REPERTOIRES


def _bounds(radius: float) -> mesh.Mesh:
    """Never drawn: it stands for the animal wherever a thing's size is read from its mesh."""
    corners = np.zeros((1, 3, mesh.ATTRIBUTES), np.float32)
    corners[0, :, mesh.X], corners[0, :, mesh.Y] = (-radius, radius, 0), (0, 0, 1)
    return mesh.Mesh((mesh.Detail((corners,)),))


def animal_kind(name: str, animal: Animal) -> Kind:
    return Kind(
        name,
        (_bounds(animal.radius),) * len(AnimalPose),
        girth=animal.girth,
        species=animal.species,
        call=Call(f"{name} call"),
        rare_call=animal.rare_call,
        bodies=Bodies(name),
        repertoire=REPERTOIRES[name],
    )
