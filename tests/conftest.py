import os
import signal
import socket
from contextlib import ExitStack

import esper
import pytest
from hypothesis import settings

from game.api.testing import WORLD
from game.level.loading import load_level
from game.ride import Ride
from systems.common.change_log import clear_world

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would each command that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def user_folders(tmp_path_factory, monkeypatch):
    """No test may touch the real user's settings, best times or speakers."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setitem(os.environ, "SAFARI_RIDE_HOME", str(home))
    monkeypatch.setitem(os.environ, "SAFARI_RIDE_AUDIO", "none")
    return home


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Nor may one reach a public service."""
    look_up = socket.getaddrinfo

    def guarded(host, *more, **named):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return look_up(host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def serve():
    """Starts a tile service on loopback."""
    from tests.game.tracks.tiles.made import Service

    with ExitStack() as stack:
        yield lambda *sets, **named: stack.enter_context(Service(*sets, **named))


@pytest.fixture
def world():
    """An empty esper world, which is the current one."""
    esper.switch_world(WORLD)
    clear_world()  # a test that stages one without this fixture leaves it behind
    yield
    esper.switch_world("default")
    esper.delete_world(WORLD)


@pytest.fixture(scope="session")
def safari():
    return load_level("safari")


@pytest.fixture
def level_from(tmp_path):
    """Loads a level from TOML text, to which it adds `format = 1`."""

    def load(text, name="level.toml"):
        (tmp_path / name).write_text(f"format = 1\n{text}", encoding="utf-8")
        return load_level(tmp_path / name)

    return load


@pytest.fixture
def level_2(tmp_path):
    """The same, with `format = 2`."""

    def load(text):
        (tmp_path / "level.toml").write_text(f"format = 2\n{text}", encoding="utf-8")
        return load_level(tmp_path / "level.toml")

    return load


@pytest.fixture
def level_3(tmp_path):
    """The same, with `format = 3`."""

    def load(text):
        (tmp_path / "level.toml").write_text(f"format = 3\n{text}", encoding="utf-8")
        return load_level(tmp_path / "level.toml")

    return load


@pytest.fixture
def ride_of(level_from):
    """Starts a Ride of a Level, or of TOML text, and closes it after the test."""
    rides = []

    def start(level, **options):
        rides.append(Ride(level_from(level) if isinstance(level, str) else level, **options))
        return rides[-1]

    yield start
    for ride in rides:
        ride.close()
