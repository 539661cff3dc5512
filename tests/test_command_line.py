"""Flags, limits on piped input, and every way in which the two commands can end."""

import errno
import io
import os
import runpy
import sys

import pytest

from common import console
from common.version import VERSION
from fivecard import Game
from tests.support import FIVECARD, ROOT, THREECARD, dealt_to, finish, start, untraced
from threecard.__main__ import main as three_main

both_games = pytest.mark.parametrize(
    "main", [Game.main, lambda argv: three_main(["--text", *argv])], ids=["five", "three"]
)
both_commands = pytest.mark.parametrize(
    "command", [FIVECARD, [*THREECARD, "--text"]], ids=["five", "three"]
)


@both_games
@pytest.mark.parametrize(
    ("argv", "named"),
    [
        (["--deck", "JC JC 8C 6C 2C"], "JC is repeated"),
        (["--deck", "JC", "--deck", "JC"], "JC is repeated"),
        (["--deck", "1S"], "'1S' is not a card"),
        (["--deck", "2D6S6X3D10C"], "'6X3D10C' in '2D6S6X3D10C' is not a card"),
        (["--odds", "[2d 6s 6c 3d 10c] wins"], "'wins' is not a card"),
        (["--odds", "Six of Cups"], "'Six of Cups' is not a card"),
        (["--odds", "Ace of Spade, 2H, 3H, 4H, 5H"], ": 'Ace of Spade' is not a card"),
        (["--deck", "Thre of Clubs"], ": 'Thre of Clubs' is not a card"),
        (["--deck", "Six of Spadess"], ": 'Six of Spadess' is not a card"),
        (["--deck", "AC Ace"], ": 'Ace' is not a card"),
        (["--deck", "Q-6-4"], "'Q' is not a card"),
        (["--odds", "Q-6-4S"], "'Q' is not a card"),
        (["--odds", "AX 2C 3C"], "'AX' is not a card"),
        (["--odds", "JC", "jc", "2C", "--json"], "JC is repeated"),
        (["--odds", "AS KS"], "AS KS is missing"),
        (["--odds", ""], "an empty hand"),
        (["--odds", "2S 3S 4S 5S 6S 7S"], "has 6"),
        (["--json"], "--odds"),
        (["--seed", "-1"], "whole number from 0"),
        (["--seed", "1_0"], "whole number from 0"),
        (["--rules", "wild\né"], "choose from"),
        (["--se", "1"], "'--se' is not an option: use --help, --rules"),
    ],
)
def test_bad_flag_is_one_line_and_status_2(run, main, argv, named):
    result = run(main, *argv)
    assert result.status == 2
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert named in result.err
    assert result.err.isascii()


def test_three_card_deck_is_limited(run):
    result = run(three_main, "--deck", " ".join(rank + suit for rank in "23456" for suit in "CDHS"))
    assert result.status == 2
    assert "at most 18" in result.err


@both_games
def test_help_fits_one_screen_and_version_has_one_source(run, main):
    helped = run(main, "--help")
    lines = helped.out.splitlines()
    assert helped.status == 0
    assert "examples:" in lines
    assert len(lines) < 24
    assert max(map(len, lines)) <= 80
    assert run(main, "--version").out.split()[1] == VERSION


@both_games
@pytest.mark.parametrize(
    ("answers", "status", "message"),
    [
        ("x\n\n" * 49 + "?\nq", 0, ""),
        ("x\n\n" * 49 + "?\n\nq", 2, "100 lines in a row"),
        ("x\n" * 100 + "q", 2, "100 lines in a row"),
        ("q".rjust(4096) + "\r\n", 0, ""),
        ("q".rjust(4097) + "\n", 2, "4,096 characters"),
        ("q\n".encode("utf-16"), 2, "must be UTF-8"),
        (b"\xa35\n", 2, "must be UTF-8"),
    ],
    ids=range(7),
)
def test_limits_on_piped_input(run, main, answers, status, message):
    result = run(main, answers=answers)
    assert result.status == status
    assert message in "".join(result.err.splitlines()[-1:])
    assert result.out.endswith("\n")


