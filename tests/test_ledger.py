"""Thousands of random moves, legal and not, against books kept without any of the game's code."""

from collections import Counter
from random import Random

import pytest

from threecard import IllegalMove, Rules, ThreeCardPokerGame

HIGH_CARD, PAIR, FLUSH, STRAIGHT, THREE, STRAIGHT_FLUSH = range(6)
PAIR_PLUS = {HIGH_CARD: -1, PAIR: 1, FLUSH: 3, STRAIGHT: 6, THREE: 30, STRAIGHT_FLUSH: 40}
CASINO_BONUS = {STRAIGHT: 1, THREE: 4, STRAIGHT_FLUSH: 5}
WEAKEST_TO_QUALIFY = HIGH_CARD, [12, 3, 2]


def score(hand):
    """The hand's type, then its values in the order in which they count. The greater wins."""
    copies = Counter(card.value for card in hand)
    values = sorted(copies, key=lambda value: (copies[value], value), reverse=True)
    values = [3, 2, 1] if values == [14, 3, 2] else values
    flush = len({card.suit for card in hand}) == 1
    run = len(values) == 3 and values[0] - values[2] == 2
    fits = {
        HIGH_CARD: True,
        PAIR: len(values) == 2,
        FLUSH: flush,
        STRAIGHT: run,
        THREE: len(values) == 1,
        STRAIGHT_FLUSH: run and flush,
    }
    return max(kind for kind in fits if fits[kind]), values


class Ledger:
    def __init__(self, casino):
        self.casino = casino
        self.fresh_start()

    def fresh_start(self):
        self.totals, self.pushed = [0, 0], [0, 0]
        self.next_hand()

    def next_hand(self):
        self.stage, self.bets, self.plays = "bet", [(ante, 0) for ante in self.pushed], {}

    def allows(self, move, seat, ante, pair_plus):
        within_limits = 5 <= ante <= 25 and (pair_plus == 0 or 5 <= pair_plus <= 25)
        return {
            "place_bets": self.stage == "bet" and within_limits and self.pushed[seat] in (0, ante),
            "deal": self.stage == "bet" and all(ante for ante, _ in self.bets),
            "play": self.stage == "dealt" and seat not in self.plays,
            "fold": self.stage == "dealt" and seat not in self.plays,
            "settle": self.stage == "dealt" and len(self.plays) == 2,
            "next_hand": self.stage == "paid",
            "fresh_start": True,
        }[move]

    def settle(self, hands, dealer):
        self.stage, self.pushed = "paid", [0, 0]
        dealers = score(dealer)
        for seat, (ante, pair_plus) in enumerate(self.bets):
            if not self.plays[seat]:
                self.totals[seat] -= ante + pair_plus
                continue
            mine = kind, _ = score(hands[seat])
            self.totals[seat] += pair_plus * PAIR_PLUS[kind]
            if self.casino:
                self.totals[seat] += ante * CASINO_BONUS.get(kind, 0)
            if dealers >= WEAKEST_TO_QUALIFY:
                if mine != dealers:
                    self.totals[seat] += 2 * ante if mine > dealers else -2 * ante
            elif self.casino:
                self.totals[seat] += ante
            else:
                self.pushed[seat] = ante


def snapshot(game):
    players = [(repr(vars(player)), game.ante_pushed(player)) for player in game.players]
    return game.phase, players, list(game.theDealer.theDeck), list(game.theDealer.dealersHand)


@pytest.mark.parametrize("rules", Rules)
def test_totals_match_the_ledger(rules):
    rng, game = Random(8), ThreeCardPokerGame(rules=rules, seed=8)
    ledger, made = Ledger(rules is Rules.CASINO), Counter()
    weights = {"place_bets": 90, "deal": 40, "play": 60, "fold": 15, "settle": 40, "next_hand": 40}
    for _ in range(5000):
        (move,) = rng.choices([*weights, "fresh_start"], [*weights.values(), 1])
        seat, ante, pair_plus = rng.randrange(2), rng.randint(3, 27), rng.choice([0, 4, 5, 17, 25])
        player = game.players[seat]
        args = {"place_bets": (player, ante, pair_plus), "play": (player,), "fold": (player,)}
        if not ledger.allows(move, seat, ante, pair_plus):
            before = snapshot(game)
            with pytest.raises(IllegalMove):
                getattr(game, move)(*args.get(move, ()))
            assert snapshot(game) == before
            made["refused"] += 1
            continue

        getattr(game, move)(*args.get(move, ()))
        made[move] += 1
        if move == "place_bets":
            ledger.bets[seat] = ante, pair_plus
        elif move == "deal":
            ledger.stage = "dealt"
        elif move in ("play", "fold"):
            ledger.plays[seat] = move == "play"
        elif move == "settle":
            ledger.settle([player.hand for player in game.players], game.theDealer.dealersHand)
        else:
            getattr(ledger, move)()
        assert [player.totalWinnings for player in game.players] == ledger.totals
    assert made["settle"] > 75
    assert made["refused"] > 2500
