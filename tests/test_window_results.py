"""The table shows what happened: deciding cards, pay tables, figures and their colours."""

import pytest

from threecard import Rules


def lit_rows(table, key):
    theme, names = table.window.theme, table.texts(key)[2::2]
    return [name for name in names if table.colour_of(key, name) == theme.mat]


def marked(table, hand):
    return {place: text for place in range(3) for text in table.texts(f"{hand}-card{place}")}


@pytest.mark.parametrize(
    ("deck", "choices", "marks"),
    [
        (
            "4S KH 9D  KD 2C JH  KC 9S 3D",
            "pp",
            [{2: "Decides"}, {1: "Decides"}, {2: "Player 1", 1: "Player 2"}],
        ),
        ("8S AH 8H  KD 2C JH  8C 9S 8D", "pp", [{2: "Decides"}, {}, {2: "Decides"}]),
        ("4S KH 9D  KD 9H 3C  KC 9S 3D", "fp", [{}, {}, {}]),
        ("4S JH 9D  JD 9H 5C  JC 9S 3D", "pp", [{}, {}, {}]),
    ],
    ids=["high cards", "pairs", "a fold and a tie", "no contest"],
)
def test_the_deciding_card_is_marked_where_two_hands_share_a_name(sit_down, deck, choices, marks):
    table = sit_down(deck)
    table.key("Return", *choices)
    assert [marked(table, hand) for hand in ("seat0", "seat1", "dealer")] == marks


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
    assert table.texts("seat0-note") == ["Ante bonus +$5"]
    assert table.texts("seat1-note") == ["Ante bonus +$20"]
    assert lit_rows(table, "bonus-pays") == ["Three of a kind", "Straight"]
    assert table.totals() == [-5, 10]


def test_words_and_colours_agree(sit_down):
    table = sit_down("4S 5D 6C  8H 3S 2D  9H 10H JH", rules=Rules.CASINO)
    theme, log = table.window.theme, table.sidebar.log
    table.type_bet(table.one.pair_plus_field, "5")
    table.key("Return", "p", "p")
    assert table.colour_of("seat0-footer", "Wins Pair Plus") == theme.gain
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
    _, seen = table.watch(
        0.4, lambda: (*table.texts("prompt"), len(table.items("moving", "image")))
    )
    fountain = [pieces for prompt, pieces in seen if prompt == "Straight flush!"]
    assert (max(fountain, default=0) > 12) == (speed == "normal")
    assert table.texts("seat0-footer")[:2] == ["+$1,000", "Straight flush!"]
    assert table.window.theme.accent in table.fills("seat0-footer")
    assert [bool(table.items(f"seat{n}-mat", "polygon")) for n in (0, 1)] == [True, False]
