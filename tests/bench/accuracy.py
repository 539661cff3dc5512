"""`make accuracy`: the Five Card coach against played-out holds, and the rules of thumb."""

import contextlib
import io
import json
import statistics
import sys
from itertools import chain, product
from multiprocessing import Pool
from random import Random

from fivecard import Card, Computer, Face, Game, Rules, Suit, WinHand, _advice, _coach_for
from tests.support import five, hand_of

DEALS = 200_000
CHOSEN = ["AC 4D 4H JH KS", "AS KS QS JS 4D", "2C 5D 8H JH KS", "5H 6H 7H 8H KS", "JH JS QH QS KS"]
# In these, the best hold is close to another, and the cards that the player draws matter most.
CHOSEN += ["2H 5H 8C QS KD", "AH 8C JH QS KD", "3D 5D 6S 10D QD", "AS 2D 4C 5S QS"]
RANDOM_HANDS = 13
FOLLOWED_HANDS, DEALS_EACH = 300, 1000
NEAR_THE_BEST = 0.03
RULE_OF_THUMB_HANDS = 1200

# For speed, a card is a number and a hand is the sum of its cards. The low 16 bits of that sum
# count the cards of each suit, and the bits above them count the cards of each rank.
CARDS = {(8**face << 16) + 16 ** (suit - 1): Card(face, suit) for face, suit in product(Face, Suit)}
NUMBERS = {card: number for number, card in CARDS.items()}


class Judge:
    """Asks `Hand` once about each set of ranks, suited or not."""

    def __init__(self, rules):
        self.rules, self.known = rules, {}

    def by_rank(self, cards):
        total = sum(cards)
        # Adding 3 to each suit's count reaches 8 only for a suit that has all five cards.
        key = total >> 16, bool((total + 0x3333) & 0x8888)
        if key not in self.known:
            strength = hand_of([CARDS[card] for card in cards], self.rules).strength()
            self.known[key] = strength._replace(suit=0)
        return self.known[key]

    def tie(self, player, computer, rank):
        if self.rules is Rules.STANDARD:
            return 0.5
        return max(card for card in player + computer if card >> 16 == 8**rank) in player

    def house_keeps(self, cards):
        hand_type, faces = self.by_rank(cards).hand_type, [CARDS[card].face for card in cards]
        if hand_type >= WinHand.STRAIGHT:
            return cards
        if hand_type >= WinHand.PAIR:
            return [card for card in cards if faces.count(CARDS[card].face) > 1]
        high = [Face.JACK, Face.QUEEN, Face.KING]
        if self.rules is Rules.STANDARD:
            high.append(Face.ACE)
        return [card for card in cards if CARDS[card].face in high]


JUDGES = {rules: Judge(rules) for rules in Rules}


def coach(rules, computer, hand):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        names = [str(card) for card in hand]
        Game.main(["--rules", rules.value, "--computer", computer, "--json", "--odds", *names])
    return json.loads(out.getvalue())["holds"]


def play_out(rules, computer, hand, keeps, deals):
    """The share of deals that each hold wins. All the holds meet the same deals."""
    computer = Computer(computer)
    if computer not in (Computer.HOUSE, Computer.STAND):
        raise ValueError(f"only house and stand can be played out, not {computer.value}")
    if not len(hand) == len(set(hand)) == 5:
        raise ValueError("the hand must be five different cards")
    if any(len(keep) != len(set(keep) & set(hand)) for keep in keeps):
        raise ValueError("a hold may name only the hand's cards, each of them once")
    judge, rng = JUDGES[rules], Random(str(hand))
    unseen = [number for number, card in CARDS.items() if card not in hand]
    keeps = [[NUMBERS[card] for card in keep] for keep in keeps]
    won = [0] * len(keeps)
    for _ in range(deals):
        top = rng.sample(unseen, 15)
        theirs = top[5:10]
        if computer is Computer.HOUSE:
            theirs = (judge.house_keeps(theirs) + top[10:])[:5]
        to_beat = judge.by_rank(theirs)
        for index, keep in enumerate(keeps):
            mine = (keep + top)[:5]
            strength = judge.by_rank(mine)
            if strength >= to_beat:
                won[index] += strength > to_beat or judge.tie(mine, theirs, strength.rank)
    return [wins / deals for wins in won]


