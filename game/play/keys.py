"""What a key or a button does when it goes down."""

from game.play.actions import Action
from game.play.game import Game
from game.play.menu import Menu

FOR_THE_WINDOW = Action.FULL_SCREEN, Action.SCREENSHOT


def press(game: Game, key: str) -> Action | None:
    """Returns the action if it is one for the window: FULL_SCREEN, SCREENSHOT or QUIT."""
    action = game.inputs.press(key)
    if game.menu:
        _press_in_menu(game, game.menu, key, action)
        if action not in FOR_THE_WINDOW:
            game.inputs.change_mode()
            return None
    session, playback = game.session, game.playback
    match action:
        case Action.PAUSE:
            playback.toggle_pause()
        case Action.HANDLEBARS:
            playback.change_rider()
        case Action.LEFT | Action.RIGHT if not playback.is_steering:
            playback.nudge(1 if action is Action.RIGHT else -1)
        case Action.REWIND:
            session.wind(-1)
        case Action.RESTART:
            session.restart()
        case Action.NEXT_SEGMENT:
            session.jump_to_next_segment()
            session.go_on()
        case Action.MENU:
            game.menu = Menu(game.level_paths, session.ride.level)
        case Action.HUD | Action.HELP | Action.OVERLAY | Action.FRAME_TIMES:
            game.shown ^= {action}
        case Action.FULL_SCREEN | Action.SCREENSHOT | Action.QUIT:
            return action
    return None


def _press_in_menu(game: Game, menu: Menu, key: str, action: Action | None) -> None:
    """The arrows and Enter work here however they are bound."""
    if key == "up" or action is Action.THROTTLE:
        menu.move(-1)
    elif key == "down" or action is Action.BRAKE:
        menu.move(1)
    elif key == "enter" or action is Action.HANDLEBARS:
        game.open_level(menu.choices[menu.chosen].path)
    elif action in (Action.MENU, Action.QUIT):
        game.menu = None
