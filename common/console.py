"""Running a game as a command: its streams, its last words and its exit status."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from common.notation import escape

LONGEST_LINE = 4096
OK, FAILED, BAD_USAGE, INTERRUPTED = 0, 1, 2, 130


class UsageError(Exception):
    """Flags or piped input that the program cannot go on with."""


def complain(message: str) -> None:
    """Write one line to standard error."""
    try:
        print(escape(message), file=sys.stderr, flush=True)
    except OSError:  # There is nowhere left to report this.
        _abandon(sys.stderr)
        sys.stderr = io.StringIO()


def run(command: Callable[[], None]) -> int:
    """Call `command`, and turn each way that it can end into an exit status."""
    streams = sys.stdin, sys.stdout, sys.stderr
    # A stream is None if the shell closed it, or under pythonw, where the window must still open.
    sys.stdin, sys.stdout, sys.stderr = _input(), _Output(), sys.stderr or io.StringIO()
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except SystemExit as leaving:  # How --help and --version end.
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
    """Close a broken stream, or Python would retry the write on its way out and exit with 120."""
    with suppress(OSError):
        stream.close()


class _Output:
    """Stands in for standard output, so that its errors can be told from any other."""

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
            self._stream = io.StringIO()  # For whatever is printed on the way out.
            # Windows reports a closed pipe as an invalid argument.
            if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
                sys.exit()
            sys.exit(f"Cannot write the output: {error.strerror}")


def _input() -> "TextIO | _PipedInput":
    stream = sys.stdin or io.StringIO()
    typed = stream.isatty()
    if isinstance(stream, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # A calling program has begun to read it.
            # A slip of the finger is one bad answer, but a file in another encoding is all bad.
            if typed:
                stream.reconfigure(errors="replace")
            else:
                stream.reconfigure(encoding="utf-8-sig", errors="strict", newline=None)
    return stream if typed else _PipedInput(stream)  # input() edits lines only on the real one.


class _PipedInput:
    """Stands in for standard input, so that `input()` never swallows an endless line."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def isatty(self) -> bool:
        return False

    def readline(self) -> str:
        try:
            line = self._stream.readline(LONGEST_LINE + 1)
        except UnicodeDecodeError:
            raise UsageError("The input must be UTF-8 text") from None
        except OSError as error:
            raise UsageError(f"Cannot read the input: {error.strerror}") from None
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise UsageError(f"An input line is over the limit of {LONGEST_LINE:,} characters")
        return line
