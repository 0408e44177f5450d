"""Start other programs, and other modules of our own, from a checkout or from the bundle."""

import os
import subprocess
import sys
from typing import Any

RUN_MODULE = "-P", "-m"  # -P keeps the user's folder off the path. The bundle's program takes these too
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def module_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, *RUN_MODULE, module, *arguments]


def start_module(module: str, *arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
    """In a session of its own. Unlike multiprocessing, this never runs a user's script again."""
    return subprocess.Popen(
        module_command(module, *arguments),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,  # Linux shares the cores by session, so neither crowds the other out
        creationflags=NO_CONSOLE,
        **options,
    )


def desktop_environment() -> dict[str, str]:
    """For a program of the system's, which must not load the bundle's libraries in place of its own."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables.pop("LD_LIBRARY_PATH", None)
        if before := variables.pop("LD_LIBRARY_PATH_ORIG", None):
            variables["LD_LIBRARY_PATH"] = before
    return variables
