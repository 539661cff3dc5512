"""The chart of what beats what, which `rules` prints at either question."""

from enum import IntEnum

from common.draw.patterns import ACE, DrawRules

# A description and an example for each type of hand, found by the type's name in WinHand.
_TYPES = {
    "STRAIGHT_FLUSH": ("In a row, and of one suit", "5H 6H 7H 8H 9H"),
    "FOUR_OF_A_KIND": ("Four of the same rank", "9D 9C 9H 9S 3C"),
    "FULL_HOUSE": ("Three of a kind and a pair", "4D 4C 4H QD QS"),
    "FLUSH": ("Five of the same suit", "2D 5D 8D JD KD"),
    "STRAIGHT": ("Five ranks in a row", "4S 5D 6C 7H 8S"),
    "THREE_OF_A_KIND": ("Three of the same rank", "7D 7C 7S 2H KC"),
    "TWO_PAIR": ("Two different pairs", "JC JS 5D 5H 9C"),
    "PAIR": ("Two of the same rank", "8H 8S 3D 6C KH"),
    "HIGH_CARD": ("None of the above", "2C 5H 9D JS KC"),
}
# These two examples each have two groups of matching cards, so a note says which group decides.
_WHAT_DECIDES = {"FULL_HOUSE": "(the 4s decide)", "TWO_PAIR": "(Jacks, then 5s)"}


def what_beats_what(rules: DrawRules) -> str:
    lines = ["The hands, best first"]
    lines += [_row(kind, rules) for kind in reversed(rules.hand_types)]
    lines.append(_straights_with_an_ace(rules))
    # Under the basic rules 4-4-K beats 5-5-9, so the next sentence would be false there.
    if not rules.high_kicker_helps:
        lines.append("Between two hands of one type, the higher rank wins: 5-5 beats 4-4.")
    lines.append(rules.in_brief)
    if rules.suits_break_ties:
        suits = ", ".join(str(suit).lower() for suit in reversed(rules.suits))
        lines.append(f"The suits, best first: {suits}.")
    return "\n".join(lines)


def _row(kind: IntEnum, rules: DrawRules) -> str:
    """A type that a student has added gets a row with its name alone."""
    description, example = _TYPES.get(kind.name, ("", ""))
    # Under the basic rules the highest card decides, whether or not it is in a group.
    note = "" if rules.high_kicker_helps else _WHAT_DECIDES.get(kind.name, "")
    return f"  {kind:<16} {description:<28} {example} {note}".rstrip()


def _straights_with_an_ace(rules: DrawRules) -> str:
    """Ask the game about both hands, so that the sentence follows a change to the ace's rank."""
    straight = rules.worth_drawing_to[0]
    suited = False
    low_counts = rules.ranking([ACE, 2, 3, 4, 5], suited).hand_type == straight
    high_counts = rules.ranking([ACE, 10, 11, 12, 13], suited).hand_type == straight
    if low_counts and high_counts:
        place = "high" if rules.ace_is_high([ACE, 2, 3, 4, 5]) else "low"
        return f"A-2-3-4-5 and 10-J-Q-K-A are both straights. In A-2-3-4-5 the ace is {place}."
    if low_counts:
        return "A-2-3-4-5 is a straight, but 10-J-Q-K-A is not."
    if high_counts:
        return "10-J-Q-K-A is a straight, but A-2-3-4-5 is not."
    return "Neither A-2-3-4-5 nor 10-J-Q-K-A is a straight."
