"""Five Card Draw: one hand against the computer. Run `python fivecard.py`.

The enumerations, classes and camelCase methods are the assignment's, in its order.
"""

import common.version  # noqa: F401  It stops a Python that is too old.

# isort: split
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import partial

from common import console, dealing
from common.draw import coach, dialogue, odds
from common.draw.patterns import HAND_SIZE, DrawRules
from common.flags import Flags
from common.prompts import Quit

__all__ = ["Card", "Computer", "Face", "Game", "Hand", "Rules", "Suit", "WinHand"]


class _Labelled(IntEnum):
    """An ordered enumeration that prints as words: TWO_PAIR is "Two pair"."""

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Suit(_Labelled):
    """The suits, low to high: the only order that fits the assignment's sample runs."""

    DIAMONDS = 1
    CLUBS = 2
    HEARTS = 3
    SPADES = 4


class Face(_Labelled):
    """The faces, each with a label, a rank and points."""

    ACE, DEUCE, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING = range(1, 14)

    @property
    def rank(self) -> int:
        return self.value

    @property
    def points(self) -> int:
        return min(self.rank, Face.TEN.rank)


class WinHand(_Labelled):
    """The types of hand, worst to best."""

    INVALID = 0
    HIGH_CARD = 1
    PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9


class Rules(Enum):
    """How aces count and ties are broken."""

    BONUS = "bonus"  # The assignment with its finer tie-break.
    BASIC = "basic"  # The assignment: the highest card in the hand breaks a tie.
    STANDARD = "standard"  # Ordinary poker.


class Computer(Enum):
    """How the computer draws."""

    HOUSE = "house"  # The assignment's bonus logic.
    STAND = "stand"  # Never.
    EXPERT = "expert"  # As the coach would.


@dataclass(frozen=True, order=True)
class Card:
    """A playing card, ordered by rank and then by suit."""

    face: Face
    suit: Suit

    def __post_init__(self) -> None:
        if not (isinstance(self.face, Face) and isinstance(self.suit, Suit)):
            raise TypeError(f"a Card takes a Face and a Suit, not {self.face!r}, {self.suit!r}")

    def __str__(self) -> str:
        return f"{self.face} of {self.suit}"


# The ace, the tie-breaks and the house's draw. They take plain ranks, so that the coach can
# try thousands of hands on the very rules that Hand and Game play by.

_ACE, _JACK, _HIGH_ACE = Face.ACE.rank, Face.JACK.rank, Face.KING.rank + 1


def _value(rules: Rules, rank: int) -> int:
    """What a rank counts for. An ace is high only in ordinary poker."""
    return _HIGH_ACE if rank == _ACE and rules is Rules.STANDARD else rank


def _values(rules: Rules, ranks: Sequence[int]) -> Sequence[int]:
    """What a hand's ranks count for. In A-2-3-4-5 the ace is always low."""
    if _ACE not in ranks or sorted(ranks) == [_ACE, 2, 3, 4, 5]:
        return ranks
    return [_value(rules, rank) for rank in ranks]


def _tie_breaks(rules: Rules, values: Sequence[int]) -> tuple[int, ...]:
    """The values that decide between two hands of one type, in the order in which they count."""
    if rules is Rules.BASIC:
        return (max(values),)
    # Larger groups first, then higher values: 9 9 4 4 K.
    grouped = sorted(sorted(values, reverse=True), key=values.count, reverse=True)
    if rules is Rules.STANDARD:
        return tuple(grouped)
    two_pair = values.count(grouped[2]) == 2
    return (grouped[0], grouped[2]) if two_pair else (grouped[0],)


def _house_keeps(rules: Rules, hand_type: int, ranks: Sequence[int]) -> Sequence[int]:
    """The ranks that the assignment's bonus logic holds on to."""
    if hand_type >= WinHand.STRAIGHT:
        return ranks
    matched = [rank for rank in ranks if ranks.count(rank) > 1]
    return matched or [rank for rank in ranks if _value(rules, rank) >= _JACK]


