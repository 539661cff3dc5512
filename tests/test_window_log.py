"""Game info: what it says, how it looks, and how it keeps the reader's place."""

import re
import sys
from itertools import product
from unittest.mock import Mock

import pytest

from tests.support import finish, start
from tests.test_art import contrast
from tests.test_window_input import skip_a_system_menu
from threecard.gui import keys
from threecard.gui.art.themes import THEMES

A_HAND = "Return", "p", "p", "Return"


def top_line(log):
    """The number of the line at the top of the view."""
    return log.index("@0,0 linestart")


def end_is_in_sight(log):
    return log.dlineinfo("end - 1 char") is not None


def scroll_to(table, heading):
    """Bring a heading to the top of the view, and return the number of its line."""
    log = table.sidebar.log
    log.yview(log.search(heading, "1.0"))
    table.update()
    return top_line(log)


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
        "4 beats dealer's 3",
        "Player two loses to dealer -$10",
        "Q♦ 6♣ 4♠ Queen high",
        "Mistake: on average, folding is $1.53 better",
    ]
    for _ in "four colours", "two colours":
        for symbol, suit in {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}.items():
            at, ink = log.search(symbol, "1.0", elide=True), table.window.theme.suits[suit]
            (rank_tag,) = log.tag_names(f"{at} - 1 indices")
            picture = log.image_cget(f"{at} + 1 indices", "image")
            assert log.tag_cget(rank_tag, "foreground") == ink
            assert ink in log.tk.eval(f"{picture} data")
        table.choose("NewLook")


@pytest.mark.parametrize("size", [(900, 600), (1010, 700)])
def test_no_amount_takes_a_second_line(sit_down, size):
    table = sit_down("9H 10H JH  QS KS AS  JC 9D 2S  2C 5D 9C  KH 8D 4C  AC 8S 3D")
    log = table.sidebar.log
    for field in *table.one.fields, *table.two.fields:
        table.type_bet(field, "25")
    table.key("Return", "f", "p", "Return", "Return", "p", "p")
    table.resize(*size)
    for _ in THEMES:
        table.choose("NewLook")
        lines = log.get("1.0", "end").splitlines()
        with_money = [n for n, line in enumerate(lines, start=1) if re.search("\t|pushes", line)]
        assert len(with_money) == 8
        for number in with_money:
            breaks = log.tk.call(log, "count", "-displaylines", f"{number}.0", f"{number}.end")
            assert int(breaks) == 0, lines[number - 1]


