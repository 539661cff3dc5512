"""Betting in the window: clicks on the circles, typing and pasting."""

import string

import pytest

from tests.stopped_clock import steps_while
from tests.test_window_copy import skip_a_missing_key
from tests.test_window_input import skip_a_system_menu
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


def test_a_bets_circle_acts_only_when_the_mouse_is_released_over_it(sit_down):
    table = sit_down()
    ante, elsewhere = table.one.ante.centre, [table.one.pair_plus.centre, table.two.ante.centre, 0j]
    for right, before, after in (False, 5, 10), (True, 10, 5):
        for place in elsewhere:
            for start, end in (ante, place), (place, ante):
                table.mouse("Press", start, right)
                table.mouse("Release", end, right)
        table.mouse("Press", ante, right)
        bets = [field.read() for seat in table.view.seats for field in seat.fields]
        assert bets == [before, 0, 5, 0]
        for _ in range(2):  # A release with no press of its own does nothing.
            table.mouse("Release", ante + 5, right)
        assert table.one.ante_field.read() == after


def test_the_play_circle_needs_a_whole_click_after_the_deal(sit_down):
    table = sit_down(DECK, speed="fast")
    play = table.two.play.centre
    table.key("Return")
    table.mouse("Press", play)  # The cards are still being dealt.
    table.watch()
    table.mouse("Release", play)
    for away in table.one.play.centre, table.two.ante.centre, 0j:
        table.mouse("Press", play)
        table.mouse("Release", away)
    table.right_click(play)
    table.mouse("Press", play)
    assert [player.playBet for player in table.game.players] == [0, 0]
    table.mouse("Release", play)
    assert [player.playBet for player in table.game.players] == [0, 5]


@pytest.mark.parametrize("other_button", [2, 3])
def test_only_the_mouse_button_that_pressed_a_circle_completes_the_click(sit_down, other_button):
    table = sit_down(DECK)
    table.key("Return")
    play = table.one.play.centre
    x, y = table.canvas.pixel(play)
    for released_at, play_bet in (0j, 0), (play, 5):
        table.mouse("Press", play)
        for motion in "Press", "Release":
            table.canvas.event_generate(f"<Button{motion}-{other_button}>", x=x, y=y)
        assert table.game.playerOne.playBet == 0
        table.mouse("Release", released_at)
        assert table.game.playerOne.playBet == play_bet


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda table: table.key("n", state=table.command),
        lambda table: table.key("Return", "f", "f", "Return"),
    ],
    ids=["Fresh Start", "a whole hand"],
)
def test_a_press_is_forgotten_once_the_table_has_moved_on(sit_down, meanwhile):
    table = sit_down(DECK)
    table.mouse("Press", table.one.ante.centre)
    meanwhile(table)
    table.mouse("Release", table.one.ante.centre)
    assert table.one.ante_field.read() == 5

    for button in table.one.ante_field.higher, table.view.main_button:
        button.event_generate("<ButtonPress-1>")
        meanwhile(table)
        button.event_generate("<ButtonRelease-1>")
        assert (table.one.ante_field.read(), table.game.phase) == (5, Phase.BETTING)


def test_a_seat_invites_a_click_only_on_a_bet_that_can_change(sit_down):
    table = sit_down(PUSH)
    table.key("Return", "p", "f", "Return")
    pushed, free = (table.texts(f"seat{n}-footer")[-1] for n in (0, 1))
    assert pushed.startswith("Click Pair Plus to add $5.")
    assert free.startswith("Click Ante or Pair Plus to add $5.")


def test_space_never_blanks_a_bet(sit_down):
    table = sit_down(DECK)
    table.key("Tab", "space", "Tab", "Up", "Up", "Up", "space", "Return")
    assert (table.game.playerOne.anteBet, table.game.playerOne.pairPlusBet) == (5, 15)


