"""Five Card Draw: one hand against the computer. Run `python fivecard.py`.

The coursework comes first, in the assignment's order: the enumerations, Card, Hand and Game.
The camelCase names are the assignment's own. A name that starts with an underscore is private.
A few extras are mixed in: the STANDARD rules, the EXPERT computer, and Game's lines for the coach,
for practice and for the flags.

A marked last part holds the other extras: explanations of results, the link to the coach, and the
flags. You need not read it to follow the coursework, but Game calls it and cannot run without it.
"""

import common.version  # noqa: F401  This import stops a Python that is too old.

# isort: split
import random
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import cmp_to_key, partial
from itertools import cycle
from typing import Any, NamedTuple

from common import console, dealing
from common.draw import dialogue, practice, rules_of_thumb, wording
from common.draw.coach import Advice, Coach
from common.draw.patterns import HAND_SIZE, DrawRules, Ranking
from common.flags import Flags
from common.prompts import Quit

__all__ = ["Card", "Computer", "Face", "Game", "Hand", "Rules", "Suit", "WinHand"]


class _Labelled(IntEnum):
    """An enumeration whose members have an order, and print as words: TWO_PAIR is "Two pair"."""

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Suit(_Labelled):
    """The suits, from low to high. No other order fits the assignment's sample runs."""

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
    """How aces count, and how a tie between two hands of the same type is broken."""

    # BONUS is the default. It is the assignment's optional tie-break, which earns extra marks:
    # a pair of fives beats a pair of fours, whatever the other cards are.
    BONUS = "bonus"
    BASIC = "basic"  # The assignment's base rule: the highest card in the hand breaks a tie.
    STANDARD = "standard"  # Ordinary poker. Only here is the ace high.


class Computer(Enum):
    """How the computer draws."""

    # HOUSE is the default. Like a casino's dealer ("the house"), it follows a fixed list of rules.
    # That list is the assignment's other optional part.
    HOUSE = "house"
    STAND = "stand"  # It never discards, which is the assignment's base rule.
    EXPERT = "expert"  # It does what the coach advises.


_ACE = Face.ACE.rank
_HIGH_ACE = Face.KING.rank + 1  # What an ace counts for when it is high.


@dataclass(frozen=True, order=True)
class Card:
    """A playing card, which cannot be changed. Cards are ordered by rank and then by suit."""

    face: Face
    suit: Suit

    def __post_init__(self) -> None:
        if not (isinstance(self.face, Face) and isinstance(self.suit, Suit)):
            raise TypeError(f"a Card takes a Face and a Suit, not {self.face!r}, {self.suit!r}")

    def compareTo(self, other: "Card") -> int:
        """Negative if this card is the lower one, 0 if they are equal, and otherwise positive."""
        if self.face != other.face:
            return self.face.rank - other.face.rank
        return self.suit.value - other.suit.value

    def toString(self) -> str:
        return f"{self.face} of {self.suit}"

    def __str__(self) -> str:
        return self.toString()


class _Strength(NamedTuple):
    """How good a hand is. Python compares two of these field by field, from the top down.

    The first field that differs decides. A pair of fives and a pair of fours have the same
    `hand_type`, so `rank` decides. Under BONUS, if each hand has a pair of fives, `suit` decides.
    A field that the rules do not use is 0 or empty in both hands, so it decides nothing.
    """

    hand_type: WinHand
    rank: int  # The deciding rank, such as 5 for a pair of fives. A high ace is 14.
    lower_pair: int  # The lower of two pairs. Under STANDARD, also the pair in a full house.
    kickers: tuple[int, ...]  # The ranks of the other unmatched cards, from the highest down.
    suit: int  # The best suit among the cards of the deciding rank.


