"""Works a real window with key and mouse events, and reads what is on it."""

import itertools
import tkinter as tk

from tests.stopped_clock import StoppedClock, steps_while
from threecard.gui.art.themes import THEMES
from threecard.gui.window import Window

_ALT = {"x11": 0x8, "aqua": 0x10, "win32": 0x20000}
_KEYSYMS = {" ": "space", "$": "dollar", ",": "comma", "-": "minus", ".": "period", "/": "slash"}
# Tk's `maxsize` may leave too little room for the desktop's bars and the window's title. So a test
# leaves this many pixels more, on top of any margin that `maxsize` already has.
_DESKTOP_BARS = 80


class Driver:
    """Stands in for a player: it presses keys, clicks, and reads what the window shows."""

    def __init__(self, game, speed, theme=THEMES[0]):
        self.game, self.clock = game, StoppedClock()
        self.root = tk.Tk()
        try:
            self._open(speed, theme)
        except Exception:
            self.root.destroy()  # A later test's `mainloop` would wait for this window to close.
            raise

    def _open(self, speed, theme):
        self.system = self.root.tk.call("tk", "windowingsystem")
        if self.system == "x11":  # A tiling desktop lets only a dialog choose its own size.
            self.root.attributes("-type", "dialog")
        self.window = Window(self.root, self.game, speed, theme, self.clock)
        self.view, self.timeline = self.window.view, self.window.timeline
        self.one, self.two = self.view.seats
        self.canvas, self.sidebar, self.panel = (
            self.view.surface,
            self.view.sidebar,
            self.view.panel,
        )
        self.alt, self.command = _ALT[self.system], 0x8 if self.system == "aqua" else 0x4
        self._errors = []
        self.root.report_callback_exception = lambda _kind, error, _: self._errors.append(error)
        self._event_time = 1000
        # Tk's own Copy and Cut call this command, so they leave the user's real clipboard alone.
        self.copied = ""
        self.clipboard_verbs = []
        self.root.createcommand("clipboard", self._on_clipboard)
        self.update()
        self.focus().focus_force()
        self.update()

    def update(self):
        if self.is_open():
            self.root.update()
        if self._errors:
            raise self._errors.pop()

    def is_open(self):
        try:
            return bool(self.root.winfo_exists())
        except tk.TclError:
            return False

    def leave(self):
        """Close the window even after an error, because `mainloop` waits for every open window."""
        if self.is_open():
            try:
                self.update()
            finally:
                self.window.close()

    def key(self, *keysyms, state=0, repeats=0, after=1, gap=0):
        """Tap each key, `after` seconds after the last. With `repeats`, the key is held down.

        A remote display leaves a `gap` between the release and the press of each repeat.
        """
        # With no state, Tk itself adds the Shift that a key such as `$` needs on this layout.
        modifiers = {"state": state} if state else {}
        for keysym in keysyms:
            self._pass(after)
            self.send_key("<KeyPress>", keysym=keysym, **modifiers)
            for repeat in range(repeats):
                self._pass(0.03 if repeat else 0.4)  # A keyboard waits, and then repeats quickly.
                if self.system != "win32":
                    self.send_key("<KeyRelease>", keysym=keysym, **modifiers)
                self._pass(gap)
                self.send_key("<KeyPress>", keysym=keysym, **modifiers)
            self._pass(0.01)
            self.send_key("<KeyRelease>", keysym=keysym, **modifiers)

    def key_events(self, *events):
        """Each event is the milliseconds since the last one, "Press" or "Release", and a keysym."""
        for milliseconds, motion, keysym in events:
            self._pass(milliseconds / 1000)
            self.send_key(f"<Key{motion}>", keysym=keysym)

    def type_keys(self, text):
        self.key(*(_KEYSYMS.get(character, character) for character in text))

    def send_key(self, event, **fields):
        if self.is_open():
            if not self.root.tk.eval("focus"):  # Another window, or the pointer, has taken it.
                self.focus().focus_force()
            self.focus().event_generate(event, time=self._event_time, **fields)
            self.update()

    def click(self, target, times=1, after=1, slip=0):
        """Click a widget's middle or a point of the table, on whatever is there at each click."""
        if isinstance(target, complex):
            x, y = self.canvas.pixel(target)
            x, y = x + self.canvas.winfo_rootx(), y + self.canvas.winfo_rooty()
        else:
            assert target.winfo_viewable(), f"{target} is not on the screen"
            x = target.winfo_rootx() + target.winfo_width() // 2
            y = target.winfo_rooty() + target.winfo_height() // 2
        for click in range(times):
            self._pass(0.1 if click else after)
            self._click_at(x + click * slip, y)

    def right_click(self, point):
        self.mouse("Press", point, right=True)
        self.mouse("Release", point, right=True)

    def mouse(self, motion, point, right=False):
        """Half of a click on the table: `motion` is "Press" or "Release"."""
        x, y = self.canvas.pixel(point)
        right_button = 2 if self.system == "aqua" and tk.TkVersion < 8.7 else 3
        self.canvas.event_generate(f"<Button{motion}-{right_button if right else 1}>", x=x, y=y)
        self.update()

    def type_bet(self, field, text):
        field.entry.delete(0, "end")
        field.entry.insert(0, text)
        self.update()

    def choose(self, label):
        self.window.options.invoke(label)
        self.update()

    def need_room_for(self, width, height):
        """Skip the test if the desktop might refuse to make the window this large."""
        widest, tallest = self.root.maxsize()
        if width > widest - _DESKTOP_BARS or height > tallest - _DESKTOP_BARS:
            # pytest is imported only here, so that the benchmark and screenshots run without it.
            import pytest

            pytest.skip("they need Xvfb or a larger display")

    def resize(self, width, height):
        self.need_room_for(width, height)
        self.root.geometry(f"{width}x{height}")
        # The desktop resizes the window in real time, so this first wait has no limit of steps.
        while (self.root.winfo_width(), self.root.winfo_height()) != (width, height):
            self.wait(0.1)
        # The game then redraws the table on the stopped clock, where steps can be counted.
        for _ in steps_while(lambda: self.view.layout.size != (width, height)):
            self.wait(0.1)

    def wait(self, seconds):
        """Move the test's clock on, and let a frame pass."""
        self.clock.advance(seconds)
        self.update()

    def watch(self, step=1, look=lambda: None):
        """Let the animation end. Return how long it took, and each change in what `look` sees."""
        began, seen = self.clock.now(), [look()]
        for _ in steps_while(lambda: self.timeline.playing):
            self.wait(step)
            seen.append(look())
        return self.clock.now() - began, [sight for sight, _ in itertools.groupby(seen)]

    def items(self, key="all", kind="text", canvas=None):
        canvas = canvas or self.canvas
        return [item for item in canvas.find_withtag(key) if canvas.type(item) == kind]

    def texts(self, key="all", canvas=None):
        canvas = canvas or self.canvas
        return [canvas.itemcget(item, "text") for item in self.items(key, "text", canvas)]

    def panel_text(self):
        return " ".join(self.texts(canvas=self.panel))

    def colour_of(self, key, text):
        return self.canvas.itemcget(self.items(key)[self.texts(key).index(text)], "fill")

    def receipt(self, seat):
        """Each piece of text in a seat's result, with the name of its colour in the theme."""
        key, theme = f"seat{seat}-footer", self.window.theme
        tones = {getattr(theme, tone): tone for tone in ("gain", "loss", "text", "muted")}
        colours = [self.canvas.itemcget(item, "fill") for item in self.items(key)]
        return [(text, tones[each]) for text, each in zip(self.texts(key), colours, strict=True)]

    def fills(self, key):
        return {self.canvas.itemcget(item, "fill") for item in self.items(key, "rectangle")}

    def cards(self, hand):
        """What the pictures at a hand's places show: `8S`, `(8S)` if faded, `back` or `turning`."""
        forms = {"face": "{}", "faded": "({})", "back": "back"}
        names = {
            str(image): forms[kind].format(*args)
            for (kind, args, _), image in self.view.art.images.items()
            if kind in forms
        }
        places = [self.items(f"{hand}-card{place}", "image") for place in range(3)]
        shown = [[self.canvas.itemcget(item, "image") for item in place] for place in places]
        return " ".join(
            next((names[image] for image in images if image in names), "turning")
            for images in shown
            if images
        )

    def lit_seats(self):
        return [n for n in (0, 1) if self.window.theme.accent in self.fills(f"seat{n}-mat")]

    def totals(self):
        amounts = [self.texts(f"seat{n}-header")[1] for n in (0, 1)]
        return [int(amount.replace("$", "").replace(",", "")) for amount in amounts]

    def log(self):
        lines = self.sidebar.log.get("1.0", "end").replace("\t", " ").splitlines()
        return [line for line in lines if line]

    def controls(self):
        kinds = "TButton", "TRadiobutton", "Entry"
        return [
            widget
            for widget in self.view.widgets()
            if widget.winfo_class() in kinds and widget.winfo_viewable()
        ]

    def game_controls(self):
        """The words on each control that is on the felt."""
        always = self.sidebar.rules_button, self.sidebar.stats_button, *self.sidebar.speed_choices
        return [
            control.get() if control.winfo_class() == "Entry" else control["text"]
            for control in self.controls()
            if control not in always
        ]

    def button(self, seat, word):
        return next(button for key, button in seat.buttons.items() if key.action == word)

    def focus(self):
        return self.root.focus_lastfor()

    def _on_clipboard(self, verb, *arguments):
        self.clipboard_verbs.append(verb)
        self.copied = self.copied + arguments[-1] if verb == "append" else ""

    def _pass(self, seconds):
        """Let time pass between inputs. An animation stands still until the test calls `wait`."""
        self._event_time += round(1000 * seconds)
        if not self.timeline.playing:
            self.clock.advance(seconds)

    def _click_at(self, x, y):
        def holds(widget):
            across, down = x - widget.winfo_rootx(), y - widget.winfo_rooty()
            inside = 0 <= across < widget.winfo_width() and 0 <= down < widget.winfo_height()
            return inside and widget.winfo_viewable()

        *_, widget = filter(holds, self.view.widgets())
        at = {"x": x - widget.winfo_rootx(), "y": y - widget.winfo_rooty(), "rootx": x, "rooty": y}
        widget.event_generate("<Enter>")
        # A window manager that watches clicks adds an Enter, with the button already down.
        for event in "<B1-Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>":
            widget.event_generate(event, time=self._event_time, **at)
        self.update()
