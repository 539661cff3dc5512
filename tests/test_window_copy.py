"""The keys that copy Game info, and what a copy asks of the desktop. The desktop is a stand-in."""

import re
import sys
from unittest.mock import Mock, call

import pytest

TAKE_THE_CLIPBOARD = call.selection_own(selection="CLIPBOARD")
ASK_TO_SAVE = call.selection_get(selection="CLIPBOARD_MANAGER", type="SAVE_TARGETS")
CF_UNICODETEXT = 13


@pytest.fixture
def table(sit_down, monkeypatch):
    """A table where one hand has been played, and all of Game info is selected."""
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    table = sit_down("KS 9H 4D")
    table.key("Return", "p", "p")
    table.click(table.sidebar.log)
    table.key("a", state=table.command)
    return table


@pytest.fixture
def use_system(monkeypatch, clipboard):
    """Pretend to be on the named system, so that one machine can test the code for all three."""

    def use(name):
        platform = {"x11": "linux", "aqua": "darwin", "win32": "win32"}[name]
        monkeypatch.setattr("threecard.gui.clipboard.windowing_system", lambda _: name)
        monkeypatch.setattr("threecard.gui.clipboard.sys", Mock(platform=platform))
        monkeypatch.setattr("ctypes.windll", clipboard.desktop, raising=False)

    return use


def copy(table):
    table.key("c", state=table.command)


def skip_a_missing_key(table, key):
    if table.system == "aqua" and "Insert" in key:
        pytest.skip("macOS has no Insert key")


def test_on_x11_each_copy_takes_the_clipboard_first_and_then_has_it_saved(
    table, clipboard, use_system
):
    use_system("x11")
    held = []
    clipboard.desktop.selection_own.side_effect = lambda **_: held.append(table.copied)
    clipboard.while_waiting = lambda: held.append(table.copied)
    copy(table)
    first = table.copied
    table.key("Return", "Return", "p", "p")
    table.click(table.sidebar.log)
    table.key("a", "c", state=table.command)
    assert "K♠ 9♥ 4♦ King high" in first
    assert "Hand 2" in table.copied
    assert clipboard.desktop.mock_calls == [TAKE_THE_CLIPBOARD, ASK_TO_SAVE] * 2
    assert held == ["", first, first, table.copied]


def test_on_wayland_a_copy_waits_for_no_answer(table, clipboard, use_system, monkeypatch):
    use_system("x11")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    copy(table)
    assert "Hand 1" in table.copied
    assert clipboard.desktop.mock_calls == [TAKE_THE_CLIPBOARD]


def test_a_copy_during_the_wait_starts_no_second_wait(table, clipboard, use_system):
    use_system("x11")
    clipboard.while_waiting = lambda: table.sidebar.log.event_generate("<<Copy>>")
    copy(table)
    assert clipboard.desktop.mock_calls == [TAKE_THE_CLIPBOARD, ASK_TO_SAVE, TAKE_THE_CLIPBOARD]


def test_the_window_may_close_during_the_wait(table, clipboard, use_system):
    use_system("x11")
    clipboard.while_waiting = lambda: table.choose("Exit")
    copy(table)
    assert not table.is_open()


@pytest.mark.parametrize("is_free", [True, False])
def test_on_windows_a_copy_is_read_back_if_the_clipboard_is_free(
    table, clipboard, use_system, is_free
):
    use_system("win32")
    user32, held = clipboard.desktop.user32, []
    user32.OpenClipboard.side_effect = lambda _: held.append(table.copied) or is_free
    copy(table)
    reading = [call.user32.GetClipboardData(CF_UNICODETEXT), call.user32.CloseClipboard()]
    expected = [call.user32.OpenClipboard(None), *(reading if is_free else [])]
    assert clipboard.desktop.mock_calls == expected
    assert "Hand 1" in held[0]


