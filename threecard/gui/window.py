"""The top-level window: its size, its menu, and every way of closing it."""

import signal
import tkinter as tk
from functools import partial

from threecard import odds
from threecard.game import ThreeCardPokerGame
from threecard.gui import keys
from threecard.gui.art.themes import THEMES, Theme
from threecard.gui.controls import windowing_system
from threecard.gui.handlers import Handlers
from threecard.gui.keyboard import Action, Keyboard
from threecard.gui.layout import MIN_HEIGHT, MIN_WIDTH
from threecard.gui.mouse import DoubleClickGuard
from threecard.gui.timeline import Clock

_OPENING_WIDTH, _OPENING_HEIGHT = 1200, 760
# Many desktops report the wrong density, so on a large screen the window takes this share of the
# screen's height.
_SHARE_OF_SCREEN = 0.7
_FRAME_AND_TASKBAR = 120
_ORDINARY_DPI, _MENU_TEXT = 96, 14
_RESIZE_SETTLES_MS = 60
_SIGNAL_CHECK_MS = 250
_COACH_PREPARES_MS = 400  # The odds are counted this long after the start, to be ready for a hint.


class Window:
    """The frame around the table: it owns the menu, the theme, the size and the main loop.

    It creates the `Handlers`, which create the `TableView`, and it passes keys on to them.
    """

    def __init__(
        self, root: tk.Tk, game: ThreeCardPokerGame, speed: str, theme: Theme, clock: Clock
    ) -> None:
        self._root, self._game, self.theme = root, game, theme
        self._failure: BaseException | None = None
        self._system = windowing_system(root)
        self.handlers = Handlers(root, game, speed, clock)
        self.view, self.timeline = self.handlers.view, self.handlers.timeline

        self._menu_actions: dict[keys.Key, Action] = {
            keys.EXIT: self.close,
            keys.FRESH_START: self.handlers.fresh_start,
            keys.NEW_LOOK: self._new_look,
        }
        menu_bar = tk.Menu(root, tearoff=False, relief="flat")
        # X11 draws no frame around an open menu, so this ridge sets it apart from the table.
        self.options = tk.Menu(menu_bar, tearoff=False, relief="ridge", borderwidth=2)
        for key, action in self._menu_actions.items():
            shortcut = key.combination(self._system)
            # In an open menu, an item's underlined letter chooses it. Fresh Start has S, so that
            # an F that was meant as Fold does not erase the sitting.
            underline = key.action.index("S") if key is keys.FRESH_START else 0
            self.options.add_command(
                label=key.action, underline=underline, command=action, accelerator=shortcut
            )
        menu_bar.add_cascade(label="Options", menu=self.options, underline=0)
        self._menus = menu_bar, self.options
        root.configure(menu=menu_bar)
        Keyboard(root, [root, *self.view.widgets()], self._action_for)
        DoubleClickGuard(root, self.view.widgets(), self.handlers.scene)

        root.protocol("WM_DELETE_WINDOW", self.close)
        if self._system == "aqua":  # On macOS, Quit in the application menu has its own command.
            root.createcommand("::tk::mac::Quit", self.close)
        root.report_callback_exception = lambda _kind, error, _trace: self._fail(error)
        self._size = self._fit_screen()
        self._draw()
        root.iconphoto(True, self.view.surface.look.icon())
        self.view.surface.bind("<Configure>", self._on_resize)

    def run(self) -> None:
        """Play until the window closes. Ctrl-C, or an error in a handler, is raised here."""
        previous = signal.signal(signal.SIGINT, lambda *_: self._fail(KeyboardInterrupt()))
        try:
            self._let_signals_in()
            prepare = partial(odds.table_odds, self._game.rules)
            self.timeline.later("coach", _COACH_PREPARES_MS, prepare)
            self._root.mainloop()
        finally:
            signal.signal(signal.SIGINT, previous)
        if self._failure:
            raise self._failure

    def close(self) -> None:
        self.timeline.close()
        self._root.destroy()

    def _fail(self, error: BaseException) -> None:
        # Ctrl-C may arrive in the middle of a handler, so the window closes only after that ends.
        self._failure = self._failure or error
        self.timeline.later("close", 0, self.close)

    def _let_signals_in(self) -> None:
        """Wake Python now and then. It notices Ctrl-C only while Python code is running."""
        self.timeline.later("signals", _SIGNAL_CHECK_MS, self._let_signals_in)

    def _action_for(self, key: keys.Key, focused: tk.Misc) -> Action | None:
        return self._menu_actions.get(key) or self.handlers.action_for(key, focused)

    def _new_look(self) -> None:
        self.theme = THEMES[(THEMES.index(self.theme) + 1) % len(THEMES)]
        self._draw()

    def _fit_screen(self) -> tuple[int, int]:
        root = self._root
        screen_width, screen_height = root.winfo_screenwidth(), root.winfo_screenheight()
        density = max(1, root.winfo_fpixels("1i") / _ORDINARY_DPI)
        zoom = max(1, _SHARE_OF_SCREEN * screen_height / _OPENING_HEIGHT)
        room = round(screen_height - _FRAME_AND_TASKBAR * density)
        width = min(round(_OPENING_WIDTH * zoom), screen_width - 40)
        height = min(round(_OPENING_HEIGHT * zoom), room)
        root.minsize(min(MIN_WIDTH, width), min(MIN_HEIGHT, height))
        root.geometry(f"{width}x{height}")
        if self._system == "x11" and zoom > density:  # Other systems size their own menus.
            for menu in self._menus:
                menu.configure(font=("Helvetica", -round(_MENU_TEXT * zoom)))
        if self._system == "win32":  # Windows might otherwise put it partly under the taskbar.
            root.geometry(f"+{(screen_width - width) // 2}+{(room - height) // 2}")
        return width, height

    def _on_resize(self, event: "tk.Event[tk.Canvas]") -> None:
        if (event.width, event.height) != self._size:
            self._size = event.width, event.height
            self.timeline.later("resize", _RESIZE_SETTLES_MS, self._draw)

    def _draw(self) -> None:
        theme = self.theme
        for menu in self._menus:
            menu.configure(background=theme.mat, foreground=theme.text)
            menu.configure(activebackground=theme.accent, activeforeground=theme.mat)
        self.view.restyle(theme, *self._size)
        self.handlers.refresh()
