"""Betting in the window: clicks on the circles, typing and pasting."""

import pytest

from threecard import Phase

DECK = "8S 4C 8H  QD 6C 4S  2D JH KC"
PUSH = "KH 9H 4S  AH 8D 4C  JC 9D 2S"


def complaints(table):
    return [text for text in table.texts() if "fix your bet" in text or ": bet $" in text]


def test_a_click_on_a_circle_adds_five_dollars_up_to_the_limit(sit_down):
    table = sit_down(DECK)
    table.type_bet(table.two.ante_field, "12")
    table.click(table.two.ante.centre)
    table.click(table.two.pair_plus.centre, times=2)
    table.click(table.one.ante.centre, times=6)
    table.click(table.one.play.centre)
    table.key("Return")
    table.click(table.two.ante.centre)
    assert [(each.anteBet, each.pairPlusBet) for each in table.game.players] == [(25, 0), (17, 10)]
    assert table.two.ante_field.entry.get() == "17"


def test_a_bad_bet_is_explained_at_its_seat_and_blocks_the_deal(sit_down):
    table = sit_down(DECK)
    table.type_bet(table.two.pair_plus_field, "3")
    assert "Pair Plus of 3 is too low: bet $0, or $5 to $25" in table.texts("seat1-footer")
    assert table.texts("prompt") == ["Player two: fix your bet"]
    table.type_bet(table.one.ante_field, "5.5")
    table.key("Return")
    assert table.game.phase is Phase.BETTING
    assert table.texts("seat0-ante") == ["Ante"]
    table.click(table.two.pair_plus_field.higher)
    table.type_bet(table.one.ante_field, " $010.00")
    table.type_bet(table.one.pair_plus_field, "")
    table.key("Return")
    assert [(each.anteBet, each.pairPlusBet) for each in table.game.players] == [(10, 0), (5, 5)]
    assert [field.entry.get() for field in table.one.fields] == ["10", "0"]


@pytest.mark.parametrize(
    ("ante", "pair_plus", "less_ante", "less_pair_plus"),
    [("25", "10", "20", "5"), ("12", "12", "7", "7"), ("7", "7", "5", "0"), ("5", "0", "5", "0")],
)
def test_a_right_click_takes_five_dollars_off(sit_down, ante, pair_plus, less_ante, less_pair_plus):
    table = sit_down()
    table.type_bet(table.two.ante_field, ante)
    table.type_bet(table.two.pair_plus_field, pair_plus)
    table.right_click(table.two.ante.centre)
    table.right_click(table.two.pair_plus.centre)
    assert table.two.ante_field.entry.get() == less_ante
    assert table.two.pair_plus_field.entry.get() == less_pair_plus


def test_a_right_click_leaves_a_dealt_or_a_pushed_bet_alone(sit_down):
    table = sit_down(PUSH)
    table.type_bet(table.one.ante_field, "15")
    for keys in ["Return"], ["p", "p", "Return"]:
        table.key(*keys)
        table.right_click(table.one.ante.centre)
        assert table.texts("seat0-ante") == ["Ante", "$15"]
        assert table.one.ante_field.entry.get() == "15"


def test_the_play_circle_plays_only_while_its_seat_is_deciding(sit_down):
    table = sit_down(DECK, speed="fast")
    table.key("Return")
    table.click(table.two.play.centre)  # The cards are still being dealt.
    table.watch()
    assert table.texts("seat1-play") == ["Play", "Click\nto play"]
    table.click(table.two.play.centre, times=2)
    assert table.texts("seat1-play") == ["Play", "$5"]
    assert table.game.may_decide(table.game.playerOne)
    table.key("f")
    table.click(table.one.play.centre)
    assert [player.playBet for player in table.game.players] == [0, 5]


def test_the_pair_plus_row_says_what_the_bet_is_for(sit_down):
    assert "Optional: pays on a pair or better" in sit_down().texts("seat0-footer")


def test_the_1_of_10_is_not_called_wrong(sit_down):
    table = sit_down()
    table.key("Tab", "1")
    assert complaints(table) == []
    assert table.one.ante_field.entry["foreground"] == table.window.theme.text
    table.key("0", "Return")
    assert table.game.playerOne.anteBet == 10


