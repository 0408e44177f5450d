"""Compile the shaders, with the constants that they share with the systems."""

from pathlib import Path

from pyglet.graphics.shader import Shader, ShaderProgram

from components.values import terrain
from components.values.bike_art import MAX_PLACINGS, WHEEL_RADIUS, Finish
from components.values.lens import NEAR_PLANE
from components.values.silhouettes import SHADOW_REACH, SHADOWS_FADE_FROM

SHADERS = Path(__file__).parent / "shaders"
_LAND = "UNITS", "REACH", "SINKS_FROM", "SUNK", "THICKEST_HAZE", "HAZE_HALF_AT"
CONSTANTS = {
    "NEAR_PLANE": NEAR_PLANE,
    "SHADOW_REACH": SHADOW_REACH,
    "SHADOWS_FADE_FROM": SHADOWS_FADE_FROM,
    "MAX_PLACINGS": MAX_PLACINGS,
    "WHEEL_RADIUS": WHEEL_RADIUS,
    **{finish.name: finish.value for finish in Finish},
    **{name: float(getattr(terrain, name)) for name in _LAND},
    **{material.name: material.value for material in terrain.Material},
}


def _source(name: str) -> str:
    version, _, rest = (SHADERS / name).read_text(encoding="utf-8").partition("\n")
    return "\n".join((version, *(f"#define {name} {value}" for name, value in CONSTANTS.items()), rest))


def program(vertex: str, fragment: str) -> ShaderProgram:
    return ShaderProgram(
        Shader(_source(f"{vertex}.vert"), "vertex"), Shader(_source(f"{fragment}.frag"), "fragment")
    )


class Uniforms:
    """A program's uniforms. Each is set only when it changes, since pyglet takes long to set one."""

    def __init__(self, program: ShaderProgram) -> None:
        self.program = program
        self._values: dict[str, object] = {}

    def use(self, **values: object) -> None:
        for name, value in values.items():
            if self._values.get(name) != value:
                self.program[name] = self._values[name] = value
        self.program.use()
