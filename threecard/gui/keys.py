"""Every key, in one table that the menu, the handlers, the labels and the Rules panel read."""

from typing import NamedTuple


def place_of(windowing_system: str, keycode: int) -> int:
    """The part of a keycode that is the same for a key's press and for its release.

    On macOS that is the top byte, which holds the key's place. The rest holds Shift, Option and
    the character, and those can change while the key is down.
    """
    return keycode >> 24 if windowing_system == "aqua" else keycode


class Key(NamedTuple):
    name: str
    action: str
    keysym: str  # Tk's name for the key, in lower case.
    shortcut: bool = False  # Whether it is pressed with Ctrl, or with Command on macOS.
    # The code of the key's place on a US keyboard. A layout without Latin letters goes by that.
    x11_place: int | None = None
    mac_place: int | None = None

    def label(self, text: str) -> str:
        return f"{text} ({self.name})"

    def is_at(self, windowing_system: str, keycode: int) -> bool:
        """Whether this keycode comes from the place that this key has on a US keyboard."""
        if windowing_system == "win32":  # The F key's code is ord("F"), whatever the layout.
            return len(self.name) == 1 and keycode == ord(self.name)
        if windowing_system == "aqua":
            return place_of(windowing_system, keycode) == self.mac_place
        return keycode == self.x11_place

    def combination(self, windowing_system: str) -> str:
        modifier = "Command-" if windowing_system == "aqua" else "Ctrl+"
        return modifier + self.name if self.shortcut else self.name


ENTER = Key("Enter", "Deal, or Next hand", "return")
PLAY = Key("P", "Play", "p", x11_place=33, mac_place=35)
FOLD = Key("F", "Fold", "f", x11_place=41, mac_place=3)
HINT = Key("H", "Hint", "h", x11_place=43, mac_place=4)
TAB = Key("Tab", "Next control", "tab")
SPACE = Key("Space", "Press the control", "space")
UP = Key("Up", "Raise a bet", "up")
DOWN = Key("Down", "Lower a bet", "down")
ESCAPE = Key("Esc", "Close a panel", "escape")
EXIT = Key("Q", "Exit", "q", shortcut=True, x11_place=24, mac_place=12)
FRESH_START = Key("N", "Fresh Start", "n", shortcut=True, x11_place=57, mac_place=45)
NEW_LOOK = Key("L", "NewLook", "l", shortcut=True, x11_place=46, mac_place=37)

KEYS = ENTER, PLAY, FOLD, HINT, TAB, SPACE, UP, DOWN, ESCAPE, EXIT, FRESH_START, NEW_LOOK

# The keys below do what they do in any program, so the Rules panel does not list them.
LEFT = Key("Left", "Slower", "left")
RIGHT = Key("Right", "Faster", "right")
HOME = Key("Home", "Scroll to the start", "home")
END = Key("End", "Scroll to the end", "end")
# Tk's own shortcuts for text work only on a Latin layout, and on X11 its Ctrl+A means Home.
SELECT_ALL = Key("A", "Select all", "a", shortcut=True, x11_place=38, mac_place=0)
CUT = Key("X", "Cut", "x", shortcut=True, x11_place=53, mac_place=7)
COPY = Key("C", "Copy", "c", shortcut=True, x11_place=54, mac_place=8)
PASTE = Key("V", "Paste", "v", shortcut=True, x11_place=55, mac_place=9)
UNLISTED_KEYS = LEFT, RIGHT, HOME, END, SELECT_ALL, CUT, COPY, PASTE
