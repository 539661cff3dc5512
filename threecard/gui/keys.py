"""Every key, in one table that the menu, the handlers, the labels and the Rules panel read."""

from typing import NamedTuple


class Key(NamedTuple):
    name: str
    action: str
    keysym: str
    shortcut: bool = False  # Pressed with Ctrl, or with Command on macOS.
    # Where a letter is on a US keyboard, for layouts that have no Latin letters.
    x11_place: int | None = None
    mac_place: int | None = None

    def label(self, text: str) -> str:
        return f"{text} ({self.name})"

    def is_at(self, windowing_system: str, keycode: int) -> bool:
        if windowing_system == "win32":  # A letter's code is its Latin capital, whatever it types.
            return len(self.name) == 1 and keycode == ord(self.name)
        if windowing_system == "aqua":  # The top byte holds the place.
            return keycode >> 24 == self.mac_place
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

# These go without saying in Rules. Tk's own need a Latin layout, and on X11 Ctrl+A is Home.
SELECT_ALL = Key("A", "Select all", "a", shortcut=True, x11_place=38, mac_place=0)
PASTE = Key("V", "Paste", "v", shortcut=True, x11_place=55, mac_place=9)
EDITING_KEYS = SELECT_ALL, PASTE
