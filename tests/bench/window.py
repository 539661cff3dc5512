"""Measures a real window from inside its process. Prints one JSON row for each figure."""

import json
import statistics
import sys
import time
import tkinter as tk

from tests.bench.memory import megabytes
from tests.support import three
from tests.virtual_screen import use_xvfb
from tests.window_driver import Driver
from threecard import ThreeCardPokerGame
from threecard.gui.art.themes import THEMES
from threecard.gui.timeline import Clock
from threecard.gui.window import Window

ALL_THREE_COURTS = "JS QH KD  10C 9H 8S  AD 7C 7S"
OPENING, LARGE = (1200, 760), (2560, 1440)
A_HAND = "Return", "p", "p", "Return"
EMPTY_WINDOW_SECONDS = float(sys.argv[1])


def report(*row):
    print(json.dumps(row))


def report_stall(work, seconds, limit):
    report(f"{work} / an empty Tk window", seconds / EMPTY_WINDOW_SECONDS, "x", limit)


def timed(table, action):
    """Seconds until the action is done and the X server has drawn its result."""
    began = time.perf_counter()
    action()
    table.root.update()
    table.root.winfo_pointerx()
    return time.perf_counter() - began


def coach(table):
    """The hint is asked first, before the window has had its idle moment to count the odds."""
    table.key("Return")
    report_stall("A first hint", timed(table, table.button(table.one, "Hint").invoke), 1.5)
    stalls = []
    for _ in range(5):
        stalls.append(timed(table, table.sidebar.rules_button.invoke))
        table.key("Escape")
    report_stall("The Rules panel", statistics.median(stalls), 1)
    table.key("p", "p")


def redraws(table, size, limit):
    table.resize(*size)
    times = [timed(table, lambda: table.window.options.invoke("NewLook")) for _ in THEMES * 3]
    report_stall("Redraw at {}x{}".format(*size), statistics.median(times), limit)


def frames(table, size, limit):
    table.resize(*size)
    table.sidebar.speed.set("normal")
    table.type_bet(table.one.pair_plus_field, "5")
    work = []
    for key in A_HAND * 3:
        table.key(key)
        while table.timeline.playing:
            work.append(timed(table, lambda: table.clock.advance(1 / 60)))
    table.sidebar.speed.set("instant")
    slow = statistics.quantiles(work, n=100)[-1]
    report_stall("99th percentile frame at {}x{}".format(*size), slow, limit)


def endurance(table):
    table.choose("Fresh Start")
    sizes = []
    for hands in 200, 200:
        table.key(*A_HAND * hands)
        sizes.append(
            [megabytes("VmRSS"), len(table.canvas.find_all()), len(table.root.image_names())]
        )
    for name, early, late in zip(["memory", "canvas items", "images"], *sizes, strict=True):
        report(f"After 400 / after 200 hands, {name}", late / early, "x", 1.1)


def idle():
    root, readings = tk.Tk(), []
    clock = Clock(time.monotonic, root.after, root.after_cancel)
    window = Window(root, ThreeCardPokerGame(), "normal", THEMES[0], clock)

    def read():
        readings.append((time.process_time(), time.perf_counter()))

    root.after(1000, read)
    root.after(4000, read)
    root.after(4010, window.close)
    window.run()
    (worked, began), (worked_later, ended) = readings
    report("Share of a core when idle", 100 * (worked_later - worked) / (ended - began), "%", 1)


def main():
    use_xvfb()  # One that is large enough for every size.
    table = Driver(ThreeCardPokerGame(seed=1, top=three(ALL_THREE_COURTS)), "instant")
    table.resize(*OPENING)
    coach(table)
    redraws(table, OPENING, 2)
    redraws(table, LARGE, 4)
    table.key("Return")
    frames(table, LARGE, 0.4)
    frames(table, OPENING, 0.25)
    endurance(table)
    report("Peak memory", megabytes("VmHWM"), "MB", 80)
    table.leave()
    idle()


if __name__ == "__main__":
    main()