@both_games
@pytest.mark.parametrize(
    ("word", "short"), [("h", "?"), ("Help", "?"), ("HINT", "?"), ("Exit", "q")]
)
@untraced
def test_words_for_help_and_for_leaving(run, main, word, short):
    def screen(answer):
        return run(main, "--seed", "1", answers=f"{answer}\nq\n", terminal=True)

    assert screen(word) == screen(short)


@both_games
def test_a_refusal_mentions_help(run, main):
    assert run(main, answers="what\nq").err.endswith(" (? for help)\n")


@both_games
def test_a_stray_byte_at_a_terminal_is_only_a_bad_answer(run, main):
    result = run(main, answers=b"\xe9\nq\n", terminal=True)
    assert result.status == 0
    assert result.err.count("\n") == 1


@pytest.mark.parametrize("terminal", [True, False])
def test_only_at_a_terminal_is_a_long_message_wrapped_between_words(run, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    deck = dealt_to("10S JH QC KD AC", "2S 3D 5C 8H KS")
    err = run(Game.main, "--rules", "basic", "--deck", deck, "--computer", "stand", answers="0").err
    message = (
        "The suit decides: the King of Spades beats the King of Diamonds. Here aces are low, so "
        '10-J-Q-K and the Ace of Clubs make no straight. With --rules standard: "Player wins with '
        'a Straight".'
    )
    assert " ".join(err.splitlines()) == message
    assert (max(map(len, err.splitlines())) <= 80) == terminal


class OnlyReadline:
    def __init__(self, *lines):
        self._lines = iter(lines)

    def readline(self):
        return next(self._lines, "")


every_way_to_play = pytest.mark.parametrize(
    ("play", "ending"),
    [
        (lambda: Game.main([]), " wins with a "),
        (lambda: Game().go(), " wins with a "),
        (lambda: three_main(["--text"]), "Player two folds -$5"),
    ],
    ids=["main", "go", "the text table"],
)


@every_way_to_play
def test_a_stand_in_for_standard_input_needs_only_readline(monkeypatch, capsys, play, ending):
    monkeypatch.setattr(sys, "stdin", OnlyReadline(*(f"{answer}\n" for answer in "5050ff")))
    assert not play()
    assert ending in capsys.readouterr().out


@every_way_to_play
def test_input_may_be_patched_after_exit_has_closed_standard_input(
    monkeypatch, capsys, play, ending
):
    with io.TextIOWrapper(io.BytesIO()) as stream:
        monkeypatch.setattr(sys, "stdin", stream)
    answers = iter("5050ffq")
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    assert not play()
    assert ending in capsys.readouterr().out


class Failing(io.StringIO):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def write(self, *_):
        raise self.error

    readline = write


@both_games
@pytest.mark.parametrize(
    ("name", "stream", "status", "message"),
    [
        ("stdout", lambda: Failing(BrokenPipeError()), 0, ""),
        ("stdout", lambda: Failing(OSError(errno.ENOSPC, "Full")), 1, "output: Full"),
        ("stdout", lambda: Failing(OSError("Jammed")), 1, "output: Jammed"),
        ("stdout", lambda: None, 1, "output: it is closed"),
        ("stdin", lambda: Failing(OSError(errno.EIO, "Gone")), 2, "input: Gone"),
        ("stdin", lambda: Failing(OSError("Captured")), 2, "input: Captured"),
        ("stdin", lambda: Failing(KeyboardInterrupt()), 130, ""),
        ("stderr", lambda: None, 0, ""),
    ],
)
def test_broken_streams(capsys, monkeypatch, main, name, stream, status, message):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.StringIO("x\nq\n"))
        patch.setattr(sys, name, stream())
        before = sys.stdin, sys.stderr
        assert main([]) == status
        assert (sys.stdin, sys.stderr) == before
    err = capsys.readouterr().err
    assert message in err
    assert err.count("\n") == bool(message)


