"""A rectangle in table units, and ways to cut it up.

A point is a complex number, x + y*1j, because Python can add and scale those. So `centre + 17j`
is the point 17 units below the centre.
"""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: complex, width: float, height: float) -> "Box":
        return Box(centre.real - width / 2, centre.imag - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def holds(self, point: complex) -> bool:
        return self.x <= point.real <= self.right and self.y <= point.imag <= self.bottom

    def moved(self, by: complex) -> "Box":
        return self._replace(x=self.x + by.real, y=self.y + by.imag)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def row(self, top: float, height: float) -> "Box":
        """A strip across the box. A negative `top` counts from the bottom."""
        return Box(self.x, top + (self.bottom if top < 0 else self.y), self.width, height)

    def column(self, left: float, width: float) -> "Box":
        """A strip down the box. A negative `left` counts from the right."""
        return Box(left + (self.right if left < 0 else self.x), self.y, width, self.height)

    def middle(self, width: float) -> "Box":
        """A strip of this width down the middle. If the box is narrower, it is the whole box."""
        return self.inset(max(0, self.width - width) / 2, 0)

    def split(self, parts: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (parts - 1)) / parts
        return [self.column(part * (width + gap), width) for part in range(parts)]
