"""The upper halves of the Jack, Queen and King, as layers of colour from back to front.

Each stands in a box 100 wide and 110 high, with x = 0 down its middle.
"""

from threecard.card import JACK, KING, QUEEN
from threecard.gui.art.shapes import Shape, around, circle, dots, moved, path, stroke, symmetric

WIDTH, HEIGHT = 100, 110
PAPER, GOLD = "#f8efd6", "#dba73a"

_RED, _BLUE, _GREEN, _INK = "#bf2a35", "#27488c", "#2c7a52", "#2a2230"
_SKIN, _SHADE, _WHITE, _STEEL = "#f6d2ae", "#d39d78", "#ffffff", "#8d99ab"
_GREY, _AUBURN, _BROWN = "#b9bcc6", "#a5521f", "#5c3a21"

_SHOULDERS = symmetric("M0 70 L-14 70 C-36 74 -48 84 -50 100 L-50 110 0 110")
_HEAD = symmetric("M0 26 L-16 28 C-18 44 -15 56 -7 62 L-8 74 0 80")
_CHIN = stroke(path("M-7 62 C-3 66 3 66 7 62 M0 44 L-2 51 1 51"), 1.5)
_EYES = dots("-7 43 7 43", 2.1)
_BROWS = stroke(path("M-11 39 L-8 37.5 -4 38 M4 38 L8 37.5 11 39"), 1.4)
_LIPS = symmetric("M0 55.5 L-2 54.8 -5.5 55.5 -2.5 58.5 0 59")
_FACE = [(_HEAD, _SKIN), (_CHIN, _SHADE), (_EYES, _INK), (_BROWS, _BROWN), (_LIPS, _RED)]
_BELT = (symmetric("M0 107 L-50 107 -50 111 0 111"), GOLD)

FIGURES: dict[int, list[tuple[Shape, str]]] = {
    JACK: [
        (stroke(path("M-39 20 L-39 100"), 3.4), _BROWN),
        (moved(symmetric("M0 4 L-6 21 -2 27 -7 30 0 33"), -39), _STEEL),
        (_SHOULDERS, _GREEN),
        (symmetric("M0 70 L-20 72 -24 110 0 110"), _RED),
        (stroke(path("M-21 74 L-24 108 M21 74 L24 108 M-35 82 L-38 108 M35 82 L38 108"), 3), GOLD),
        (dots("0 92 0 101", 2.8), GOLD),
        (symmetric("M0 24 L-19 26 C-23 38 -20 48 -25 56 C-26 66 -14 66 0 60"), _BROWN),
        *_FACE,
        (symmetric("M0 77 L-9 67 -21 72 -11 86"), _WHITE),
        (path("M2 22 C0 8 -12 0 -28 5 C-22 9 -16 20 -4 24"), GOLD),
        (path("M-19 32 C-34 22 -16 13 4 13 C26 13 30 26 19 32"), _RED),
        (stroke(path("M-17 31 C-8 28 8 28 17 31"), 5), _BLUE),
        (dots("-8 29", 3.2), GOLD),
        _BELT,
    ],
    QUEEN: [
        (symmetric("M0 20 C-30 20 -22 46 -27 58 C-33 72 -28 82 -16 84 L0 84"), _AUBURN),
        (symmetric("M0 74 L-16 74 C-34 78 -46 88 -48 110 L0 110"), _BLUE),
        (symmetric("M0 76 L-20 78 -10 110 0 110"), _RED),
        (symmetric("M0 68 L-8 70 -19 76 C-16 88 -6 92 0 92"), _SKIN),
        (stroke(path("M-20 77 C-16 98 16 98 20 77 M-17 88 L-10 108 M17 88 L10 108"), 3), GOLD),
        *_FACE,
        (symmetric("M0 24 L-18 26 -18 46 C-15 36 -6 35 0 29"), _AUBURN),
        (dots("-9 74 -5 78 0 79.5 5 78 9 74 -16 53 16 53 -30 100 30 100", 2.2), _WHITE),
        (symmetric("M0 26 L-17 29 -22 14 -13 20 -11 10 -5 18 0 7"), GOLD),
        (dots("-22 13 -11 9 0 6 11 9 22 13 0 21", 2.5), _RED),
        (stroke(path("M-39 48 C-42 62 -36 76 -38 92 M-39 68 L-46 60"), 2.4), _GREEN),
        (moved(around(circle(5.4j, 4.2), 5), -38 + 42j), _RED),
        (dots("-38 42", 3), GOLD),
        _BELT,
    ],
    KING: [
        (moved(symmetric("M0 6 L-4 15 -4 66 0 66"), -39), _STEEL),
        (stroke(path("M-46 66 L-32 66 M-39 66 L-39 90"), 4), GOLD),
        (_SHOULDERS, _RED),
        (symmetric("M0 70 L-14 70 -12 110 0 110"), _BLUE),
        (symmetric("M0 70 L-15 68 -31 75 C-28 90 -22 100 -21 110 L-10 110 -9 84 0 80"), _WHITE),
        (dots("-22 79 22 79 -17 89 17 89 -16 100 16 100", 1.8), _INK),
        (dots("0 95 -37 97 37 97", 4.2), GOLD),
        (symmetric("M0 26 L-19 28 C-23 40 -20 52 -26 61 C-25 70 -12 70 0 66"), _GREY),
        *_FACE[:-1],
        (symmetric("M0 53 C-6 50 -12 56 -16 47 C-19 66 -9 78 0 85"), _GREY),
        (symmetric("M0 52 C-6 50 -8 56 -13 58 C-8 61 -3 58 0 56"), _WHITE),
        (dots("0 60", 2.2), _RED),
        (symmetric("M0 32 L-19 32 -25 11 -12 20 0 6"), GOLD),
        (dots("-25 10 0 5.5 25 10", 3), GOLD),
        (dots("-11 27 0 26 11 27", 2.6), _RED),
        _BELT,
    ],
}
