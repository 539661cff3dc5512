"""Paints shapes with smooth edges into PNG data, because Tk's canvas is jagged on X11."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil

from threecard.gui.art.shapes import Shape

_LEVELS = 32  # Steps between an untouched and a fully covered pixel.
_CLEAR = bytes(4)


class Picture:
    """Rows of RGBA pixels. A shape's point is multiplied by `scale`, then added to `origin`."""

    def __init__(self, width: int, height: int, scale: float = 1, origin: complex = 0) -> None:
        self.width, self.height = width, height
        self._scale, self._origin = scale, origin
        self._rows = [[_CLEAR] * width for _ in range(height)]

    def fill(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        ink = bytes.fromhex(colour[1:] + "ff")
        for y, changes in self._coverage_changes(shape).items():
            row, coverage = self._rows[y], 0.0
            # Coverage is constant between changes, so whole runs are painted at once.
            for start, end in pairwise(sorted(changes)):
                coverage += changes[start]
                level = round(opacity * _LEVELS * (abs(coverage) if -1 < coverage < 1 else 1))
                if level == _LEVELS:
                    row[start:end] = [ink] * (end - start)
                elif level:
                    for x in range(start, end):
                        row[x] = _blend(ink, row[x], level)

    def unfold(self) -> None:
        """Treat the picture as a top left quarter, and mirror it to make the other three."""
        upper = [row + row[::-1] for row in self._rows]
        self._rows = upper + [list(row) for row in reversed(upper)]
        self.width, self.height = 2 * self.width, 2 * self.height

    def png(self, width: int = 0, height: int = 0) -> bytes:
        """Encode the picture. To reach a larger size, its middle row and column are repeated."""
        width, height = max(width, self.width), max(height, self.height)
        x, y = self.width // 2, self.height // 2
        wider = width - self.width
        lines = [b"".join([b"\0", *row[:x], row[x] * wider, *row[x:]]) for row in self._rows]
        lines[y:y] = [lines[y]] * (height - self.height)
        chunks = (
            b"IHDR" + struct.pack(">2I5B", width, height, 8, 6, 0, 0, 0),
            b"IDAT" + zlib.compress(b"".join(lines), 1),
            b"IEND",
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )

    def _coverage_changes(self, shape: Shape) -> dict[int, dict[int, float]]:
        """For each row, how the covered share of a pixel changes from left to right.

        Going along a row, we enter the shape at an edge that runs one way (say, down) and leave
        it at an edge that runs the other way. So the first adds 1 to the coverage, and the second
        takes 1 away. In the pixel that an edge crosses, only the part to the right of the edge
        counts. Those partly covered pixels are what make the edge look smooth.
        """
        rows: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for y, left, right, drop in self._edges_by_row(shape):
            changes, column = rows[y], int(left)
            while True:
                end = right if right < column + 1 else column + 1
                share = drop if end == right else drop * (end - left) / (right - left)
                middle = (left + end) / 2 - column
                changes[column] += share * (1 - middle)
                if column < self.width:
                    changes[column + 1] += share * middle
                if end == right:
                    break
                left, drop, column = end, drop - share, column + 1
        return rows

    def _edges_by_row(self, shape: Shape) -> Iterator[tuple[int, float, float, float]]:
        """Cut the edges into one piece for each row: (row, left x, right x, signed height)."""
        width = self.width
        for outline in shape:
            pixels = [point * self._scale + self._origin for point in (*outline, outline[0])]
            for upper, lower in pairwise(pixels):
                sign = 1
                if upper.imag > lower.imag:
                    upper, lower, sign = lower, upper, -1
                top, bottom = max(upper.imag, 0), min(lower.imag, self.height)
                if top >= bottom:
                    continue
                slope = (lower.real - upper.real) / (lower.imag - upper.imag)
                x = upper.real + (top - upper.imag) * slope
                for y in range(int(top), ceil(bottom)):
                    drop = (bottom if bottom < y + 1 else y + 1) - top
                    top, before, x = y + 1, x, x + drop * slope
                    left, right = (before, x) if slope > 0 else (x, before)
                    if left < 0 or right > width:
                        left, right = min(max(left, 0), width), min(max(right, 0), width)
                    yield y, left, right, sign * drop


@lru_cache(maxsize=8192)
def _blend(ink: bytes, under: bytes, level: int) -> bytes:
    share = level / _LEVELS
    alpha = share + under[3] / 255 * (1 - share)
    mix = [round(b + (a - b) * share / alpha) for a, b in zip(ink[:3], under[:3], strict=True)]
    return bytes([*mix, round(alpha * 255)])
