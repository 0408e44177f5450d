"""The HUD of an assignment: its clock, film and stars, a mark on the herd, and the last picture."""

import cmath
import math
from functools import partial

from components.frame import Camera
from game.assignments.assignment import Assignment
from game.assignments.attempt import Attempt
from game.assignments.wording import act_words
from game.profile.actions import Action
from game.ride import Ride
from game.scenes.assignment import noise_meter
from game.scenes.assignment.coach import Prompt
from game.scenes.assignment.prompts import key_name, prompt_view
from game.scenes.assignment.situation import Situation, on_screen
from game.scenes.assignment.stars import next_star, star_row
from game.scenes.ride import cues
from game.scenes.ride.playback import Playback
from game.scenes.safari import switches
from game.scenes.safari.darkroom import Photograph
from game.scenes.safari.hud import EDGE, camera_hints, card, walking_hints
from game.shell.app import App
from game.shell.wording import distance_reading, key_for
from game.support.text import sentence
from game.support.units import minutes_and_seconds
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.containers import END, START, Anchor, Column, Row
from game.ui.geometry import Box
from game.ui.gui import draw_view
from game.ui.labels import Graphic, Label, Paragraph
from game.ui.theme import AMBER, CARD, DIM, FAINT, GLASS, GREEN, ICE, RED, WHITE, Ink
from game.ui.widget import Widget

WIDTH = 210
LATE = 15.0  # seconds
MOST_FRAMES = 12  # that are drawn
ARCS = {
    "sunset": (90, 0),
    "sunrise": (180, 130),
    "noon": (150, 90),
    "night": (150, 90),
}  # degrees, from the right
MARK_MARGINS, MARK_LIFT = complex(44, 130), 26


def _sun(attempt: Attempt, canvas: Canvas, box: Box) -> None:
    """On its way to where it will be when the time is up."""
    light, left = attempt.assignment.spec.light, attempt.seconds / attempt.assignment.seconds
    first, last = ARCS[light]
    centre = complex(box.x + 8 if light == "sunset" else box.right - 8, box.y + 6)

    def disc(share_left: float, radius: float) -> tuple[float, float, float, float]:
        place = centre + cmath.rect(box.height - 10, math.radians(last + (first - last) * share_left))
        return place.real - radius, place.imag - radius, 2 * radius, 2 * radius

    for dot in range(6):
        canvas.panel(*disc(dot / 5, 1.5), DIM if dot / 5 < left else FAINT, 2)
    canvas.panel(box.x, box.y + 5, box.width, 2, DIM, 0)
    canvas.panel(*disc(left, 7), ICE if light == "night" else RED if attempt.seconds < LATE else AMBER, 7)


def _film(attempt: Attempt) -> Widget:
    film = attempt.assignment.spec.film
    frames = [
        Row([], width=8, height=12, ground=WHITE if number < attempt.film else FAINT, radius=2)
        for number in range(film if film <= MOST_FRAMES else 0)
    ]
    words = Label(
        f"{attempt.film} frame{'s' * (attempt.film != 1)}", 12, WHITE if attempt.film > 1 else RED, "bold"
    )
    return Row([*frames, Widget(grow=1), words], gap=2, height=18)


def _task(app: App, attempt: Attempt) -> Widget:
    time = Label(
        minutes_and_seconds(attempt.seconds), 27, RED if attempt.seconds < LATE else WHITE, "heavy", grow=1
    )
    parts = [
        Row([Graphic(partial(_sun, attempt), width=48), time, star_row(attempt.stars, 18)], gap=8, height=42),
        _film(attempt),
        Paragraph(sentence(attempt.assignment.picture), 13, AMBER, max_lines=3),
    ]
    if attempt.stars:
        parts.append(Label(f"{key_name(app, Action.NEXT_LEVEL)} hands it in", 13, GREEN, "bold"))
    return Column(parts, width=WIDTH, gap=3, padding=(12, 8), ground=GLASS)


