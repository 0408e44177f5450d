"""The `safari-ride` script."""

import io
import os
import signal
import sys
from typing import Annotated

import typer

from game.cli import authoring, inspecting, pictures, playing, sharing, tracks
from game.support.errors import UserError, plain

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (
    playing.play,
    pictures.shot,
    pictures.record,
    authoring.new,
    authoring.check,
    sharing.pack,
    authoring.schema,
    authoring.levels,
    authoring.kinds,
    inspecting.trace,
    inspecting.sightings,
    inspecting.bench,
):
    app.command()(command)
app.command("map")(tracks.draw_map)
app.command("import")(tracks.import_track)


@app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
def safari_ride(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A motorcycle ride down a country road. With no command, it opens the title screen."""
    if version:
        from importlib.metadata import version as version_of

        print(f"safari-ride {version_of('safari-ride')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        playing.title()


def main() -> None:
    # Our matrices are tiny, and idle BLAS threads would spin on the cores that the renderer needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # pykdtree's threads spin between the land's short searches
    # Unwind as on Ctrl+C, so that half-written files are removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="safari-ride")
    except UserError as error:
        print(*(plain(line, 1000) for line in str(error).split("\n")), sep="\n", file=sys.stderr)
        sys.exit(1)
