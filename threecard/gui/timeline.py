"""Every `after()` in the window goes through here, so that all of them can be cancelled."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

_FRAME_MS = 14
_SCRIPT = "script"


class Clock(NamedTuple):
    """How to tell the time and to run something later. Tests pass in a clock that they control."""

    now: Callable[[], float]
    after: Callable[[int, Callable[[], None]], str]
    cancel: Callable[[str], None]


class Step(NamedTuple):
    """One step of an animation, and how long it lasts at normal speed.

    `frame` is called again and again with the progress, from 0 up to 1. A pause has no `frame`.
    """

    seconds: float
    frame: Callable[[float], None] | None = None


Script = Iterator[Step]


class Timeline:
    """Plays a script: a generator that changes the table, and yields the time between changes."""

    def __init__(
        self, clock: Clock, pace: Callable[[], float], on_change: Callable[[], None]
    ) -> None:
        self._clock, self._pace, self._on_change = clock, pace, on_change
        self._jobs: dict[str, str] = {}
        self.playing = False

    def later(self, name: str, milliseconds: int, action: Callable[[], object]) -> None:
        """Run `action` once, in place of whatever is waiting under this name."""
        self._cancel(name)

        def run() -> None:
            del self._jobs[name]
            action()

        self._jobs[name] = self._clock.after(milliseconds, run)

    def play(self, script: Script) -> None:
        """Run the script up to its next step. At instant speed, every step is passed over."""
        step = next(script, None)  # It is None when the script has ended.
        while step and self._pace() == 0:
            step = next(script, None)
        self.playing = step is not None
        self._on_change()
        if step:
            self._show_frame(script, step, self._clock.now(), 0)

    def stop(self) -> None:
        self._cancel(_SCRIPT)
        self.playing = False

    def close(self) -> None:
        for name in list(self._jobs):
            self._cancel(name)

    def _cancel(self, name: str) -> None:
        if name in self._jobs:
            self._clock.cancel(self._jobs.pop(name))

    def _show_frame(self, script: Script, step: Step, began: float, progress: float) -> None:
        if step.frame:
            step.frame(progress)
        self.later(_SCRIPT, _FRAME_MS, lambda: self._tick(script, step, began))

    def _tick(self, script: Script, step: Step, began: float) -> None:
        # Progress comes from the clock, so a slow machine shows fewer frames but is not late.
        elapsed, length = self._clock.now() - began, step.seconds * self._pace()
        if elapsed < length:
            self._show_frame(script, step, began, elapsed / length)
        else:
            self.play(script)
