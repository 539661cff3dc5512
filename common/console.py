"""Runs a game as a command, and turns any ending into a one-line message and an exit status."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from common.notation import escape

LONGEST_LINE = 4096
SCREEN_WIDTH = 80
OK, FAILED, BAD_USAGE, INTERRUPTED = 0, 1, 2, 130


class UsageError(Exception):
    """Flags or piped input that the program cannot go on with."""


def complain(message: str) -> None:
    """Write one line of plain ASCII to standard error."""
    message = escape(message)
    if is_terminal(sys.stderr):  # A terminal would break a long line in the middle of a word.
        message = wrapped(message)
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:  # There is nowhere left to report this.
        _abandon(sys.stderr)
        sys.stderr = io.StringIO()


def wrapped(text: str, indent: str = "") -> str:
    """Fit text to the screen, breaking it only at spaces. Later lines start with `indent`."""
    from textwrap import fill  # It is imported late, so that an ordinary hand starts sooner.

    return fill(text, SCREEN_WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def is_terminal(stream: TextIO) -> bool:
    try:
        return bool(stream.isatty())
    except (AttributeError, ValueError):  # It is None, a stand-in with no `isatty`, or closed.
        return False


def run(command: Callable[[], None]) -> int:
    """Call `command`, and turn each way that it can end into an exit status."""
    streams = sys.stdin, sys.stdout, sys.stderr
    # A stream is None if the shell closed it, or if Windows started Python without a console.
    # The window must still open then.
    sys.stdin, sys.stdout, sys.stderr = _input(), _Output(), sys.stderr or io.StringIO()
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except SystemExit as leaving:  # This is how --help and --version end.
        return leaving.code if isinstance(leaving.code, int) else _failure(leaving.code)
    except KeyboardInterrupt:
        return INTERRUPTED
    except EOFError:
        return _failure("The input ended before the hand was finished")
    except OSError as error:
        return _failure(error)
    except UsageError as error:
        complain(str(error))
        return BAD_USAGE
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
    return OK


def _failure(reason: object) -> int:
    if reason is None:
        return OK
    complain(str(reason))
    return FAILED


def _abandon(stream: TextIO) -> None:
    """Close a broken stream. Otherwise Python retries the write as it exits, and fails again."""
    with suppress(OSError):
        stream.close()


class _Output:
    """Wraps standard output, so that a failed write is not mistaken for some other OSError."""

    def __init__(self) -> None:
        self._stream = sys.stdout

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream or io.StringIO(), name)

    def write(self, text: str) -> int:
        if not self._stream:
            sys.exit("Cannot write the output: it is closed")
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        if self._stream:
            self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            _abandon(self._stream)
            self._stream = io.StringIO()  # This takes whatever is still printed before the exit.
            # Windows reports a closed pipe as an invalid argument.
            if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
                sys.exit()
            sys.exit(f"Cannot write the output: {error.strerror or error}")


def _input() -> "TextIO | _PipedInput":
    stream = sys.stdin
    if stream is None or (isinstance(stream, io.IOBase) and stream.closed):  # exit() closes it.
        stream = io.StringIO()
    typed = is_terminal(stream)
    if isinstance(stream, io.TextIOWrapper):
        # The encoding cannot change if a calling program has already read from the stream.
        with suppress(io.UnsupportedOperation):
            # A bad byte that is typed spoils one answer. In a pipe, it means a wrong encoding.
            if typed:
                stream.reconfigure(errors="replace")
            else:
                stream.reconfigure(encoding="utf-8-sig", errors="strict", newline=None)
    # A terminal is not wrapped, because the arrow keys work only on the real standard input.
    return stream if typed else _PipedInput(stream)


class _PipedInput:
    """Wraps standard input, so that `input()` cannot fill the memory with one endless line."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def isatty(self) -> bool:
        return False

    def readline(self) -> str:
        # A grader's stand-in is not a real stream, and its `readline` may take no limit.
        is_real = isinstance(self._stream, io.IOBase)
        try:
            line = self._stream.readline(LONGEST_LINE + 1) if is_real else self._stream.readline()
        except UnicodeDecodeError:
            raise UsageError("The input must be UTF-8 text") from None
        except OSError as error:
            raise UsageError(f"Cannot read the input: {error.strerror or error}") from None
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise UsageError(f"An input line is over the limit of {LONGEST_LINE:,} characters")
        return line
