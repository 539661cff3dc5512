"""A clock for the window that moves only when a test moves it, so no test waits or races."""

import itertools


def steps_while(condition, most=500):
    """Use this in place of `while`, so that a broken window fails a test and does not hang it."""
    steps = 0
    while condition():
        assert steps < most, f"The window did not do what was awaited in {most} steps."
        steps += 1
        yield


class StoppedClock:
    def __init__(self):
        self.jobs = {}
        self._seconds = 0.0
        self._names = map(str, itertools.count())

    def now(self):
        return self._seconds

    def after(self, milliseconds, action):
        name = next(self._names)
        self.jobs[name] = self._seconds + milliseconds / 1000, action
        return name

    def cancel(self, name):
        del self.jobs[name]

    def advance(self, seconds):
        """Jump ahead and run what has come due, once, as Tk would after a stall."""
        self._seconds += seconds
        for name, (due, action) in list(self.jobs.items()):
            if due <= self._seconds and self.jobs.pop(name, None):
                action()
