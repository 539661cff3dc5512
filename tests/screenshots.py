"""`make screenshots`: retakes the pictures in docs/. It needs Xvfb and ImageMagick."""

import subprocess
import sys

from common.flags import as_choice
from tests.support import ROOT, three
from tests.virtual_screen import use_xvfb
from tests.window_driver import Driver
from threecard import Rules, ThreeCardPokerGame
from threecard.gui.art.themes import THEMES

TWO_HANDS = "8S 8H 4C  KD 7C 4S  KC JH 2D    9H 10H JD  QS 7D 2C  AC 10D 9C"
RARE_HAND = "9H 10H JH  KH 9D 4S  KC 9S 3D"


def take(table, name):
    table.update()
    table.root.winfo_pointerx()  # Wait for the X server to finish drawing.
    path = ROOT / "docs" / "images" / f"{name}.png"
    window = str(table.canvas.winfo_id())
    subprocess.run(["import", "-window", window, "-strip", "-depth", "8", path], check=True)
    print(path.relative_to(ROOT))


def sit_down(deck, rules, pair_plus):
    table = Driver(ThreeCardPokerGame(rules=rules, seed=1, top=three(deck)), "instant")
    table.type_bet(table.one.ante_field, "10")
    table.type_bet(table.one.pair_plus_field, pair_plus)
    return table


def main():
    if not use_xvfb("1920x1080"):
        sys.exit("The screenshots need Xvfb")
    table = sit_down(TWO_HANDS, Rules.ASSIGNMENT, pair_plus="5")
    table.key("Return", "p", "p", "Return", "Return", "p", "h")
    table.sidebar.speed.set("normal")
    take(table, "table")
    table.leave()

    table = sit_down(RARE_HAND, Rules.CASINO, pair_plus="25")
    table.key("Return", "p", "p")
    table.sidebar.speed.set("normal")
    table.resize(900, 600)
    for _ in THEMES:
        take(table, as_choice(table.window.theme.name))
        table.choose("NewLook")
    table.leave()


if __name__ == "__main__":
    main()
