"""Five Card Draw: one hand against the computer. Run `python fivecard.py`.

The enumerations, classes and camelCase methods are the assignment's, in its order.
"""

import common.version  # noqa: F401  It stops a Python that is too old.

# isort: split
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum

from common import console, dealing, five_coach, five_dialogue, five_odds, five_rules
from common.five_rules import HAND_SIZE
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
    """The suits, low to high."""

    DIAMONDS, CLUBS, HEARTS, SPADES = five_rules.SUITS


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
    HIGH_CARD = five_rules.HIGH_CARD
    PAIR = five_rules.PAIR
    TWO_PAIR = five_rules.TWO_PAIR
    THREE_OF_A_KIND = five_rules.THREE_OF_A_KIND
    STRAIGHT = five_rules.STRAIGHT
    FLUSH = five_rules.FLUSH
    FULL_HOUSE = five_rules.FULL_HOUSE
    FOUR_OF_A_KIND = five_rules.FOUR_OF_A_KIND
    STRAIGHT_FLUSH = five_rules.STRAIGHT_FLUSH


class Rules(Enum):
    """How aces count and ties are broken."""

    BONUS = five_rules.BONUS  # The assignment with its finer tie-break.
    BASIC = five_rules.BASIC  # The assignment: the highest card in the hand breaks a tie.
    STANDARD = five_rules.STANDARD  # Ordinary poker.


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


class Hand:
    """A fixed number of slots for cards."""

    def __init__(self, size: int = HAND_SIZE, rules: Rules = Rules.BONUS) -> None:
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
        return self._rank_held(2)

    def getThreeKind(self) -> int:
        """The rank held exactly three times, or 0."""
        return self._rank_held(3)

    def getFourKind(self) -> int:
        """The rank held four times, or 0."""
        return self._rank_held(4)

    def getHighestCard(self) -> Card:
        cards = self._in_order()
        if not cards:
            raise ValueError("an empty hand has no highest card")
        return cards[-1]

    def getHandType(self) -> WinHand:
        return WinHand(self.strength()[0]) if self._is_valid() else WinHand.INVALID

    def straightFlush(self) -> bool:
        return self.straight() and self.flush()

    def straight(self) -> bool:
        return self.getHandType() in (WinHand.STRAIGHT, WinHand.STRAIGHT_FLUSH)

    def fourOfAKind(self) -> bool:
        return self.getFourKind() != 0

    def threeOfAKind(self) -> bool:
        return self.getThreeKind() != 0

    def pair(self) -> bool:
        return self.getPair() != 0

    def twoPair(self) -> bool:
        return self.getHandType() is WinHand.TWO_PAIR

    def fullHouse(self) -> bool:
        return self.threeOfAKind() and self.pair()

    def flush(self) -> bool:
        return self.getHandType() in (WinHand.FLUSH, WinHand.STRAIGHT_FLUSH)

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
        return five_rules.strength(_plain(self), self._rules.value)

    def __iter__(self) -> Iterator[Card]:
        return (card for card in self._cards if card)

    def _is_valid(self) -> bool:
        cards = list(self)
        return len(cards) == len(set(cards)) == HAND_SIZE

    def _in_order(self) -> list[Card]:
        cards = list(self)
        return [cards[index] for index in five_rules.low_to_high(_plain(self), self._rules.value)]

    def _rank_held(self, times: int) -> int:
        if not self._is_valid():
            return 0
        ranks = [card.face.rank for card in reversed(self._in_order())]
        return next((rank for rank in ranks if ranks.count(rank) == times), 0)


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
            chosen = self._random.randint(0, last)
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
            self._draw(self._player_hand, self._player_discards())
        except Quit:
            return
        self._draw(self._computer_hand, self._computer_discards())
        print(f"\nComputer :\n{self._computer_hand}\n")
        print(f"Player :\n{self._player_hand}\n")
        self.printWinner()

    def printWinner(self) -> None:
        """Print who won, and with what."""
        result = self._result(self._player_hand, self._computer_hand)
        print(result, flush=True)
        in_ordinary_poker = self._result(
            _hand_of(list(self._player_hand), Rules.STANDARD),
            _hand_of(list(self._computer_hand), Rules.STANDARD),
        )
        if result != in_ordinary_poker:
            console.complain(
                "Here aces are low and kickers do not count; "
                "for ordinary poker, use --rules standard."
            )

    @staticmethod
    def main(argv: Sequence[str] | None = None) -> int:
        """Run the command line and return its exit status."""
        return console.run(lambda: _command(argv))

    def _player_discards(self) -> Sequence[int]:
        labels = {kind.value: kind.label for kind in WinHand}
        return five_dialogue.ask_discards(lambda: _holds(self._player_hand, self._rules), labels)

    def _computer_discards(self) -> Sequence[int]:
        if self._computer is Computer.STAND:
            return []
        if self._computer is Computer.EXPERT:
            return _holds(self._computer_hand, self._rules)[0].discards
        return five_rules.house_discards(_plain(self._computer_hand), self._rules.value)

    def _draw(self, hand: Hand, discards: Sequence[int]) -> None:
        for index in discards:
            self.dealOne(hand, index)
        hand.sort()

    @staticmethod
    def _result(player: Hand, computer: Hand) -> str:
        if player.strength() > computer.strength():
            return f"Player wins with a {player.getHandType()}"
        if player.strength() < computer.strength():
            return f"Computer wins with a {computer.getHandType()}"
        return f"Tie: both have a {player.getHandType()}"


def _full_deck() -> list[Card]:
    return [Card(face, suit) for suit in Suit for face in Face]


def _hand_of(cards: Sequence[Card], rules: Rules) -> Hand:
    hand = Hand(len(cards), rules)
    for index, card in enumerate(cards):
        hand.setCard(index, card)
    return hand


def _plain(hand: Hand) -> list[five_rules.PlainCard]:
    return [(card.face.rank, card.suit.value) for card in hand]


def _holds(hand: Hand, rules: Rules) -> list[five_odds.Hold]:
    return five_odds.rank_holds(_plain(hand), rules.value)


def _typed_card(value: int, letter: str) -> Card:
    face = Face.ACE if value == five_rules.HIGH_ACE else Face(value)
    return Card(face, next(suit for suit in Suit if five_rules.SUIT_LETTERS[suit] == letter))


def _command(argv: Sequence[str] | None) -> None:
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
    rules = Rules(options.rules)

    if options.odds:
        holds = _holds(_hand_of([_typed_card(*card) for card in options.odds], rules), rules)
        if options.json:
            print(five_coach.as_json(holds, {kind.value: kind.name for kind in WinHand}))
        else:
            print(five_coach.table(holds, rules.value))
    else:
        top = [_typed_card(*card) for card in options.deck]
        game = Game(rules=rules, computer=Computer(options.computer), seed=options.seed, top=top)
        game.go(options.show_deck)


if __name__ == "__main__":
    sys.exit(Game.main())
