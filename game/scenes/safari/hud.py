"""The HUD of a photo safari: the shot list, the hints, and the last photograph's score."""

from collections.abc import Sequence
from functools import partial

from components.photographer import TETHER, Photographer
from components.ride import Bike
from game.photo.shot_list import Shot, name_of
from game.profile.actions import Action
from game.scenes.field_guide.gallery import score_ink
from game.scenes.ride import dials
from game.scenes.ride.playback import Playback
from game.scenes.safari import switches
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.darkroom import Photograph
from game.scenes.safari.safari import Safari
from game.shell.app import App
from game.shell.wording import key_for
from game.support.text import sentence
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.containers import END, START, Anchor, Column, Layers, Row
from game.ui.gui import draw_view
from game.ui.labels import Label, Paragraph, Symbol, Thumbnail
from game.ui.theme import AMBER, CARD, DIM, GLASS, GREEN, NIGHT, RED, WHITE, Ink
from game.ui.widget import Widget

EDGE, CARD_WIDTH = 16, 220
TICKED = icons.drawing(
    '<circle cx="50" cy="50" r="46" fill="#7EE28C"/><path d="M27 52 44 68 74 34" fill="none" '
    'stroke="#0E1422" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>'
)
UNTICKED = icons.drawing('<circle cx="50" cy="50" r="40" fill="none" stroke="#C4CEDE" stroke-width="10"/>')


def heading_of(photograph: Photograph) -> str:
    subject = photograph.appraisal.subject
    return sentence(name_of(subject.kind)) if subject else "No animal"


def _shot(shot: Shot, is_done: bool) -> Widget:
    words = Label(sentence(shot.words), 13, GREEN if is_done else WHITE)
    return Row([Symbol(TICKED if is_done else UNTICKED, 15, width=15), words], gap=6, height=22)


def shot_list(safari: Safari, ground: Ink, width: float | None = None) -> Widget:
    count = Label(f"{len(safari.ticked)} of {len(safari.shots)}", 13, DIM)
    heading = Row([Label("Shot list", 15, AMBER, "heavy", width=130), Widget(grow=1), count], height=24)
    shots = [_shot(shot, shot in safari.ticked) for shot in safari.shots]
    return Column([heading, *shots], width=width, padding=(12, 8), ground=ground)


def card(photograph: Photograph, verdict: Sequence[Widget] = ()) -> Widget:
    """A `verdict` takes the place of the reasons for its score."""
    appraisal = photograph.appraisal
    score = Label(str(appraisal.score), 28, score_ink(appraisal.score), "heavy")
    heading = Row([Label(heading_of(photograph), 19, weight="heavy", grow=1), score], gap=8, height=36)
    reasons = [Label(sentence(each.words), 13, RED if each.is_fault else WHITE) for each in appraisal.reasons]
    if appraisal.advice:
        reasons.append(Paragraph(f"Better: {appraisal.advice}", 13, AMBER, max_lines=2))
    parts = [
        Thumbnail(lambda: photograph.jpeg, 10, height=137),
        Column([heading, *(verdict or reasons)], padding=(12, 5)),
    ]
    news = [
        Layers(
            [Label(words, 12, NIGHT, "bold", align="center")],
            height=24,
            padding=(12, 0),
            ground=GREEN,
            radius=8,
        )
        for words in photograph.news
    ]
    sheet = Row([Widget(grow=1), Column(parts, width=CARD_WIDTH, ground=CARD)])
    return Column([sheet, *news], gap=6)


def camera_hints(app: App) -> list[str]:
    key = partial(key_for, app)
    if app.inputs.uses_pad:
        hints = ["Stick looks", "Triggers zoom", f"{key(Action.HANDLEBARS)} shoots"]
    else:
        zoom = f"Wheel, {key(Action.ZOOM_IN)} and {key(Action.ZOOM_OUT)} zoom"
        hints = ["Mouse or arrows look", zoom, f"Click or {key(Action.HANDLEBARS)} shoots"]
    return [*hints, f"{key(Action.VIEWFINDER)} lowers it"]


def walking_hints(app: App, playback: Playback) -> list[str]:
    ride, key, uses_pad = playback.session.ride, partial(key_for, app), app.inputs.uses_pad
    if abs((ride.the(Photographer).place or 0) - ride.the(Bike).place) > TETHER - 0.5:
        return ["You can leave the bike no further"]
    if uses_pad:
        return ["Stick walks", f"{key(Action.VIEWFINDER)} raises the camera"]
    walks = f"Hold {key(Action.THROTTLE)} or a click to walk"
    return [walks, "Mouse or arrows turn", f"{key(Action.VIEWFINDER)} or a right click raises the camera"]


def _riding_hints(app: App, playback: Playback) -> list[str]:
    key, uses_pad = partial(key_for, app), app.inputs.uses_pad
    hints = [f"{key(Action.VIEWFINDER)}{'' if uses_pad else ' or a click'} raises the camera"]
    if playback.session.manual:
        hints.append(f"{key(Action.HANDLEBARS)} lets the bike ride")
    else:
        hints += [f"{key(Action.BRAKE)} waits", f"{key(Action.HANDLEBARS)} to ride yourself"]
    return [
        *hints,
        f"{key(Action.HORN)} horn",
        f"{key(Action.MENU if uses_pad else Action.QUIT)} for your photos",
    ]


def _hint(app: App, playback: Playback, controls: SafariControls) -> str:
    hints = [f"Paused: {key_for(app, Action.PAUSE)} rides on"] * playback.paused
    if controls.aim:
        hints += camera_hints(app)
    else:
        hints += (walking_hints if controls.is_afoot else _riding_hints)(app, playback)
    return " · ".join(hints)


def blink(canvas: Canvas, darkness: float) -> None:
    if darkness > 0:
        canvas.panel(0, 0, canvas.width, canvas.height, (*NIGHT[:3], round(200 * darkness)), 0)


def draw(
    canvas: Canvas,
    app: App,
    playback: Playback,
    controls: SafariControls,
    safari: Safari,
    top: float,
    shows_card: bool,
) -> None:
    if app.toggles.hud and not controls.aim:
        dials.progress(canvas, playback.session.ride)
    margins = EDGE, canvas.height - top + (EDGE if controls.aim else 40)
    if app.toggles.hud:
        draw_view(canvas, Anchor([shot_list(safari, GLASS)], x=START, y=START, padding=margins))
        canvas.pill(_hint(app, playback, controls), 24, 13, CARD)
        switches.draw(canvas, app, controls)
    if shows_card:
        draw_view(canvas, Anchor([card(safari.photographs[-1])], x=END, y=START, padding=margins))