class Hand:
    """A fixed number of slots for cards."""

    def __init__(self, size: int = HAND_SIZE, rules: Rules = Rules.BONUS) -> None:
        if not isinstance(size, int):
            raise TypeError(f"a hand's size is a number, not {size!r}: use Hand(size, rules)")
        if size < 0:
            raise ValueError(f"a hand holds 0 or more cards, not {size}")
        self._cards: list[Card | None] = [None] * size
        self._rules = Rules(rules)

    def __iter__(self) -> Iterator[Card]:
        """This makes `for card in hand` work. It skips the empty slots."""
        return (card for card in self._cards if card is not None)

    def setCard(self, index: int, card: Card) -> None:
        """Put a card in a slot, in place of whatever was there."""
        if not 0 <= index < len(self._cards):
            raise IndexError(f"no position {index} in a hand of {len(self._cards)}")
        if not isinstance(card, Card):
            raise TypeError(f"a Hand holds Cards, not {card!r}")
        self._cards[index] = card

    def getPair(self) -> int:
        """The rank that is held exactly twice, or 0. Of two pairs, it gives the higher."""
        return max(self._ranks_held(2), key=self._counts_as, default=0)  # High aces beat Kings.

    def getThreeKind(self) -> int:
        """The rank that is held exactly three times, or 0."""
        return max(self._ranks_held(3), default=0)

    def getFourKind(self) -> int:
        """The rank that is held four times, or 0."""
        return max(self._ranks_held(4), default=0)

    def getHighestCard(self) -> Card:
        cards = self._in_order()
        if not cards:
            raise ValueError("an empty hand has no highest card")
        return cards[-1]

    def getHandType(self) -> WinHand:
        """Try the best type first, because a full house, for example, also holds a pair."""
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
        values = sorted(self._counts_as(rank) for rank in self._ranks())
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

    def toString(self) -> str:
        """One line for each card, with the number that the player types to discard it."""
        return "\n".join(f"{index}: {card}" for index, card in enumerate(self._cards) if card)

    def sort(self) -> None:
        """Order the cards from low to high, with empty slots last."""
        cards = self._in_order()
        empty_slots = [None] * (len(self._cards) - len(cards))
        self._cards = [*cards, *empty_slots]

    def strength(self) -> _Strength:
        """A value to compare with another hand's under the same rules. The greater one wins.

        The better type of hand always wins. Within one type, this is what counts, in order:
            BONUS     the deciding rank, the lower of two pairs, the suit
            BASIC     the highest card's rank, its suit
            STANDARD  the deciding rank, the lower of two pairs, the kickers
        """
        if not self._is_valid():
            raise ValueError(f"only {HAND_SIZE} different cards have a strength")

        # Find the deciding rank. Except under BASIC, the largest group of matching cards decides.
        if self._rules is Rules.BASIC:
            rank = self.getHighestCard().face.rank
        elif self.getFourKind() != 0:
            rank = self.getFourKind()
        elif self.getThreeKind() != 0:
            rank = self.getThreeKind()
        elif self.getPair() != 0:
            rank = self.getPair()
        else:
            rank = self.getHighestCard().face.rank

        return _Strength(
            hand_type=self.getHandType(),
            rank=self._counts_as(rank),
            lower_pair=self._lower_pair(),
            kickers=self._kickers(rank),
            suit=self._best_suit(rank),
        )

    def _lower_pair(self) -> int:
        """The rank of the lower of two pairs, or 0. Under STANDARD, a full house's pair counts."""
        has_one = self.twoPair() or (self.fullHouse() and self._rules is Rules.STANDARD)
        if self._rules is Rules.BASIC or not has_one:
            return 0
        return min((self._counts_as(rank) for rank in self._ranks_held(2)), default=0)

    def _kickers(self, deciding_rank: int) -> tuple[int, ...]:
        if self._rules is not Rules.STANDARD:
            return ()
        values = [self._counts_as(rank) for rank in self._ranks_held(1) if rank != deciding_rank]
        return tuple(sorted(values, reverse=True))

    def _best_suit(self, deciding_rank: int) -> int:
        if self._rules is Rules.STANDARD:
            return 0
        suits = [card.suit.value for card in self if card.face.rank == deciding_rank]
        return max(suits, default=0)

    def __str__(self) -> str:
        return self.toString()

    def _is_valid(self) -> bool:
        """Whether the hand holds exactly five cards, all different."""
        cards = list(self)
        return len(cards) == len(set(cards)) == HAND_SIZE

    def _ranks(self) -> list[int]:
        return [card.face.rank for card in self]

    def _ranks_held(self, times: int) -> list[int]:
        """The ranks that are held exactly this many times. An invalid hand has none."""
        if not self._is_valid():
            return []
        ranks = self._ranks()
        return [rank for rank in set(ranks) if ranks.count(rank) == times]

    def _in_order(self) -> list[Card]:
        """The cards from low to high."""

        def compare(one: Card, other: Card) -> int:
            return one.compareTo(other)

        cards = sorted(self, key=cmp_to_key(compare))  # cmp_to_key adapts a Java-style comparison.
        if not _ace_is_high(self._rules, self._ranks()):
            return cards
        # compareTo puts the aces first, so high aces must move to the end.
        aces = [card for card in cards if card.face is Face.ACE]
        others = [card for card in cards if card.face is not Face.ACE]
        return others + aces

    def _counts_as(self, rank: int) -> int:
        """A high ace counts as 14. Every other rank counts as itself."""
        if rank == _ACE and _ace_is_high(self._rules, self._ranks()):
            return _HIGH_ACE
        return rank


