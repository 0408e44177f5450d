"""A second process, for work that would hold Python's lock for several frames."""

import multiprocessing
import signal
import sys
from multiprocessing.pool import Pool
from types import ModuleType


def start_worker() -> Pool:
    """A new process runs the main script again unless that is hidden, and a user's would open a window."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
        return multiprocessing.get_context("spawn").Pool(1, signal.signal, ignore_ctrl_c)
    finally:
        sys.modules["__main__"] = main
