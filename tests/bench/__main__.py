"""`make bench`: every speed and size target, measured in one run. It needs Linux and Xvfb."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from tests.support import ROOT
from tests.virtual_screen import use_xvfb

HAND = "KS KD 9C 6H 2S"
TURNS = 7
DRAW = b"2\n0 1\n"
TEXT_TABLE = "threecard", "--text"
ROUND = b"5\n5\n5\n0\np\nf\n"

EMPTY_WINDOW = """
import tkinter
root = tkinter.Tk()
root.wait_visibility()
root.update()
"""
FIRST_PAINT = """
import tkinter
from threecard.__main__ import main

def paint_and_leave(root):
    root.wait_visibility()
    root.update()
    root.winfo_pointerx()  # A round trip: the X server has drawn it all.

tkinter.Tk.mainloop = paint_and_leave
main([])
"""


class Bench:
    def __init__(self, folder):
        # No site packages, no PYTHON variables, and compiled modules kept as an install keeps them.
        venv.create(folder, symlinks=True)
        self.folder = Path(folder)
        self.python = [self.folder / "bin/python", "-X", f"pycache_prefix={folder}/cache"]
        self.environment = {name: os.environ[name] for name in ("DISPLAY", "PATH")}
        self.missed = 0

    def run(self, *args, answers=b"", **environment):
        """Run a whole process. Return its processor seconds and its clock seconds."""
        (self.folder / "in").write_bytes(answers)
        with (
            open(self.folder / "in") as stdin,
            open(self.folder / "out", "w") as stdout,
            open(self.folder / "errors", "w") as stderr,
        ):
            began = time.perf_counter()
            process = subprocess.Popen(
                [*self.python, *args],
                cwd=ROOT,
                env=self.environment | environment,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            sys.exit(f"{args} failed:\n{(self.folder / 'errors').read_text()}")
        return usage.ru_utime + usage.ru_stime, time.perf_counter() - began

    def output(self):
        return (self.folder / "out").read_text()

    def in_turns(self, jobs, turns=TURNS, measure=0):
        """The mean of each job, run in turns after a warm-up, so that all share the noise."""
        rounds = [[job()[measure] for job in jobs] for _ in range(turns + 1)]
        return [statistics.mean(times) for times in zip(*rounds[1:], strict=True)]

    def report(self, work, figure, unit, at_most=None, at_least=None):
        met = figure <= at_most if at_least is None else figure >= at_least
        target = f"<= {at_most}" if at_least is None else f">= {at_least}"
        self.missed += not met
        print(
            f"{work:<62}{figure:>8.2f} {unit:<3}{target:>8}  {'ok' if met else 'MISSED'}",
            flush=True,
        )

    def commands(self):
        rule_sets = "bonus", "basic", "standard"
        bare, hand, table = self.in_turns(
            [
                lambda: self.run("-c", "pass"),
                lambda: self.run("fivecard.py", "--seed", "2", answers=DRAW),
                lambda: self.run("-m", "threecard", "--odds"),
            ],
            turns=4 * TURNS,  # These are short, so they need more turns to settle.
        )
        peer, *coach = self.in_turns(
            [
                lambda: self.run("tests/bench/peer.py", HAND, PYTHONPATH=os.pathsep.join(sys.path)),
                *(
                    lambda rules=rules: self.run("fivecard.py", "--rules", rules, "--odds", HAND)
                    for rules in rule_sets
                ),
            ]
        )
        print(f"Bare Python takes {bare * 1000:.0f} ms, and eval7 {peer * 1000:.0f} ms")
        for rules, seconds in zip(rule_sets, coach, strict=True):
            self.report(f"eval7 / five-card odds, {rules}", peer / seconds, "x", at_least=4.5)
        self.report("Three Card odds / bare Python", table / bare, "x", 13)
        self.report("One piped hand of Five Card Draw / bare Python", hand / bare, "x", 6)

    def practice(self):
        def hands(count, computer):
            flags = "--practice", "--seed", "1", "--computer", computer
            return lambda: self.run("fivecard.py", *flags, answers=DRAW * count)

        def odds():
            return self.run("fivecard.py", "--odds", HAND)

        for computer in "house", "expert":
            table, one, six = self.in_turns([odds, hands(1, computer), hands(6, computer)])
            later_hand = (six - one) / 5
            self.report(f"A later practice hand, {computer} / --odds", later_hand / table, "x", 1)

        peaks = {}
        for count in 20, 200:
            self.run("-m", "tests.bench.sitting", "fivecard", "--practice", answers=DRAW * count)
            peaks[count] = float(self.output().splitlines()[-1])
        self.report("200 / 20 practice hands, memory", peaks[200] / peaks[20], "x", 1.1)

    def long_sitting(self):
        peaks = {}

        def sit(rounds):
            spent = self.run("-m", "tests.bench.sitting", *TEXT_TABLE, answers=ROUND * rounds)
            peaks[rounds] = float(self.output().splitlines()[-1])
            return spent

        # Short sittings on both sides of the long one, so that both meet the same noise.
        short = [sit(1_500)[0] for _ in range(3)]
        long = sit(15_000)[0]
        short += [sit(1_500)[0] for _ in range(3)]
        self.report("15,000 / 1,500 piped rounds, time", long / statistics.mean(short), "x", 11)
        self.report("15,000 / 1,500 piped rounds, memory", peaks[15_000] / peaks[1_500], "x", 1.1)

    def window(self):
        jobs = [lambda: self.run("-c", EMPTY_WINDOW), lambda: self.run("-c", FIRST_PAINT)]
        empty, painted = self.in_turns(jobs, measure=1)
        print(f"An empty Tk window takes {empty * 1000:.0f} ms")
        self.report("First full paint / an empty Tk window", painted / empty, "x", 4)
        self.run("-m", "tests.bench.window", str(empty))
        for line in self.output().splitlines():
            self.report(*json.loads(line))


def main():
    parts = sys.argv[1:] or ["commands", "practice", "window", "long_sitting"]
    if not use_xvfb("1920x1080"):
        sys.exit("The benchmark needs Xvfb")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        for part in parts:
            getattr(bench, part)()
    sys.exit(f"{bench.missed} missed" if bench.missed else 0)


if __name__ == "__main__":
    main()
