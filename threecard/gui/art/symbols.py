"""Suits, corner indices and pip layouts, as shapes, so that cards need no font."""

from threecard.gui.art.shapes import Shape, circle, moved, path, stroke, symmetric

_STEM = "M0 5 C-1 28 -6 42 -19 50 L0 50"

# Each is 100 units high, around the origin.
SUITS = {
    "D": symmetric("M0 -52 C-11 -33 -25 -15 -41 0 C-25 15 -11 33 0 52"),
    "H": symmetric("M0 50 C-12 28 -47 4 -47 -22 C-47 -38 -36 -48 -24 -48 C-12 -48 -3 -40 0 -26"),
    "S": symmetric(
        "M0 -52 C-12 -32 -45 -12 -45 11 C-45 25 -35 32 -25 32 C-14 32 -5 27 0 14" + _STEM
    ),
    "C": [
        *(lobe[::-1] for at in (-27j, -25 + 9j, 25 + 9j) for lobe in circle(at, 23)),
        *symmetric("M0 -20 L-14 4 0 16" + _STEM),
    ],
}

# Pen strokes in a box 60 wide and 100 high.
_INDICES = {
    2: "M3 24 C5 -8 57 -8 57 26 C57 50 14 68 2 100 M2 100 L60 100",
    3: "M4 0 L56 0 M56 0 L26 38 M26 38 C70 34 70 100 29 100 C16 100 6 94 1 84",
    4: "M46 100 L46 0 M46 0 L-2 72 M-2 72 L62 72",
    5: "M54 0 L10 0 M10 0 L5 45 M5 45 C26 28 60 38 60 68 C60 104 14 110 1 85",
    6: "M48 1 C16 -3 1 28 1 66 C1 112 59 110 59 68 C59 30 8 28 1 64",
    7: "M1 0 L59 0 M59 0 C40 30 26 62 22 100",
    8: "M30 45 C-3 43 -3 0 30 0 C63 0 63 43 30 45 C-9 47 -9 100 30 100 C69 100 69 47 30 45",
    9: "M12 99 C44 103 59 72 59 34 C59 -12 1 -10 1 32 C1 70 52 72 59 36",
    10: "M-7 0 L-7 100 M47 0 C17 0 17 100 47 100 C77 100 77 0 47 0",
    11: "M50 0 L50 70 C50 110 6 110 6 72",
    12: "M30 0 C-10 0 -10 98 30 98 C70 98 70 0 30 0 M32 70 L62 108",
    13: "M4 0 L4 100 M56 0 L4 60 M23 40 L60 100",
    14: "M-3 100 L30 0 M30 0 L63 100 M9 70 L51 70",
}

# A pip's column (-1, 0 or 1) and its height (-1 to 1) on the card.
_CORNERS = [(column, row) for column in (-1, 1) for row in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0.0), (1, 0.0)]
_EIGHT_AT_SIDES = [*_CORNERS, *((column, row / 3) for column, row in _CORNERS)]
PIP_LAYOUTS: dict[int, list[tuple[int, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: [*_EIGHT_AT_SIDES, (0, 0)],
    10: [*_EIGHT_AT_SIDES, (0, -2 / 3), (0, 2 / 3)],
}


def index(value: int) -> Shape:
    """A card's corner index, 100 units high, around the origin."""
    return moved(stroke(path(_INDICES[value]), 18), -30 - 50j)
