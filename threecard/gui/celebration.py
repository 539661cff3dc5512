"""Celebrates three of a kind or a straight flush, with lights and a fountain of chips."""

from collections.abc import Sequence
from random import Random

from threecard.gui.box import Box
from threecard.gui.surface import Surface

_FRAME_WIDTH = 7
_RAYS = 28
_BULB_PITCH = 24
_SPARKS = 34
_GRAVITY = 1500j


def draw_lights(surface: Surface, seat: Box, radius: float) -> None:
    """A sunburst behind the seat, in a frame of bulbs like a casino's sign."""
    theme, frame = surface.theme, seat.inset(-_FRAME_WIDTH / 2 - 1)
    surface.rounded_box(
        frame, theme.mat, radius=radius + 4, edge=theme.accent, edge_width=_FRAME_WIDTH
    )
    rim = _around(frame.inset(_FRAME_WIDTH + 3), 2 * _RAYS)
    for start, end in zip(rim[::2], rim[1::2], strict=True):
        surface.polygon([seat.centre, start, end], theme.ray)
    path = frame.inset(_FRAME_WIDTH / 2)
    corners = _around(path, 4)
    for point in _around(path, 4 * round(path.width / _BULB_PITCH)):
        if point not in corners:
            surface.picture(surface.look.bulb(), point)


def draw_fountain(surface: Surface, felt: Box, sources: Sequence[complex], progress: float) -> None:
    """Chips and stars thrown up from the winning hands, at one instant of their flight."""
    throws = Random(0)  # The seed is fixed, so that every frame continues the same throws.
    for spark in range(_SPARKS):
        velocity = complex(throws.uniform(-380, 380), -throws.uniform(600, 1080))
        flown = 2.3 * progress - throws.uniform(0, 0.7)
        at = sources[spark // 2 % len(sources)] + velocity * flown + _GRAVITY * flown**2 / 2
        if flown > 0 and felt.holds(at):
            look = surface.look
            surface.picture(look.star() if spark % 2 else look.chip((5, 10, 25)[spark % 3]), at)


def _around(box: Box, count: int) -> list[complex]:
    """Points around a box, starting from a corner. Each side gets the same number of them."""
    top_left, bottom_right = complex(box.x, box.y), complex(box.right, box.bottom)
    corners = [top_left, top_left + box.width, bottom_right, bottom_right - box.width]
    steps = count // len(corners)
    sides = zip(corners, [*corners[1:], top_left], strict=True)
    return [start + (end - start) * step / steps for start, end in sides for step in range(steps)]