class Hand:
    """A fixed number of slots for cards."""

    def __init__(self, size: int = HAND_SIZE, rules: Rules = Rules.BONUS) -> None:
        if not isinstance(size, int):
            raise TypeError(f"a hand's size is a number, not {size!r}: use Hand(size, rules)")
        if size < 0:
            raise ValueError(f"a hand holds 0 or more cards, not {size}")
        self._cards: list[Card | None] = [None] * size
        self._rules = Rules(rules)

    def setCard(self, index: int, card: Card) -> None:
        """Put a card in a slot, in place of whatever was there."""
        if not 0 <= index < len(self._cards):
            raise IndexError(f"no position {index} in a hand of {len(self._cards)}")
        if not isinstance(card, Card):
            raise TypeError(f"a Hand holds Cards, not {card!r}")
        self._cards[index] = card

    def getPair(self) -> int:
        """The rank held exactly twice (of two pairs, the higher), or 0."""
        return self._highest_held(2)

    def getThreeKind(self) -> int:
        """The rank held exactly three times, or 0."""
        return self._highest_held(3)

    def getFourKind(self) -> int:
        """The rank held four times, or 0."""
        return self._highest_held(4)

    def getHighestCard(self) -> Card:
        cards = self._in_order()
        if not cards:
            raise ValueError("an empty hand has no highest card")
        return cards[-1]

    def getHandType(self) -> WinHand:
        """Ask the helpers from the best type down, as a full house also holds a pair."""
        if not self._is_valid():
            return WinHand.INVALID
        if self.straightFlush():
            return WinHand.STRAIGHT_FLUSH
        if self.fourOfAKind():
            return WinHand.FOUR_OF_A_KIND
        if self.fullHouse():
            return WinHand.FULL_HOUSE
        if self.flush():
            return WinHand.FLUSH
        if self.straight():
            return WinHand.STRAIGHT
        if self.threeOfAKind():
            return WinHand.THREE_OF_A_KIND
        if self.twoPair():
            return WinHand.TWO_PAIR
        if self.pair():
            return WinHand.PAIR
        return WinHand.HIGH_CARD

    def straightFlush(self) -> bool:
        return self.straight() and self.flush()

    def straight(self) -> bool:
        values = sorted(_values(self._rules, _ranks(self)))
        return self._is_valid() and values == list(range(values[0], values[0] + HAND_SIZE))

    def fourOfAKind(self) -> bool:
        return self.getFourKind() != 0

    def threeOfAKind(self) -> bool:
        return self.getThreeKind() != 0

    def pair(self) -> bool:
        return self.getPair() != 0

    def twoPair(self) -> bool:
        return len(self._ranks_held(2)) == 2

    def fullHouse(self) -> bool:
        return self.threeOfAKind() and self.pair()

    def flush(self) -> bool:
        return self._is_valid() and len({card.suit for card in self}) == 1

    def __str__(self) -> str:
        return "\n".join(f"{index}: {card}" for index, card in enumerate(self._cards) if card)

    def sort(self) -> None:
        """Order the cards from low to high, with empty slots last."""
        cards = self._in_order()
        self._cards = [*cards, *[None] * (len(self._cards) - len(cards))]

    def strength(self) -> tuple[int, ...]:
        """A value to compare with another hand's under the same rules: greater wins."""
        if not self._is_valid():
            raise ValueError(f"only {HAND_SIZE} different cards have a strength")
        values = _values(self._rules, _ranks(self))
        by_rank = (self.getHandType().value, *_tie_breaks(self._rules, values))
        if self._rules is Rules.STANDARD:
            return by_rank
        # Equal ranks go to the highest suit of the rank that counts first.
        return (*by_rank, max(card.suit.value for card in self if card.face == by_rank[1]))

    def __iter__(self) -> Iterator[Card]:
        return filter(None, self._cards)

    def _is_valid(self) -> bool:
        cards = list(self)
        return len(cards) == len(set(cards)) == HAND_SIZE

    def _in_order(self) -> list[Card]:
        values = _values(self._rules, _ranks(self))
        return [card for _, card in sorted(zip(values, self, strict=True))]

    def _ranks_held(self, times: int) -> list[int]:
        """The ranks that a valid hand holds exactly this many times."""
        ranks = _ranks(self)
        held = [rank for rank in set(ranks) if ranks.count(rank) == times]
        return held if held and self._is_valid() else []

    def _highest_held(self, times: int) -> int:
        return max(self._ranks_held(times), key=partial(_value, self._rules), default=0)


