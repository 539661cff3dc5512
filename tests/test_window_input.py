"""Keys, clicks and focus: nothing does what the player did not mean."""

from itertools import product
from random import Random

import pytest

from tests.stopped_clock import steps_while
from threecard import Phase
from threecard.gui import keys

DECK = "8S 8H 4C  QD 6C 4S  KC JH 2D"
SHIFT = 0x1


def undecided(table):
    return [n for n, player in enumerate(table.game.players) if table.game.may_decide(player)]


def skip_a_system_menu(table):
    if table.system != "x11":
        pytest.skip("the system's own menu waits for a person")


def go_all_the_way_round(table, state=0):
    reached = []
    while table.focus() not in reached:
        reached.append(table.focus())
        table.key("Tab", state=state)
    return reached


def test_a_round_with_the_keyboard_alone(sit_down):
    table = sit_down(DECK)
    assert go_all_the_way_round(table) == [
        table.view.main_button,
        table.one.ante_field.entry,
        table.one.pair_plus_field.entry,
        table.two.ante_field.entry,
        table.two.pair_plus_field.entry,
        table.sidebar.log,
        table.sidebar.rules_button,
        table.sidebar.stats_button,
        *table.sidebar.speed_choices,
    ]

    table.key("Tab", "1", "2")
    assert table.one.ante_field.entry.get() == "12"
    table.key("Up", "Up", "Down", "Return" if table.system == "win32" else "KP_Enter")
    assert table.game.playerOne.anteBet == 15
    assert table.focus() is table.button(table.one, "Play")
    table.key("space")
    assert table.focus() is table.button(table.two, "Play")
    table.key("Tab", "space")
    assert table.totals() == [30, -5]
    assert table.focus() is table.view.main_button


def test_the_focus_changes_a_buttons_picture(sit_down):
    plain, *by_state = map(str, sit_down().view.main_button["image"])
    pictures = dict(zip(by_state[::2], by_state[1::2], strict=True))
    assert len({plain, pictures["focus"], pictures["active"], pictures["disabled"]}) == 4


@pytest.mark.parametrize(
    "go_to_player_two",
    [
        lambda table: table.click(table.button(table.two, "Hint")),
        lambda table: table.click(table.two.layout.cards[1].centre),
        lambda table: table.key("Tab", "Tab", "Tab"),
    ],
    ids=["Hint", "cards", "Tab"],
)
def test_keys_act_for_the_seat_that_was_last_gone_to(sit_down, go_to_player_two):
    table = sit_down("9H 10H JH 7D 5S 2H AS 5C 3D")
    table.key("Return")
    assert table.lit_seats() == [0]
    go_to_player_two(table)
    assert table.lit_seats() == [1]
    assert table.game_controls()[:4] == ["Play $5", "Fold", "Hint", "Play $5 (P)"]
    table.key("f")
    assert undecided(table) == [0]
    table.key("p", "Return", "Return")
    assert table.lit_seats() == [0]


@pytest.mark.parametrize(("before", "key"), [([], "f"), (["Tab"], "space")])
def test_a_double_tap_on_fold_decides_for_one_seat(sit_down, before, key):
    table = sit_down(DECK)
    table.key("Return", *before, key)
    table.key(key, after=0.15)
    assert undecided(table) == [1]
    table.key(key, after=0.2)
    assert undecided(table) == []


@pytest.mark.parametrize("gap", [0, 0.002, 0.008], ids=["local", "remote", "slow remote"])
def test_held_keys_act_once(sit_down, gap):
    table = sit_down(DECK)
    table.key("space", repeats=4, gap=gap)
    assert undecided(table) == [0, 1]
    table.key("f", repeats=20, gap=gap)
    assert undecided(table) == [1]
    table.key("f")
    table.key("Return", repeats=4, gap=gap)
    assert table.game.phase is Phase.BETTING
    table.key("l", state=table.command, repeats=2, gap=gap)
    assert table.window.theme.name == "Midnight"


def repeats_of_space(table, *times):
    """Each repeat is how long Space has been down, and the gap before it goes down again."""
    for down, gap in times:
        if table.system != "win32":
            yield down, "Release", "space"
        yield gap, "Press", "space"


def presses_of_deal(table, events):
    """Count what Space does, with these events between its first press and its last release."""
    presses = []
    table.view.main_button.invoke = lambda: presses.append("Deal")
    table.key_events((1000, "Press", "space"), *events, (10, "Release", "space"))
    return len(presses)


