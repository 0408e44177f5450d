"""The interface's colours."""

Ink = tuple[int, int, int, int]

WHITE: Ink = 255, 255, 255, 255
DIM: Ink = 196, 206, 222, 255
MUTED: Ink = 143, 157, 181, 255
DISABLED: Ink = 255, 255, 255, 90
FAINT: Ink = 255, 255, 255, 70
NIGHT: Ink = 14, 20, 34, 255
GLASS: Ink = 14, 20, 34, 170
VEIL: Ink = 14, 20, 34, 214
CARD: Ink = 14, 20, 34, 228
WELL: Ink = 0, 0, 0, 120
SLATE: Ink = 40, 52, 78, 255
HOVER: Ink = 66, 84, 122, 255
AMBER: Ink = 255, 200, 74, 255
GREEN: Ink = 126, 226, 140, 255
RED: Ink = 255, 128, 112, 255
ALARM: Ink = 186, 36, 36, 232
ICE: Ink = 156, 212, 244, 255
