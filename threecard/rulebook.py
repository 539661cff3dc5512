"""The rules in force, in words, for the window's Rules panel and the text table's help."""

from threecard.bets import LIMITS
from threecard.rules import PAIR_PLUS_PAYS, RULE_SETS, HandType, Outcome, Rules
from threecard.words import QUALIFYING_HAND, type_name

_WITHOUT_A_QUALIFYING_HAND = {
    Outcome.PUSHED: "the ante is pushed: it stays, unchanged, as your next ante",
    Outcome.PAID: "the ante is paid 1 to 1",
}


def pay_table(pays: dict[HandType, int]) -> list[tuple[str, str]]:
    return [(type_name(hand_type), f"{times} to 1") for hand_type, times in pays.items()]


def paragraphs(rules: Rules) -> list[str]:
    ranking = ", ".join(type_name(hand_type).lower() for hand_type in reversed(HandType))
    when_dealer_fails, bonus = RULE_SETS[rules]
    ante_fate = _WITHOUT_A_QUALIFYING_HAND[when_dealer_fails]
    book = [
        f"Each player antes {LIMITS}, and may bet {LIMITS} on Pair Plus. See your cards, then "
        "play, for a second wager equal to the ante, or fold and lose both bets.",
        f"The dealer qualifies with {QUALIFYING_HAND} or better. Then the better hand wins the "
        "ante and the play wager, 1 to 1, and a tie returns them. If the dealer does not "
        f"qualify, the play wager is returned and {ante_fate}.",
        f"Best to worst: {ranking}. A-2-3 is the lowest straight. Suits never break a tie.",
        f"Pair Plus pays on a played hand, whatever the dealer has: {_listed(PAIR_PLUS_PAYS)}.",
    ]
    if bonus:
        book.append(f"A played hand also earns an ante bonus: {_listed(bonus)}.")
    return book


def differences() -> str:
    """Why the rule sets have such different edges."""
    parts = [
        f"{fate.value}{' and strong hands earn a bonus' if bonus else ''} under {rules.value} rules"
        for rules, (fate, bonus) in RULE_SETS.items()
    ]
    return f"When the dealer does not qualify, the ante is {'; it is '.join(parts)}."


def _listed(pays: dict[HandType, int]) -> str:
    return ", ".join(f"{name.lower()} {odds}" for name, odds in pay_table(pays))
