"""What a ride sounds like in the window: its voices while it runs, and the cues of a race."""

from components.sound import Listener, Live, Voice
from components.values.numbers import STEPS_PER_SECOND
from game.ride import Ride
from game.scenes.ride.cues import countdown_beat
from game.scenes.ride.playback import Playback
from game.shell.inputs import Inputs
from game.shell.soundtrack import Soundtrack
from game.standings import position_of

PODIUM = "gold", "silver", "bronze"


class RaceCues:
    """The countdown, the start, a medal, a best or a podium, and whatever a mod has played."""

    def __init__(self, playback: Playback, soundtrack: Soundtrack) -> None:
        self._playback, self._soundtrack = playback, soundtrack
        self._beat: int | None = None
        self._was_over = False
        self._result = playback.session.trial.result

    def follow(self) -> None:
        playback, session, cue = self._playback, self._playback.session, self._soundtrack.cue
        beat = countdown_beat(session) if session.is_counting_down and not playback.paused else None
        if beat and beat != self._beat:
            cue("count")
        elif self._beat and not beat and session.manual and playback.is_running:
            cue("go")
        result = session.trial.result
        if result and result is not self._result and (result.medal or result.is_best):
            cue(str(result.medal or "best"))
        if session.is_over and not self._was_over and session.is_clean_race:
            position = position_of(session.ride.player, session.standings)
            if position <= len(PODIUM) and position < len(session.standings):
                cue(PODIUM[position - 1])
        self._beat, self._result, self._was_over = beat, result, session.is_over
        for sound in session.take_mod_sounds():
            cue(sound)


class RideVoices:
    def __init__(self, playback: Playback, inputs: Inputs) -> None:
        self._playback, self._inputs = playback, inputs
        self._heard: tuple[Ride, int, Live] | None = None
        self._voices: list[Voice] = []
        self._take, self._waited = 0, 0.0

    def hear(self, seconds: float, yaw: float | None = None) -> tuple[list[Voice], int]:
        """As `OpaqueScene.voices`. `yaw` is that of a raised camera, which takes the hands off the levers.

        The sound systems run only for a new step or a change of keys, however many frames there are.
        """
        session, ride = self._playback.session, self._playback.session.ride
        if self._playback.paused or not self._playback.is_running:
            return [], self._take
        is_still = session.hold > 0 or session.is_waiting
        if not (self._heard and self._heard[:2] == (ride, ride.now)):
            self._waited = 0.0
        if is_still:
            self._waited += seconds * STEPS_PER_SECOND
        throttle, horn = self._inputs.levers()
        live = Live(
            throttle if session.manual and yaw is None and (is_still or not session.is_over) else None,
            horn and (session.manual or bool(session.escort)),
            yaw,
            int(self._waited) + (is_still or self._waited > 0),
        )
        if self._heard != (ride, ride.now, live):
            was = self._heard
            self._heard, self._voices = (ride, ride.now, live), ride.voices(live)
            if was and not 0 <= ride.now - was[1] <= Listener.LONGEST_GAP:
                self._take += 1
        return self._voices, self._take