class Game:
    """One play of Five Card Draw. The cards in `top` are dealt first, however it is shuffled."""

    _DECK_COLUMNS = 4

    def __init__(
        self,
        *,
        rules: Rules = Rules.BONUS,
        computer: Computer = Computer.HOUSE,
        seed: int | None = None,
        top: Sequence[Card] = (),
    ) -> None:
        self._rules = Rules(rules)
        self._computer = Computer(computer)
        self._random = dealing.seeded(seed)
        self._top = tuple(top)
        self._deck = dealing.stacked(self._top, _full_deck())
        self._player_hand = Hand(rules=rules)
        self._computer_hand = Hand(rules=rules)

    @property
    def player_hand(self) -> Hand:
        return self._player_hand

    @property
    def computer_hand(self) -> Hand:
        return self._computer_hand

    def shuffle(self) -> None:
        """Gather all 52 cards and give them the Fisher-Yates shuffle."""
        deck = _full_deck()
        for last in range(len(deck) - 1, 0, -1):
            # A card must be able to stay where it is, or the shuffle is biased.
            chosen = (self._random or random).randint(0, last)
            deck[last], deck[chosen] = deck[chosen], deck[last]
        self._deck = dealing.stacked(self._top, deck)

    def displayDeck(self) -> None:
        """Print the cards that are left, in rows, the top card first."""
        print("Deck :")
        for start in range(0, len(self._deck), self._DECK_COLUMNS):
            row = self._deck[start : start + self._DECK_COLUMNS]
            print("".join(f"{card!s:<20}" for card in row).rstrip())
        print()

    def deal(self) -> None:
        """Deal both hands a card at a time, the player first, and sort them."""
        if len(self._deck) < 2 * HAND_SIZE:
            raise IndexError(f"only {len(self._deck)} cards are left: shuffle() gathers them all")
        for index in range(HAND_SIZE):
            self.dealOne(self._player_hand, index)
            self.dealOne(self._computer_hand, index)
        self._player_hand.sort()
        self._computer_hand.sort()

    def dealOne(self, hand: Hand, index: int) -> None:
        """Move the top card into one slot of a hand."""
        if not self._deck:
            raise IndexError("the deck is empty: shuffle() gathers the cards")
        hand.setCard(index, self._deck[0])
        del self._deck[0]  # Last, so that a bad index costs no card.

    def go(self, show_deck: bool = False) -> None:
        """Shuffle and play one hand."""
        self.shuffle()
        if show_deck:
            self.displayDeck()
        self.deal()
        print(f"Player :\n{self._player_hand}\n")
        try:
            self._draw(self._player_hand, dialogue.ask_discards(self._advice))
        except Quit:
            return
        self._draw(self._computer_hand, self._computer_discards())
        print(f"\nComputer :\n{self._computer_hand}\n")
        print(f"Player :\n{self._player_hand}\n")
        self.printWinner()

    def printWinner(self) -> None:
        """Print who won, and with what."""
        hands = self._player_hand, self._computer_hand
        print(_result(*hands), flush=True)
        explanation = _explain(*hands, self._rules)
        if explanation:
            console.complain(explanation)

    @classmethod
    def main(cls, argv: Sequence[str] | None = None) -> int:
        """Run the command line and return its exit status."""
        return console.run(lambda: _command(cls, argv))

    def _advice(self) -> list[odds.Hold]:
        return _holds(self._player_hand, self._rules, self._computer)

    def _computer_discards(self) -> Sequence[int]:
        hand = self._computer_hand
        if self._computer is Computer.STAND:
            return []
        if self._computer is Computer.EXPERT:
            return _holds(hand, self._rules, Computer.HOUSE)[0].discards
        kept = _house_keeps(self._rules, hand.getHandType(), _ranks(hand))
        return [index for index, card in enumerate(hand) if card.face.rank not in kept]

    def _draw(self, hand: Hand, discards: Sequence[int]) -> None:
        for index in discards:
            self.dealOne(hand, index)
        hand.sort()


def _result(player: Hand, computer: Hand) -> str:
    players, computers = player.strength(), computer.strength()
    if players > computers:
        return f"Player wins with a {player.getHandType()}"
    if players < computers:
        return f"Computer wins with a {computer.getHandType()}"
    return f"Tie: both have a {player.getHandType()}"


