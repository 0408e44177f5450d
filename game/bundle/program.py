"""The bundle's program. It is the commands, each helper process, and a watcher over the window's."""

import multiprocessing
import runpy
import sys
from pathlib import Path

from game.bundle import crashes
from game.support.processes import RUN_MODULE, module_command

WINDOW_COMMANDS = "play", "edit"


def as_command(arguments: list[str]) -> list[str]:
    """A file that is dropped on the program's icon is played."""
    is_dropped = len(arguments) == 1 and Path(arguments[0]).suffix and Path(arguments[0]).is_file()
    return ["play", *arguments] if is_dropped else arguments


def opens_window(arguments: list[str]) -> bool:
    return not arguments or (arguments[0] in WINDOW_COMMANDS and not {"-h", "--help"} & set(arguments))


def main() -> None:
    multiprocessing.freeze_support()
    arguments = as_command(sys.argv[1:])
    if tuple(arguments[:2]) == RUN_MODULE:
        sys.argv[:] = arguments[2:]
        runpy.run_module(arguments[2], run_name="__main__")
    elif opens_window(arguments):
        sys.exit(crashes.watch(module_command("game.bundle.window", *arguments)))
    else:
        from game.cli.main import main as run_command

        sys.excepthook = crashes.log_exception
        run_command()


if __name__ == "__main__":
    main()