def _ace_is_high(rules: Rules, ranks: Sequence[int]) -> bool:
    """An ace is high only in ordinary poker, and even there it is low in A-2-3-4-5.

    This stands outside Hand, because the computer's draw and the coach need it too.
    """
    return rules is Rules.STANDARD and sorted(ranks) != [_ACE, 2, 3, 4, 5]


class Game:
    """One play of Five Card Draw. The cards in `top` are dealt first, even after a shuffle."""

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
        self._deck = dealing.stacked(self._top, self._full_deck())
        self._player_hand = Hand(rules=rules)
        self._computer_hand = Hand(rules=rules)
        self._coach = _coach_for(self._rules, self._computer)  # It answers `?` at a question.
        self._last_draw: practice.Draw | None = None  # `go` records it, and --practice reviews it.

    @property
    def player_hand(self) -> Hand:
        return self._player_hand

    @property
    def computer_hand(self) -> Hand:
        return self._computer_hand

    def shuffle(self) -> None:
        """Gather all 52 cards and give them the Fisher-Yates shuffle."""
        deck = self._full_deck()
        generator = self._random or random  # `_random` is None unless the game has a seed.
        for last in range(len(deck) - 1, 0, -1):
            # A card must be able to stay where it is, or the shuffle is biased.
            chosen = generator.randint(0, last)
            deck[last], deck[chosen] = deck[chosen], deck[last]
        self._deck = dealing.stacked(self._top, deck)

    def displayDeck(self) -> None:
        """Print the cards that are left, in rows, the top card first."""
        print("Deck :")
        for start in range(0, len(self._deck), self._DECK_COLUMNS):
            row = self._deck[start : start + self._DECK_COLUMNS]
            print("".join(str(card).ljust(20) for card in row).rstrip())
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
        del self._deck[0]  # This comes last, so that a bad index does not lose a card.

    def go(self, show_deck: bool = False) -> None:
        """Shuffle and play one hand, unless the player types `q` to leave."""
        self.shuffle()
        if show_deck:
            self.displayDeck()
        self.deal()
        print(f"Player :\n{self._player_hand}\n")

        advice = _advice(self._coach, self._player_hand)  # The player sees it by typing `?`.
        try:
            # "to you want" is the wording of the assignment's sample runs.
            count = dialogue.ask_count("How many cards to you want to discard", advice)
            discards = dialogue.ask_positions("Which {} would you like to swap", count, advice)
        except Quit:
            self._last_draw = None  # This tells --practice that the player has left.
            return
        self._replace(self._player_hand, discards)
        computer_discards = self._computer_discards()
        self._replace(self._computer_hand, computer_discards)
        self._last_draw = practice.Draw(advice, discards, len(computer_discards))

        print(f"\nComputer :\n{self._computer_hand}\n")
        print(f"Player :\n{self._player_hand}\n")
        self.printWinner()

    def printWinner(self) -> None:
        """Print who won, and with what. A surprising result is explained on standard error."""
        print(_result(self._player_hand, self._computer_hand), flush=True)
        explanation = _explain(self._player_hand, self._computer_hand, self._rules)
        if explanation:
            console.complain(explanation)

    @classmethod
    def main(cls, argv: Sequence[str] | None = None) -> int:
        """Read the flags, create a game and call its `go`. Return the exit status."""

        def command() -> None:
            options = _flags().read(argv, HAND_SIZE)
            if options.odds:
                _print_odds(options)
                return
            game = cls(**_typed_settings(options))
            go = partial(game.go, show_deck=True) if options.show_deck else game.go
            if options.practice:
                game._run_practice(go)
            else:
                go()

        return console.run(command)

    def _computer_discards(self) -> Sequence[int]:
        """The positions of the cards that the computer throws away."""
        hand = self._computer_hand
        if self._computer is Computer.STAND:
            return []
        if self._computer is Computer.EXPERT:
            return _advice(self._coach, hand).best.discards
        ranks = [card.face.rank for card in hand]
        kept = _ranks_to_keep(self._rules, hand.getHandType(), ranks)
        return [index for index, rank in enumerate(ranks) if rank not in kept]

    def _replace(self, hand: Hand, discards: Sequence[int]) -> None:
        for index in discards:
            self.dealOne(hand, index)
        hand.sort()

    @staticmethod
    def _full_deck() -> list[Card]:
        return [Card(face, suit) for suit in Suit for face in Face]

    def _run_practice(self, go: Callable[[], None]) -> None:
        """Call `go` again and again for --practice.

        This is no part of the assignment. It is in Game because it uses Game's private members.
        """

        def play_hand() -> tuple[practice.Draw, practice.Showdown]:
            self._last_draw = None
            go()
            if self._last_draw is None:  # No hand was finished, so there is nothing to review.
                raise Quit
            self._top = ()  # --deck stacks only the first hand.
            return self._last_draw, _showdown(self._player_hand, self._computer_hand)

        practice.run(self._coach.rules, play_hand)


