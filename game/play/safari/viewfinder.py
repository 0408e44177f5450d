"""The HUD of a photo safari: the viewfinder, the shot list, and the last photograph's score."""

from game.photo.shot_list import name_of
from game.play.actions import Action
from game.play.game import Game
from game.play.hud import dials, icons
from game.play.hud.marks import AMBER, CARD, DIM, GLASS, GREEN, NIGHT, RED, WHITE, Box, HudCanvas, Ink
from game.play.hud.wording import key_for
from game.play.safari.outing import CARD_SECONDS, Outing, Photograph

EDGE, LINE = 16, 22
THIRDS: Ink = 255, 255, 255, 96
BLINK_SECONDS = 0.25
GREAT, FAIR = 70, 35  # scores
TICKED = icons.drawing(
    '<circle cx="50" cy="50" r="46" fill="#7EE28C"/><path d="M27 52 44 68 74 34" fill="none" '
    'stroke="#0E1422" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>'
)
UNTICKED = icons.drawing('<circle cx="50" cy="50" r="40" fill="none" stroke="#C4CEDE" stroke-width="10"/>')


def score_ink(score: int) -> Ink:
    return GREEN if score >= GREAT else AMBER if score >= FAIR else RED


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def heading_of(photograph: Photograph) -> str:
    subject = photograph.verdict.subject
    return sentence(name_of(subject.kind)) if subject else "No animal"


def shot_list(canvas: HudCanvas, outing: Outing, x: float, top: float, ground: Ink = GLASS) -> Box:
    width = min(max([150, *(canvas.measure(shot.words, 13) for shot in outing.shots)]) + 48, 260)
    box = Box(x, top - 40 - LINE * len(outing.shots), width, 40 + LINE * len(outing.shots))
    canvas.panel(*box, ground)
    canvas.text("Shot list", x + 12, top - 23, 15, AMBER, weight="heavy")
    canvas.text(f"{len(outing.ticked)} of {len(outing.shots)}", x + width - 12, top - 23, 13, DIM, "right")
    for number, shot in enumerate(outing.shots):
        y, is_done = top - 46 - LINE * number, shot in outing.ticked
        canvas.icon(TICKED if is_done else UNTICKED, x + 19, y + 5, 15)
        canvas.text(sentence(shot.words), x + 33, y, 13, GREEN if is_done else WHITE, room=width - 38)
    return box


def _frame(canvas: HudCanvas, zoom: float) -> None:
    """The whole window is the picture."""
    width, height = canvas.width, canvas.height
    for third in (1, 2):
        canvas.panel(width * third / 3, 0, 1, height, THIRDS, 0)
        canvas.panel(0, height * third / 3, width, 1, THIRDS, 0)
    for x, across in ((6, 0), (width - 10, -40)):
        for y, up in ((6, 0), (height - 10, -40)):
            canvas.panel(x + across, y, 44, 4, WHITE, 2)
            canvas.panel(x, y + up, 4, 44, WHITE, 2)
    canvas.panel(width / 2 - 9, height / 2 - 1, 18, 2, WHITE, 0)
    canvas.panel(width / 2 - 1, height / 2 - 9, 2, 18, WHITE, 0)
    canvas.panel(EDGE, 56, 84, 36, GLASS)
    canvas.text(f"{zoom:.1f}\N{MULTIPLICATION SIGN}", EDGE + 42, 66, 22, WHITE, "center", "heavy")


def _card(canvas: HudCanvas, photograph: Photograph, top: float) -> None:
    verdict, width = photograph.verdict, 200
    lines = [(each.words, RED if each.is_fault else WHITE) for each in verdict.reasons]
    x, y = canvas.width - EDGE - width, top - 125
    height = 173 + 18 * len(lines)
    canvas.panel(x, top - height, width, height, CARD)
    canvas.photo(photograph.jpeg, Box(x, y, width, 125), 10)
    canvas.text(heading_of(photograph), x + 12, y - 29, 19, weight="heavy", room=width - 76)
    canvas.text(str(verdict.score), x + width - 12, y - 32, 28, score_ink(verdict.score), "right", "heavy")
    for number, (words, ink) in enumerate(lines):
        canvas.text(sentence(words), x + 12, y - 52 - 18 * number, 13, ink, room=width - 24)
    for number, words in enumerate(photograph.news):
        y, wide = top - height - 30 * (number + 1), max(canvas.measure(words, 12, "bold") + 24, width)
        canvas.panel(x + width - wide, y, wide, 24, GREEN, 8)
        canvas.text(words, x + width - wide / 2, y + 7, 12, NIGHT, "center", "bold")


def _hint(game: Game, outing: Outing) -> str:
    def key(action: Action) -> str:
        return key_for(game, action)

    if outing.aim and game.uses_pad:
        hints = ["Stick looks", "Triggers zoom", f"{key(Action.HANDLEBARS)} shoots"]
    elif outing.aim:
        zoom = f"Wheel, {key(Action.ZOOM_IN)} and {key(Action.ZOOM_OUT)} zoom"
        hints = ["Mouse or arrows look", zoom, f"Click or {key(Action.HANDLEBARS)} shoots"]
    else:
        hints = [f"{key(Action.VIEWFINDER)}{'' if game.uses_pad else ' or a click'} raises the camera"]
        if game.session.manual:
            hints.append(f"{key(Action.HANDLEBARS)} lets the bike ride")
        else:
            hints += [f"{key(Action.BRAKE)} waits", f"{key(Action.HANDLEBARS)} to ride yourself"]
    last = f"{key(Action.MENU if game.uses_pad else Action.QUIT)} for your photos"
    if outing.aim:
        last = f"{key(Action.VIEWFINDER)} lowers it"
    if game.playback.paused:
        hints.insert(0, f"Paused: {key(Action.PAUSE)} rides on")
    return " · ".join((*hints, f"{key(Action.HORN)} horn", last))


def draw(canvas: HudCanvas, game: Game, outing: Outing, top: float) -> None:
    if (since := CARD_SECONDS - outing.card_seconds) < BLINK_SECONDS:
        canvas.panel(
            0, 0, canvas.width, canvas.height, (*NIGHT[:3], round(200 * (1 - since / BLINK_SECONDS))), 0
        )
    if outing.aim:
        _frame(canvas, outing.aim.zoom)
    elif Action.HUD in game.shown:
        dials.progress(canvas, game)
    top -= EDGE if outing.aim else 40
    if Action.HUD in game.shown:
        shot_list(canvas, outing, EDGE, top)
        canvas.pill(_hint(game, outing), 24, 13, CARD)
    if outing.card_seconds > 0:
        _card(canvas, outing.photographs[-1], top)