@pytest.mark.parametrize("typed", ["3", "0", "-3", "$", "4.5"])
def test_down_mends_a_low_bet_that_is_still_being_typed(sit_down, typed):
    table = sit_down()
    for field, least in zip(table.one.fields, "50", strict=True):
        table.key("Tab")
        table.type_keys(typed)
        table.key("Down")
        assert field.entry.get() == least
        assert field.lower.instate(["disabled"])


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
@pytest.mark.parametrize(("typed", "bet"), [("40", "25"), ("30.00", "25"), ("-10", "5")])
def test_a_bet_beyond_a_limit_steps_to_that_limit(sit_down, change, typed, bet):
    table = sit_down()
    table.key("Tab")
    table.type_keys(typed)
    table.key("Return")
    change(table)
    assert table.one.ante_field.entry.get() == bet


def test_a_bet_between_two_steps_goes_to_the_next_one(sit_down):
    table = sit_down()
    table.key("Tab")
    for typed, key, bet in [("22.50", "Up", 25), ("7,50", "Up", 10), ("$12", "Down", 10)]:
        table.type_keys(typed)
        table.key(key)
        assert table.one.ante_field.read() == bet


def test_a_field_is_not_still_selected_in_the_next_hand(sit_down):
    table = sit_down(DECK)
    table.click(table.one.pair_plus_field.entry)
    table.key("5", "Return", "p", "p", "Return", "Tab")
    assert [field.entry.selection_present() for field in table.one.fields] == [True, False]


@pytest.mark.posix_only
def test_a_visit_to_the_menu_does_not_count_as_leaving_the_field(sit_down):
    table = sit_down()
    skip_a_system_menu(table)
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


def test_control_characters_and_emoji_change_nothing(sit_down):
    table = sit_down()
    entry = table.two.ante_field.entry
    table.click(entry)
    table.key("Escape")
    for typed in "\x1b", "\x7f", "\N{GRINNING FACE}", "\ud83d", "\ude00":
        entry.type(typed)
    assert entry.get() == "5"
    table.key("1", "5")
    assert entry.get() == "15"
    table.key("Left", "BackSpace", "2")
    assert entry.get() == "25"


@pytest.mark.parametrize("typed", ["none", "No"])
def test_none_typed_over_a_pair_plus_is_no_bet(sit_down, typed):
    table = sit_down()
    table.type_bet(table.one.pair_plus_field, "25")
    table.click(table.one.pair_plus_field.entry)
    table.type_keys(typed)
    table.key("Return")
    assert (table.game.phase, table.game.playerOne.pairPlusBet) == (Phase.DECIDING, 0)


@pytest.mark.parametrize("typed", ["2é5", "€10", "2\N{NO-BREAK SPACE}5", "нет"])
def test_a_bet_in_any_alphabet_is_refused_in_its_own_characters(sit_down, typed):
    table = sit_down()
    table.click(table.one.ante_field.entry)
    for character in typed:
        table.one.ante_field.entry.type(character)
    table.key("Return")
    assert f"Ante '{typed}' is not a whole number of dollars: bet $5 to $25" in complaints(table)


def test_every_other_character_is_shown_up_to_eight(sit_down):
    entry = sit_down().one.ante_field.entry
    for character in string.punctuation + string.digits + string.ascii_letters + "é²٣€":
        entry.select_everything()
        for _ in range(9):
            entry.type(character)
        assert entry.get() == 8 * character


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("2,5", "'2,5' is not a whole number of dollars"),
        ("2x5", "'2x5' is not a whole number of dollars"),
        ("pfh", "'pfh' is not a whole number of dollars"),
        ("-10", "of -10 is too low"),
        ("1 0", "'1 0' is not a whole number of dollars"),
        ("1/5", "'1/5' is not a whole number of dollars"),
        ("5,000", "of 5000 is too high"),
    ],
)
def test_what_was_typed_never_becomes_another_bet(sit_down, typed, fault):
    table = sit_down()
    for field in table.one.ante_field, table.two.pair_plus_field:
        table.click(field.entry)
        table.type_keys(typed)
        table.key("Return")
        assert field.entry.get() == typed
        assert f"{field.wager.value} {fault}: bet {field.wager.allowed}" in complaints(table)
        assert table.game.phase is Phase.BETTING
        table.key("Up")