@pytest.mark.parametrize("other", ["Shift_L", "Control_L", "Caps_Lock", "x"])
@pytest.mark.parametrize("sends_releases", [True, False], ids=["X11", "Windows"])
def test_a_held_key_acts_once_whatever_is_tapped_meanwhile(sit_down, other, sends_releases):
    table = sit_down(DECK)
    table.key_events((1000, "Press", "space"))
    for event in (400, "Press", other), (60, "Release", other):
        table.key_events(event)
        repeats = repeats_of_space(table, *[(30, 0)] * 5)
        table.key_events(*(repeats if sends_releases else [(30, "Press", "space")] * 5))
    assert (table.log(), undecided(table)) == (["Hand 1"], [0, 1])
    table.key_events((10, "Release", "space"))
    table.key("space")
    assert undecided(table) == [1]


def test_a_held_key_acts_once_at_any_repeat_rate(sit_down):
    table = sit_down()
    rates = [(25, 33), *product([50, 90, 250, 660], [10, 33, 200])]
    for (delay, period), gap in product(rates, [0, 2, 8]):
        events = repeats_of_space(table, (delay, gap), *[(period - gap, gap)] * 12)
        assert presses_of_deal(table, events) == 1, (delay, period, gap)


def test_a_late_repeat_acts_once_at_most(sit_down):
    table = sit_down()
    for gap, late in product([2, 8], [15, 28, 200]):
        on_time = [(30 - gap, gap)] * 10
        # The repeat after the late one is on time, unless the late one has held it up too.
        after_it = 30 - late if late < 30 else 30 - gap
        times = [(400, gap), *on_time, (30 - gap, late), (after_it, gap), *on_time]
        assert presses_of_deal(table, repeats_of_space(table, *times)) in (1, 2), (gap, late)


@pytest.mark.parametrize("modifier", [0x1, 0x4, 0x5], ids=["Shift", "Ctrl", "Ctrl+Shift"])
def test_space_held_with_a_modifier_acts_once_at_most(sit_down, modifier):
    table = sit_down(DECK)
    table.key("space", state=modifier, repeats=5)
    table.wait(1)
    assert table.log().count("Hand 1") <= 1
    assert table.game.phase is Phase.BETTING or undecided(table) == [0, 1]


def assert_shift_tab_retraces_tab(table):
    first, *forwards = go_all_the_way_round(table)
    assert table.sidebar.log in forwards
    assert go_all_the_way_round(table, state=SHIFT) == [first, *reversed(forwards)]


def test_shift_tab_goes_back_through_every_control(sit_down):
    assert_shift_tab_retraces_tab(sit_down(DECK))


@pytest.mark.posix_only
def test_shift_tab_where_it_sends_the_same_key_as_tab(sit_down, change_keyboard):
    change_keyboard("xmodmap", "-e", "keycode 23 = Tab Tab")  # This is what Windows does.
    assert_shift_tab_retraces_tab(sit_down(DECK))


def test_the_arrow_keys_choose_a_speed(sit_down):
    table = sit_down(speed="normal")
    table.sidebar.speed_choices[1].focus_set()
    chosen = []
    for key in "Right", "Down", "Right", "Left", "Up", "Left", "Left":
        table.key(key)
        chosen.append(table.sidebar.speed.get())
        assert table.focus()["text"] == chosen[-1]
    assert chosen == ["fast", "instant", "instant", "fast", "normal", "slow", "slow"]


@pytest.mark.posix_only
def test_alt_o_opens_options_from_every_control(sit_down):
    table = sit_down()
    skip_a_system_menu(table)
    for control in go_all_the_way_round(table):
        control.focus_force()
        table.send_key("<Alt-o>")
        assert table.root.tk.eval("winfo class [focus]") == "Menu", control
        table.root.tk.eval("event generate [focus] <Escape>")
        table.update()
    assert table.one.ante_field.entry.get() == "5"


@pytest.mark.parametrize("after", [0, 0.006, 0.025])
def test_a_scripts_quick_taps_each_act(sit_down, after):
    table = sit_down(DECK)
    table.key("Tab")
    table.key(*["Up", "Up", "Down", "Down"] * 3, "Up", "Up", "Up", "Return", "p", "p", after=after)
    assert (table.game.playerOne.anteBet, table.game.phase) == (20, Phase.SETTLED)

    table.key(*["Return"] * 2, "h", "f", "space", "Return", "Return", after=after)
    assert "Player one folds" in " ".join(table.log())
    assert (table.log()[-1], undecided(table)) == ("Hand 3", [0, 1])


def more_taps(count, milliseconds):
    return [(milliseconds, "Release", "space"), (milliseconds, "Press", "space")] * count


def test_a_long_run_of_quick_taps_never_becomes_a_held_key(sit_down):
    table = sit_down()
    for milliseconds in 0, 1, 6, 10, 15, 25, 60:
        assert presses_of_deal(table, more_taps(99, milliseconds)) == 100, milliseconds


def test_quick_taps_each_act_after_an_ordinary_press(sit_down):
    ordinary_press = [(100, "Release", "space"), (500, "Press", "space")]
    assert presses_of_deal(sit_down(), [*ordinary_press, *more_taps(9, 6)]) == 11


