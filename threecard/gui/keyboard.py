"""Every key goes through this one handler, so that one press is one action on every system."""

import sys
import tkinter as tk
from collections import defaultdict
from collections.abc import Callable, Iterable

from threecard.gui.controls import menu_is_open, windowing_system
from threecard.gui.keys import KEYS, UNLISTED_KEYS, Key, place_of

Action = Callable[[], object]

_TAG = "TableKeys"
_REPEAT_GAP_MS = 10  # No finger can let go of a key and press it again as quickly as this.
_TAP_MS = 20  # A script can be that quick, but it holds each key for less time than this.
# A key counts as held once it has been down for this long, because even a busy machine seldom
# stretches a script's tap so far. The hold ends once the key has been up for this long.
_HELD_MS = 50
_CONTROL = 0x4
_X11_ALT, _X11_PLACE_OF_O = 0x8, 32
_WINDOWS_ESC = 0x1B  # This is the keycode of Esc on Windows.
_WINDOWS_KEY_IS_DOWN = 0x8000  # Windows sets this bit of a key's state while the key is down.
# An event's `state` has a bit for each modifier that is held, and the bits differ by system: 0x8
# is Alt on X11, Command on macOS and Num Lock on Windows. Each pair below is the bit of the
# shortcut key (Ctrl or Command), and then the bits of the modifiers that no game key uses.
_MODIFIERS = {
    "x11": (_CONTROL, _X11_ALT | 0x40),
    "aqua": (0x8, _CONTROL | 0x10),
    "win32": (_CONTROL, 0x20000),
}


class _KeyHistory:
    """Tells a new press of one key from a repeat, which the system sends while the key is held.

    Windows repeats a key by sending the press again. X11 and macOS send a release and then a
    press: at the same time, or over a remote display a few milliseconds apart.
    """

    def __init__(self) -> None:
        self.is_down = False
        self.released_at = 0
        self._pressed_at = 0  # The time of the latest press, which may have been a repeat.
        self._held_since = 0  # The time of the press that began the repeats.

    def press(self, time: int) -> bool:
        """Record a press, and return whether it is a repeat."""
        gap = time - self.released_at
        was_a_tap = self.released_at - self._pressed_at < _TAP_MS
        # Fast repeats are as short as taps, so they are known by the long press that began them.
        # Only a long gap ends the hold. Otherwise, after one late repeat, the rest would act too.
        still_held = self.released_at - self._held_since >= _HELD_MS and gap < _HELD_MS
        repeat = self.is_down or (0 <= gap <= _REPEAT_GAP_MS and (still_held or not was_a_tap))
        if not (repeat or still_held):
            self._held_since = time
        self.is_down, self._pressed_at = True, time
        return repeat


class Keyboard:
    """Works out which `Key` was pressed, and runs its action unless the key is being held."""

    def __init__(
        self,
        root: tk.Tk,
        widgets: Iterable[tk.Misc],
        action_for: Callable[[Key, tk.Misc], Action | None],
    ) -> None:
        self._root, self._action_for = root, action_for
        self._system = windowing_system(root)
        # Each key has its own history, because Shift may be tapped while Space is held.
        self._histories: defaultdict[int, _KeyHistory] = defaultdict(_KeyHistory)
        root.bind_class(_TAG, "<KeyPress>", self._press)
        root.bind_class(_TAG, "<KeyRelease>", self._release)
        root.bind_class(_TAG, "<FocusOut>", self._focus_out)
        # Tk sends this event when the menu opens, moves to another item or closes.
        root.bind_class("Menu", "<<MenuSelect>>", self._menu_changed)
        # A ttk button would press itself for Ctrl+Space, and again for each repeat of a held key.
        root.unbind_class("TButton", "<space>")
        for widget in widgets:  # The tag goes first, so that it runs before the widget's bindings.
            widget.bindtags((_TAG, *widget.bindtags()))

    def _press(self, event: "tk.Event[tk.Misc]") -> str | None:
        held = self._histories[place_of(self._system, event.keycode)].press(event.time)
        if self._is_alt_o_without_an_o(event):
            event.widget.event_generate("<F10>")  # This is Tk's other key for the first menu.
            return "break"
        key = self._key_of(event)
        action = self._action_for(key, event.widget) if key else None
        if action and not held:
            action()
        return "break" if action else None

    def _is_alt_o_without_an_o(self, event: "tk.Event[tk.Misc]") -> bool:
        """Tk opens Options for Alt+O by itself, but only on a layout that has Latin letters."""
        alt = self._system == "x11" and bool(int(event.state) & _X11_ALT)
        return alt and event.keycode == _X11_PLACE_OF_O and not _is_latin(event)

    def _key_of(self, event: "tk.Event[tk.Misc]") -> Key | None:
        shortcut_bit, other_bits = _MODIFIERS[self._system]
        if int(event.state) & other_bits:
            return None
        keysym = event.keysym.lower().removeprefix("kp_").replace("enter", "return")
        latin = _is_latin(event)
        for key in KEYS + UNLISTED_KEYS:
            named = keysym == key.keysym or (not latin and key.is_at(self._system, event.keycode))
            if named and key.shortcut == bool(int(event.state) & shortcut_bit):
                return key
        return None

    def _release(self, event: "tk.Event[tk.Misc]") -> None:
        history = self._histories[place_of(self._system, event.keycode)]
        history.is_down = False
        # Times are no guide on Windows, whose clock ticks too slowly to tell two taps apart.
        if self._system != "win32":
            history.released_at = event.time
        # macOS reports no release for a key that is let go while Command (Meta) is down.
        if event.keysym.startswith("Meta"):
            self._let_go_of_every_key()

    def _focus_out(self, _: object) -> None:
        # If the menu or another program has taken the keyboard, the table will not see a key go up.
        if menu_is_open(self._root) or not str(self._root.tk.call("focus")):
            self._let_go_of_every_key()

    def _menu_changed(self, _: object) -> None:
        # On Windows the table never sees the Esc that closes the menu. If that key is held, its
        # next repeat would look like a new press, so we ask Windows whether it is still down.
        if sys.platform == "win32":
            import ctypes

            state = ctypes.windll.user32.GetKeyState(_WINDOWS_ESC)
            self._histories[_WINDOWS_ESC].is_down = bool(state & _WINDOWS_KEY_IS_DOWN)

    def _let_go_of_every_key(self) -> None:
        for history in self._histories.values():
            history.is_down = False


def _is_latin(event: "tk.Event[tk.Misc]") -> bool:
    return isinstance(event.keysym_num, int) and 0 < event.keysym_num < 0x80
