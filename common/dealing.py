"""Repeatable deals: a seeded generator, and chosen cards on top of a deck."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(seed: int | None) -> Random | None:
    """A new generator for a seed. With no seed it gives None, and the caller uses `random`."""
    if seed is None:
        return None
    if not isinstance(seed, int) or seed < 0:  # Random would quietly treat -7 as 7.
        raise ValueError(f"a seed is a whole number from 0, not {seed!r}")
    return Random(seed)


def stacked(top: Sequence[T], deck: Iterable[T]) -> list[T]:
    """Return the deck with `top` moved to the front, and the rest in their order."""
    rest = list(deck)
    for card in top:
        if card not in rest:
            raise ValueError(f"{card} is repeated or is not a card of this deck")
        rest.remove(card)
    return [*top, *rest]
