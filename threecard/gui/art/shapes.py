"""Flat shapes to paint. A point is a complex number, x + y*1j, with y growing downwards."""

import cmath
import re
from itertools import pairwise
from math import pi, tau

Outline = list[complex]
Shape = list[Outline]

_CURVE_STEPS = 7
_CIRCLE_STEPS = 32


def path(commands: str) -> Shape:
    """Read `M x y` (move), `L x y ...` (lines) and `C x y x y x y` (a cubic Bezier curve)."""
    shape: Shape = []
    for command, text in re.findall(r"([MLC])([^MLC]+)", commands):
        numbers = [float(number) for number in text.split()]
        points = list(map(complex, numbers[::2], numbers[1::2]))
        if command == "M":
            shape.append([])
        if command == "C":
            a, (b, c, d) = shape[-1][-1], points
            times = [step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)]
            points = [
                (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
                for t in times
            ]
        shape[-1] += points
    return shape


def symmetric(left_half: str) -> Shape:
    """A path together with its mirror image about x = 0."""
    return [half + [-point.conjugate() for point in reversed(half)] for half in path(left_half)]


def moved(shape: Shape, to: complex, scale: complex = 1) -> Shape:
    """Scale about the origin, then move. A complex scale also turns the shape."""
    return [[to + point * scale for point in outline] for outline in shape]


def around(shape: Shape, times: int) -> Shape:
    """Copies of a shape, evenly turned about the origin."""
    turns = [cmath.rect(1, tau * step / times) for step in range(times)]
    return [outline for turn in turns for outline in moved(shape, 0, turn)]


def arc(centre: complex, radius: float, start: float, sweep: float, steps: int) -> Outline:
    return [centre + cmath.rect(radius, start + sweep * step / steps) for step in range(steps + 1)]


def circle(centre: complex, radius: float) -> Shape:
    return [arc(centre, radius, 0, tau, _CIRCLE_STEPS)]


def dots(centres: str, radius: float) -> Shape:
    """Small circles at `x y x y ...`."""
    return [arc(centre, radius, 0, tau, 10) for centre in path("M" + centres)[0]]


def ring(centre: complex, radius: float, thickness: float) -> Shape:
    # The hole runs the other way round, which is what makes it a hole.
    return [*circle(centre, radius), circle(centre, radius - thickness)[0][::-1]]


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)
    arcs = [arc(at, radius, turn * pi / 2, pi / 2, _CURVE_STEPS) for turn, at in enumerate(corners)]
    return [[point for corner in arcs for point in corner]]


def rounded_corner(inset: float, radius: float, size: float) -> Shape:
    """The top left of a rounded box, as much of it as a square of this size shows."""
    bend = arc(complex(inset + radius, inset + radius), radius, pi, pi / 2, 2 * _CURVE_STEPS)
    return [[*bend, complex(size, inset), complex(size, size), complex(inset, size)]]


def stroke(lines: Shape, width: float) -> Shape:
    """The area that a round pen covers: up one side of each line, and back down the other."""
    shape = []
    for line in lines:
        outline = []
        for direction in line, line[::-1]:
            for start, end in pairwise(direction):
                heading = cmath.phase(end - start)
                side = cmath.rect(width / 2, heading - pi / 2)
                outline += [start + side, end + side]
            outline += arc(end, width / 2, heading - pi / 2, pi, 4)
        shape.append(outline)
    return shape
