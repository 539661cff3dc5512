"""Every key goes through this one handler, so that one press is one action on every system."""

import tkinter as tk
from collections.abc import Callable, Iterable

from threecard.gui.controls import windowing_system
from threecard.gui.keys import KEYS, UNLISTED_KEYS, Key

Action = Callable[[], object]

_TAG = "TableKeys"
_REPEAT_GAP_MS = 10  # No finger can let go of a key and press it again as quickly as this.
_HELD_MS = 100  # A key repeats only after it has been down this long. A script's taps are shorter.
_CONTROL = 0x4
_X11_ALT, _X11_PLACE_OF_O = 0x8, 32
# An event's `state` has a bit for each modifier that is held, and the bits differ by system: 0x8
# is Alt on X11, Command on macOS and Num Lock on Windows. Each pair below is the bit of the
# shortcut key (Ctrl or Command), and then the bits of the modifiers that no game key uses.
_MODIFIERS = {
    "x11": (_CONTROL, _X11_ALT | 0x40),
    "aqua": (0x8, _CONTROL | 0x10),
    "win32": (_CONTROL, 0x20000),
}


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
        self._down: int | None = None
        self._released: int | None = None
        self._pressed_at = self._released_at = 0
        root.bind_class(_TAG, "<KeyPress>", self._press)
        root.bind_class(_TAG, "<KeyRelease>", self._release)
        root.bind_class(_TAG, "<FocusOut>", self._focus_out)
        # A ttk button would press itself for Ctrl+Space, and again for each repeat of a held key.
        root.unbind_class("TButton", "<space>")
        for widget in widgets:  # The tag goes first, so that it runs before the widget's bindings.
            widget.bindtags((_TAG, *widget.bindtags()))

    def _press(self, event: "tk.Event[tk.Misc]") -> str | None:
        # Windows repeats a held key by sending the press again. X11 and macOS send a release
        # and then a press: at the same time, or over a remote display a few milliseconds apart.
        just_released = 0 <= event.time - self._released_at <= _REPEAT_GAP_MS
        held = event.keycode == self._down or (event.keycode == self._released and just_released)
        self._down = event.keycode
        if not held:
            self._pressed_at = event.time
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
        # macOS reports no release for a key that is let go while Command (Meta) is down.
        if event.keycode == self._down or event.keysym.startswith("Meta"):
            self._down = None
        # Times are no guide on Windows, whose clock ticks too slowly to tell two taps apart.
        if event.time - self._pressed_at >= _HELD_MS and self._system != "win32":
            self._released, self._released_at = event.keycode, event.time

    def _focus_out(self, _: object) -> None:
        # If another program has taken the keyboard, this window will never see the key go up.
        if not str(self._root.tk.call("focus")):
            self._down = None


def _is_latin(event: "tk.Event[tk.Misc]") -> bool:
    return isinstance(event.keysym_num, int) and 0 < event.keysym_num < 0x80