# Game uses the next two functions. They are outside the class, because the extras use them too.


def _result(player: Hand, computer: Hand) -> str:
    players, computers = player.strength(), computer.strength()
    if players > computers:
        return f"Player wins with a {player.getHandType()}"
    if players < computers:
        return f"Computer wins with a {computer.getHandType()}"
    return f"Tie: both have a {player.getHandType()}"


def _ranks_to_keep(rules: Rules, hand_type: WinHand, ranks: Sequence[int]) -> Sequence[int]:
    """The assignment's list of what the computer keeps."""
    # Keep a straight, a flush, a full house, four of a kind or a straight flush.
    if hand_type >= WinHand.STRAIGHT:
        return ranks
    # With nothing, keep only Kings, Queens and Jacks. Keep an Ace too if it is high.
    if hand_type == WinHand.HIGH_CARD:
        high_ranks = [Face.KING.rank, Face.QUEEN.rank, Face.JACK.rank]
        if _ace_is_high(rules, ranks):
            high_ranks.append(Face.ACE.rank)
        return [rank for rank in ranks if rank in high_ranks]
    # With a pair, two pair or three of a kind, replace the cards that match no other.
    return [rank for rank in ranks if ranks.count(rank) > 1]


# ==================================================================================================
# Everything below goes beyond the assignment, in three parts: explanations of surprising results,
# the link to the coach in common/draw/, and the command-line flags.
# ==================================================================================================


# ---- Explanations --------------------------------------------------------------------------------


def _explain(player: Hand, computer: Hand, rules: Rules) -> str:
    """One line about a result that could look like a bug. Any other result gets no line."""
    loser, winner = sorted([player, computer], key=Hand.strength)
    won, lost = winner.strength(), loser.strength()
    ordinary_result = _result(_in_ordinary_poker(player), _in_ordinary_poker(computer))

    same_type = won.hand_type == lost.hand_type
    close = same_type and won.rank == lost.rank and won != lost
    unusual = ordinary_result != _result(player, computer)
    if not close and not unusual:
        return ""

    sentences = []
    if same_type:
        sentences.append(_deciding_cards(winner, loser, rules))
    suit_decides = close and won.lower_pair == lost.lower_pair and won.kickers == lost.kickers
    same_faces = sorted(card.face for card in winner) == sorted(card.face for card in loser)
    if rules is Rules.BONUS and suit_decides and not same_faces:
        sentences.append("Here kickers do not count.")
    aces = [_faces_that_count(hand, rules).count(Face.ACE) for hand in (winner, loser)]
    aces_cancel_out = rules is Rules.BONUS and aces == [2, 2]  # Each hand has a pair of aces.
    if rules is not Rules.STANDARD and any(aces) and not aces_cancel_out:
        sentences.append(_low_aces(winner, loser))
    if unusual:
        sentences.append(f'With --rules standard: "{ordinary_result}".')
    return " ".join(sentences)


