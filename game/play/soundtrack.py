"""What the window plays: the ride's voices while it runs, and a cue for whatever has just happened."""

from typing import NamedTuple

from components.sound import Bus, Listener, Live, Voice
from components.values.numbers import STEPS_PER_SECOND
from game.audio.mixer import Mix
from game.play.game import Game
from game.play.hud.cues import countdown_beat
from game.play.menu import Menu, Place
from game.play.settings import Settings
from game.play.trial import Verdict
from game.ride import Ride

BEHIND_TITLE = 0.55  # the ride's gain
# What is played when a volume is changed, since the ride is silent behind the settings.
SAMPLES = {"engine": Voice("rev", bus=Bus.ENGINE), "nature": Voice("song 0", bus=Bus.NATURE)}


class _Seen(NamedTuple):
    """What has a cue when it changes."""

    menus: tuple[Menu, ...]
    focus: tuple[Place | None, int]
    settings: Settings
    beat: int | None
    photographs: int
    verdict: Verdict | None


def _seen(game: Game) -> _Seen:
    session, outing = game.session, game.outing
    is_counting = session.is_counting_down and not (game.playback.paused or game.menus)
    return _Seen(
        tuple(game.menus),
        (game.menu.focus if game.menu else None, game.results_focus),
        game.settings,
        countdown_beat(session) if is_counting else None,
        len(outing.photographs) + outing.is_shutter_pressed if outing else 0,
        session.trial.verdict,
    )


def _cues(before: _Seen, now: _Seen, game: Game) -> list[Voice]:
    cues = []
    if now.menus != before.menus:
        is_back = now.menus == before.menus[:-1]
        cues.append(Voice("back" if is_back else "choose"))
    elif now.settings is not before.settings:
        changed = (name for name in SAMPLES if getattr(now.settings, name) != getattr(before.settings, name))
        cues.append(SAMPLES.get(next(changed, ""), Voice("choose")))
    elif now.focus != before.focus:
        cues.append(Voice("move"))
    if now.beat and now.beat != before.beat:
        cues.append(Voice("count"))
    elif before.beat and not now.beat and game.session.manual and game.playback.is_running and not game.menus:
        cues.append(Voice("go"))
    if now.photographs > before.photographs:
        cues.append(Voice("shutter"))
    if now.verdict and now.verdict is not before.verdict and (now.verdict.medal or now.verdict.is_best):
        cues.append(Voice(str(now.verdict.medal or "best")))
    return cues


def volumes_of(settings: Settings) -> tuple[float, ...]:
    """By Bus. They are squared, so that half way sounds about half as loud."""
    shares = {Bus.EFFECTS: 1.0, Bus.ENGINE: settings.engine, Bus.NATURE: settings.nature}
    return tuple((settings.volume * shares[bus]) ** 2 for bus in Bus)


class Soundtrack:
    def __init__(self, game: Game) -> None:
        self._game, self._seen = game, _seen(game)._replace(beat=None)
        self._heard: tuple[Ride, int, Live] | None = None
        self._voices: list[Voice] = []
        self._take, self._waited = 0, 0.0
        self._last: Mix | None = None

    def follow(self, seconds: float = 0.0, is_shown: bool = True) -> Mix | None:
        """Call after each tick, with its length, and after each press. Gives None if nothing has changed."""
        game = self._game
        before, self._seen = self._seen, _seen(game)
        is_held = game.playback.paused or (game.menus and not game.at_title)
        if game.is_muted:
            mix = Mix(volumes=(0.0,) * len(Bus))
        else:
            voices = self._hear(seconds) if is_shown and game.playback.is_running and not is_held else []
            mix = Mix(voices, _cues(before, self._seen, game), volumes_of(game.settings), self._take)
        last, self._last = self._last, mix._replace(cues=())
        return mix if mix.cues or self._last != last else None

    def _hear(self, seconds: float) -> list[Voice]:
        """The sound systems run only for a new step or a change of keys, however many frames there are."""
        game, session = self._game, self._game.session
        ride, aim = session.ride, game.outing.aim if game.outing else None
        is_same_step = self._heard and self._heard[:2] == (ride, ride.now)
        is_still = session.hold > 0 or session.is_waiting
        if not is_same_step:
            self._waited = 0.0
        if is_still:
            self._waited += seconds * STEPS_PER_SECOND
        has_levers = session.manual and not aim
        throttle, horn = game.inputs.levers()
        live = Live(
            throttle if has_levers else None,
            horn and (session.manual or bool(session.escort)),
            aim.yaw if aim else None,
            int(self._waited) + (is_still or self._waited > 0),
        )
        if self._heard != (ride, ride.now, live):
            was = self._heard
            self._heard, self._voices = (ride, ride.now, live), ride.voices(live)
            if was and not 0 <= ride.now - was[1] <= Listener.LONGEST_GAP:
                self._take += 1
            if game.at_title:
                self._voices = [each._replace(gain=BEHIND_TITLE * each.gain) for each in self._voices]
        return self._voices