def errors(rules, computer, hand):
    """Three results, in points.

    They are each hold's error, best hold first; the error in the gap between the best hold and
    each one that is near it; and what the coach's choice gives up.
    """
    holds = coach(rules, computer, hand)
    keeps = [five(" ".join(hold["keep"])) for hold in holds]
    played = play_out(rules, computer, hand, keeps, DEALS)
    too_high = [100 * (hold["wins"] - won) for hold, won in zip(holds, played, strict=True)]
    near = sum(holds[0]["wins"] - hold["wins"] <= NEAR_THE_BEST for hold in holds)
    gaps_off = [abs(error - too_high[0]) for error in too_high[1:near]]
    return list(map(abs, too_high)), gaps_off, 100 * (max(played) - played[0])


def following_the_coach(rules, computer, hand):
    keep = five(" ".join(coach(rules, computer, hand)[0]["keep"]))
    return play_out(rules, computer, hand, [keep], DEALS_EACH)[0]


def random_hands(count, seed):
    rng = Random(seed)
    return [rng.sample(list(NUMBERS), 5) for _ in range(count)]


def evenly_spaced_hands(count, rules):
    """Hands that are evenly spaced by strength vary far less than as many random ones."""
    dealt = random_hands(100 * count, seed=1)
    dealt.sort(key=lambda hand: hand_of(hand, rules).strength())
    return dealt[50::100]


def best_and_rule_of_thumb(rules, computer, cards):
    hand = hand_of(cards, rules)
    hand.sort()
    advice = _advice(_coach_for(rules, Computer(computer)), hand)
    return advice.best.wins, advice.by_rule_of_thumb.wins


def played_out(pool):
    print(
        "rules     computer  best hold  any hold  worst  gap  worst gap  gaps  given up  "
        "computer wins"
    )
    for rules, computer in product(Rules, ["house", "stand"]):
        hands = [*map(five, CHOSEN), *random_hands(RANDOM_HANDS, rules.value + computer)]
        results = pool.starmap(errors, product([rules], [computer], hands))
        offs, gaps_off, given_up = zip(*results, strict=True)
        every, gaps = list(chain(*offs)), list(chain(*gaps_off))
        followed = evenly_spaced_hands(FOLLOWED_HANDS, rules)
        won = pool.starmap(following_the_coach, product([rules], [computer], followed))
        print(
            f"{rules.value:<10}{computer:<8}{statistics.mean(off[0] for off in offs):>11.2f}"
            f"{statistics.mean(every):>10.2f}{max(every):>7.2f}"
            f"{statistics.mean(gaps):>5.2f}{max(gaps):>11.2f}{len(gaps):>6}"
            f"{max(given_up):>10.2f}{1 - statistics.mean(won):>15.1%}",
            flush=True,
        )


def rules_of_thumb(pool):
    print("rules     computer  best hold wins  the rule gives up  worst  within half a point")
    for rules, computer in product(Rules, ["house", "stand"]):
        hands = evenly_spaced_hands(RULE_OF_THUMB_HANDS, rules)
        chances = pool.starmap(best_and_rule_of_thumb, product([rules], [computer], hands))
        behind = [100 * (best - by_the_rule) for best, by_the_rule in chances]
        print(
            f"{rules.value:<10}{computer:<8}{statistics.mean(best for best, _ in chances):>16.1%}"
            f"{statistics.mean(behind):>19.2f}{max(behind):>7.1f}"
            f"{statistics.mean(points <= 0.5 for points in behind):>21.1%}",
            flush=True,
        )


def main():
    parts = {"rules_of_thumb": rules_of_thumb, "played_out": played_out}
    with Pool() as pool:
        for name in sys.argv[1:] or parts:
            parts[name](pool)


if __name__ == "__main__":
    main()