def _deciding_cards(winner: Hand, loser: Hand, rules: Rules) -> str:
    """Say which card beat which, when two hands are of the same type."""
    won, lost = winner.strength(), loser.strength()
    if won.rank != lost.rank:
        reason = "The highest card" if rules is Rules.BASIC else "The higher rank"
        higher, lower = won.rank, lost.rank
    elif won.lower_pair != lost.lower_pair:
        reason = "The lower pair"
        higher, lower = won.lower_pair, lost.lower_pair
    elif won.kickers != lost.kickers:
        reason = "A kicker"
        kickers = zip(won.kickers, lost.kickers, strict=True)
        higher, lower = next((ours, theirs) for ours, theirs in kickers if ours != theirs)
    else:
        reason = "The suit"
        higher, lower = won.rank, lost.rank
    return f"{reason} decides: the {_card_of(winner, higher)} beats the {_card_of(loser, lower)}."


def _faces_that_count(hand: Hand, rules: Rules) -> list[Face]:
    """The faces that could decide. Under BONUS, a kicker beside matching cards never can."""
    faces = [card.face for card in hand]
    matching = [face for face in faces if faces.count(face) > 1]
    return matching if rules is Rules.BONUS and matching else faces


def _low_aces(winner: Hand, loser: Hand) -> str:
    for hand in winner, loser:
        ordinary = _in_ordinary_poker(hand)
        if ordinary.straight() and not hand.straight():
            ace = ordinary.getHighestCard()
            return f"Here aces are low, so 10-J-Q-K and the {ace} make no straight."
    return "Here aces are low."


def _card_of(hand: Hand, value: int) -> Card:
    """Of the hand's cards that count for this value, the one with the best suit."""
    return max(card for card in hand if card.face is _face_of(value))


def _face_of(value: int) -> Face:
    return Face.ACE if value == _HIGH_ACE else Face(value)


def _in_ordinary_poker(hand: Hand) -> Hand:
    return _hand_of(list(hand), Rules.STANDARD)


def _hand_of(cards: Sequence[Card], rules: Rules) -> Hand:
    hand = Hand(len(cards), rules)
    for index, card in enumerate(cards):
        hand.setCard(index, card)
    return hand


# ---- The coach -----------------------------------------------------------------------------------

_RULES_IN_BRIEF = {
    Rules.BONUS: "Aces are low, kickers (unmatched cards) do not count, and suits break ties.",
    Rules.BASIC: "Aces are low. The highest card, then its suit, breaks a tie: 2-2-K beats Q-Q-9.",
    Rules.STANDARD: "This is ordinary poker: aces are high, and kickers (unmatched cards) count.",
}
_RULES_OF_THUMB = {
    Rules.BONUS: rules_of_thumb.BONUS,
    Rules.BASIC: rules_of_thumb.BASIC,
    Rules.STANDARD: rules_of_thumb.STANDARD,
}
_EXPERT_CAVEAT = "The chances assume the house computer, so they are less exact against expert."


def _coach_for(rules: Rules, computer: Computer) -> Coach:
    """Give the coach functions that ask Hand and Game, so that it follows a change to either.

    `_Shapes`, in common/draw/patterns.py, says which changes it cannot follow.
    """
    # The coach knows only STAND and HOUSE, so it assumes that EXPERT draws as HOUSE does.
    stands = computer is Computer.STAND
    # A student may add a type above the straight flush, such as a royal flush.
    straight_flushes = [kind for kind in WinHand if kind >= WinHand.STRAIGHT_FLUSH]
    return Coach(
        DrawRules(
            in_brief=_RULES_IN_BRIEF[rules],
            rule_of_thumb=_RULES_OF_THUMB[rules],
            caveats=[_EXPERT_CAVEAT] if computer is Computer.EXPERT else [],
            hand_types=sorted(kind for kind in WinHand if kind is not WinHand.INVALID),
            suits=sorted(Suit),
            ranking=partial(_ranking, rules),
            ace_is_high=partial(_ace_is_high, rules),
            suits_break_ties=rules is not Rules.STANDARD,
            high_kicker_helps=rules is Rules.BASIC,
            computer_keeps=None if stands else partial(_ranks_to_keep, rules),
            worth_drawing_to=[WinHand.STRAIGHT, WinHand.FLUSH, *straight_flushes],
        )
    )


