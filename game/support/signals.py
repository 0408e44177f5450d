"""The signals that ask the process to end: Ctrl+C, `kill`, a terminal that closes, and Ctrl+Break."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"


def ending_signals() -> list[int]:
    """Those that this system has and this thread may handle. One that is ignored, as by nohup, stays so."""
    if threading.current_thread() is not threading.main_thread():
        return []
    numbers = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) not in (signal.SIG_IGN, None)]


def _unwind(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a closing terminal sends two, and the second would stop clean-up
    sys.exit(128 + number)


def unwind_on_signals() -> None:
    """As on Ctrl+C, so that half-written files are removed."""
    for number in ending_signals():
        if number != signal.SIGINT:
            signal.signal(number, _unwind)


@contextmanager
def handlers_kept() -> Iterator[None]:
    """Afterwards, those signals have the handlers that they had before."""
    handlers = {number: signal.getsignal(number) for number in ending_signals()}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