def test_it_keeps_the_readers_place_until_the_next_deal(sit_down):
    table = sit_down()
    log = table.sidebar.log
    for _ in range(6):
        table.key(*A_HAND)
    table.key("Return")
    place = scroll_to(table, "Hand 2")
    for disturb in [
        lambda: table.key("h", "p", "p"),
        lambda: table.key("a", "c", state=table.command),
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
    place = scroll_to(table, "Hand 5")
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


@pytest.mark.parametrize(
    ("hand", "choice", "lines"),
    [
        ("9S 7H 2D", "p", ["loses to dealer -$10", "9♠ 7♥ 2♦ Nine high", "folding is $2.13"]),
        ("KS 9H 4D", "f", ["folds -$5", "K♠ 9♥ 4♦ King high", "playing is $1.75"]),
    ],
)
def test_a_mistake_follows_the_choice_and_comes_before_pair_plus(sit_down, hand, choice, lines):
    table = sit_down(f"{hand}  8S 8H 4C  KC JH 3D")
    table.type_bet(table.one.pair_plus_field, "5")
    table.key("Return", choice, "p")
    outcome, cards, comparison = lines
    assert table.log()[3:7] == [
        f"Player one {outcome}",
        cards,
        f"Mistake: on average, {comparison} better",
        "Player one loses Pair Plus -$5",
    ]


def test_a_selection_can_be_read_and_seen_in_every_theme(sit_down):
    table = sit_down()
    log = table.sidebar.log
    table.key("Return", "h", "f", "f")
    for _ in THEMES:
        table.choose("NewLook")
        coloured = [
            tag
            for tag in log.tag_names()  # They come from the lowest to the highest.
            if log.tag_cget(tag, "foreground") or log.tag_cget(tag, "background")
        ]
        ink, paper = (str(log.tag_cget("sel", part)) for part in ("foreground", "background"))
        assert coloured[-1] == "sel"
        assert contrast(ink, paper) >= 4.5
        assert paper == str(log["inactiveselectbackground"])
        assert paper not in (str(log["background"]), str(log.tag_cget("hand", "background")))


def test_select_all_copy_home_and_end(sit_down):
    table = sit_down("KS 9H 4D")
    log = table.sidebar.log
    table.key(*A_HAND * 6)
    for _ in "without a panel", "with one":
        table.click(log)
        table.key("Home")
        assert top_line(log) == "1.0"
        assert not end_is_in_sight(log)
        table.key("End")
        assert end_is_in_sight(log)
        table.key("a", "c", state=table.command)
        assert table.copied.split() == " ".join(table.log()).split()
        assert "K♠ 9♥ 4♦ King high" in table.copied
        table.click(table.sidebar.rules_button)
        table.copied = ""
    table.key("c", state=table.command)  # The focus has moved on, but the text is still selected.
    assert "Hand 6" in table.copied


def test_esc_ends_the_selection_from_every_control_and_changes_nothing_else(sit_down):
    table = sit_down()
    log = table.sidebar.log
    table.key(*A_HAND * 6)
    place = scroll_to(table, "Hand 2")
    table.key("a", "c", state=table.command)
    table.clipboard_verbs.clear()
    for widget in table.canvas, log, *table.controls():
        table.view.main_button.focus_set()  # In a bet field, Ctrl+A would select the bet.
        table.key("a", state=table.command)
        widget.focus_set()
        assert log.tag_ranges("sel")
        table.key("Escape")
        assert not log.tag_ranges("sel")
        assert (table.focus(), top_line(log), table.clipboard_verbs) == (widget, place, [])


def test_an_esc_that_closes_a_panel_keeps_the_selection(sit_down):
    table = sit_down()
    log = table.sidebar.log
    table.key("a", state=table.command)
    for widget, repeats in product([table.panel.close_button, log], [0, 5]):
        table.click(table.sidebar.rules_button)
        widget.focus_set()
        table.key("Escape", repeats=repeats)
        assert not table.panel.winfo_viewable()
        assert log.tag_ranges("sel")


@pytest.mark.posix_only
@pytest.mark.parametrize("repeats", [0, 5], ids=["tapped", "held"])
def test_an_esc_that_closes_the_menu_keeps_the_selection(sit_down, repeats):
    table = sit_down()
    skip_a_system_menu(table)
    table.key("a", state=table.command)
    table.send_key("<Alt-o>")
    table.root.tk.eval("event generate [focus] <Escape>")  # The table never sees this press.
    table.update()
    for _ in range(repeats):
        table.key_events((30, "Release", "Escape"), (0, "Press", "Escape"))
    table.key_events((30, "Release", "Escape"))
    assert table.sidebar.log.tag_ranges("sel")
    table.key("Escape")
    assert not table.sidebar.log.tag_ranges("sel")


@pytest.mark.parametrize("held", [True, False])
def test_on_windows_esc_counts_after_the_menu_closes_unless_it_is_still_held(
    sit_down, monkeypatch, held
):
    table, esc_codes, windll = sit_down(), [], Mock()
    table.root.bind("<KeyRelease>", lambda event: esc_codes.append(event.keycode))
    table.key("Escape")
    esc = keys.place_of(table.system, esc_codes[0])
    if table.system != "win32":  # Pretend to be on Windows, but keep this system's code for Esc.
        monkeypatch.setattr("threecard.gui.keyboard.sys", Mock(platform="win32"))
        monkeypatch.setattr("threecard.gui.keyboard._WINDOWS_ESC", esc)
    windll.user32.GetKeyState = lambda code: 0x8000 if held and code == esc else 0
    monkeypatch.setattr("ctypes.windll", windll, raising=False)

    table.key("a", state=table.command)
    # Tk drops an event for a menu that has no window yet. Asking for its id creates the window.
    table.window.options.winfo_id()
    table.window.options.event_generate("<<MenuSelect>>")  # Tk sends this as the menu closes.
    table.key("Escape")
    assert bool(table.sidebar.log.tag_ranges("sel")) == held
    table.key("Escape")
    assert not table.sidebar.log.tag_ranges("sel")


@pytest.mark.posix_only
def test_a_middle_click_elsewhere_gets_the_suits(sit_down, own_display):
    if not own_display:
        pytest.skip("they take the X selection, so they need Xvfb")
    table = sit_down("KS 9H 4D")
    log = table.sidebar.log
    table.key(*A_HAND * 30)
    log.tag_add("sel", "1.0", "end - 1 char")
    paste = "import tkinter; print(tkinter.Tk().selection_get(type='UTF8_STRING'))"
    other_program = start([sys.executable, "-X", "utf8", "-c", paste])
    while other_program.poll() is None:
        table.update()
    _, selected, _ = finish(other_program)
    assert len(selected) > 4000  # Tk fetches this much at a time.
    assert selected.split() == " ".join(table.log()).split()


def test_the_text_clears_each_hands_bar(sit_down):
    table = sit_down()
    log = table.sidebar.log
    table.resize(900, 600)
    table.key("Return", "h", "f", "f", "Return", "Return")
    for _ in THEMES:
        table.choose("NewLook")
        for heading in "Hand 1", "Hand 2":
            at = log.search(heading, "1.0")
            log.see(at)
            _, bar_top, _, bar_height, _ = log.dlineinfo(at)
            _, top, _, height = log.bbox(at)
            assert bar_top + 2 <= top < top + height <= bar_top + bar_height - 2
        _, bar_top, _, bar_height, _ = log.dlineinfo(log.search("Hand 1", "1.0"))
        _, top, _, _ = log.bbox(log.search("Player one's chances", "1.0"))
        assert top - (bar_top + bar_height) >= 6
