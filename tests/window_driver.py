"""Works a real window with key and mouse events, and reads what is on it."""

import itertools
import tkinter as tk

from tests.stopped_clock import StoppedClock
from threecard.gui.window import Window

_ALT = {"x11": 0x8, "aqua": 0x10, "win32": 0x20000}


class Driver:
    def __init__(self, game, speed):
        self.game, self.clock = game, StoppedClock()
        self.root = tk.Tk()
        self.window = Window(self.root, game, speed, self.clock)
        self.view, self.timeline = self.window.table.view, self.window.table.timeline
        self.one, self.two = self.view.seats
        self.canvas = self.view.surface
        self.system = self.root.tk.call("tk", "windowingsystem")
        self.alt, self.command = _ALT[self.system], 0x8 if self.system == "aqua" else 0x4
        self._errors = []
        self.root.report_callback_exception = lambda _kind, error, _: self._errors.append(error)
        self._event_time = itertools.count(1000, 1000)
        self.root.update()
        self.root.focus_lastfor().focus_force()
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
        if self.is_open():
            self.update()
            self.window.close()

    def key(self, *keysyms, state=0, repeats=0):
        """Press keys. A held key repeats in X11's way, and then in the other systems' way."""
        for keysym in keysyms:
            self._send_key("<KeyPress>", keysym, state, next(self._event_time))
            for repeat in range(repeats):
                moment = next(self._event_time)
                if repeat % 2 == 0:
                    self._send_key("<KeyRelease>", keysym, state, moment)
                self._send_key("<KeyPress>", keysym, state, moment)
            self._send_key("<KeyRelease>", keysym, state, next(self._event_time))

    def click(self, widget, times=1):
        moment = next(self._event_time)
        widget.event_generate("<Enter>")
        for click in range(times):
            # A window manager that watches clicks adds an Enter, with the button already down.
            for event in "<B1-Enter>", "<ButtonPress-1>", "<ButtonRelease-1>":
                widget.event_generate(event, x=5, y=5, time=moment + 50 * click)
        widget.event_generate("<Leave>")
        self.update()

    def type_bet(self, spot, text):
        spot.field.delete(0, "end")
        spot.field.insert(0, text)
        self.update()

    def choose(self, label):
        self.window.options.invoke(label)
        self.update()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        while True:
            self.wait(0.1)
            right_edge = self.view.layout.side.right + 6
            drawn = round(right_edge * self.view.layout.scale), self.view.layout.scale
            if drawn == (width, min(width / 900, height / 600)):
                return self.update()

    def wait(self, seconds):
        """Move the test's clock on, and let a frame pass."""
        self.clock.advance(seconds)
        self.update()

    def watch(self, step=0.05, look=lambda: None):
        """Let the animation end. Return how long it took, and each change in what `look` sees."""
        began, seen = self.clock.now(), [look()]
        while self.timeline.playing:
            self.wait(step)
            seen.append(look())
        return self.clock.now() - began, [sight for sight, _ in itertools.groupby(seen)]

    def text(self, key):
        return self.canvas.itemcget(key, "text")

    def texts(self, canvas=None):
        canvas = canvas or self.canvas
        items = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return [canvas.itemcget(item, "text") for item in items]

    def cards(self, key):
        """What the images at a hand's three places show: a card, "back" or "none"."""
        names = {
            str(image): str(args[0]) if kind == "face" else kind
            for (kind, args, _), image in self.view.art.images.items()
        }
        images = [self.canvas.itemcget(f"{key}-card{place}", "image") for place in range(3)]
        return " ".join(names[image] for image in images).replace("outline", "none")

    def totals(self):
        return [int(self.text(f"seat{n}-total").replace("$", "").replace(",", "")) for n in (0, 1)]

    def log(self):
        return self.view.sidebar.log.get("1.0", "end").replace(" \t", " ").strip().splitlines()

    def controls(self):
        kinds = "TButton", "TRadiobutton", "Entry"
        return [
            widget
            for widget in self.view.widgets()
            if widget.winfo_class() in kinds and widget.winfo_viewable()
        ]

    def enabled(self, widget):
        return str(widget["state"]) != "disabled"

    def focus(self):
        return self.root.focus_lastfor()

    def _send_key(self, event, keysym, state, moment):
        if self.is_open():
            self.focus().event_generate(event, keysym=keysym, state=state, time=moment)
            self.update()
