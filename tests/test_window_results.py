"""The table shows what happened: deciding cards, pay tables, figures and their colours."""

import pytest

from threecard import Rules


def lit_rows(table, key):
    theme, names = table.window.theme, table.texts(key)[2::2]
    return [name for name in names if table.colour_of(key, name) == theme.mat]


def raised(table, hand):
    """The places of the cards that stand higher than the others."""
    heights = [table.canvas.bbox(f"{hand}-card{place}")[1] for place in range(3)]
    return [place for place in range(3) if heights[place] < max(heights)]


@pytest.mark.parametrize(
    ("hand", "dealer", "choice", "words", "places"),
    [
        ("KS 9H 4D", "KD 9S 3C", "p", "King high: 4 beats dealer's 3", [2]),
        ("KH 8C 5S", "KD 9S 3C", "p", "King high: 8 loses to dealer's 9", [1]),
        ("8S AH 8H", "8C 9S 8D", "p", "Pair of Eights: Ace beats dealer's 9", [2]),
        ("8S 9H 8H", "8C AS 8D", "p", "Pair of Eights:\n9 loses to dealer's Ace", [2]),
        ("KD 2C JH", "8C 9S 8D", "p", "King high", []),
        ("4S KH 9D", "KC 9S 3D", "f", "King high", []),
        ("KD 9H 3C", "KC 9S 3D", "p", "King high", []),
        ("4S JH 9D", "JC 9S 3D", "p", "Jack high", []),
    ],
    ids=["a win", "a loss", "pairs", "two lines", "other names", "a fold", "a tie", "a push"],
)
def test_the_seat_says_and_shows_which_card_decided(sit_down, hand, dealer, choice, words, places):
    table = sit_down(f"{hand}  7C 7D QS  {dealer}")
    table.key("Return", choice, "p")
    assert table.texts("seat0-hand") == [words]
    assert raised(table, "seat0") == places
    assert raised(table, "seat1") == raised(table, "dealer") == []


@pytest.mark.parametrize(
    ("dealer", "order"),
    [
        ("KD 3C 9S", ["3C", "9S", "KD"]),
        ("8C KS 8D", ["8D", "8C", "KS"]),
        ("AS 2C 3D", ["2C", "3D", "AS"]),
    ],
)
def test_the_dealer_turns_the_lowest_card_first(sit_down, dealer, order):
    table = sit_down(f"5H 9H JC  7C 7D QS  {dealer}")
    table.key("Return")
    table.sidebar.speed.set("normal")
    table.key("p", "p")
    _, sights = table.watch(0.5, look=lambda: table.cards("dealer").split())
    seen = dict.fromkeys(card for sight in sights for card in sight)
    assert [card for card in seen if card in order] == order


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("hand", "dealer", "rules", "pair_plus", "choice", "rows", "net"),
    [
        (
            *("4S 4H 9D", "QD QS 3C", "assignment", 11, "p"),
            [("Loses to dealer", "-$10", "loss"), ("Wins Pair Plus", "+$11", "gain")],
            ("+$1", "gain"),
        ),
        (
            *("AS 2H 3D", "JS 7H 2C", "casino", 5, "p"),
            [
                ("Wins the ante", "+$5", "gain"),
                ("Ante bonus", "+$5", "gain"),
                ("Wins Pair Plus", "+$30", "gain"),
            ],
            ("+$40", "gain"),
        ),
        (
            *("KD 9H 3C", "KC 9S 3D", "assignment", 5, "p"),
            [("Ties dealer", "$0", "text"), ("Loses Pair Plus", "-$5", "loss")],
            ("-$5", "loss"),
        ),
        (
            *("KD 9H 3C", "JC 9S 3D", "assignment", 5, "p"),
            [("No contest: the $5 ante stays", None, "text"), ("Loses Pair Plus", "-$5", "loss")],
            ("-$5", "loss"),
        ),
        (
            *("AD 9H 3C", "KC 9S 3D", "assignment", 10, "p"),
            [("Beats dealer", "+$10", "gain"), ("Loses Pair Plus", "-$10", "loss")],
            ("$0", "text"),
        ),
        (
            *("9D 9H 3C", "KC 9S 3D", "casino", 7, "f"),
            [("Folds", "-$5", "loss"), ("Pair Plus lost by folding", "-$7", "loss")],
            ("-$12", "loss"),
        ),
    ],
    ids=["a lost showdown", "three parts", "a tie", "a push", "breaking even", "a fold"],
)
def test_a_result_is_a_receipt(sit_down, seat, hand, dealer, rules, pair_plus, choice, rows, net):
    hands, choices = ["7C 7D 5S"] * 2, ["p"] * 2
    hands[seat], choices[seat] = hand, choice
    table = sit_down(" ".join([*hands, dealer]), rules=Rules(rules))
    table.type_bet(table.view.seats[seat].pair_plus_field, str(pair_plus))
    table.key("Return", *choices)
    parts = [(text, tone) for words, amount, tone in rows for text in (amount, words) if text]
    assert table.receipt(seat) == [("This hand", "muted"), net, *parts]

    # Each amount is level with its words, the rows go downwards, and the net is to their right.
    key = f"seat{seat}-footer"
    label, net_amount, *places = (table.canvas.coords(item) for item in table.items(key))
    heights = [y for _, y in places]
    assert heights == sorted(heights)
    assert len(set(heights)) == len(rows)
    assert max(x for x, _ in places) < net_amount[0] == label[0]
    assert label[1] < net_amount[1]
    assert "This hand" not in table.texts(f"seat{1 - seat}-footer")