@pytest.mark.parametrize(
    ("ending", "status", "message"),
    [
        (SystemExit(), 0, ""),
        (SystemExit(3), 3, ""),
        (SystemExit("No chips"), 1, "No chips\n"),
        (FileNotFoundError("No such table"), 1, "No such table\n"),
        (BrokenPipeError("Not the output"), 1, "Not the output\n"),
    ],
)
def test_an_ending_keeps_its_own_status_and_words(capsys, ending, status, message):
    def command():
        raise ending

    assert console.run(command) == status
    assert capsys.readouterr().err == message


@pytest.mark.skipif(not hasattr(sys, "get_int_max_str_digits"), reason="any length is read")
@both_games
def test_a_seed_of_5000_digits(run, main):
    result = run(main, "--seed", "9" * 5000)
    assert result.status == 2
    assert result.err.endswith("--seed: '99999999999999999999...' has too many digits\n")


@pytest.mark.parametrize("game", ["fivecard", "threecard"])
def test_an_old_python_gets_one_line(game):
    # .ci/run tries a real Python 3.9.
    program = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_module('{game}')"
    status, _, err = finish(start([sys.executable, "-c", program]))
    assert status == 1
    assert err.splitlines() == ["These games need Python 3.10 or later"]


# IDLE runs a file's text with these names set, and with the file's own folder on the path.
AS_IDLE_DOES = """
import os, sys
path = sys.argv.pop(1)
sys.path[0] = os.path.dirname(path)
names = {"__name__": "__main__", "__file__": path, "__package__": None}
exec(open(path, encoding="utf-8").read(), names)
"""


@pytest.mark.parametrize(
    "how",
    [
        [ROOT / "threecard"],
        [ROOT / "threecard/__main__.py"],
        ["-c", AS_IDLE_DOES, ROOT / "threecard/__main__.py"],
    ],
    ids=["the folder", "the file", "IDLE"],
)
def test_three_card_starts_by_its_path_from_any_folder(tmp_path, how):
    command = [sys.executable, "-E", *how, "--text"]
    status, out, err = finish(start(command, cwd=tmp_path), b"5\n0\n5\n0\nf\nf\n")
    assert (status, err) == (0, "")
    assert "Player two total winnings: -$5" in out


@pytest.mark.parametrize(
    ("path", "flags"), [("fivecard.py", []), ("threecard/__main__.py", ["--text"])]
)
def test_only_a_failure_calls_sys_exit(run, monkeypatch, path, flags):
    def as_an_editor_does(argv):
        monkeypatch.setattr(sys, "argv", [path, *flags, *argv])
        monkeypatch.setattr(sys, "path", list(sys.path))
        runpy.run_path(str(ROOT / path), run_name="__main__")

    assert run(as_an_editor_does, answers="q").out.count(">q") == 1
    with pytest.raises(SystemExit, match="2"):
        run(as_an_editor_does, "--wrong")


@both_commands
def test_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(command, stdout=writer)
    os.close(writer)
    assert finish(process, b"5\n") == (0, "", "")


@pytest.mark.posix_only
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@both_commands
@pytest.mark.parametrize("flags", [[], ["--help"]])
def test_full_disk_is_one_line(command, flags):
    with open("/dev/full", "w") as full:
        status, _, err = finish(start(command + flags, stdout=full), b"5\n")
    assert status == 1
    assert err.count("\n") == 1


@pytest.mark.posix_only
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--wrong"], 2)])
def test_full_error_stream_does_not_change_the_status(flags, status):
    with open("/dev/full", "w") as full:
        assert finish(start(FIVECARD + flags, stderr=full), b"x\nx\n0\n")[0] == status


@pytest.mark.posix_only
@both_commands
def test_endless_line_is_refused_without_reading_it_all(command):
    with open("/dev/zero") as zeros:
        status, _, err = finish(start(command, stdin=zeros))
    assert status == 2
    assert "4,096" in err
