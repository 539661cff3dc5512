"""One handler for every key, so that one press is one action on every system."""

import tkinter as tk
from collections.abc import Callable, Iterable

from threecard.gui.keys import EDITING_KEYS, KEYS, Key

Action = Callable[[], object]

_TAG = "TableKeys"
_CONTROL = 0x4
# By windowing system: the shortcut key's bit in an event's state, and the other modifiers'.
# 0x8 is Alt on X11, Command on macOS and Num Lock on Windows.
_MODIFIERS = {
    "x11": (_CONTROL, 0x8 | 0x40),
    "aqua": (0x8, _CONTROL | 0x10),
    "win32": (_CONTROL, 0x20000),
}


class Keyboard:
    def __init__(
        self,
        root: tk.Tk,
        widgets: Iterable[tk.Misc],
        action_for: Callable[[Key, tk.Misc], Action | None],
    ) -> None:
        self._root, self._action_for = root, action_for
        self._system: str = root.tk.call("tk", "windowingsystem")
        self._down: int | None = None
        self._last_release: tuple[int, int] | None = None
        root.bind_class(_TAG, "<KeyPress>", self._press)
        root.bind_class(_TAG, "<KeyRelease>", self._release)
        root.bind_class(_TAG, "<FocusOut>", self._focus_out)
        for widget in widgets:  # First in line, ahead of the widget's own bindings.
            widget.bindtags((_TAG, *widget.bindtags()))

    def _press(self, event: "tk.Event[tk.Misc]") -> str | None:
        # X11 and macOS repeat a held key as a release and a press at one time; Windows, the press.
        held = event.keycode == self._down or (event.keycode, event.time) == self._last_release
        self._down = event.keycode
        key = self._key_of(event)
        action = self._action_for(key, event.widget) if key else None
        if action and not held:
            action()
        return "break" if action else None

    def _key_of(self, event: "tk.Event[tk.Misc]") -> Key | None:
        shortcut_bit, other_bits = _MODIFIERS[self._system]
        if int(event.state) & other_bits:
            return None
        keysym = event.keysym.lower().removeprefix("kp_").replace("enter", "return")
        latin = isinstance(event.keysym_num, int) and 0 < event.keysym_num < 0x80
        for key in KEYS + EDITING_KEYS:
            named = keysym == key.keysym or (not latin and key.is_at(self._system, event.keycode))
            if named and key.shortcut == bool(int(event.state) & shortcut_bit):
                return key
        return None

    def _release(self, event: "tk.Event[tk.Misc]") -> None:
        # macOS reports no release for a key that is let go while Command (Meta) is down.
        if event.keycode == self._down or event.keysym.startswith("Meta"):
            self._down = None
        # Generated events carry no time, and Windows' slow clock gives real taps the same one.
        if event.time and self._system != "win32":
            self._last_release = event.keycode, event.time

    def _focus_out(self, _: object) -> None:
        if not str(self._root.tk.call("focus")):  # Another program will get the release.
            self._down = None
