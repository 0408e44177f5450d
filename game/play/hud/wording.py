"""Keys, as the HUD names them."""

from game.play.actions import Action
from game.play.game import Game


def key_labels(game: Game, action: Action) -> list[str]:
    return [key.title() for key in game.settings.keys_for(action) if not key.startswith("pad-")]


def key_for(game: Game, action: Action) -> str:
    return next(iter(key_labels(game, action)), "(no key)")
