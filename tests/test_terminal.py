"""Both games at a real terminal. Each step waits for the screen, so none races a clock."""

import os
import re
import signal
from importlib.util import find_spec
from select import select

import pytest

from tests.support import FIVECARD, THREECARD, finish, start

pytestmark = [
    pytest.mark.posix_only,
    pytest.mark.skipif(not find_spec("readline"), reason="this Python has no readline"),
]
LEFT = "\x1b[D"
LONGEST_SILENCE_SECONDS, ONE_LOOK_SECONDS = 20, 0.25


class Terminal:
    def __init__(self, command):
        self._keyboard, self._screen = os.openpty()
        self._shown = b""
        self.process = start(
            command,
            stdin=self._screen,
            stdout=self._screen,
            # A shell's background job inherits an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def type(self, keys):
        os.write(self._keyboard, keys.encode(errors="surrogateescape"))

    def read_until(self, ending):
        began = len(self._shown)
        self._wait_for(repr(ending), lambda: self._shown.endswith(ending.encode(), began))
        return self._shown[began:].decode()

    def wait_for_the_end(self):
        self._wait_for("the game to end", lambda: self.process.poll() is not None)
        return finish(self.process)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
        os.close(self._screen)

    def _wait_for(self, awaited, has_happened):
        silence = 0
        while True:
            # Check for the end before anything else. If we checked last, the game could print
            # its last words and end just after our look, and the test would wrongly fail.
            has_ended = self.process.poll() is not None
            if has_happened():
                return
            readable, _, _ = select([self._keyboard], [], [], ONE_LOOK_SECONDS)
            if readable:
                self._shown += os.read(self._keyboard, 1)
                silence = 0
            elif has_ended:
                self._fail(f"Waited for {awaited}, but the game has ended.")
            elif silence >= LONGEST_SILENCE_SECONDS:
                self._fail(f"Waited for {awaited}, but nothing came for {silence:g} seconds.")
            else:
                silence += ONE_LOOK_SECONDS

    def _fail(self, reason):
        self.process.kill()
        _, _, errors = finish(self.process)
        screen = self._shown.decode(errors="replace").replace("\r", "")
        pytest.fail(f"{reason}\nThe screen:\n{screen}\nThe game's standard error:\n{errors}")


@pytest.fixture
def open_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "vt100")
    monkeypatch.setenv("INPUTRC", os.devnull)
    terminals = []
    yield lambda command: terminals.append(Terminal(command)) or terminals[-1]
    for terminal in terminals:
        terminal.close()


def test_the_arrow_keys_edit_the_line(open_terminal):
    terminal = open_terminal([*THREECARD, "--text", "--speed", "instant"])
    for answer in f"5{LEFT}1\n", "\n", "\n", "\n":
        terminal.read_until("] >")
        terminal.type(answer)
    assert "Player one, play for $15" in terminal.read_until("(p, f) >")


STRAIGHT_AND_NOTHING = [*THREECARD, "--text", "--speed", "fast", "--deck", "KD QS JC 5S 3D 2S"]


def test_pasted_answers_give_the_totals_that_a_pipe_gives(open_terminal):
    command = [*STRAIGHT_AND_NOTHING, "--seed", "1", "--rules", "casino"]
    answers = "10\n5\n25\n0\np\nf\n15\n0\n20\n5\nf\np\n"
    terminal = open_terminal(command)
    terminal.read_until(" >")
    terminal.type(answers)
    shown, (_, piped, _) = terminal.read_until("Hand 3"), finish(start(command), answers.encode())
    totals = r"total winnings: (\S+)"
    assert re.findall(totals, shown) == re.findall(totals, piped)[:4]
    assert len(re.findall(totals, shown)) == 4


def test_answers_that_are_typed_early_reach_their_own_questions(open_terminal):
    terminal = open_terminal([*STRAIGHT_AND_NOTHING, "9H 9D 4C"])
    terminal.type("5\n0\n5\n0\n")
    terminal.read_until("Player one has")
    terminal.type("p\n")
    terminal.read_until("Player two, play for $5 or fold (p, f) >")
    terminal.type("f\n2")
    report = terminal.read_until("Player one, Ante")
    assert "Player one beats dealer" in report
    assert "Player two folds" in report
    terminal.type("5\n0\n5\n0\n")
    assert "Player one, play for $25" in terminal.read_until("(p, f) >")


@pytest.mark.parametrize("command", [FIVECARD, [*THREECARD, "--text"]], ids=["five", "three"])
def test_ctrl_c_at_a_real_terminal(open_terminal, command):
    terminal = open_terminal(command)
    terminal.read_until(" >")
    # An echo shows that input() is past flushing its prompt, where it would swallow the signal.
    terminal.type("5")
    terminal.read_until("5")
    terminal.process.send_signal(signal.SIGINT)
    # If the signal comes just before a read, Python handles it only after the read ends.
    terminal.type("\n")
    status, _, err = terminal.wait_for_the_end()
    assert status == 130
    assert err == ""
