"""A level that is slow to open does so behind a bar, while the window goes on answering."""

import threading

import pytest

from game.land import builder
from game.level.loading import load_level
from game.profile.recent import recent_levels
from game.profile.settings import Settings
from game.scenes.loading.scene import start_when_built
from game.scenes.safari.scene import go_on_safari
from game.scenes.title.scene import TitleScene
from game.shell.app import App
from game.support.errors import UserError
from tests.game.scenes.conftest import QUITS, STAYS, Player

HILL = 'format = 2\nname = "Hill"\n[[segment]]\nlength = 80\nclimb = 4\n'


class Gate:
    """Holds up the building of land."""

    def __init__(self, build):
        self._build, self._others = build, set(threading.enumerate())
        self.reached, self._opened, self.fault = threading.Event(), threading.Event(), None

    def build(self, *arguments):
        self.reached.set()
        self._opened.wait()
        if self.fault:
            raise self.fault
        return self._build(*arguments)

    def open(self):
        self._opened.set()
        for thread in set(threading.enumerate()) - self._others:
            thread.join()


@pytest.fixture
def gate(monkeypatch):
    gate = Gate(builder.build_terrain)
    monkeypatch.setattr(builder, "build_terrain", gate.build)
    yield gate
    gate.open()


@pytest.fixture
def hill(tmp_path):
    (tmp_path / "hill.toml").write_text(HILL)
    return tmp_path / "hill.toml"


@pytest.fixture
def player(play):
    player = play()
    player.app.patience = 0
    return player


def held(player, gate):
    assert gate.reached.wait(60)
    player.wait(0.1)
    return player.reads()


def test_a_dropped_level_says_what_it_is_doing_and_then_opens(player, gate, hill):
    player.drop([hill])
    assert "Opening | hill.toml | Shaping the land | Cancel" in held(player, gate)
    player.tap("enter", "space", "pad-a")
    assert not recent_levels()
    gate.open()
    player.wait(0.1)
    assert (player.ride.level.name, player.session.manual, player.menu) == ("Hill", True, None)
    assert recent_levels() == [hill.resolve()]


def test_leaving_goes_back_to_the_ride_and_the_level_never_opens(player, gate, hill):
    ride = player.ride
    player.drop([hill])
    held(player, gate)
    assert player.tap("f12", "escape") == STAYS
    gate.open()
    player.wait(0.1)
    assert (player.ride, player.menu, recent_levels()) == (ride, None, [])


def test_a_fault_that_comes_late_is_told_where_the_player_was(player, gate, hill):
    player.show_title()
    player.drop([hill])
    held(player, gate)
    gate.fault = UserError(f"{hill}:3:1: no land\nmore")
    gate.open()
    player.wait(0.1)
    assert (player.at_title, player.notice) == (True, "hill.toml:3:1: no land")


def test_a_safari_that_turns_out_to_have_no_animals_says_so(player, gate, hill):
    go_on_safari(player.app, hill)
    held(player, gate)
    gate.open()
    player.wait(0.1)
    assert (player.ride.level.name, player.notice) == ("level", "Hill has no animals to photograph")


def save(player, text):
    player.ride.level.path.write_text(text)
    player.wait(0.2)


def test_a_ride_stands_still_while_a_save_loads_and_the_latest_save_wins(player, gate):
    save(player, HILL)
    assert "Reloading | Shaping the land" in held(player, gate)
    step = player.ride.now
    save(player, HILL.replace("Hill", "Down"))
    assert (player.ride.now, player.ride.level.name) == (step, "level")
    gate.open()
    player.wait(0.2)
    assert (player.ride.level.name, "Reloading" in player.reads()) == ("Down", False)
    assert player.ride.now > step


def test_a_reload_can_be_given_up(player, gate):
    save(player, HILL)
    held(player, gate)
    step = player.ride.now
    assert player.tap("escape") == STAYS
    gate.open()
    player.wait(0.2)
    assert (player.ride.level.name, player.ride.now) == ("level", step + 6)


@pytest.mark.parametrize("leaves", [False, True])
def test_a_window_can_open_on_the_bar_and_leaving_that_quits(gate, hill, leaves):
    with App(load_level(hill), Settings()) as app:
        start_when_built(app, lambda: app.scenes.start(TitleScene(app)), patience=0)
        player = Player(app)
        assert "Opening | Hill" in held(player, gate)
        if leaves:
            assert player.tap("escape") == QUITS
        else:
            gate.open()
            player.wait(0.1)
            assert player.at_title