def _explain(player: Hand, computer: Hand, rules: Rules) -> str:
    """One line on a result that could look like a bug; for any other, nothing."""
    ordinary = [_hand_of(list(hand), Rules.STANDARD) for hand in (player, computer)]
    unusual = _result(*ordinary) != _result(player, computer)
    loser, winner = sorted([player, computer], key=Hand.strength)
    won, lost = winner.strength(), loser.strength()
    sentences = []
    if won != lost and won[0] == lost[0] and (unusual or won[1] == lost[1]):
        sentences.append(_deciding_cards(winner, loser, rules))
    if unusual:
        for hand, ace_high in zip((player, computer), ordinary, strict=True):
            if ace_high.straight() and not hand.straight():
                ace = ace_high.getHighestCard()
                sentences.append(f"The {ace} is low, so 10-J-Q-K-A is no straight.")
                break
        sentences.append(f'With --rules standard: "{_result(*ordinary)}".')
    return " ".join(sentences)


def _deciding_cards(winner: Hand, loser: Hand, rules: Rules) -> str:
    """Name the first place where the strengths of two hands of one type differ."""
    won, lost = winner.strength(), loser.strength()
    place = next(place for place in range(len(won)) if won[place] != lost[place])
    if place == len(won) - 1 and rules is not Rules.STANDARD:
        reason, place = "The suit decides", 1
    elif place > 1:
        lower_pair = _values(rules, _ranks(winner)).count(won[place]) == 2
        reason = "The lower pair decides" if lower_pair else "A kicker decides"
    else:
        reason = "The highest card decides" if rules is Rules.BASIC else "The higher rank decides"
        if _ACE in _ranks(winner) + _ranks(loser):
            reason += ", and aces are low"
    higher, lower = (
        max(card for card in hand if _value(rules, card.face) == hand.strength()[place])
        for hand in (winner, loser)
    )
    return f"{reason}: the {higher} beats the {lower}."


def _full_deck() -> list[Card]:
    return [Card(face, suit) for suit in Suit for face in Face]


def _hand_of(cards: Sequence[Card], rules: Rules) -> Hand:
    hand = Hand(len(cards), rules)
    for index, card in enumerate(cards):
        hand.setCard(index, card)
    return hand


def _ranks(hand: Hand) -> list[int]:
    return [int(card.face) for card in hand]


def _holds(hand: Hand, rules: Rules, computer: Computer) -> list[odds.Hold]:
    """Hand the coach these cards and these rules. It takes the expert for the house."""

    def hand_type(ranks: Sequence[int], suited: bool) -> WinHand:
        suits = [Suit.SPADES] * HAND_SIZE if suited else [*Suit, Suit.DIAMONDS]
        return _hand_of(list(map(Card, map(Face, ranks), suits)), rules).getHandType()

    stands = computer is Computer.STAND
    told = DrawRules(
        hand_type=hand_type,
        values=partial(_values, rules),
        tie_breaks=partial(_tie_breaks, rules),
        suits_break_ties=rules is not Rules.STANDARD,
        computer_keeps=(lambda _, ranks: ranks) if stands else partial(_house_keeps, rules),
    )
    return odds.rank_holds([(card.face, card.suit) for card in hand], told)


def _typed_card(value: int, letter: str) -> Card:
    face = Face.ACE if value == _HIGH_ACE else Face(value)
    return Card(face, next(suit for suit in Suit if suit.name.startswith(letter)))


def _command(game: type[Game], argv: Sequence[str] | None) -> None:
    flags = Flags(
        "fivecard",
        "One hand of Five Card Draw. At any question, ? asks the coach and q leaves.",
        '  fivecard --rules standard --computer expert\n  fivecard --odds "KS KD 9C 6H 2S"',
    )
    flags.add_choice("--rules", [rules.value for rules in Rules], Rules.BONUS.value)
    flags.add_choice("--computer", [computer.value for computer in Computer], Computer.HOUSE.value)
    flags.add_argument("--show-deck", action="store_true", help="print the deck before the deal")
    flags.add_shared("+", "rank the 32 ways to hold five cards, and exit")
    options = flags.read(argv, HAND_SIZE)
    rules, computer = Rules(options.rules), Computer(options.computer)

    if options.odds:
        hand = _hand_of([_typed_card(*card) for card in options.odds], rules)
        hand.sort()
        opponent = Computer.HOUSE if computer is Computer.EXPERT else computer
        holds = _holds(hand, rules, opponent)
        title = f"under {rules.value} rules, against the {opponent.value} computer"
        print(coach.as_json(holds) if options.json else coach.table(holds, title))
    else:
        top = [_typed_card(*card) for card in options.deck]
        game(rules=rules, computer=computer, seed=options.seed, top=top).go(options.show_deck)


if __name__ == "__main__":
    sys.exit(Game.main())