def test_a_tap_that_a_busy_machine_stretches_costs_one_tap_at_most(sit_down):
    stretched = [(30, "Release", "space"), (6, "Press", "space")]
    taps = [*more_taps(9, 6), *stretched, *more_taps(10, 6)]
    assert presses_of_deal(sit_down(), taps) in (20, 21)


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_p_counts_as_soon_as_a_player_can_react_to_a_card(sit_down, speed):
    table = sit_down("KD QS JC 5S 3D 2S 9H 9D 4C", speed=speed)
    table.key("Return")

    def seen():
        return table.cards("seat0").split() + table.cards("seat1").split()

    for _ in steps_while(lambda: set(seen()) <= {"back"}):
        table.wait(0.04)
    assert seen() == ["turning"] * 6
    assert table.cards("dealer") == "back back back"
    table.wait(0.3)
    table.key("p", "f")
    assert [player.playBet for player in table.game.players] == [5, 0]


def test_a_key_released_in_another_window_works_again(sit_down):
    table = sit_down(DECK)
    table.key("Return")
    table.send_key("<KeyPress>", keysym="p")
    other_window = sit_down()
    table.focus().event_generate("<FocusOut>")  # Tk sends none between windows of one process.
    other_window.leave()
    table.focus().focus_force()
    table.key("p")
    assert undecided(table) == []


@pytest.mark.posix_only
def test_a_key_released_in_the_menu_works_again(sit_down):
    table = sit_down(DECK)
    skip_a_system_menu(table)
    table.key("Return")
    table.send_key("<KeyPress>", keysym="p")
    table.send_key("<Alt-o>")
    table.root.tk.eval("event generate [focus] <Escape>")
    table.key("p")
    assert undecided(table) == []


def test_modifiers_and_caps_lock(sit_down):
    table, caps_lock, control = sit_down(DECK), 0x2, 0x4
    table.key("Return")
    for modifier in control, table.command:
        table.key("p", "f", "h", state=modifier)
    if table.system != "win32":  # There Alt goes to the system's menu, which waits for a person.
        table.key("p", "f", "h", state=table.alt)
    assert undecided(table) == [0, 1]
    assert table.texts("seat0-note") == []
    table.key("p", "f", state=caps_lock)
    assert table.totals() == [10, -5]
    table.key("n", state=table.command | caps_lock)
    assert table.totals() == [0, 0]
    table.key("q", state=table.command | caps_lock)
    assert not table.is_open()


@pytest.mark.posix_only
def test_a_russian_layout(sit_down, change_keyboard, clipboard):
    change_keyboard("setxkbmap", "ru")
    table = sit_down(DECK)
    typed = []
    table.root.bind("<KeyRelease>", lambda event: typed.append(event.keysym))

    def tap(keycode, state=0):
        for event in "<KeyPress>", "<KeyRelease>":
            table.send_key(event, keycode=keycode, state=state)

    clipboard.text = "10"
    table.key("Tab", "1")
    tap(38, table.command)  # This key is in the place of A.
    tap(53, table.command)  # X
    assert table.copied == "1"
    tap(55, table.command)  # V
    table.key("Return")
    tap(33)  # P
    tap(41)  # F
    tap(46, table.command)  # L
    assert "Cyrillic_ze" in typed
    assert table.totals() == [20, -5]
    assert table.window.theme.name == "Midnight"
    tap(38, table.command)  # A
    tap(54, table.command)  # C
    assert "8♠ 8♥ 4♣" in table.copied
    table.send_key("<KeyPress>", keycode=32, state=table.alt)  # O
    assert table.root.tk.eval("winfo class [focus]") == "Menu"
    table.root.tk.eval("event generate [focus] <Escape>")


@pytest.mark.parametrize(("system", "keycode"), [("win32", 0x46), ("aqua", 0x030000F0)])
def test_the_place_of_f_on_other_systems(system, keycode):
    assert [key for key in keys.KEYS if key.is_at(system, keycode)] == [keys.FOLD]


@pytest.mark.posix_only
@pytest.mark.parametrize(("key", "phase"), [("Escape", Phase.DECIDING), ("s", Phase.BETTING)])
def test_an_open_menu_keeps_the_keyboard_when_a_pause_ends(sit_down, key, phase):
    table = sit_down(DECK, speed="fast")
    skip_a_system_menu(table)
    table.key("Return")
    table.send_key("<Alt-o>")
    table.watch()
    assert table.root.tk.eval("winfo class [focus]") == "Menu"
    table.root.tk.eval(f"event generate [focus] <{key}>")
    table.update()
    assert table.root.tk.eval("grab current") == ""
    assert table.game.phase is phase
    assert table.focus()["text"] in ("Play $5 (P)", "Deal (Enter)")


