"""What `play` and the title open: a ride, with its pause menu and the ways on from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from components.ride import Handling
from game.level.conditions import USUAL, Conditions
from game.level.level import Level
from game.level.roster import require_grid
from game.profile.actions import Action
from game.profile.best_replays import replay_path
from game.profile.catalog import real
from game.profile.records import Record
from game.scenes.help.scene import HelpScene
from game.scenes.loading.scene import open_level
from game.scenes.play.best_laps import BestLapsScene
from game.scenes.play.levels import PlayLevelsScene
from game.scenes.play.races import RaceLevelsScene
from game.scenes.play.sharing import sharing_buttons
from game.scenes.ride.file_ride import FileRideScene
from game.scenes.ride.outcome import Outcome
from game.scenes.ride.results import is_at_results, shown_lap
from game.scenes.ride.session import Session
from game.scenes.ride.trial import GhostChoice
from game.scenes.settings.scene import settings_button
from game.shell.app import App
from game.shell.menu import Choices, ways_out
from game.shell.wording import key_for
from game.support.errors import UserError
from game.timeline.replay import open_replay
from game.ui.buttons import Button


class PlayScene(FileRideScene):
    @property
    def _is_temporary(self) -> bool:
        return real(self.ride.level.path) == self.app.temporary_level

    def ways_on(self) -> str:
        return f"{key_for(self.app, Action.MENU)} for levels · {super().ways_on()}"

    def result_buttons(self) -> list[Button]:
        retry, *more = super().result_buttons()
        shared = sharing_buttons(self.app, self.playback)
        return [retry, Button("Next", self._open_next_level), *more, *self._best_laps_buttons(), *shared]

    def press(self, action: Action) -> bool:
        match action:
            case Action.NEXT_LEVEL if shown_lap(self.session) or is_at_results(self.session):
                self._open_next_level()
            case Action.EDIT:
                self._edit()
            case Action.MENU:
                self._show_levels()
            case Action.QUIT if self.session.has_run_under_way:
                self._pause()
            case Action.QUIT:
                self.app.leave_ride()
            case _:
                return super().press(action)
        return True

    def _pause(self) -> None:
        app = self.app
        self.playback.paused = False  # the menu holds the ride, which goes on however that is left
        buttons = [
            Button("Ride on", app.scenes.pop),
            Button("Restart", self._restart),
            *sharing_buttons(app, self.playback),
            *self._best_laps_buttons(),
            Button("Levels", self._show_levels),
            settings_button(app),
            Button("Keys", lambda: app.scenes.push(HelpScene(app))),
            *ways_out(app),
        ]
        app.scenes.push(Choices(app, "Paused", buttons, back="rides on"))

    def _show_levels(self) -> None:
        """With ways on to the other scenes, since a gamepad has no Esc."""
        app, session = self.app, self.session
        links = [*self._best_laps_buttons(), settings_button(app), Button("Title", app.scenes.pop_to_first)]
        level, ghost = self.ride.level, session.trial.choice
        if session.is_race:
            alone = partial(PlayLevelsScene, app, level, play_level, Handling.SPORT)
            links.insert(0, Button("Time trial", lambda: app.scenes.push(alone())))
            app.scenes.push(RaceLevelsScene(app, level, play_level, links))
        else:
            links.insert(0, Button("Race", lambda: app.scenes.push(RaceLevelsScene(app, level, play_level))))
            app.scenes.push(PlayLevelsScene(app, level, play_level, session.asked_handling, ghost, links))

    def _open_next_level(self) -> None:
        path = self.app.catalog.after(self.ride.level.path)
        conditions = replace(self.ride.conditions, rules=USUAL.rules)
        play_level(self.app, path, self.session.asked_handling, self.session.trial.choice, conditions)

    def _edit(self) -> None:
        from game.scenes.editor.scene import edit_ride  # it would add a sixth to every start

        edit_ride(self.app, self.ride, self.session.asked_handling, self._is_temporary, self._after_editing)

    def _after_editing(self, path: Path) -> None:
        self.app.scenes.pop_to(self)
        if path != self.ride.level.path:  # the editor went on with a copy
            play_level(self.app, path, self.session.asked_handling)

    def _best_laps_buttons(self) -> list[Button]:
        app, trial = self.app, self.session.trial
        if not (trial.records and trial.keeps_records):
            return []
        return [
            Button(
                "Best laps",
                lambda: app.scenes.push(BestLapsScene(app, self.session, self._watch, self._race)),
                "Watch one, or race it",
            )
        ]

    def _watch(self, record: Record) -> None:
        try:
            _, controls, conditions = open_replay(replay_path(record), self.ride.level)
        except UserError as error:
            self.app.notice.tell(str(error).rpartition(".json: ")[2].capitalize())
            return
        session = Session(
            self.ride.level, controls, handling=self.session.asked_handling, conditions=conditions
        )
        session.race("none")
        session.travel_to_step(len(controls) - record.steps)
        self.app.scenes.open(PlayScene(self.app, session))

    def _race(self, record: Record) -> None:
        self.session.trial.add_own_lap(record)
        self.session.race("guest")
        self.session.take_handlebars()
        self._restart()


def play_level(
    app: App,
    path: Path,
    handling: Handling | None = None,
    ghost: GhostChoice = "best",
    conditions: Conditions = USUAL,
    opened: Callable[[], object] = lambda: None,
    finished: Callable[[Outcome], object] = lambda _: None,
) -> None:
    """With the player at the handlebars. `opened` is called if it opens, and `finished` at each finish."""

    def play(level: Level) -> None:
        require_grid(level, conditions.race)
        session = Session(level, mods=app.mods, handling=handling, conditions=conditions)
        session.finished = finished
        if not session.is_race:
            session.race(ghost if ghost in session.trial.choices else "best")
        session.take_handlebars()
        app.scenes.open(PlayScene(app, session))
        opened()

    open_level(app, path, play)