@pytest.mark.parametrize("typed", ["10,00", "$10.00", "$0010.00"])
@pytest.mark.parametrize("size", [(600, 400), (900, 600)])
def test_a_long_way_to_write_ten_dollars_is_wholly_in_sight(sit_down, typed, size):
    table = sit_down()
    table.resize(*size)
    entry = table.two.ante_field.entry
    plain = entry["font"]
    table.click(entry)
    table.type_keys(typed)
    first, last = entry.xview()
    assert entry.get() == typed
    assert last == 1  # The cursor is at the end.
    assert first == 0
    table.key("Return", "f", "f", "Return")
    assert table.game.playerTwo.totalWinnings == -10
    assert (entry.get(), entry["font"]) == ("10", plain)


def test_deal_takes_the_bets_from_the_fields_and_not_from_the_drawing(sit_down, monkeypatch):
    table = sit_down()
    monkeypatch.setattr(table.one, "refresh", lambda **_: None)
    table.type_bet(table.one.ante_field, "20")
    table.type_bet(table.one.pair_plus_field, "7")
    table.key("Return")
    assert (table.game.playerOne.anteBet, table.game.playerOne.pairPlusBet) == (20, 7)


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.click(table.one.pair_plus_field.higher),
        lambda table: table.click(table.one.pair_plus.centre),
        lambda table: table.right_click(table.one.pair_plus.centre),
        lambda table: table.one.pair_plus_field.entry.event_generate("<<PasteSelection>>"),
    ],
    ids=["a button", "a click", "a right click", "a middle click"],
)
def test_only_the_field_that_is_being_changed_looks_selected(sit_down, clipboard, change):
    table, clipboard.text = sit_down(), "10"
    change(table)
    assert table.focus() is table.view.main_button
    table.click(table.one.ante_field.entry)
    change(table)
    table.update()
    assert [field.entry.selection_present() for field in table.one.fields] == [False, True]
    assert table.focus() is table.one.pair_plus_field.entry


@pytest.mark.parametrize(("system", "bet"), [("aqua", "5"), ("x11", "15"), ("win32", "15")])
def test_control_click_takes_a_chip_off_on_macos(sit_down, monkeypatch, system, bet):
    monkeypatch.setattr("threecard.gui.view.windowing_system", lambda _: system)
    table = sit_down()
    table.type_bet(table.one.ante_field, "10")
    x, y = table.canvas.pixel(table.one.ante.centre)
    table.canvas.event_generate("<Control-ButtonPress-1>", x=x, y=y)
    table.canvas.event_generate("<Control-ButtonRelease-1>", x=x, y=y)
    assert table.one.ante_field.entry.get() == bet


@pytest.mark.parametrize(
    ("least", "antes", "pair_pluses", "one_chip"),
    [(1, [1, 5, 10], [0, 1, 5], 5), (12, [12, 15, 20], [0, 12, 15], 12)],
)
def test_the_steps_follow_a_changed_minimum(
    sit_down, monkeypatch, least, antes, pair_pluses, one_chip
):
    for module in "threecard.bets", "threecard.gui.bet_field":
        monkeypatch.setattr(f"{module}.MIN_BET", least)
    table = sit_down()
    for field, (first, second, third) in zip(table.one.fields, [antes, pair_pluses], strict=True):
        seen = [field.read()]
        for button in field.higher, field.higher, field.lower, field.lower:
            table.click(button)
            seen.append(field.read())
        assert seen == [first, second, third, second, first]
    table.click(table.one.pair_plus.centre)
    assert table.one.pair_plus_field.read() == one_chip


def test_home_and_end_move_the_cursor_in_a_bet(sit_down):
    table = sit_down()
    entry = table.one.ante_field.entry
    table.key("Tab", "5", "Home", "1")
    assert entry.get() == "15"
    table.key("End", "BackSpace", "0")
    assert entry.get() == "10"


def test_a_bet_can_be_copied_and_cut(sit_down):
    table = sit_down()
    for key, left in ("c", "12"), ("x", ""):
        table.copied = ""
        table.type_bet(table.one.ante_field, "12")
        table.click(table.one.ante_field.entry)
        table.key(key, state=table.command)
        assert (table.copied, table.one.ante_field.entry.get()) == ("12", left)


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