def _ranking(rules: Rules, ranks: Sequence[int], suited: bool) -> Ranking:
    """Tell the coach what Hand thinks of five sorted ranks, all in one suit or in mixed suits."""
    # Matching ranks stand side by side, so taking the suits in turn never repeats a card.
    suits = cycle([Suit.SPADES] if suited else Suit)
    cards = [Card(Face(rank), next(suits)) for rank in ranks]
    strength = _hand_of(cards, rules).strength()
    lower_pair = [strength.lower_pair] if strength.lower_pair else []
    return Ranking(strength.hand_type, (strength.rank, *lower_pair, *strength.kickers))


def _advice(coach: Coach, hand: Hand) -> Advice:
    return Advice(coach, _for_the_coach(hand))


def _showdown(player: Hand, computer: Hand) -> practice.Showdown:
    players, computers = player.strength(), computer.strength()
    return practice.Showdown(
        _for_the_coach(computer), won=players > computers, tied=players == computers
    )


def _for_the_coach(hand: Hand) -> list[tuple[int, IntEnum]]:
    """The coach takes each card as a rank and a suit."""
    return [(card.face.rank, card.suit) for card in hand]


# ---- The flags -----------------------------------------------------------------------------------


def _flags() -> Flags:
    flags = Flags(
        "fivecard",
        f"One hand of Five Card Draw.\n{dialogue.COMMANDS_IN_BRIEF}",
        '  fivecard --practice --rules standard\n  fivecard --odds "KS KD 9C 6H 2S"',
    )
    flags.add_choice("--rules", [rules.value for rules in Rules], Rules.BONUS.value)
    flags.add_choice("--computer", [computer.value for computer in Computer], Computer.HOUSE.value)
    flags.set_defaults(rules=None, computer=None)  # None shows that the flag was not typed.
    flags.add_argument(
        "--practice", action="store_true", help="play on, with a review of each hand"
    )
    flags.add_argument("--show-deck", action="store_true", help="print the deck before the deal")
    flags.add_shared("+", "rank the 32 ways to discard from five cards, and exit")
    return flags


def _typed_settings(options: Namespace) -> dict[str, Any]:
    """Game's arguments, for the flags that were typed. A subclass keeps its other defaults."""
    settings: dict[str, Any] = {}
    if options.rules is not None:
        settings["rules"] = Rules(options.rules)
    if options.computer is not None:
        settings["computer"] = Computer(options.computer)
    if options.seed is not None:
        settings["seed"] = options.seed
    if options.deck is not None:
        settings["top"] = _typed_cards(options.deck)
    return settings


def _typed_cards(typed: Sequence[tuple[int, str]]) -> list[Card]:
    """The flags give each card as a value from 2 to 14 and the first letter of its suit."""
    suits = {suit.name[0]: suit for suit in Suit}
    return [Card(_face_of(value), suits[letter]) for value, letter in typed]


def _print_odds(options: Namespace) -> None:
    rules = Rules(options.rules or Rules.BONUS)
    computer = Computer(options.computer or Computer.HOUSE)
    hand = _hand_of(_typed_cards(options.odds), rules)
    hand.sort()
    advice = _advice(_coach_for(rules, computer), hand)
    opponent = Computer.HOUSE if computer is Computer.EXPERT else computer
    title = f"under {rules.value} rules, against the {opponent.value} computer"
    print(wording.as_json(advice) if options.json else wording.table(advice, title))


if __name__ == "__main__":
    status = Game.main()
    if status != 0:  # Some editors show any call of sys.exit in red, even sys.exit(0).
        sys.exit(status)
