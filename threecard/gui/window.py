"""The top-level window: its size, its menu, and every way of closing it."""

import signal
import tkinter as tk
from itertools import cycle

from threecard import odds
from threecard.game import ThreeCardPokerGame
from threecard.gui.art.themes import THEMES
from threecard.gui.handlers import Handlers
from threecard.gui.keyboard import Action, Keyboard
from threecard.gui.layout import MIN_HEIGHT, MIN_WIDTH
from threecard.gui.timeline import Clock

_OPENING_WIDTH, _OPENING_HEIGHT = 1200, 760
_ORDINARY_DPI = 96
_RESIZE_SETTLES_MS = 60
_SIGNAL_CHECK_MS = 250
_COACH_PREPARES_MS = 400  # After the first paint, and before anyone asks for a hint.


class Window:
    def __init__(self, root: tk.Tk, game: ThreeCardPokerGame, speed: str, clock: Clock) -> None:
        self._root = root
        self._failure: BaseException | None = None
        self._themes = cycle(THEMES)
        self.theme = next(self._themes)
        on_mac = root.tk.call("tk", "windowingsystem") == "aqua"
        shortcut = "Command-" if on_mac else "Ctrl+"
        self.table = Handlers(root, game, speed, shortcut, clock)
        view = self.table.view

        options: dict[str, tuple[str, Action]] = {
            "Exit": ("q", self.close),
            "Fresh Start": ("n", self.table.fresh_start),
            "NewLook": ("l", self._new_look),
        }
        menu_bar = tk.Menu(root, tearoff=False)
        self.options = tk.Menu(menu_bar, tearoff=False)
        for label, (key, action) in options.items():
            self.options.add_command(
                label=label, underline=0, command=action, accelerator=shortcut + key.upper()
            )
        menu_bar.add_cascade(label="Options", menu=self.options, underline=0)
        self._menus = menu_bar, self.options
        root.configure(menu=menu_bar)
        Keyboard(root, [root, *view.widgets()], dict(options.values()), self.table.action_for)

        root.title(f"Three Card Poker ({game.rules.value} rules)")
        root.protocol("WM_DELETE_WINDOW", self.close)
        if on_mac:  # The application menu's Quit bypasses the window.
            root.createcommand("::tk::mac::Quit", self.close)
        root.report_callback_exception = lambda _kind, error, _trace: self._fail(error)
        self._size = self._fit_screen()
        view.surface.bind("<Configure>", self._on_resize)
        self._draw()

    def run(self) -> None:
        """Play until the window closes. Ctrl-C, or an error in a handler, is raised here."""
        previous = signal.signal(signal.SIGINT, lambda *_: self._fail(KeyboardInterrupt()))
        try:
            self._let_signals_in()
            self.table.timeline.later("coach", _COACH_PREPARES_MS, odds.ranking)
            self._root.mainloop()
        finally:
            signal.signal(signal.SIGINT, previous)
        if self._failure:
            raise self._failure

    def close(self) -> None:
        self.table.timeline.close()
        self._root.destroy()

    def _fail(self, error: BaseException) -> None:
        # A signal may arrive in the middle of a handler, which is left to finish.
        self._failure = self._failure or error
        self.table.timeline.later("close", 0, self.close)

    def _let_signals_in(self) -> None:
        """Python sees Ctrl-C only while it runs, and an idle main loop never runs it."""
        self.table.timeline.later("signals", _SIGNAL_CHECK_MS, self._let_signals_in)

    def _new_look(self) -> None:
        self.theme = next(self._themes)
        self._draw()

    def _fit_screen(self) -> tuple[int, int]:
        root = self._root
        density = max(1, root.winfo_fpixels("1i") / _ORDINARY_DPI)
        # Leave room for the title bar, the menu and a dock or taskbar.
        most_width, most_height = root.winfo_screenwidth() - 40, root.winfo_screenheight() - 120
        width = min(round(_OPENING_WIDTH * density), most_width)
        height = min(round(_OPENING_HEIGHT * density), most_height)
        root.minsize(min(MIN_WIDTH, width), min(MIN_HEIGHT, height))
        root.geometry(f"{width}x{height}")
        return width, height

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        if (event.width, event.height) != self._size:
            self._size = event.width, event.height
            self.table.timeline.later("resize", _RESIZE_SETTLES_MS, self._draw)

    def _draw(self) -> None:
        theme = self.theme
        for menu in self._menus:
            menu.configure(background=theme.mat, foreground=theme.text, relief="flat")
            menu.configure(activebackground=theme.accent, activeforeground=theme.mat)
        self.table.view.draw(theme, *self._size)
        self.table.refresh()
