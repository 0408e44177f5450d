"""What goes into the bundle that PyInstaller would not find, and what stays out."""

import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

PACKAGES = "components", "game", "levels", "systems"
# They import their parts by name, or are for mods.
WHOLE = "coloraide", "esper", "fastkml", "fontpkg_noto_sans", "fontTools.ttLib.tables", "pyglet", "rich"
UNWANTED = {
    *("antigravity", "curses", "_curses", "_curses_panel", "dbm", "_dbm", "_gdbm", "distutils", "ensurepip"),
    *("idlelib", "lib2to3", "nis", "pydoc_data", "readline", "test", "this", "tkinter", "_tkinter", "turtle"),
    *("turtledemo", "venv", "hypothesis", "mypy", "pydantic.mypy", "pygame", "pytest", "yaml"),
    *("setuptools", "pkg_resources", "_distutils_hack", "click", "packaging", "pyloudnorm", "PyInstaller"),
}
# The graphics and sound drivers are the player's own, and need the versions of these that came with them.
DESKTOPS_OWN = re.compile(
    r"lib(stdc\+\+|gcc_s|mvec|z|GL\w*|EGL|OpenGL|X\w+|xcb[-a-z]*|asound|pulse\w*|fontconfig|freetype|expat)\.so"
)


def folder_of(package: str) -> Path:
    top, *inner = package.split(".")
    return Path(next(iter(find_spec(top).submodule_search_locations)), *inner)


def modules_of(package: str) -> Iterator[str]:
    """By their files, since one for another system cannot be imported here."""
    for path in sorted((folder := folder_of(package)).rglob("*.py")):
        parts = path.relative_to(folder).with_suffix("").parts
        if parts[-1] != "__main__" and all(part.replace("-", "_").isidentifier() for part in parts):
            yield ".".join((package, *parts)).removesuffix(".__init__")


def hidden_imports() -> list[str]:
    """With the standard library, which a mod may use."""
    standard = (name for name in sys.stdlib_module_names - UNWANTED if name[0] != "_" and find_spec(name))
    ours = (module for package in (*PACKAGES, *WHOLE) for module in modules_of(package))
    return [*sorted(standard), *ours, "_cffi_backend"]


def data_files() -> Iterator[tuple[str, str]]:
    """Each one's path, and its folder in the bundle."""
    for package in (*PACKAGES, "fontpkg_noto_sans"):
        for path in sorted((folder := folder_of(package)).rglob("*.*")):
            if path.is_file() and path.suffix not in (".py", ".pyc"):
                yield str(path), str(path.parent.relative_to(folder.parent))
