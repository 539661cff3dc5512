"""Each kind of sentence that Five Card Draw builds from cards, against its rule over many deals."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from common.draw import wording
from fivecard import Card, Computer, Face, Game, Rules, Suit, WinHand, _advice, _coach_for
from tests.support import DECK, codes, five, hand_of, untraced

TEN_TO_ACE = {Face.TEN, Face.JACK, Face.QUEEN, Face.KING, Face.ACE}


def from_few_ranks(rng, count):
    """Cards from a few ranks, and sometimes two suits, so that rare hands and ties are common."""
    faces, start = [*Face, Face.ACE], rng.choice([0, 4, 7, 9])
    faces = rng.choice([rng.sample(list(Face), rng.randint(4, 7)), faces[start : start + 6]])
    suits = list(Suit)[: 2 if len(faces) >= 5 and rng.random() < 0.3 else 4]
    return rng.sample([card for card in DECK if card.face in faces and card.suit in suits], count)


def two_runs(rng):
    """Ten cards that deal each side five ranks in a row, mostly with an ace at one end."""
    faces, top = [*Face, Face.ACE], []
    starts = rng.choices([0, 1, 8, 9], k=2)
    for step, start in product(range(5), starts):
        face = faces[start + step]
        top.append(rng.choice([card for card in DECK if card.face is face and card not in top]))
    return top


def the_same_pair(rng):
    """Ten cards that deal each side a pair of one rank. The rest are often aces or more pairs."""
    faces = [Face.ACE, *rng.sample(list(Face)[1:], 4)]
    paired = rng.choice(faces)
    others = [card for card in DECK if card.face in faces and card.face is not paired]
    return rng.sample([card for card in DECK if card.face is paired], 4) + rng.sample(others, 6)


def the_same_ranks(rng):
    """Ten cards that deal each side the same five ranks, or ranks that differ in one card."""
    faces = rng.sample([*Face, *Face], 5)
    rest = rng.sample(DECK, len(DECK))
    top = []
    for face in faces:
        top += [card for card in rest if card.face is face and card not in top][:2]
    if rng.random() < 0.5:
        top[-1] = next(card for card in rest if card not in top)
    return top


def two_flushes(rng):
    """Ten cards that deal each side five of a suit, often with the same highest card."""
    faces = rng.sample(list(Face), 6)
    hands = [
        [Card(face, suit) for face in rng.sample(faces, 5)] for suit in rng.sample(list(Suit), 2)
    ]
    return [card for pair in zip(*hands, strict=True) for card in pair]


def value(card, cards, rules):
    """What a card counts for in this hand."""
    lowest_straight = sorted(each.face for each in cards) == [1, 2, 3, 4, 5]
    high = card.face is Face.ACE and rules is Rules.STANDARD and not lowest_straight
    return 14 if high else card.face.rank


def order_of_comparing(cards, rules):
    """The cards that break a tie, first to last. Each comes with the name of its step."""
    copies = Counter(card.face for card in cards)
    best = [max(card for card in cards if card.face is face) for face in copies]
    best.sort(key=lambda card: value(card, cards, rules), reverse=True)
    if rules is Rules.BASIC:
        return [("The highest card", best[0])]
    first, *rest = sorted(best, key=lambda card: copies[card.face], reverse=True)
    steps = [("The higher rank", first)]
    steps += [("The lower pair", card) for card in rest if copies[card.face] == 2]
    if rules is Rules.STANDARD:
        steps += [("A kicker", card) for card in rest if copies[card.face] == 1]
    return steps


def what_decides(winner, loser, rules):
    """The reason and the two cards, for hands of one type."""
    steps = list(
        zip(order_of_comparing(winner, rules), order_of_comparing(loser, rules), strict=True)
    )
    for (reason, ours), (_, theirs) in steps:
        if ours.face is not theirs.face:
            assert value(ours, winner, rules) > value(theirs, loser, rules)
            return reason, ours, theirs
    (_, ours), (_, theirs) = steps[0]
    assert ours.suit > theirs.suit
    return "The suit", ours, theirs


def a_low_ace_counts(cards, rules):
    """Whether these rules would compare other cards, or other values, if every ace were high."""

    def compared(ace):
        copies = Counter(ace if card.face is Face.ACE else card.face.rank for card in cards)
        matching = [rank for rank in copies if copies[rank] > 1]
        return sorted(matching) if matching and rules is Rules.BONUS else max(copies)

    return rules is not Rules.STANDARD and compared(ace=1) != compared(ace=14)


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_every_explanation_follows_its_rule(capsys, rules):
    def printed(top, rules):
        game = Game(rules=rules, top=top)
        game.deal()
        game.printWinner()
        out, err = capsys.readouterr()
        return out.strip(), err.strip()

    rng, seen = Random(rules.value), Counter()
    deals = [from_few_ranks(rng, 10) if deal % 10 else two_runs(rng) for deal in range(1200)]
    deals += [the_same_pair(rng) for _ in range(400)]
    deals += [deal(rng) for deal in (the_same_ranks, two_flushes) for _ in range(150)]
    for top in deals:
        (result, explanation), (ordinary, _) = printed(top, rules), printed(top, Rules.STANDARD)
        side = result.split()[0]
        winner, loser = (top[::2], top[1::2]) if side == "Player" else (top[1::2], top[::2])
        types = {hand_of(cards, rules).getHandType() for cards in (winner, loser)}
        expected, reason = [], None
        if len(types) == 1 and side != "Tie:":
            reason, ours, theirs = what_decides(winner, loser, rules)
            expected.append(f"{reason} decides: the {ours} beats the {theirs}.")
        held = [Counter(card.face for card in cards) for cards in (winner, loser)]
        if rules is Rules.BONUS and reason == "The suit":
            ranks_differ = held[0] != held[1]
            if ranks_differ:
                expected.append("Here kickers do not count.")
            seen[min(types), ranks_differ] += 1
        if rules is Rules.BONUS and all(copies[Face.ACE] == 2 for copies in held):
            seen["two pairs of aces"] += bool(explanation)
        elif any(a_low_ace_counts(cards, rules) for cards in (winner, loser)):
            runs = [each for each in (winner, loser) if {c.face for c in each} == TEN_TO_ACE]
            so = f", so 10-J-Q-K and the {min(runs[0])} make no straight" if runs else ""
            expected.append(f"Here aces are low{so}.")
            seen["a run that wins"] += winner in runs and result != ordinary
        elif explanation and any(card.face is Face.ACE for card in top):
            seen["an ace that does not count"] += 1
        if result != ordinary:
            expected.append(f'With --rules standard: "{ordinary}".')
        close = reason in ("The lower pair", "A kicker", "The suit")
        assert explanation == (" ".join(expected) if close or result != ordinary else ""), top
        seen[side, reason] += bool(explanation)

    reasons = {
        Rules.BONUS: ["The higher rank", "The lower pair", "The suit", None],
        Rules.BASIC: ["The highest card", "The suit", None],
        Rules.STANDARD: ["The lower pair", "A kicker"],
    }
    assert all(seen[side, reason] for side in ("Player", "Computer") for reason in reasons[rules])
    assert seen["a run that wins"] or rules is Rules.STANDARD
    if rules is Rules.BONUS:
        with_kickers = WinHand.HIGH_CARD, WinHand.PAIR, WinHand.TWO_PAIR, WinHand.FLUSH
        assert all(seen[case] for case in product(with_kickers, [True, False]))
        assert seen["two pairs of aces"] and seen["an ace that does not count"]


def four_of_a_suit(rng):
    """Four hearts, which are close enough for a straight flush about half of the time."""
    hearts = [card for card in DECK if card.suit is Suit.HEARTS]
    start = rng.randrange(8)
    four = rng.sample(rng.choice([hearts, hearts[start : start + 5]]), 4)
    return [*four, rng.choice([card for card in DECK if card not in four])]


@cache
def advised_hands(rules):
    """A third of the hands are ordinary. The rest are rich in matches and draws."""
    rng, coach, advised = Random(rules.value), _coach_for(rules, Computer.HOUSE), []
    dealt = ["AS 4C KS KH KD", "AS 2D 3C 4H 5S", "AS 7S 7H 7D 7C"]  # Here an ace costs little.
    dealt += ["2H 5H 8C QS KD", "6H 7H 8H 9H QC", "AS 4H 7D 7S 9S", "3C 4H 6H 9S 10C"]
    dealt += ["2D 9D 10D JD QS", "2C 5C 8C JC KC", "3D 4C 7H 9S 10D"]
    for _ in range(12):
        dealt += [rng.sample(DECK, 5), from_few_ranks(rng, 5), four_of_a_suit(rng)]
    for cards in dealt:
        hand = hand_of(cards, rules)
        hand.sort()
        advised.append((list(hand), _advice(coach, hand)))
    # Against this computer, the suit of one card makes enough difference to be a mistake.
    hand = hand_of("2C 3D 8S QS KD", rules)
    return [*advised, (list(hand), _advice(_coach_for(rules, Computer.STAND), hand))]


def final_hands(cards, keep, rules):
    """How often each type comes of drawing one card to four, by asking Hand."""
    draws = [card for card in DECK if card not in cards]
    return Counter(hand_of([*keep, card], rules).getHandType() for card in draws)


def listed_holds(text):
    """The parts of each hold that `?` lists."""
    line = r"  Discard (\d)(?:, swap ([\d ]+))? \(keep (.*)\): wins (.*?)(?:, a (.*) draw)?"
    unwrapped = re.sub(r",\n +", ", ", text)
    listed = re.findall(rf"(?m)^{line}$(?:\n    Ends as: (.*))?", unwrapped)
    assert len(listed) == text.count("Discard")
    assert max(map(len, text.splitlines())) <= 80
    return listed


def in_words(counts, most=None):
    likeliest = sorted(sorted(+counts), key=lambda kind: -counts[kind])[:most]
    chances = [f"{kind} {counts[kind] / counts.total():.1%}" for kind in likeliest]
    return ", ".join(chances)


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_every_answer_to_a_question_mark_follows_its_rule(rules):
    targets = set()
    for cards, advice in advised_hands(rules):
        draws = {}
        for keep in combinations(cards, 4):
            counts, now = final_hands(cards, keep, rules), hand_of(cards, rules).getHandType()
            for kind in WinHand.STRAIGHT, WinHand.FLUSH, WinHand.STRAIGHT_FLUSH:
                if counts[kind] and kind > now:
                    draws[codes(keep)] = str(kind).lower(), in_words(counts)
        holds = {wording.kept(hold): hold for hold in advice.holds}
        best_of_each_size = {len(hold.keep): keep for keep, hold in reversed(holds.items())}
        wanted = [keep for keep in holds if keep in {*best_of_each_size.values(), *draws}]

        listed = listed_holds(wording.help_with_count(advice))
        assert [keep for _, _, keep, *_ in listed] == wanted
        for count, swap, keep, wins, target, ends_as in listed:
            thrown = [str(at) for at, card in enumerate(cards) if codes([card]) not in keep.split()]
            assert int(count) == len(thrown)
            assert swap.split() == (thrown if len(thrown) < 5 else [])
            assert wins == shown(holds[keep].wins)
            likeliest = in_words(Counter(holds[keep].counts), 3) if keep == wanted[0] else ""
            assert (target, ends_as) == draws.get(keep, ("", likeliest))
            targets.add(target)

        for count, chosen in (1, []), (2, [4]), (3, [0, 2]), (4, []):
            listed = listed_holds(wording.help_with_positions(advice, count, chosen))
            allowed = [
                keep
                for keep, hold in holds.items()
                if len(hold.keep) == 5 - count and set(chosen) <= set(hold.discards)
            ]
            assert [keep for _, _, keep, *_ in listed] == allowed[:3]
            for _, swap, keep, _, target, ends_as in listed:
                likeliest = in_words(Counter(holds[keep].counts), 3) if keep == allowed[0] else ""
                assert (target, ends_as) == draws.get(keep, ("", likeliest))
                thrown = [cards[at] for at in [*chosen, *map(int, swap.split())]]
                assert sorted(thrown + five(keep)) == sorted(cards)
    assert targets == {"", "straight", "flush", "straight flush"}


def shown(chance):
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 else f"{float(chance):.1%}"
