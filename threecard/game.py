"""The assignment's ThreeCardPokerGame: it runs a round, but prints and draws nothing."""

from collections.abc import Sequence
from enum import Enum

from common import dealing
from threecard.bets import Wager, check_bet
from threecard.card import ALL_CARDS, Card
from threecard.dealer import Dealer
from threecard.logic import ThreeCardLogic
from threecard.player import Player
from threecard.rules import RESHUFFLE_AT, IllegalMove, Outcome, Rules
from threecard.settlement import Round, SeatResult, outcome_of_playing, pay

# Only this many cards are dealt from the first deck, so no more can be stacked on it.
_MOST_ON_TOP = len(ALL_CARDS) - RESHUFFLE_AT


class Phase(Enum):
    """Where a round stands."""

    BETTING = "betting"
    DECIDING = "deciding"
    SHOWDOWN = "showdown"
    SETTLED = "settled"


class ThreeCardPokerGame:
    """Two players against the dealer. A move that raises `IllegalMove` changes nothing."""

    def __init__(
        self, *, rules: Rules = Rules.ASSIGNMENT, seed: int | None = None, top: Sequence[Card] = ()
    ) -> None:
        if len(top) > _MOST_ON_TOP:
            raise ValueError(
                f"{len(top)} cards on top are too many: "
                f"at most {_MOST_ON_TOP} are dealt before the deck is reshuffled"
            )
        self.playerOne = Player()
        self.playerTwo = Player()
        self.theDealer = Dealer(dealing.seeded(seed))
        self.theDealer.theDeck[:] = dealing.stacked(top, self.theDealer.theDeck)
        self._rules = Rules(rules)
        self._phase = Phase.BETTING
        self._rounds = 0
        self._played: dict[Player, bool] = {}  # True is play, and False is fold.
        self._pushed: dict[Player, int] = {}  # The antes that stay for the next hand.

    @property
    def players(self) -> tuple[Player, Player]:
        return self.playerOne, self.playerTwo

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def phase(self) -> Phase:
        return self._phase

    def ante_pushed(self, player: Player) -> bool:
        """Whether the last round to be settled left this player's ante on the table."""
        return player in self._pushed

    def locked_ante(self, player: Player) -> int:
        """The amount of this player's pushed ante, or 0. A pushed ante cannot be changed."""
        return self._pushed.get(player, 0)

    def may_decide(self, player: Player) -> bool:
        """Whether this player has yet to play or fold."""
        waiting = player in self.players and player not in self._played
        return self._phase is Phase.DECIDING and waiting

    def place_bets(self, player: Player, ante: int, pair_plus: int = 0) -> None:
        """Set a player's bets, in place of any earlier ones."""
        self._require(Phase.BETTING, "place bets")
        self._check_bets(player, ante, pair_plus)
        player.anteBet, player.pairPlusBet = ante, pair_plus

    def deal(self) -> None:
        """Deal to player one, player two and the dealer."""
        self._require(Phase.BETTING, "deal")
        for player in self.players:
            if not player.anteBet:
                raise IllegalMove("Both players must ante before the deal")
            self._check_bets(player, player.anteBet, player.pairPlusBet)
        hands = self.theDealer.deal_hands(len(self.players) + 1)
        self.playerOne.hand, self.playerTwo.hand, self.theDealer.dealersHand = hands
        self._phase = Phase.DECIDING

    def play(self, player: Player) -> None:
        """Stay in, with a play wager equal to the ante."""
        self._decide(player, plays=True)
        player.playBet = player.anteBet

    def fold(self, player: Player) -> None:
        """Give up the ante and any Pair Plus."""
        self._decide(player, plays=False)

    def settle(self) -> Round:
        """Pay and collect every bet in one step, and return the record of it."""
        self._require(Phase.SHOWDOWN, "settle")
        # Everything that could raise an error is done before any money moves.
        dealer = tuple(self.theDealer.dealersHand)
        qualified = ThreeCardLogic.dealer_qualifies(dealer)
        seats = tuple(self._result(player) for player in self.players)
        self._pushed.clear()
        for player, seat in zip(self.players, seats, strict=True):
            player.totalWinnings = seat.total
            if seat.outcome is Outcome.PUSHED:
                self._pushed[player] = seat.ante
        self._rounds += 1
        self._phase = Phase.SETTLED
        return Round(self._rounds, self._rules, dealer, qualified, seats)

    def next_hand(self) -> None:
        """Clear the cards and the bets. Only a pushed ante stays."""
        self._require(Phase.SETTLED, "start the next hand")
        self._clear_table()

    def fresh_start(self, rules: Rules | None = None) -> None:
        """Start again with no winnings and a new deck. This is allowed in every phase."""
        self._rules = Rules(rules or self._rules)
        self._rounds = 0
        self._pushed.clear()
        self._clear_table()
        for player in self.players:
            player.totalWinnings = 0
        self.theDealer.reshuffle()

    def _require(self, phase: Phase, action: str) -> None:
        if self._phase is not phase:
            raise IllegalMove(f"Cannot {action} in phase {self._phase.name}, only in {phase.name}")

    def _require_seated(self, player: Player) -> None:
        if player not in self.players:
            raise IllegalMove("That player is not at this table: use playerOne or playerTwo")

    def _check_bets(self, player: Player, ante: int, pair_plus: int) -> None:
        self._require_seated(player)
        check_bet(Wager.ANTE, ante, self.locked_ante(player))
        check_bet(Wager.PAIR_PLUS, pair_plus)

    def _decide(self, player: Player, plays: bool) -> None:
        self._require(Phase.DECIDING, "play or fold")
        self._require_seated(player)
        if not self.may_decide(player):
            raise IllegalMove("That player has already chosen to play or fold")
        self._played[player] = plays
        if len(self._played) == len(self.players):
            self._phase = Phase.SHOWDOWN

    def _result(self, player: Player) -> SeatResult:
        hand, ante, pair_plus = tuple(player.hand), player.anteBet, player.pairPlusBet
        outcome = Outcome.FOLDED
        if self._played[player]:
            outcome = outcome_of_playing(self._rules, hand, self.theDealer.dealersHand)
        payout = pay(self._rules, hand, outcome, ante, pair_plus)
        return SeatResult(hand, ante, pair_plus, outcome, payout, player.totalWinnings + payout.net)

    def _clear_table(self) -> None:
        for player in self.players:
            player.hand = []
            player.anteBet = self.locked_ante(player)
            player.playBet = player.pairPlusBet = 0
        self.theDealer.dealersHand = []
        self._played.clear()
        self._phase = Phase.BETTING
