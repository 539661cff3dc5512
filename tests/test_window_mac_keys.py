"""Keys on macOS. The events are simulated, so these tests run on every system."""

from itertools import count
from types import SimpleNamespace
from unittest import mock

import pytest

PLACES = {"p": 35, "f": 3, "l": 37, "shift_l": 56, "meta_l": 55}
SHIFT, CAPS_LOCK, COMMAND, OPTION = 0x1, 0x2, 0x8, 0x10


def keycode(keysym, state):
    """Tk packs together the key's place, a bit each for Option and Shift, and the character."""
    character = ord(keysym) if len(keysym) == 1 else 0
    modifiers = bool(state & OPTION) << 23 | bool(state & SHIFT) << 22
    return PLACES[keysym.lower()] << 24 | modifiers | character


@pytest.fixture
def actions_of(tk):
    """Send events to a Mac's keyboard handler, 100 ms apart. Return the names of what they did."""
    from threecard.gui.keyboard import Keyboard

    def send(events):
        done, root = [], mock.Mock()
        with mock.patch("threecard.gui.keyboard.windowing_system", return_value="aqua"):
            Keyboard(root, [], lambda key, _: lambda: done.append(key.action))
        handlers = {call.args[1]: call.args[2] for call in root.bind_class.call_args_list}
        for time, (motion, keysym, state) in zip(count(1000, 100), events):
            event = SimpleNamespace(time=time, keysym=keysym, state=state, widget=root)
            event.keycode = keycode(keysym, state)
            event.keysym_num = ord(keysym) if len(keysym) == 1 else 0xFFE1
            handlers[f"<Key{motion}>"](event)
        return done

    return send


def test_a_key_works_again_when_shift_was_let_go_before_it(actions_of):
    shift_p = [("Press", "Shift_L", SHIFT), ("Press", "P", SHIFT)]
    let_go = [("Release", "Shift_L", 0), ("Release", "p", 0)]
    assert actions_of([*shift_p, *let_go] * 3) == ["Play"] * 3


@pytest.mark.parametrize(("keysym", "state"), [("P", SHIFT), ("P", CAPS_LOCK), ("p", OPTION)])
def test_a_key_works_again_when_a_modifier_went_down_before_its_release(actions_of, keysym, state):
    assert actions_of([("Press", "p", 0), ("Release", keysym, state)] * 3) == ["Play"] * 3


def test_a_held_key_stays_one_key_when_shift_changes_its_code(actions_of):
    events = [("Press", "p", 0), ("Press", "Shift_L", SHIFT), ("Press", "P", SHIFT)]
    assert actions_of(events) == ["Play"]


def test_one_key_acts_while_another_is_down(actions_of):
    assert actions_of([("Press", "p", 0), ("Press", "f", 0)]) == ["Play", "Fold"]


def test_a_shortcut_works_again_once_command_is_let_go(actions_of):
    # macOS sends no release for the L.
    command_l = [("Press", "Meta_L", COMMAND), ("Press", "l", COMMAND), ("Release", "Meta_L", 0)]
    assert actions_of(command_l * 3) == ["NewLook"] * 3