def _pin(canvas: Canvas, at: complex, icon: str, ink: Ink, words: str, words_at_edge: str) -> None:
    """Over that point `on_screen`, or at the edge that is nearest to it."""
    middle, wanted = complex(canvas.width, canvas.height) / 2, at * canvas.height + MARK_LIFT * 1j
    room = middle - MARK_MARGINS
    beyond = max(abs(wanted.real) / room.real, abs(wanted.imag) / room.imag)
    is_aside = abs(wanted.real) > room.real or abs(wanted.imag) > middle.imag + MARK_LIFT
    place, way = middle + wanted / max(beyond, 1), wanted / abs(wanted) if is_aside else -1j
    degrees = round((90 - math.degrees(cmath.phase(way))) / 15) * 15
    canvas.icon(icons.chevron(degrees, ink), (place + 19 * way).real, (place + 19 * way).imag, 18)
    canvas.icon(icon, place.real, place.imag, 26)
    words = words_at_edge if beyond > 1 else words
    canvas.text(words, place.real, place.imag + 19, 15, WHITE, "center", "heavy", shadow=2)


def _flag(canvas: Canvas, ride: Ride, now: Situation, place: complex, mph: bool) -> None:
    """At eye level, where no prompt covers it."""
    camera, words = ride.the(Camera), distance_reading(abs(place - now.person.place), mph)
    _pin(canvas, on_screen(ride, place, camera.elevation + camera.height), icons.FLAG, AMBER, words, words)


def _paw(canvas: Canvas, ride: Ride, now: Situation, mph: bool) -> None:
    """Over the herd. It keeps out of a picture that is being made."""
    doing = now.attempt.assignment.spec.doing
    is_now = bool(doing) and now.quarry.is_at_it and now.approach.gap < noise_meter.HALF_WAY
    if now.size and not is_now:
        return
    ink, act = noise_meter.mood(now)[1], f"{sentence(act_words(doing))}!" if doing and is_now else ""
    is_far = now.approach.gap > noise_meter.HALF_WAY  # or it would seem to mark whatever is nearer
    words = distance_reading(noise_meter.away(now.approach), mph) if is_far else act
    _pin(canvas, on_screen(ride, now.quarry.place, now.quarry.top), icons.paw(ink), ink, words, act)


def _hints(app: App, playback: Playback, now: Situation) -> list[str]:
    if now.controls.aim:
        return camera_hints(app)
    if now.person.is_afoot:
        return walking_hints(app, playback)
    key = partial(key_for, app)
    if not now.is_on_road:
        return [f"{key(Action.PUT_BACK)} puts you back on the road"]
    hints = [f"{key(Action.VIEWFINDER)} raises the camera", f"{key(Action.RESTART)} retries"]
    return hints if not now.is_moving else []


def draw(
    canvas: Canvas, app: App, playback: Playback, now: Situation, prompt: Prompt | None, top: float
) -> None:
    if prompt and prompt.place is not None:
        _flag(canvas, playback.session.ride, now, prompt.place, app.settings.mph)
    else:
        _paw(canvas, playback.session.ride, now, app.settings.mph)
    draw_view(
        canvas,
        Anchor([_task(app, now.attempt)], x=START, y=START, padding=(EDGE, canvas.height - top + EDGE)),
    )
    noise_meter.draw(canvas, now, app.settings.mph, top - 10 * bool(now.controls.aim))
    switches.draw(canvas, app, now.controls)
    if prompt:
        draw_view(canvas, prompt_view(app, prompt, now.controls))
    is_walking = now.person.is_afoot and not now.controls.aim  # its hints say how to turn, and how far to go
    if (is_walking or not prompt) and (hints := _hints(app, playback, now)):
        canvas.pill(" · ".join(hints), 24, 13, CARD)
    if not (now.controls.view or app.notice.text):
        cues.warning(canvas, playback.session.ride, True, partial(key_for, app), top - cues.DROP)


def last_photograph(canvas: Canvas, assignment: Assignment, photograph: Photograph, top: float) -> None:
    assert photograph.rating
    lack, advice = next_star(assignment, photograph.rating)
    verdict = [
        star_row(photograph.rating.stars, 26),
        *[Paragraph(lack, 13, RED if photograph.rating.fault else WHITE, max_lines=3)] * bool(lack),
        *[Paragraph(advice, 13, AMBER, max_lines=2)] * bool(advice),
    ]
    margins = EDGE, canvas.height - top + EDGE
    draw_view(canvas, Anchor([card(photograph, verdict)], x=END, y=START, padding=margins))