def test_insert_alone_pastes_nothing(sit_down, clipboard):
    table, clipboard.text = sit_down(), "25"
    skip_a_missing_key(table, "Insert")
    # Tk's own paste does not use the `clipboard` fixture. It gets its text from this command.
    table.root.createcommand("selection", lambda *_: "25")
    for field in *table.one.fields, *table.two.fields:
        table.key("Tab", "Insert")
        assert table.focus() is field.entry
    table.key("Return")
    assert [(each.anteBet, each.pairPlusBet) for each in table.game.players] == [(5, 0), (5, 0)]


@pytest.mark.parametrize(
    "event", ["<<Paste>>", "<<PasteSelection>>", "<Shift-Insert>", "<Control-Shift-Insert>"]
)
def test_a_paste_is_taken_or_shown_unless_there_is_nothing_to_show(sit_down, clipboard, event):
    table = sit_down()
    entry = table.one.pair_plus_field.entry
    skip_a_missing_key(table, event)

    def after_pasting(text):
        table.one.pair_plus_field.set(20)
        table.click(entry)
        clipboard.text = text
        entry.event_generate(event)
        return entry.get()

    for text in "", " \n", "\N{GRINNING FACE}", "\x1b \N{GRINNING FACE}", "\ufeff":
        assert after_pasting(text) == "20", text
    for text in "10", " $10\r\n", "10.00", "10,00", "\N{NO-BREAK SPACE}010", "\u202d10\u202c":
        assert after_pasting(text) == "10", text
    for text in "99", "5.5", "2,5", "-5", "Bet 10 on it", "1" * 5000:
        assert after_pasting(text) == text[:8], text


@pytest.mark.parametrize(
    ("pasted", "shown"),
    [
        ("40", "40"),
        ("twenty dollars", "twenty d"),
        ("1\n0", "1 0"),
        ("2\t5", "2 5"),
        ("000000250", "0000002…"),
        ("10.000001", "10.0000…"),
        ("2\N{GRINNING FACE}5", "25…"),
    ],
)
def test_a_paste_that_is_no_bet_is_shown_and_refused(sit_down, clipboard, pasted, shown):
    table, clipboard.text = sit_down(), pasted
    for field in table.one.ante_field, table.two.pair_plus_field:
        table.click(field.entry)
        table.key("v", state=table.command)
        table.key("Return")
        assert (field.entry.get(), table.game.phase) == (shown, Phase.BETTING)
        assert any(shown in text for text in complaints(table))
        table.key("Up")


def test_a_pair_plus_paste_that_is_cut_to_zeros_is_not_dealt_as_no_bet(sit_down, clipboard):
    table, clipboard.text = sit_down(), "0000000040"
    field = table.one.pair_plus_field
    table.click(field.entry)
    table.key("v", state=table.command)
    table.key("Return")
    assert (field.entry.get(), table.game.phase) == ("0000000…", Phase.BETTING)


def test_a_paste_into_a_full_field_is_not_ignored(sit_down, clipboard):
    table, clipboard.text = sit_down(), "40"
    table.key("Tab")
    table.type_keys("$0010.00")
    table.key("v", state=table.command)
    table.key("Return")
    assert (table.one.ante_field.entry.get(), table.game.phase) == ("$0010.0…", Phase.BETTING)


def test_typing_can_finish_a_pasted_bet(sit_down, clipboard):
    table, clipboard.text = sit_down(), "2"
    table.key("Tab")
    table.key("v", state=table.command)
    assert complaints(table) == []
    table.key("0", "Return")
    assert table.game.playerOne.anteBet == 20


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
@pytest.mark.parametrize("pasted", ["25", "40"])
def test_a_late_paste_changes_nothing(sit_down, clipboard, meanwhile, pasted):
    table = sit_down(PUSH)
    clipboard.text, clipboard.while_waiting = pasted, lambda: meanwhile(table)
    table.key("Tab")
    table.key("v", state=table.command)
    assert table.one.ante_field.entry.get() == "5"
    # The limit is low because each step plays a whole hand, which is slow.
    for _ in steps_while(lambda: "Hand 2" not in table.log(), most=5):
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