def test_on_macos_the_copy_is_left_to_tk(table, clipboard, use_system):
    use_system("aqua")
    copy(table)
    assert "Hand 1" in table.copied
    assert clipboard.desktop.mock_calls == []


@pytest.mark.parametrize("keysym", ["Insert", "x"])
def test_every_key_that_copies_hands_the_text_over(table, clipboard, keysym):
    if sys.platform == "darwin":
        pytest.skip("macOS needs no hand-over")
    copy(table)
    after_ctrl_c = table.copied, list(clipboard.desktop.mock_calls)
    table.copied = ""
    clipboard.desktop.reset_mock()
    table.key(keysym, state=table.command)
    assert clipboard.desktop.mock_calls
    assert (table.copied, clipboard.desktop.mock_calls) == after_ctrl_c


@pytest.mark.parametrize("keysym", ["c", "Insert", "x"])
def test_one_copy_is_one_clear_and_one_append(table, keysym):
    # If Tk's own copy ran too, it would replace the one that the desktop has just saved.
    skip_a_missing_key(table, keysym)
    table.key(keysym, state=table.command)
    assert table.clipboard_verbs == ["clear", "append"]


@pytest.mark.parametrize("keysym", ["c", "Insert"])
def test_game_info_is_copied_from_every_control_and_the_focus_stays(sit_down, keysym):
    table = sit_down()
    skip_a_missing_key(table, keysym)
    visited = set()
    for go_on in [
        table.view.main_button.invoke,  # This is Deal.
        lambda: table.key("p", "p"),
        table.view.main_button.invoke,  # This is Next hand.
        table.sidebar.rules_button.invoke,
    ]:
        go_on()
        table.update()
        buttons = [each for each in table.controls() if each.winfo_class() != "Entry"]
        for widget in table.canvas, table.sidebar.log, *buttons:
            widget.focus_set()
            table.sidebar.log.end_selection()
            table.clipboard_verbs.clear()
            table.key("a", keysym, state=table.command)
            assert table.copied.split() == " ".join(table.log()).split()
            assert table.clipboard_verbs == ["clear", "append"]
            assert table.focus() is widget
            visited.add(widget.winfo_class())
    assert visited == {"Canvas", "Text", "TButton", "TRadiobutton"}


def test_game_info_is_copied_while_cards_move(sit_down):
    table = sit_down(speed="normal")
    table.key("Return")
    table.key("a", "c", state=table.command)
    assert table.timeline.playing
    assert table.copied.strip() == "Hand 1"


def test_a_selection_outlasts_the_next_hand(table):
    table.key("Return", "Return", "p", "p")
    copy(table)
    assert re.findall(r"Hand (\d)", table.copied) == ["1"]


def test_a_later_copy_takes_in_the_hands_played_since(table):
    copy(table)
    table.key(*["Return", "Return", "p", "p"] * 5)
    table.key("a", "c", state=table.command)
    assert re.findall(r"Hand (\d)", table.copied) == ["1", "2", "3", "4", "5", "6"]


@pytest.mark.parametrize("keysym", ["c", "Insert"])
def test_in_a_bet_field_the_same_keys_copy_the_bet_and_paste_nothing(sit_down, clipboard, keysym):
    table = sit_down()
    skip_a_missing_key(table, keysym)
    clipboard.text = "25"
    table.key("Tab", "2", "0")
    table.key("a", keysym, state=table.command)
    assert (table.copied, table.one.ante_field.entry.get()) == ("20", "20")
    assert not table.sidebar.log.tag_ranges("sel")


def test_with_nothing_selected_no_clipboard_is_touched(table, clipboard):
    table.sidebar.log.end_selection()
    table.copied = "another program's text"
    copy(table)
    assert (table.copied, clipboard.desktop.mock_calls) == ("another program's text", [])


def test_a_copy_in_these_tests_does_not_take_the_real_clipboard(table):
    copy(table)
    assert "Hand 1" in table.copied
    assert table.root.tk.eval("selection own -selection CLIPBOARD") == ""