@pytest.mark.posix_only
def test_a_seats_keys_do_nothing_in_an_open_menu(sit_down):
    table = sit_down(DECK)
    skip_a_system_menu(table)
    table.key("Return", "p", "f", "Return", "Return")
    table.send_key("<Alt-o>")
    for letter in "pfhPFH":
        table.root.tk.eval(f"event generate [focus] <{letter}>")
        table.update()
        assert (table.totals(), undecided(table)) == ([10, -5], [0, 1]), letter
        assert table.root.tk.eval("winfo class [focus]") == "Menu", letter
    table.root.tk.eval("event generate [focus] <Escape>")


def test_the_focus_rests_on_no_control_during_a_pause(sit_down):
    table = sit_down(DECK, speed="normal")
    table.key("Return")
    assert table.focus() is table.canvas


@pytest.mark.parametrize("name", ["rules_button", "stats_button"])
def test_enter_presses_rules_and_statistics(sit_down, name):
    table = sit_down(DECK)
    for _ in steps_while(lambda: table.focus() is not getattr(table.sidebar, name)):
        table.key("Tab")
    table.key("Return")
    assert table.panel.winfo_viewable()
    table.key("p", "Escape")
    assert not table.panel.winfo_viewable()
    assert table.game.phase is Phase.BETTING


def test_enter_closes_a_panel_that_was_opened_over_the_other(sit_down):
    table = sit_down(DECK)
    table.click(table.sidebar.stats_button)
    table.click(table.sidebar.rules_button)
    table.key("Return")
    assert not table.panel.winfo_viewable()


def test_steady_clicking_presses_next_hand_as_soon_as_it_appears(sit_down):
    table = sit_down(DECK, speed="fast")
    table.key("Return")
    table.watch()
    table.key("p", "p")
    for _ in steps_while(lambda: table.timeline.playing):
        table.click(table.view.layout.main_button.centre, after=1 / 3)
        table.wait(1 / 3)
    table.click(table.view.layout.main_button.centre, after=1 / 3)
    assert table.game.phase is Phase.BETTING


def test_a_double_click_on_next_hand_does_not_deal(sit_down):
    table = sit_down(DECK)
    table.key("Return", "p", "p")
    table.click(table.view.main_button, times=3, slip=6)
    assert table.game.phase is Phase.BETTING
    table.click(table.view.main_button)
    assert table.game.phase is Phase.DECIDING


def test_a_storm_of_events_leaves_the_screen_and_the_game_agreeing(sit_down, monkeypatch):
    table, rng, records = sit_down(speed="fast"), Random(11), []
    settle, fresh_start = table.game.settle, table.game.fresh_start
    monkeypatch.setattr(table.game, "settle", lambda: records.append(settle()) or records[-1])
    monkeypatch.setattr(table.game, "fresh_start", lambda new: records.clear() or fresh_start(new))
    names = ["Return", "Return", "Return", "p", "p", "f", "h", "space", "Tab", "Up", "Escape"]
    seats, bets = table.view.seats, ["5", "12", "25", "$7", "10", "99"]

    def type_a_bet():
        fields = [field for seat in seats for field in seat.fields if field.entry.winfo_viewable()]
        for field in rng.sample(fields, min(1, len(fields))):
            table.type_bet(field, rng.choice(bets))

    def press_a_key():
        table.key(rng.choice(names), repeats=rng.choice([0, 0, 3]))

    weights = {
        press_a_key: 7,
        lambda: table.wait(rng.choice([0.02, 2])): 2,
        table.watch: 2,
        lambda: table.click(rng.choice(table.controls()), times=rng.randint(1, 3)): 1,
        lambda: table.click(rng.choice(rng.choice(seats).spots).centre): 1,
        lambda: table.right_click(rng.choice(rng.choice(seats).spots).centre): 1,
        type_a_bet: 1,
    }
    common = [action for action, weight in weights.items() for _ in range(weight)]
    in_mid_animation = [
        lambda: table.choose("NewLook"),
        lambda: table.resize(640, 400),
        lambda: table.choose("Fresh Start"),
        lambda: table.choose("NewLook"),
    ]
    for event in range(240):
        rng.choice(common)()
        if in_mid_animation and table.timeline.playing and event > 120 - 25 * len(in_mid_animation):
            in_mid_animation.pop(0)()
        assert table.focus().winfo_viewable()
        if not table.timeline.playing:
            assert table.totals() == [player.totalWinnings for player in table.game.players]

    table.watch()
    assert in_mid_animation == []
    assert len(records) > 2
    assert table.totals() == [sum(each.seats[n].payout.net for each in records) for n in (0, 1)]
    assert sum(line.startswith("Dealer has") for line in table.log()) == len(records)
    assert table.clock.jobs == {}
