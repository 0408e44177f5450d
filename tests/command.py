"""Start the command as a process, on any system, whether or not its script is installed."""

import sys

COMMAND = sys.executable, "-c", "from game.cli.main import main; main()"