def test_a_pushed_three_of_a_kind_is_celebrated_without_pair_plus(sit_down):
    table = sit_down("7S 7D 7C  AH 8D 4C  JC 9D 2S")
    table.key("Return", "p", "p")
    assert table.texts("seat0-footer") == ["No contest: the $5 ante stays"]
    assert table.texts("seat0-note") == ["Three of a kind!"]
    assert table.items("seat0-mat", "polygon")


def test_a_hand_lights_its_row_only_while_it_pays(sit_down):
    table = sit_down("2H 9H KH  8S 8D 3C  KC JD 2D")
    table.type_bet(table.one.pair_plus_field, "5")
    table.key("Return")
    assert lit_rows(table, "pair-plus-pays") == ["Flush"]
    table.key("f")
    assert lit_rows(table, "pair-plus-pays") == []


def test_the_casino_bonus_stands_apart_from_a_lost_ante(sit_down):
    table = sit_down("4S 5D 6C  8H 8S 8D  9H 10H JH", rules=Rules.CASINO)
    table.key("Return", "p", "p")
    assert [table.texts(f"seat{n}-ante") for n in (0, 1)] == [["Ante", "-$5"]] * 2
    assert table.texts("seat0-footer")[-2:] == ["+$5", "Ante bonus"]
    assert table.texts("seat1-footer")[-2:] == ["+$20", "Ante bonus"]
    assert table.texts("seat0-note") == []
    assert lit_rows(table, "bonus-pays") == ["Three of a kind", "Straight"]
    assert table.totals() == [-5, 10]


def test_words_and_colours_agree(sit_down):
    table = sit_down("4S 5D 6C  8H 3S 2D  9H 10H JH", rules=Rules.CASINO)
    theme, log = table.window.theme, table.sidebar.log
    table.type_bet(table.one.pair_plus_field, "5")
    table.key("Return", "p", "p")
    assert table.colour_of("seat0-footer", "Loses to dealer") == theme.loss
    assert table.colour_of("seat1-footer", "Loses to dealer") == theme.loss
    assert table.colour_of("seat0-header", "+$25") == theme.gain
    assert table.colour_of("seat1-header", "-$10") == theme.loss
    for amount, colour in ("+$30", theme.gain), ("-$10", theme.loss):
        (tag,) = log.tag_names(log.search(amount, "1.0"))
        assert log.tag_cget(tag, "foreground") == colour


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_straight_flush_is_celebrated_and_stays_in_lights(sit_down, speed):
    table = sit_down("9H 10H JH  AH 8D 4C  JC 9D 2S", speed=speed)
    table.type_bet(table.one.pair_plus_field, "25")
    table.key("Return")
    table.watch()
    table.key("p", "p")
    _, seen = table.watch(0.4, lambda: (table.texts("prompt"), len(table.items("moving", "image"))))
    fountain = [pieces for prompt, pieces in seen if prompt == ["Straight flush!"]]
    assert (max(fountain, default=0) > 12) == (speed == "normal")
    assert table.texts("seat0-footer")[:2] == ["This hand", "+$1,000"]
    assert [table.texts(f"seat{n}-note") for n in (0, 1)] == [["Straight flush!"], []]
    assert table.window.theme.accent in table.fills("seat0-footer")
    assert [bool(table.items(f"seat{n}-mat", "polygon")) for n in (0, 1)] == [True, False]
