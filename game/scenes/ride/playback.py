"""How real time moves a session: playing, pausing, rewinding, skimming and dragging."""

from components.ride import Bike
from components.values.numbers import STEPS_PER_SECOND, clamp
from game.profile.actions import Action
from game.scenes.ride.session import Session
from game.shell.inputs import Inputs

LONGEST_TICK = 0.1  # seconds; after a stall the ride goes on from where it was
REWIND_PACE, SKIM_PACE = 2, 4
REPEAT_DELAY = 0.25  # seconds before a held key steps a paused ride again
REWIND_GUARD = 0.4  # seconds that the key must be held before it voids a clean run


class Playback:
    def __init__(self, session: Session, inputs: Inputs) -> None:
        self.session, self._inputs = session, inputs
        self.paused = self.is_dragging = False
        self.may_rewind = True
        self.is_running = True
        """The last tick was in real time: no pause, rewind, skim or jump."""
        self.mode_seconds = 0.0
        """How long the same rider has had the bike."""
        self._has_watched = False
        self._dragged_lap = 0
        self._repeat_seconds = self._rewind_seconds = 0.0
        self._has_rewound = False

    @property
    def is_steering(self) -> bool:
        return self.session.manual and not self.paused

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.session.settle()
        self._inputs.change_mode()

    def lose_focus(self) -> None:
        """A clean run waits for the player."""
        self.is_dragging = False
        if self.session.is_at_stake and not self.session.is_over:
            if not self.paused:
                self.toggle_pause()
            self.session.get_ready()

    def restart(self) -> None:
        self.session.restart()
        self.paused = self._has_rewound = False

    def watch(self, bike: int) -> None:
        self.session.watch(bike)
        self.paused, self.mode_seconds, self._has_watched = False, 0.0, True
        self._inputs.change_mode()

    @property
    def is_looking_back(self) -> bool:
        """Part of the way through a replay that was chosen from a result."""
        return self._has_watched and self.session.is_replay and not self.session.is_waiting

    def skip_to_result(self) -> None:
        session = self.session
        session.follow(session.ride.player)
        session.travel_to_step(session.replay_end or 0)
        self.paused = False

    def start_rewinding(self) -> None:
        self._rewind_seconds = 0.0
        if not self.session.is_at_stake:
            self._rewind(1)

    def _rewind(self, steps: float) -> None:
        self.session.wind(-steps)
        self._has_rewound = True

    def change_rider(self) -> None:
        """Take the handlebars or hand them back. At the finish, ride again."""
        session = self.session
        if session.is_over:
            session.take_handlebars()
            self.restart()
        else:
            session.take_handlebars(not session.manual)
        self.paused, self.mode_seconds = self.paused and not session.manual, 0.0
        self._inputs.change_mode()

    def nudge(self, direction: int) -> None:
        """The first press of a key that moves through time."""
        self.session.wind(direction * (1 if self.paused else SKIM_PACE))
        self._repeat_seconds = -REPEAT_DELAY

    def drag(self, share: float) -> None:
        """Scrub to this share of the lap, until `is_dragging` is cleared."""
        ride = self.session.ride
        if not self.is_dragging:
            self.is_dragging, self._dragged_lap = True, max(ride.the(Bike).lap, 0)
        self.session.travel((self._dragged_lap + clamp(share, 0, 0.999)) * ride.level.road.route.length)

    def tick(self, seconds: float) -> bool:
        """Returns whether there is anything new to show."""
        seconds = min(seconds, LONGEST_TICK)
        session, steps = self.session, seconds * STEPS_PER_SECOND
        is_held = self.is_steering or session.is_at_stake or session.escort
        direction = 0 if is_held else self._inputs.time_direction()
        is_rewinding = self.may_rewind and self._inputs.holds(Action.REWIND)
        if is_rewinding:
            self._rewind_seconds += seconds
            is_rewinding = self._rewind_seconds > REWIND_GUARD or not session.is_at_stake
        elif self._has_rewound:
            self._has_rewound = False
            session.get_ready()
        is_winding = session.is_travelling or self.is_dragging or is_rewinding or direction
        self.is_running = not (is_winding or self.paused)
        if not self.is_running or session.is_waiting:
            self._inputs.mod_keys()  # a tap is not kept for whenever the ride goes on
        if session.is_travelling:
            session.go_on()
        elif self.is_dragging:
            return False
        elif is_rewinding:
            self._rewind(REWIND_PACE * steps)
        elif direction and self.paused:
            self._repeat_seconds += seconds
            session.wind(direction * steps if self._repeat_seconds > 0 else 0)
        elif direction:
            session.wind(direction * steps * SKIM_PACE)
        elif self.paused or session.is_waiting:
            between_steps = session.blend < 1
            session.settle()
            is_result_due = session.is_race and session.is_over and session.is_waiting
            return (is_result_due and session.order.bring_home(session.ride)) or between_steps
        else:
            self.mode_seconds += seconds
            session.ride_on(steps, self._inputs)
        return True
