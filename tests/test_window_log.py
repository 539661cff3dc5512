"""Game info: what it says, how it looks, and how it keeps the reader's place."""

import pytest

from threecard.gui.art.themes import THEMES

A_HAND = "Return", "p", "p", "Return"


def top_line(log):
    """The number of the line at the top of the view."""
    return log.index("@0,0 linestart")


def end_is_in_sight(log):
    return log.dlineinfo("end - 1 char") is not None


def test_the_log_keeps_200_hands(sit_down):
    table = sit_down()
    log = table.sidebar.log
    for hand in range(1, 206):
        log.begin_hand(hand)
    table.update()
    assert table.log() == [f"Hand {n}" for n in range(6, 206)]
    assert log.dlineinfo("end - 1 char")
    log.focus_set()
    table.key("Up", "Up", "Up", "Up", "Down")
    assert not log.dlineinfo("end - 1 char")


def test_cards_have_symbols_in_their_suits_colours(sit_down):
    table = sit_down("KS 9H 4D  QD 6C 4S  KC 9S 3D", theme=THEMES[-1])
    log = table.sidebar.log
    table.key("Return", "p", "p")
    assert table.log() == [
        "Hand 1",
        "Dealer has",
        "K♣ 9♠ 3♦ King high",
        "Player one beats dealer +$10",
        "K♠ 9♥ 4♦ King high",
        "The 4 beats the 3",
        "Player two loses to dealer -$10",
        "Q♦ 6♣ 4♠ Queen high",
        "Mistake: -$1.53 on average",
    ]
    for symbol, suit in {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}.items():
        at, ink = log.search(symbol, "1.0", elide=True), THEMES[-1].suits[suit]
        (rank_tag,) = log.tag_names(f"{at} - 1 indices")
        picture = log.image_cget(f"{at} + 1 indices", "image")
        assert log.tag_cget(rank_tag, "foreground") == ink
        assert ink in log.tk.eval(f"{picture} data")


@pytest.mark.parametrize("size", [(900, 600), (1010, 700)])
def test_no_amount_or_mistake_takes_a_second_line(sit_down, size):
    table = sit_down("9H 10H JH  QS KS AS  JC 9D 2S  2C 5D 9C  KH 8D 4C  AC 8S 3D")
    log = table.sidebar.log
    for field in *table.one.fields, *table.two.fields:
        table.type_bet(field, "25")
    table.key("Return", "f", "p", "Return", "Return", "p", "p")
    table.resize(*size)
    for _ in THEMES:
        table.choose("NewLook")
        lines = log.get("1.0", "end").splitlines()
        with_money = [number for number, line in enumerate(lines, start=1) if "$" in line]
        assert len(with_money) == 10
        for number in with_money:
            breaks = log.tk.call(log, "count", "-displaylines", f"{number}.0", f"{number}.end")
            assert int(breaks) == 0, lines[number - 1]


def test_it_keeps_the_readers_place_until_the_next_deal(sit_down):
    table = sit_down()
    log = table.sidebar.log
    for _ in range(6):
        table.key(*A_HAND)
    table.key("Return")
    log.yview(log.search("Hand 2", "1.0"))
    table.update()
    place = top_line(log)
    for disturb in [
        lambda: table.key("h", "p", "p"),
        lambda: table.choose("NewLook"),
        lambda: table.resize(700, 420),
        lambda: table.key("Return"),  # This is Next hand.
    ]:
        disturb()
        assert top_line(log) == place
    table.key("Return")
    assert end_is_in_sight(log)


def test_the_place_survives_a_window_so_tall_that_the_end_comes_into_sight(sit_down):
    table = sit_down()
    log = table.sidebar.log
    for _ in range(6):
        table.key(*A_HAND)
    table.resize(600, 720)  # Game info is now beneath the felt, where it is short.
    log.yview(log.search("Hand 5", "1.0"))
    table.update()
    place = top_line(log)
    table.resize(900, 600)
    assert end_is_in_sight(log)
    assert top_line(log) != place
    table.resize(600, 720)
    assert top_line(log) == place


def test_it_follows_again_once_it_is_scrolled_to_the_end(sit_down):
    table = sit_down()
    log = table.sidebar.log
    for _ in range(6):
        table.key(*A_HAND)
    table.key("Return")
    log.yview_moveto(0)
    table.key("h")
    log.yview_moveto(1)
    for disturb in [
        lambda: table.key("p", "p"),
        lambda: table.choose("NewLook"),
        lambda: table.resize(900, 600),
        lambda: table.resize(640, 380),
    ]:
        disturb()
        assert end_is_in_sight(log)
