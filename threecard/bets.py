"""Checks a bet, whether it comes as a number from a program or as text from a person."""

import re
from enum import Enum

from common.notation import quote
from threecard.rules import MAX_BET, MIN_BET, IllegalMove

LIMITS = f"${MIN_BET} to ${MAX_BET}"

# This is stricter than int(), which also accepts "1_0" and the digits of other alphabets.
_DOLLARS = re.compile(
    r"""
    (?P<sign> \$? | [-\N{MINUS SIGN}]\$? | \$- ) \s*
    (?P<digits> [0-9]+ | [1-9][0-9]{0,2} (,[0-9]{3})+ )  # A comma may mark thousands: 5,000.
    ( \.0* | ,00? )?  # Zero cents may follow a point or, as in many countries, a comma: 10,00.
    """,
    re.VERBOSE,
)
_MOST_DIGITS = 6


class Wager(Enum):
    """The two bets that a player chooses."""

    ANTE = "Ante"
    PAIR_PLUS = "Pair Plus"

    @property
    def least(self) -> int:
        """The smallest bet allowed. The table also starts with this bet."""
        return MIN_BET if self is Wager.ANTE else 0

    @property
    def allowed(self) -> str:
        return LIMITS if self is Wager.ANTE else f"$0, or {LIMITS}"


def check_bet(wager: Wager, amount: int, pushed: int = 0) -> int:
    """Return the amount, or raise `IllegalMove`. If an ante was `pushed`, no other is legal."""
    if type(amount) is not int:
        raise _refusal(wager, f"{amount!r} is not a whole number of dollars", pushed)
    if pushed and amount != pushed:
        raise _refusal(wager, "was pushed from the last hand and cannot change", pushed)
    return _check_limits(wager, amount, pushed)


def parse_bet(wager: Wager, text: str, pushed: int = 0) -> int:
    """Read `10`, `$10`, `010`, `10.00`, `10,00` or `none` as a bet, or raise `IllegalMove`.

    If an ante was `pushed`, any legal ante is still accepted, but a refusal advises the pushed one.
    """
    text = text.strip()
    if not text:
        raise _refusal(wager, "is empty", pushed)
    match = _DOLLARS.fullmatch("0" if text.lower() in ("no", "none") else text)
    if not match:
        raise _refusal(wager, f"{quote(text)} is not a whole number of dollars", pushed)
    digits = match["digits"].replace(",", "").lstrip("0") or "0"
    negative = match["sign"] not in ("", "$")
    if len(digits) > _MOST_DIGITS:
        raise _refusal(wager, f"{quote(text)} is too {'low' if negative else 'high'}", pushed)
    return _check_limits(wager, -int(digits) if negative else int(digits), pushed)


def _check_limits(wager: Wager, amount: int, pushed: int) -> int:
    if not (MIN_BET <= amount <= MAX_BET or amount == wager.least):
        raise _refusal(wager, f"of {amount} is too {'low' if amount < MIN_BET else 'high'}", pushed)
    return amount


def _refusal(wager: Wager, fault: str, pushed: int) -> IllegalMove:
    return IllegalMove(f"{wager.value} {fault}: bet {f'${pushed}' if pushed else wager.allowed}")
