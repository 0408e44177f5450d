"""Take up a friend's challenge: ride theirs again, and then start the same race."""

from dataclasses import replace
from pathlib import Path

from game.challenges.file import read_challenge
from game.challenges.reruns import Rerun, ride_again
from game.level.conditions import USUAL
from game.level.level import Level
from game.level.roster import require_grid
from game.scenes.loading.scene import open_level, wait_for
from game.scenes.play.scene import PlayScene
from game.scenes.ride.session import Session
from game.shell.app import App
from game.support.chore import Chore


def greet(app: App, name: str, run: Rerun) -> None:
    app.notice.tell(f"{name}'s challenge: {run.summary}")


def open_challenge(app: App, path: Path) -> None:
    def audit(level: Level) -> None:
        name, replay = read_challenge(path, level)
        require_grid(level, replay.conditions.race)

        def start(run: Rerun) -> None:
            conditions = replace(replay.conditions, rules=USUAL.rules)
            session = Session(level, mods=app.mods, handling=replay.handling, conditions=conditions)
            session.race_friend(name, run)
            session.take_handlebars()
            app.scenes.open(PlayScene(app, session))
            greet(app, name, run)

        wait_for(
            app, path, level.name, Chore(f"Timing {name}'s ride", ride_again(level, replay, path)), start
        )

    open_level(app, path, audit)
