"""Copies text so that it can still be pasted after the window has closed.

Tk only announces a copy, and hands the text over when another program asks for it. Once the
window has closed, nobody is left to answer. So each system is made to take the text straight away.
"""

import os
import sys
import tkinter as tk
from contextlib import suppress

from threecard.gui.controls import windowing_system

_CF_UNICODETEXT = 13  # This is Windows' number for plain text on the clipboard.


class Clipboard:
    """Puts one widget's text on the system's clipboard."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._waiting_for_desktop = False

    def copy(self, text: str) -> None:
        on_x11 = windowing_system(self._widget) == "x11"
        if on_x11:
            # GNOME and KDE save the text whenever the clipboard gets a new owner. Tk uses the same
            # owner for every copy, so without this change of owner they would save only the first.
            self._widget.selection_own(selection="CLIPBOARD")
        self._widget.clipboard_clear()
        self._widget.clipboard_append(text)
        if on_x11:
            self._ask_desktop_to_save()
        elif sys.platform == "win32":
            import ctypes

            # Windows fetches the text from Tk, and keeps it, as soon as any program reads it.
            user32 = ctypes.windll.user32
            if user32.OpenClipboard(None):
                user32.GetClipboardData(_CF_UNICODETEXT)
                user32.CloseClipboard()

    def _ask_desktop_to_save(self) -> None:
        """Xfce and Cinnamon save the text only when they are asked to."""
        # Wayland desktops are not asked. One of them, Weston, gives an answer that Tk cannot read,
        # and Tk then waits for five seconds.
        if os.environ.get("WAYLAND_DISPLAY"):
            return
        # Tk handles keys while it waits, so a held key would start one wait inside another.
        if self._waiting_for_desktop:
            return
        self._waiting_for_desktop = True
        with suppress(tk.TclError):  # The desktop keeps no clipboard, or the window has closed.
            self._widget.selection_get(  # type: ignore[no-untyped-call]
                selection="CLIPBOARD_MANAGER", type="SAVE_TARGETS"
            )
        self._waiting_for_desktop = False
