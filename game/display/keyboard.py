"""From pyglet's key symbols to the names that settings use."""

from pyglet.window import key

from game.display.context import ON_LINUX

# X11 reports a letter of another alphabet by its key's code. It takes the Latin letter on the same key.
LETTER_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
BY_PLACE = {
    key.user_key(first + place): letter
    for first, row in LETTER_ROWS.items()
    for place, letter in enumerate(row)
    if ON_LINUX
}
ALIKE = {
    "return": "enter",
    "num_enter": "enter",
    "quoteleft": "grave",
    **{f"num_{arrow}": arrow for arrow in ("up", "down", "left", "right")},
    **{f"{side}{name}": name for side in "lr" for name in ("shift", "ctrl", "alt")},
}


def key_name(symbol: int) -> str:
    name = BY_PLACE.get(symbol) or key.symbol_string(symbol).lower().removeprefix("_")
    return ALIKE.get(name, name)