@pytest.mark.parametrize(
    "finish",
    [
        lambda table: table.key("Return"),
        lambda table: table.key("Tab"),
        lambda table: table.click(table.view.main_button),
    ],
    ids=["Enter", "Tab", "Deal"],
)
def test_a_bad_bet_is_called_wrong_once_it_is_finished(sit_down, finish):
    table = sit_down()
    table.key("Tab", "1")
    finish(table)
    assert set(complaints(table)) == {
        "Player one: fix your bet",
        "Ante of 1 is too low: bet $5 to $25",
    }
    assert table.game.phase is Phase.BETTING
    table.key("Return")  # This goes to the bad bet and selects it.
    table.key("2", "0", "Return")
    assert table.game.playerOne.anteBet == 20


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.key("Down"),
        lambda table: table.key("Up"),
        lambda table: table.click(table.one.ante.centre),
        lambda table: table.right_click(table.one.ante.centre),
    ],
    ids=["Down", "Up", "a click", "a right click"],
)
def test_a_bet_that_is_too_high_steps_to_the_limit(sit_down, change):
    table = sit_down()
    table.key("Tab", "4", "0")
    change(table)
    assert table.one.ante_field.entry.get() == "25"


@pytest.mark.posix_only
def test_a_visit_to_the_menu_does_not_count_as_leaving_the_field(sit_down):
    table = sit_down()
    if table.system != "x11":
        pytest.skip("the system's own menu waits for a person")
    table.key("Tab")
    for digit in "10":
        table.send_key("<Alt-o>")
        assert complaints(table) == []
        table.root.tk.eval("event generate [focus] <Escape>")
        table.key(digit)
    assert table.one.ante_field.entry.get() == "10"


def test_a_visit_to_another_program_does_not_count_as_leaving_the_field(sit_down):
    table = sit_down()
    table.key("Tab")
    for digit in "10":
        table.focus().event_generate("<FocusOut>")
        assert complaints(table) == []
        table.key(digit)
    table.key("t", state=0x4)  # In a plain Tk entry, Ctrl+T would swap the digits.
    assert table.one.ante_field.entry.get() == "10"


def test_a_key_that_is_no_part_of_a_bet_changes_nothing(sit_down):
    table = sit_down()
    entry = table.two.ante_field.entry
    table.click(entry)
    table.key("x", "space", "minus", "comma")
    assert entry.get() == "5"
    table.key("1", "5")
    assert entry.get() == "15"
    table.key("Left", "BackSpace", "2")
    assert entry.get() == "25"


def test_what_follows_a_click_or_select_all_replaces_the_bet(sit_down, clipboard):
    table = sit_down()
    entry = table.two.ante_field.entry
    clipboard.text = "10"
    table.click(entry)
    table.key("v", state=table.command)
    assert entry.get() == "10"
    table.key("a", state=table.command)
    table.key("2", "0")
    assert entry.get() == "20"
    table.key("Up", "7")
    assert entry.get() == "7"


@pytest.mark.parametrize("event", ["<<Paste>>", "<<PasteSelection>>", "<Insert>", "<Shift-Insert>"])
def test_a_paste_makes_a_legal_bet_or_changes_nothing(sit_down, clipboard, event):
    table = sit_down()
    entry = table.one.pair_plus_field.entry

    def after_pasting(text):
        table.one.pair_plus_field.set(20)
        table.click(entry)
        clipboard.text = text
        entry.event_generate(event)
        return entry.get()

    for text in "", " \n", "\N{GRINNING FACE}", "Bet 10 on it", "99", "5.5", "-5", "1" * 5000:
        assert after_pasting(text) == "20", text
    for text in "10", " $10\r\n", "10.00", "\N{NO-BREAK SPACE}010":
        assert after_pasting(text) == "10", text


@pytest.mark.parametrize(("typed", "pasted", "bet"), [("1", "5", "15"), ("5", "10", "10")])
def test_a_paste_at_the_cursor(sit_down, clipboard, typed, pasted, bet):
    table = sit_down()
    clipboard.text = pasted
    table.key("Tab", typed)
    table.key("v", state=table.command)
    assert table.one.ante_field.entry.get() == bet


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda table: table.key("Return"),
        lambda table: table.key("Return", "p", "p", "Return"),
        lambda table: table.choose("Fresh Start"),
    ],
    ids=["a deal", "a whole hand", "Fresh Start"],
)
def test_a_late_paste_changes_nothing(sit_down, clipboard, meanwhile):
    table = sit_down(PUSH)
    clipboard.text, clipboard.while_waiting = "25", lambda: meanwhile(table)
    table.key("Tab")
    table.key("v", state=table.command)
    assert table.one.ante_field.entry.get() == "5"
    while "Hand 2" not in table.log():
        table.key("Return", "p", "p")
    assert table.game.playerOne.anteBet == 5


def test_the_window_may_close_while_it_waits_for_a_paste(sit_down, clipboard):
    table = sit_down()
    clipboard.text, clipboard.while_waiting = "25", lambda: table.choose("Exit")
    table.key("Tab")
    table.key("v", state=table.command)
    assert not table.is_open()


def test_selecting_a_bet_does_not_take_the_desktops_selection(sit_down):
    table = sit_down()
    table.click(table.one.ante_field.entry)
    assert table.one.ante_field.entry.selection_present()
    assert table.root.tk.eval("selection own") == ""
