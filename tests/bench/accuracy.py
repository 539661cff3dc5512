"""`make accuracy`: the Five Card coach's `wins` against playing each hold out, deal by deal."""

import contextlib
import io
import json
import statistics
from itertools import product
from multiprocessing import Pool
from random import Random

from fivecard import Card, Face, Game, Rules, Suit, WinHand
from tests.support import five, hand_of

DEALS = 200_000
CHOSEN = ["AC 4D 4H JH KS", "AS KS QS JS 4D", "2C 5D 8H JH KS", "5H 6H 7H 8H KS", "JH JS QH QS KS"]
RANDOM_HANDS = 15
FOLLOWED_HANDS, DEALS_EACH = 300, 1000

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
    judge, rng = JUDGES[rules], Random(str(hand))
    unseen = [number for number, card in CARDS.items() if card not in hand]
    keeps = [[NUMBERS[card] for card in keep] for keep in keeps]
    won = [0] * len(keeps)
    for _ in range(deals):
        top = rng.sample(unseen, 15)
        theirs = top[5:10]
        if computer == "house":
            theirs = (judge.house_keeps(theirs) + top[10:])[:5]
        to_beat = judge.by_rank(theirs)
        for index, keep in enumerate(keeps):
            mine = (keep + top)[:5]
            strength = judge.by_rank(mine)
            if strength >= to_beat:
                won[index] += strength > to_beat or judge.tie(mine, theirs, strength.rank)
    return [wins / deals for wins in won]


def errors(rules, computer, hand):
    """In points: every hold's error, best hold first, and what the coach's choice gives up."""
    holds = coach(rules, computer, hand)
    keeps = [five(" ".join(hold["keep"])) for hold in holds]
    played = play_out(rules, computer, hand, keeps, DEALS)
    off = [100 * abs(hold["wins"] - won) for hold, won in zip(holds, played, strict=True)]
    return off, 100 * (max(played) - played[0])


def following_the_coach(rules, computer, hand):
    keep = five(" ".join(coach(rules, computer, hand)[0]["keep"]))
    return play_out(rules, computer, hand, [keep], DEALS_EACH)[0]


def random_hands(count, seed):
    rng = Random(seed)
    return [rng.sample(list(NUMBERS), 5) for _ in range(count)]


def main():
    print("rules     computer  best hold  any hold  worst  given up  computer wins")
    with Pool() as pool:
        for rules, computer in product(Rules, ["house", "stand"]):
            hands = [*map(five, CHOSEN), *random_hands(RANDOM_HANDS, rules.value + computer)]
            offs, given_up = zip(
                *pool.starmap(errors, product([rules], [computer], hands)), strict=True
            )
            every = [error for off in offs for error in off]
            # Hands evenly spaced by strength vary far less than as many random ones.
            dealt = random_hands(100 * FOLLOWED_HANDS, seed=1)
            dealt.sort(key=lambda hand: hand_of(hand, rules).strength())
            won = pool.starmap(following_the_coach, product([rules], [computer], dealt[50::100]))
            print(
                f"{rules.value:<10}{computer:<8}{statistics.mean(off[0] for off in offs):>11.2f}"
                f"{statistics.mean(every):>10.2f}{max(every):>7.2f}{max(given_up):>10.2f}"
                f"{1 - statistics.mean(won):>15.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
